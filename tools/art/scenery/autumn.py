"""Sunset: golden birches, geese going south, and a hedgehog and a squirrel in the fallen leaves."""

from collections.abc import Sequence
from random import Random

from game.ui.pictures.scenery import BOUGH
from tools.art.animals import hedgehog, squirrel
from tools.art.palette import UMBER
from tools.art.paths import both, oval, put
from tools.art.scenery import plants
from tools.art.scenery.brush import fill, mix, shaded, stroke
from tools.art.scenery.land import Hill, birch, land, scattered, sight, sky, spruces
from tools.art.svg import at, document, group, shape

_FLOOR, _WOOD, _AIR = "#27120e", "#22100c", "#4c2419"
_GOLDS = ("#e8b23e", "#f3cf6a", "#d98e2b")
_RUSTS = ("#b8601f", "#9a431b")


def layers() -> dict[str, str]:
    air = ((0, "#35191a"), (0.5, "#49231b"), (0.76, "#5c2d1b"), (0.9, "#7a431c"))
    return {
        "sky": sky(air, ("#7a4022", 0.36, (960, 380), 900), ("#b06a20", 0.26, (1010, 990), 540)),
        "land": _land(Random(7)),
        "bough": _bough(Random(12)),
        "left": _left(Random(1)),
        "right": _right(Random(2)),
    }


def _land(chance: Random) -> str:
    middle, near = Hill(222, 10, 3.3, 22), Hill(256, 8, 0.2, 16)
    woods, floor = Hill(204, 7, 1.2, 22), Hill(287, 4, 3, 10)
    groves = (300, 352, 410, 452, 540, 585, 740, 785, 822, 1190, 1236, 1330, 1385, 1432, 1490, 1560)
    crowns = ("#96601f", "#8a451b", "#9a6c26")
    firs = ((380, 74), (500, 84), (1282, 78), (1460, 92), (1600, 80), (1150, 52))
    fallen = [
        (x, y, 0.55, chance.uniform(50, 130), chance.choice(("#6e3f18", "#5e2a16")))
        for x, y in scattered(chance, 50, (260, 262, 1400, 18))
    ]
    return land(
        sight(fill(oval(1010, 172, 46), "#e09a3e", 0.6)),
        _geese(1110, 112),
        fill(Hill(174, 14, 4.1, 30).outline(woods), "#5f3020"),
        fill(woods.wooded(chance, 20, middle), "#4f261b"),
        fill(middle.outline(near), "#432016"),
        spruces(((x, middle.at(x) + 8, tall) for x, tall in firs), "#2f1c14"),
        *(
            birch(x, middle.at(x) + 12, chance.uniform(52, 88), crowns[n % 3], "#2f1812")
            for n, x in enumerate(groves)
        ),
        fill(near.outline(floor), "#341811"),
        plants.leaves(fallen, folded=False),
        fill(floor.outline(), _FLOOR),
    )


def _geese(x: float, y: float) -> str:
    goose = "M-9 -3Q-3 -6 0 0Q3 -6 9 -4"
    skein = [(x + 24 * abs(n) + 5 * (n < 0), y + n * (9 if n > 0 else 7)) for n in range(-3, 5)]
    return stroke("".join(put(goose, *it) for it in skein), "#2f1612", 2)


def _bough(chance: Random) -> str:
    ranks = ((6, 480, ["#63301a"], 1.75), (4, 440, _RUSTS, 1.65), (4, 370, _GOLDS, 1.6))
    falling = ((160, 372), (96, 470), (166, 500), (40, 530))
    return document(
        *BOUGH,
        *(
            plants.in_leaf(chance, plants.weeping_twigs(chance, count, drop), _WOOD, colours, size)
            for count, drop, colours, size in ranks
        ),
        plants.leaves((*it, 1.3, chance.uniform(0, 360), chance.choice(_GOLDS)) for it in falling),
    )


def _heap(chance: Random, count: int, depth: float, colours: Sequence[str]) -> str:
    """Fallen leaves, deepest at the edge."""
    return plants.leaves(
        (
            x,
            plants.FOOT - 14 - (18 + y) * (1 - x / 400),
            chance.uniform(1.1, 1.5),
            chance.choice((-1, 1)) * chance.uniform(35, 100),
            chance.choice(colours),
        )
        for x, y in scattered(chance, count, (0, 0, 360, depth))
    )


def _toadstool(x: float, y: float, scale: float, turn: float) -> str:
    spots = ((-10, -29, 2), (-4, -37, 1.8), (1, -29, 2.3), (7, -36, 1.7), (12, -28, 1.8))
    parts = (
        shape("M-3 -25L3 -25Q3 -10 6 4L-6 4Q-3 -10 -3 -25Z", "#d9c5a0"),
        shape(oval(0, -23, 16, 3), "#a88a66"),
        shape(both("M0 -43C11 -43 19 -33 19 -24Q10 -23 0 -24Z"), "#c23a2a"),
        shape("".join(oval(*spot) for spot in spots), "#f0e2c4"),
    )
    return at(x, y, *parts, scale=scale, turn=turn)


def _facing_in(animal: str) -> str:
    return group(shaded(animal, _AIR, 0.08), transform="scale(-1 1)")


def _left(chance: Random) -> str:
    dim = [mix(colour, _AIR, 0.42) for colour in (*_GOLDS[::2], *_RUSTS)]
    return plants.undergrowth(
        _FLOOR,
        plants.ferns(((6, (54, 64)), (26, (164, 120))), "#7d421c", 1.55),
        _heap(chance, 26, 44, dim),
        _toadstool(44, 262, 2, -6),
        _toadstool(96, 272, 1.3, 10),
        at(206, 256, _facing_in(hedgehog().replace(UMBER, "#96704a")), scale=1.5),
        _heap(chance, 14, 2, (_GOLDS[0], _GOLDS[2], _RUSTS[0])),
    )


def _right(chance: Random) -> str:
    dim = [mix(colour, _AIR, 0.42) for colour in (*_GOLDS[::2], *_RUSTS)]
    return plants.undergrowth(
        _FLOOR,
        plants.ferns(((10, (70, 76)), (50, (180, 132))), "#7d421c", 1.55),
        _heap(chance, 26, 44, dim),
        _toadstool(150, 270, 1.4, -8),
        at(236, 272, _facing_in(squirrel()), scale=1.35),
        _heap(chance, 14, 2, (_GOLDS[0], _GOLDS[2], _RUSTS[0])),
    )
