"""Small folk ornaments that the cards, medals and scenery share."""

import random

from tools.art.paths import both, oval, put, ring, star, strung
from tools.art.svg import at, line, shape

# Leaves grow upwards from the origin and are 20 units long.
PETAL = "M0 0C6 -5 6 -13 0 -20C-6 -13 -6 -5 0 0Z"
DROP = "M0 0C3 -6 6 -10 6 -14C6 -22 -6 -22 -6 -14C-6 -10 -3 -6 0 0Z"
BIRCH_LEAF = both("M0 2L.5 2L.5 -1.4Q8.6 -2.6 7 -8Q5.6 -11 3.4 -13.6Q1.2 -16.4 0 -20Z")
OAK_LEAF = both("M0 0L1 -2C6 -3 7 -8 3 -7C9 -9 8 -15 3 -12C7 -16 4 -18 2.5 -17C2 -19 1 -20 0 -20Z")
SPRUCE = both("M0 0L1 0L1 -3L8 -3L3 -9L6 -9L2 -14L4 -14L0 -20Z")

# These are centred on the origin, with a radius of 10.
BLOSSOM = ring("M0 -1.6C12 -12.8 -12 -12.8 0 -1.6Z", 5)
LOZENGE = "M0 -10L7 0L0 10L-7 0Z"
KNITTED_STAR = ring(both("M.5 -1.2L4.2 -5L4.2 -10L.5 -6.3Z"), 4)
SPARKLE = star(10, 3, 4)
# Lines, not an outline.
SNOWFLAKE = ring("M0 0L0 -10M-2.8 -8.4L0 -5.6L2.8 -8.4", 6)

# A hundred units long, for where a leaf is seen close.
_TOOTHED_HALF = (
    "M0 0C10 -1 22 -4 30 -10L35 -12L34 -16L40 -21L37 -25L41 -32L37 -34L38 -43L33 -44L33 -53"
    "L28 -53L26 -63L21 -62L19 -72L14 -71L12 -81L8 -80C5 -86 2 -93 0 -100Z"
)
TOOTHED_LEAF = both(_TOOTHED_HALF)
_VEINS = both("M0 -8Q16 -12 29 -23M0 -23Q14 -28 26 -41M0 -39Q10 -44 19 -56M0 -55Q6 -60 11 -69")


def veined_leaf(light: str, dark: str, veins: str) -> str:
    """A birch leaf 100 units long, above a stalk of 16."""
    return (
        shape(TOOTHED_LEAF, light)
        + shape(_TOOTHED_HALF, dark)
        + line(_VEINS, veins, 1.8)
        + shape("M0 -86L2 0Q2 9 6 15L3 17Q-2 10 -2 0Z", veins)
    )


def sprig(curve: str, pairs: int, size: float, stem: str, green: str, leaf: str = PETAL) -> str:
    """A stem with leaves in pairs."""
    leaves = both(put(leaf, 0.5, 0, 1, 48))
    return line(curve, stem, size * 2.2) + shape(strung(leaves, curve, pairs, size), green)


def flower(x: float, y: float, radius: float, petals: str, eye: str) -> str:
    head = shape(ring("M0 0C10 -13.4 -10 -13.4 0 0Z", 8), petals) + shape(oval(0, 0, 3.4), eye)
    return at(x, y, head, scale=radius / 10)


def bark_marks(chance: random.Random, x: float, half: float, top: float, bottom: float) -> str:
    """The dark dashes on an upright birch trunk that reaches `half` either side of `x`."""
    marks = ""
    y = top + half
    side = 1
    while y < bottom - half:
        side = -side if chance.random() < 0.8 else side
        reach, depth = chance.uniform(0.6, 1.4) * side, chance.uniform(0.07, 0.22)
        edge = x - side * half
        marks += (
            f"M{edge:.1f} {y - depth * half:.1f}L{edge + reach * half:.1f} {y:.1f}"
            f"L{edge:.1f} {y + depth * half:.1f}Z"
        )
        y += half * chance.uniform(0.6, 2)
    return marks
