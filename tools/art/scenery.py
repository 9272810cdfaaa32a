"""The birch wood, in layers that the game fits to any window.

The distance is soft, so it is rasterised small. Each edge has trunks that stretch to the window's
height, and leaves and ferns that keep their shape. Edges are drawn as the left one.
"""

import math
import random
from collections.abc import Callable

from tools.art.motifs import BIRCH_LEAF, PETAL, SPRUCE
from tools.art.palette import FOREST, GOLD, NIGHT, OLD_GOLD, PALE_GOLD, PINE
from tools.art.paths import Point, along, both, box, pair, polygon, put, warp
from tools.art.svg import at, document, faded, gradient, line, shape

_WIDTH, _HEIGHT, _EDGE = 1920, 1080, 320


def scenery() -> dict[str, str]:
    """Every layer by its file's name."""
    layers = {"mist": _mist(), "distance": _distance(), "felt": _felt()}
    for seed, side in enumerate(("left", "right")):
        layers[f"trunks_{side}"] = _near_trunks(random.Random(seed + 5), seed)
        layers[f"leaves_{side}"] = _hanging_leaves(random.Random(seed + 11))
        layers[f"ferns_{side}"] = _ferns(random.Random(seed + 3))
    return layers


def _growth(chance: random.Random, x: float, lean: float) -> Callable[[float, float], Point]:
    """Moves a straight trunk to `x`, and makes it taper, lean and sway."""
    phase = chance.uniform(0, math.tau)

    def grown(u: float, y: float) -> Point:
        rise = 1 - y / _HEIGHT
        return x + u * (1 - 0.28 * rise) + lean * rise + 7 * math.sin(phase + rise * 5), y

    return grown


def _strip(left: float, right: float, foot: float) -> str:
    heights = [foot * step / 16 for step in range(17)]
    return polygon([*((left, y) for y in heights), *((right, y) for y in heights[::-1])])


def _birch(chance: random.Random, x: float, half: float, lean: float, bark: str, marks: str) -> str:
    """A near trunk, as tall as the picture."""
    grown = _growth(chance, x, lean)
    return (
        shape(warp(_strip(-half, half, _HEIGHT), grown), bark)
        + faded(0.2, shape(warp(_strip(-half, -half * 0.35, _HEIGHT), grown), NIGHT))
        + faded(0.55, shape(warp(_pores(chance, half, _HEIGHT), grown), marks))
        + shape(warp(_scars(chance, half, _HEIGHT), grown), marks)
    )


def _pores(chance: random.Random, half: float, foot: float) -> str:
    dash = "M-1 0L0 -.13L1 -.04L0 .1Z"
    return "".join(
        put(
            dash,
            chance.uniform(-0.6, 0.6) * half,
            chance.uniform(0, foot),
            chance.uniform(0.15, 0.38) * half,
        )
        for _ in range(64)
    )


def _scars(chance: random.Random, half: float, foot: float) -> str:
    ragged = ((0, -1), (0.3, -0.6), (0.42, -0.7), (1, -0.1), (0.5, 0.1), (0.68, 0.4), (0, 1.1))
    scars = ""
    y = chance.uniform(0, 40)
    while y < foot - 20:
        side, reach = chance.choice((-1, 1)), chance.uniform(0.5, 1.5) * half
        depth = chance.uniform(0.1, 0.55) ** 2 * half + 2
        scars += polygon((side * (half - u * reach), y + v * depth) for u, v in ragged)
        y += chance.uniform(16, 50) + half * chance.uniform(0, 1.2)
    return scars


def _mist() -> str:
    air = ((0, "#143628", 1), (0.62, "#24523f", 1), (1, "#16392b", 1))
    calm = ((0, NIGHT, 0.62), (0.55, NIGHT, 0.45), (1, NIGHT, 0))
    return document(
        _WIDTH,
        _HEIGHT,
        gradient("linear", "air", air, x1=0, y1=0, x2=0, y2=_HEIGHT),
        gradient("radial", "calm", calm, cx=960, cy=480, r=900),
        shape(box(0, 0, _WIDTH, _HEIGHT), "url(#air)"),
        shape(box(0, 0, _WIDTH, _HEIGHT), "url(#calm)"),
    )


def _distance() -> str:
    """Three ranks of trees on three banks, which fade towards the middle of the picture."""
    chance = random.Random(8)
    parts = []
    ranks = (
        (16, 6, 860, 0.07, "#183e2e"),
        (13, 9, 945, 0.15, "#133527"),
        (8, 12, 1030, 0.27, NIGHT),
    )
    for count, half, foot, light, ground in ranks:
        for place in range(count):
            x = (place + chance.uniform(0.2, 0.8)) * _WIDTH / count
            outwards = abs(x / _WIDTH * 2 - 1)
            grown = _growth(chance, x, chance.uniform(-50, 50))
            tree = _strip(-half, half, foot + 30) + _limbs(chance, half)
            parts.append(
                faded(light * (0.15 + 1.1 * outwards**2.5), shape(warp(tree, grown), "#9cc7a9"))
            )
            if half > 6:
                parts.append(
                    faded(
                        0.25 + 0.6 * outwards,
                        shape(warp(_scars(chance, half, foot), grown), "#143628"),
                    )
                )
        parts.append(_bank(chance, foot, ground))
    return document(_WIDTH, _HEIGHT, *parts, _canopy(chance))


def _limbs(chance: random.Random, half: float) -> str:
    limbs = ""
    for side in (-1, 1):
        y, reach = chance.uniform(200, 480), side * chance.uniform(50, 95)
        upper, lower = (
            f"{reach * 0.7:.0f} {y - 80:.0f}",
            f"{reach * 0.75:.0f} {y - 80 + half * 2:.0f}",
        )
        root = side * half
        limbs += (
            f"M{root} {y:.0f}Q{upper} {reach:.0f} {y - 240:.0f}Q{lower} {root} {y + half * 2:.0f}Z"
        )
    return limbs


def _canopy(chance: random.Random) -> str:
    """Dim foliage that hangs along the top, lowest at the edges."""
    parts = []
    for colour, depth in (("#1c4633", 300), ("#102f23", 190)):
        foliage = ""
        for _ in range(130):
            x = chance.gauss(0, 430) % _WIDTH
            y = chance.random() ** 1.6 * depth * (0.15 + (x / _WIDTH * 2 - 1) ** 2) - 25
            foliage += put(PETAL, x, y, chance.uniform(1.5, 2.2), chance.uniform(135, 225))
        parts.append(shape(foliage, colour))
    return "".join(parts)


def _bank(chance: random.Random, level: float, colour: str) -> str:
    """Ground that rises towards both edges, where young spruces grow."""
    phase = chance.uniform(0, math.tau)

    def height(x: float) -> float:
        return level - 70 * (x / _WIDTH * 2 - 1) ** 2 + 14 * math.sin(phase + x / 170)

    crest = [(x, height(x)) for x in range(0, _WIDTH + 1, 30)]
    places = (chance.gauss(0, 260) % _WIDTH for _ in range(9))
    spruces = "".join(put(SPRUCE, x, height(x) + 24, chance.uniform(2.8, 5.5)) for x in places)
    return shape(spruces, colour) + shape(
        polygon([*crest, (_WIDTH, level + 110), (0, level + 110)]), colour
    )


def _near_trunks(chance: random.Random, variant: int) -> str:
    stands = (
        ((232, 15, -34), (150, 22, 26), (58, 38, -14)),
        ((206, 16, 36), (34, 22, -12), (116, 35, 22)),
    )
    parts = []
    for rank, ((x, half, lean), bark) in enumerate(
        zip(stands[variant], ("#648a76", "#a3b8a3", "#e6e3cf"), strict=True)
    ):
        dusk = ((0, bark, 1), (0.55, bark, 1), (1, "#16382a", 1))
        parts.append(gradient("linear", f"bark{rank}", dusk, x1=0, y1=0, x2=0, y2=_HEIGHT))
        parts.append(_birch(chance, x, half, lean, f"url(#bark{rank})", "#14291f"))
    return document(_EDGE, _HEIGHT, *parts)


def _hanging_leaves(chance: random.Random) -> str:
    parts = []
    for colours, size, count in (
        ((FOREST, "#1f523b"), 1.7, 4),
        (("#3d7446", PINE), 1.6, 3),
        ((GOLD, OLD_GOLD, PALE_GOLD), 1.55, 3),
    ):
        for place in range(count):
            x = 10 + (place + chance.uniform(0.3, 0.9)) * 270 / count
            drop = chance.uniform(330, 500) - x * 1.05
            twig = f"M{x - 60:.0f} -10Q{x + 8:.0f} {drop * 0.25:.0f} {x:.0f} {drop:.0f}"
            parts.append(line(twig, "#10261c", 1.8))
            for step, (u, v, heading) in enumerate(along(twig, int(drop / 30) + 2)[::-1]):
                turn = heading + (-1) ** step * chance.uniform(30, 65) * (step > 0)
                parts.append(
                    _leaf(u, v, size * chance.uniform(0.75, 1.1), turn, chance.choice(colours))
                )
    for x, y in ((215, 430), (120, 520), (262, 575)):
        parts.append(
            _leaf(
                x + chance.uniform(-25, 25),
                y + chance.uniform(-30, 30),
                1.3,
                chance.uniform(0, 360),
                GOLD,
            )
        )
    return document(_EDGE, 2 * _EDGE, *parts)


def _leaf(x: float, y: float, size: float, turn: float, colour: str) -> str:
    shaded_half = "M0 -1.4Q8.6 -2.6 7 -8L3.4 -13.6L0 -20Z"
    return at(
        x,
        y,
        shape(BIRCH_LEAF, colour),
        faded(0.16, shape(shaded_half, NIGHT)),
        scale=size,
        turn=turn,
    )


def _ferns(chance: random.Random) -> str:
    parts = []
    for colour, reach in (("#2b6046", 270), ("#1b4733", 215), ("#091f17", 150)):
        for root, spread in ((10, 40), (30, 130), (90, -70), (120, 60), (160, 125)):
            tall = reach * chance.uniform(0.7, 1) * (1 - root / 420)
            bend = pair((root + spread * 0.15, _EDGE - tall * 0.85))
            stem = f"M{root} {_EDGE + 8}Q{bend} {pair((root + spread, _EDGE - tall))}"
            blades = both("M0 0Q7 -10 20 -7Q10 4 0 0Z")
            frond = "".join(
                put(blades, x, y, 1.75 - step * 0.095, heading)
                for step, (x, y, heading) in enumerate(along(stem, 16))
            )
            parts.append(line(stem, colour, 2) + shape(frond, colour))
    return document(_EDGE, _EDGE, *parts)


def _felt() -> str:
    chance = random.Random(2)
    glow = ((0, "#1c4b37", 1), (0.5, FOREST, 1), (1, "#0f2e22", 1))
    trunks = ((36, 24, 14), (118, 12, -26), (1800, 13, 30), (1880, 22, -10))
    return document(
        _WIDTH,
        _HEIGHT,
        gradient("radial", "glow", glow, cx=960, cy=460, r=1200),
        shape(box(0, 0, _WIDTH, _HEIGHT), "url(#glow)"),
        faded(0.055, *(_birch(chance, *trunk, "#cfe6d0", "#000") for trunk in trunks)),
    )
