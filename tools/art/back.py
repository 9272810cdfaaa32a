"""The back of a card, about the origin: a birch grove that looks the same either way up."""

import random

from tools.art.motifs import BIRCH_LEAF, LOZENGE, SPARKLE, bark_marks, flower
from tools.art.palette import CREAM, FOREST, GOLD, LEAF, LIME, NIGHT, OLD_GOLD, PALE_GOLD
from tools.art.paths import along, both, box, oval, put, ring, stamps
from tools.art.svg import both_ways_up, line, mirrored, shape


def grove() -> str:
    trunks = ((0, 8), (-62, 6), (62, 6))
    chance = random.Random(4)
    boughs = (
        "M4 -58Q30 -66 34 -92",
        "M4 -104Q26 -112 30 -134",
        "M60 -22Q84 -30 86 -56",
        "M60 -88Q84 -98 86 -128",
    )
    figure = both_ways_up(
        mirrored(*(_bough(curve) for curve in boughs)),
        shape("".join(box(x - half, -154, 2 * half, 154.5) for x, half in trunks), CREAM),
        shape("".join(bark_marks(chance, x, half, -154, 0) for x, half in trunks), NIGHT),
        shape(
            both(
                stamps(
                    SPARKLE,
                    (
                        (46, -62),
                        (47, -112),
                        (16, -90),
                        (76, -76),
                        (92, -14),
                        (76, -144),
                        (16, -142),
                    ),
                    0.36,
                )
            ),
            LIME,
        ),
    )
    return "\n".join(
        (
            shape(box(-114, -164, 228, 328, 8), FOREST),
            figure,
            line(box(-104, -154, 208, 308, 3), GOLD, 2.2),
            shape(oval(0, 0, 47), NIGHT, GOLD, 2.4),
            shape(ring(put(LOZENGE, 0, -41, 0.22), 32), PALE_GOLD),
            shape(put(ring(put(BIRCH_LEAF, 0, -13, 1.05), 4), 0, 0, 1, 45), LEAF),
            shape(ring(put(BIRCH_LEAF, 0, -9, 1.4), 4), GOLD),
            line(ring("M0 -8L0 -28", 4), NIGHT, 1),
            flower(0, 0, 8, CREAM, OLD_GOLD),
        )
    )


def _bough(curve: str) -> str:
    x, y, heading = along(curve, 2)[-1]
    sides = along(curve, 4)[1:]
    return (
        line(curve, CREAM, 1.5)
        + shape("".join(put(BIRCH_LEAF, u, v, 0.72, turn + 66) for u, v, turn in sides), LEAF)
        + shape(
            put(BIRCH_LEAF, x, y, 0.85, heading)
            + "".join(put(BIRCH_LEAF, u, v, 0.66, turn - 62) for u, v, turn in sides[1:]),
            GOLD,
        )
    )
