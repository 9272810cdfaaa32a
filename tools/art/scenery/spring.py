"""Dawn: catkins and cherry blossom, an orchard on the hills, and a hare among wood anemones."""

from collections.abc import Sequence
from random import Random

from game.ui.pictures.scenery import BOUGH
from tools.art.animals import hare, robin
from tools.art.motifs import BLOSSOM, PETAL
from tools.art.paths import Point, along, fan, oval, polar, put, ring
from tools.art.scenery import plants
from tools.art.scenery.brush import curve, fill, mix, shaded, specks, stroke
from tools.art.scenery.land import Hill, birch, land, scattered, sight, sky
from tools.art.svg import at, document, group

_FLOOR, _WOOD = "#0c2f31", "#0b2426"
_PINK, _PALE, _DEEP = "#f0aebb", "#fbdfe0", "#c9738d"
_ANEMONE = ring("M0 0C9 -13.4 -9 -13.4 0 0Z", 6)
_FALLEN_PETAL = "M0 6C6 1 5 -5 1 -6C-4 -5 -4 1 0 6Z"


def layers() -> dict[str, str]:
    air = ((0, "#123d43"), (0.5, "#1a5153"), (0.72, "#275a5e"), (0.82, "#445872"), (0.9, "#6d5877"))
    return {
        "sky": sky(air, ("#2f7a70", 0.4, (960, 330), 900), ("#d0747c", 0.36, (1080, 990), 520)),
        "land": _land(Random(3)),
        "bough": _bough(Random(4)),
        "left": _left(Random(5)),
        "right": _right(Random(6)),
    }


def _land(chance: Random) -> str:
    far, middle, near = Hill(168, 15, 2.2, 26), Hill(206, 13, 5.1, 16), Hill(250, 9, 1.1, 18)
    woods, floor = Hill(190, 8, 0.4, 20), Hill(284, 4, 3, 10)
    orchard = ((500, 48), (555, 66), (790, 58), (842, 44), (1270, 48), (1325, 68))
    birches = ((425, 70), (660, 62), (690, 46), (950, 52), (1412, 58), (1442, 76))
    return land(
        sight(fill(oval(1080, 168, 40), "#f0b4a4", 0.66)),
        _swallows(((980, 128, 1, -14), (1018, 108, 0.75, 8), (1236, 112, 0.8, 16))),
        fill(far.outline(woods), "#3c506a"),
        fill(woods.wooded(chance, 17, middle), "#244a55"),
        fill(middle.outline(near), "#255c4a"),
        *(birch(x, middle.at(x) + 9, tall, "#4a7c50", "#66826e") for x, tall in birches),
        *(_cherry(chance, x, middle.at(x) + 14, tall) for x, tall in orchard),
        fill(near.outline(floor), "#184840"),
        specks(scattered(chance, 46, (250, 256, 1420, 20)), "#567a6d", 3.5),
        specks(scattered(chance, 26, (250, 256, 1420, 20)), "#8a6f7c", 4),
        fill(floor.outline(), _FLOOR),
    )


def _swallows(places: Sequence[tuple[float, float, float, float]]) -> str:
    bird = "M0 0Q-7 -9 -17 -4Q-7 -5 -2 3L-4 10L0 6L4 10L2 3Q7 -5 17 -4Q7 -9 0 0Z"
    return fill("".join(put(bird, *place) for place in places), "#1b3446")


def _cherry(chance: Random, x: float, y: float, height: float) -> str:
    def about(count: int, radius: float, rise: float) -> list[Point]:
        turns = (
            polar(radius * height, (n + chance.random() / 2) * 360 / count) for n in range(count)
        )
        return [(x + u * 1.25, y - rise * height + v * 0.8) for u, v in turns]

    return (
        specks([*about(8, 0.25, 0.64), (x, y - 0.64 * height)], "#7a5870", height * 0.4)
        + specks(about(5, 0.15, 0.74), "#956b80", height * 0.3)
        + specks(about(7, 0.3, 0.68) + about(4, 0.14, 0.7), "#9c7386", 3)
        + stroke(
            put("M0 0L0 -40Q-4 -50 -16 -58M0 -32Q4 -46 15 -54", x, y, height / 100), "#24343c", 3
        )
    )


def _bough(chance: Random) -> str:
    twigs = plants.weeping_twigs(chance, 4, 540, 200)
    branches = (
        (curve((-10, 128), (120, 40), (292, 52)), 10),
        (curve((50, 92), (130, 110), (168, 196)), 6),
        (curve((-10, 210), (60, 230), (84, 322)), 6),
    )
    flowers = [
        (x + chance.uniform(-13, 13), y + chance.uniform(-15, 15))
        for (course, thick) in branches
        for x, y, _ in along(course, thick + 1)[1:]
    ]
    petals = ((176, 262), (140, 350), (166, 440), (110, 500))
    return document(
        *BOUGH,
        plants.in_leaf(
            chance, plants.weeping_twigs(chance, 5, 430), "#256059", ["#2a6a5d"], 1.2, 34
        ),
        plants.in_leaf(chance, twigs, _WOOD, ["#8fc06a", "#b5d47c"], 1.0, 46),
        _catkins(chance, [place[:2] for twig in twigs for place in along(twig, 6)[3:]]),
        fill("".join(plants.limb(*branch) for branch in branches), "#2a2028"),
        _blossom(chance, [(x + 14, y + 9) for x, y in flowers[::2]], _DEEP, 1.2),
        _blossom(chance, flowers[::2], _PINK, 1.55),
        _blossom(chance, flowers[1::2], _PALE, 1.7),
        fill("".join(put(_FALLEN_PETAL, *it, 1.4, chance.uniform(0, 360)) for it in petals), _PINK),
    )


def _catkins(chance: Random, places: Sequence[Point]) -> str:
    """They hang in pairs."""
    tails = [
        curve((x, y + 3), (x + side * 8, y + 14), (x + side * 7, y + chance.uniform(36, 54)))
        for x, y in places
        for side in (-1, 1)
    ]
    scales = [place[:2] for tail in tails for place in along(tail, 6)[1:]]
    return stroke("".join(tails), "#d4c36a", 6.5) + specks(scales, "#9c8a3e", 3)


def _blossom(chance: Random, places: Sequence[Point], colour: str, size: float) -> str:
    heads = (
        put(BLOSSOM, *it, size * chance.uniform(0.85, 1.15), chance.uniform(0, 72)) for it in places
    )
    return fill("".join(heads), colour) + specks(places, mix(_DEEP, _WOOD, 0.15), 4.2 * size)


def _anemones(chance: Random, heads: Sequence[Point]) -> str:
    stems = [plants.stalk(x + chance.uniform(-18, 18), (x, y)) for x, y in heads]
    ruff = fan(PETAL, (-78, -48, 48, 78))
    return (
        stroke("".join(stems), "#3f8560", 2.2)
        + fill("".join(put(ruff, *along(it, 7)[3][:2], 1.15) for it in stems), "#3f8560")
        + fill("".join(put(_ANEMONE, *it, 1.6, chance.uniform(0, 60)) for it in heads), "#e4e6e2")
        + specks(heads, "#e0bd4e", 8)
    )


def _lilies(sprays: Sequence[tuple[float, Point]]) -> str:
    """Lilies of the valley, each with a root and a tip."""
    bell = "M0 0C7 0 6 8 8 12L3 10L0 13L-3 10L-8 12C-6 8 -7 0 0 0Z"
    stems = [curve((root, plants.FOOT), (root - 4, y - 34), (x, y)) for root, (x, y) in sprays]
    blades = "".join(
        put(
            "M0 0C5 -5 4 -14 0 -20C-3 -13 -3 -5 0 0Z",
            root,
            plants.FOOT,
            (plants.FOOT - y) / 22,
            turn,
        )
        for root, (_, y) in sprays
        for turn in (-16, 14)
    )
    bells = (
        put(bell, x + 5, y + 2, 0.9)
        for it in stems
        for x, y, _ in along(it, 11)[4:9:2] + along(it, 2)[1:]
    )
    return (
        fill(blades, "#2b6f55")
        + stroke("".join(stems), "#6aa574", 2)
        + fill("".join(bells), "#dfe6dc")
    )


def _left(chance: Random) -> str:
    sitting = group(shaded(hare(), "#1a5153", 0.16), transform="scale(-1 1)")
    return plants.undergrowth(
        _FLOOR,
        plants.grass(chance, 26, 390, 190, "#1f5f52"),
        _lilies(((22, (66, 128)),)),
        at(158, 268, sitting, scale=1.5),
        plants.grass(chance, 30, 400, 84, "#17493f"),
        _anemones(chance, ((36, 214), (88, 196), (246, 236), (290, 254))),
    )


def _right(chance: Random) -> str:
    stump = "M218 300L222 232Q240 226 258 232L263 300Z"
    return plants.undergrowth(
        _FLOOR,
        plants.grass(chance, 26, 390, 190, "#1f5f52"),
        _lilies(((40, (92, 140)), (130, (176, 178)))),
        fill(stump, "#9fb3a8"),
        fill("M221 246L240 249L221 252ZM260 260L240 263L261 267ZM220 272L234 274L220 277Z", _WOOD),
        fill(oval(240, 232, 18, 5), "#b9a77e"),
        at(240, 233, group(shaded(robin(), "#1a5153", 0.14), transform="scale(-1 1)"), scale=0.85),
        plants.grass(chance, 30, 400, 84, "#17493f"),
        _anemones(chance, ((30, 220), (100, 226), (182, 246), (300, 252))),
    )
