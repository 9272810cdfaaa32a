"""A green evening: birches in full leaf, swans on a lake, and ferns, daisies and harebells."""

from collections.abc import Sequence
from random import Random

from game.ui.pictures.scenery import BOUGH
from tools.art.animals import butterfly, swan
from tools.art.motifs import PETAL
from tools.art.paths import Point, along, oval, pair, put, ring, warp
from tools.art.scenery import plants
from tools.art.scenery.brush import curve, fill, shaded, specks, stroke
from tools.art.scenery.land import Hill, birch, land, scattered, sight, sky, spruces
from tools.art.svg import at, document, group

_FLOOR, _WOOD = "#0b261b", "#0e241a"
_SHORE = 200
_DAISY = ring("M0 0C5 -13.4 -5 -13.4 0 0Z", 11)
_HAREBELL = "M0 0C7 0 6 11 11 17L5 15L0 20L-5 15L-11 17C-6 11 -7 0 0 0Z"


def layers() -> dict[str, str]:
    air = ((0, "#123628"), (0.5, "#184432"), (0.74, "#215037"), (0.9, "#4a6a3a"))
    return {
        "sky": sky(air, ("#2a6a48", 0.42, (960, 380), 900), ("#b0a444", 0.3, (900, 990), 560)),
        "land": _land(Random(2)),
        "bough": _bough(Random(11)),
        "left": _left(Random(3)),
        "right": _right(Random(4)),
    }


def _land(chance: Random) -> str:
    woods, bank, near = Hill(192, 3, 2.4, 26), Hill(280, 5, 4, 118), Hill(288, 4, 2, 70)
    far_shore = woods.wooded(chance, 26, _SHORE + 1)
    ripples = "".join(
        f"M{pair((x, y))}L{pair((x + chance.uniform(20, 70), y))}"
        for x, y in scattered(chance, 26, (380, _SHORE + 22, 1100, 50))
    )
    glitter = "".join(
        f"M{900 - half + sway} {y}L{900 + half + sway} {y}"
        for y, half, sway in (
            (222, 44, 0),
            (231, 30, 12),
            (241, 38, -8),
            (252, 20, 8),
            (264, 12, -4),
        )
    )
    firs = ((300, 96), (345, 120), (392, 84), (1530, 88), (1580, 126), (1632, 100))
    birches = ((440, 100), (486, 74), (1440, 72), (1482, 98))
    swans = shaded(swan(), "#2c6260", 0.26)
    return land(
        sight(fill(oval(900, 146, 34), "#e8d77c", 0.6)),
        fill(Hill(160, 14, 0.6, 30).outline(woods), "#2c5a42"),
        fill(far_shore, "#1b4531"),
        fill(Hill(_SHORE, 0, 0).outline(bank), "#2c6260"),
        fill(_reflected(far_shore), "#1f4f46"),
        stroke(ripples, "#3f7470", 2),
        sight(stroke(glitter, "#93a566", 3)),
        sight(
            stroke("M975 256L1037 256M1053 247L1095 247", "#5c8c84", 2),
            at(1005, 252, swans, scale=0.6),
            at(1073, 244, swans, scale=0.42),
        ),
        spruces(((x, near.at(x) - 6, tall) for x, tall in firs), "#123626"),
        *(birch(x, bank.at(x) + 4, tall, "#2f6a3c", "#5f8264") for x, tall in birches),
        fill(bank.outline(near), "#123626"),
        fill(near.outline(), _FLOOR),
    )


def _reflected(path: str) -> str:
    return warp(path, lambda x, y: (x, _SHORE + (_SHORE - y) * 0.7))


def _bough(chance: Random) -> str:
    ranks = (
        (7, 520, ["#1d5238"], 1.9),
        (5, 470, ["#2f7444", "#3c8549"], 1.75),
        (4, 380, ["#63a44e", "#8dbb58", "#4f9a4c"], 1.65),
    )
    return document(
        *BOUGH,
        *(
            plants.in_leaf(
                chance, plants.weeping_twigs(chance, count, drop), _WOOD, greens, size, 25
            )
            for count, drop, greens, size in ranks
        ),
    )


def _daisies(chance: Random, heads: Sequence[Point]) -> str:
    stems = [plants.stalk(x + chance.uniform(-20, 20), (x, y)) for x, y in heads]
    blades = (put(PETAL, *along(it, 7)[2][:2], 1.1, turn) for it in stems for turn in (-50, 40))
    return (
        stroke("".join(stems), "#44854c", 2.2)
        + fill("".join(blades), "#44854c")
        + fill("".join(put(_DAISY, *it, 1.65, chance.uniform(0, 60)) for it in heads), "#e6e6d4")
        + specks(heads, "#e3ae3d", 10)
    )


def _harebells(sprays: Sequence[tuple[float, Point]]) -> str:
    stems = [curve((root, plants.FOOT), (root - 6, y - 36), (x, y)) for root, (x, y) in sprays]
    bells = (
        put(_HAREBELL, x, y, size, turn)
        for stem in stems
        for (x, y, _), size, turn in zip(
            along(stem, 11)[4::3], (1, 0.95, 1.1), (50, -40, -16), strict=True
        )
    )
    return stroke("".join(stems), "#44854c", 1.8) + fill("".join(bells), "#8c9fdc")


def _fireflies(places: Sequence[Point]) -> str:
    return group(specks(places, "#d9e27a", 15), opacity=0.14) + specks(places, "#e8ec9a", 4.5)


def _left(chance: Random) -> str:
    return plants.undergrowth(
        _FLOOR,
        plants.ferns(((6, (50, 50)), (26, (160, 104)), (110, (262, 190))), "#2b6a44", 1.6),
        plants.grass(chance, 26, 400, 130, "#1c4e34"),
        _harebells(((120, (168, 180)),)),
        plants.ferns(((0, (96, 170)), (180, (310, 250))), "#123a27", 1.3),
        _daisies(chance, ((34, 178), (84, 216), (216, 232))),
        _fireflies(((210, 130), (290, 190), (130, 60), (350, 228))),
    )


def _right(chance: Random) -> str:
    return plants.undergrowth(
        _FLOOR,
        plants.ferns(((10, (70, 66)), (50, (186, 120)), (150, (290, 204))), "#2b6a44", 1.6),
        plants.grass(chance, 26, 400, 130, "#1c4e34"),
        _harebells(((60, (110, 160)), (230, (270, 216)))),
        plants.ferns(((20, (130, 190)),), "#123a27", 1.3),
        _daisies(chance, ((36, 206), (166, 204), (208, 240))),
        at(262, 186, shaded(butterfly(), "#184432", 0.18), scale=0.62, turn=30),
        _fireflies(((150, 84), (330, 214))),
    )
