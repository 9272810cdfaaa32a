"""Birch trunks, which stretch to the window's height and take their colour from its light."""

import math
from collections.abc import Callable
from random import Random

from game.ui.pictures.scenery import PAIR, STAND
from tools.art.paths import Point, polygon, put, warp
from tools.art.scenery.brush import fill, mix
from tools.art.scenery.land import HEIGHT, WIDTH
from tools.art.svg import document, gradient

_BARK, _MARKS = "#f2f0e6", "#0c1210"
# Each trunk's place, half its width, its lean, and how much of it shows through the mist.
_STANDS = {
    "trunks_left": ((232, 15, -34, 0.3), (150, 22, 26, 0.6), (58, 38, -14, 1)),
    "trunks_right": ((206, 16, 36, 0.3), (34, 22, -12, 0.6), (116, 35, 22, 1)),
}


def layers() -> dict[str, str]:
    stands = {name: _stand(Random(seed), _STANDS[name]) for seed, name in enumerate(_STANDS, 5)}
    return stands | {"trunks_table": _pair(Random(7)), "distance": _distance(Random(8))}


def _stand(chance: Random, trees: tuple[tuple[int, int, int, float], ...]) -> str:
    birches = (_birch(chance, x, half, lean, "bark", shown) for x, half, lean, shown in trees)
    return document(STAND, HEIGHT, _misty("bark", _BARK, 0.55, 0.2), *birches)


def _pair(chance: Random) -> str:
    """The table's two are opaque, because the game dims them itself."""
    parts = []
    for name, tree, light in (("far", (100, 12, 26), 0.62), ("near", (30, 24, -8), 1)):
        shades = ((0, 0.55), (0.36, 1), (0.6, 1), (1, 0.5))
        stops = ((at, mix(_MARKS, _BARK, light * share), 1) for at, share in shades)
        parts.append(gradient("linear", name, stops, x1=0, y1=0, x2=0, y2=HEIGHT))
        parts.append(_birch(chance, *tree, name, 1))
    return document(PAIR, HEIGHT, *parts)


def _birch(chance: Random, x: float, half: float, lean: float, bark: str, opacity: float) -> str:
    grown = _growth(chance, x, lean)
    return (
        fill(warp(_strip(-half, half), grown), f"url(#{bark})", opacity)
        + fill(warp(_strip(-half, -half * 0.35), grown), _MARKS, 0.2 * opacity)
        + fill(warp(_pores(chance, half), grown), _MARKS, 0.5 * opacity)
        + fill(warp(_scars(chance, half, HEIGHT), grown), _MARKS, 0.3 + 0.55 * opacity)
    )


def _distance(chance: Random) -> str:
    """Two ranks of trees, which fade towards a clearing in the middle."""
    parts = [_misty("bark", _BARK, 0.5, 0)]
    for count, half, light in ((18, 6, 0.07), (12, 11, 0.13)):
        for place in range(count):
            x = (place + chance.uniform(0.2, 0.8)) * WIDTH / count
            outwards = abs(x / WIDTH * 2 - 1)
            grown, opacity = _growth(chance, x, chance.uniform(-50, 50)), light * outwards**1.3
            if outwards > 0.2:
                tree = _strip(-half, half) + _limbs(chance, half)
                parts.append(fill(warp(tree, grown), "url(#bark)", opacity))
            if outwards > 0.2 and half > 6:
                scars = _scars(chance, half, HEIGHT * 0.75)
                parts.append(fill(warp(scars, grown), _MARKS, opacity * 2.4))
    return document(WIDTH, HEIGHT, *parts)


def _misty(name: str, colour: str, clear_to: float, at_foot: float) -> str:
    """Bark is dim in the shade of the boughs, and again in the mist."""
    stops = ((0, colour, 0.4), (0.36, colour, 1), (clear_to, colour, 1), (1, colour, at_foot))
    return gradient("linear", name, stops, x1=0, y1=0, x2=0, y2=HEIGHT * 0.92)


def _growth(chance: Random, x: float, lean: float) -> Callable[[float, float], Point]:
    """Moves a straight trunk to `x`, and makes it taper, lean and sway."""
    phase = chance.uniform(0, math.tau)

    def grown(u: float, y: float) -> Point:
        rise = 1 - y / HEIGHT
        return x + u * (1 - 0.28 * rise) + lean * rise + 7 * math.sin(phase + rise * 5), y

    return grown


def _strip(left: float, right: float) -> str:
    heights = [HEIGHT * step / 16 for step in range(17)]
    return polygon([*((left, y) for y in heights), *((right, y) for y in heights[::-1])])


def _pores(chance: Random, half: float) -> str:
    dash = "M-1 0L0 -.13L1 -.04L0 .1Z"
    return "".join(
        put(
            dash,
            chance.uniform(-0.6, 0.6) * half,
            chance.uniform(0, HEIGHT),
            chance.uniform(0.15, 0.38) * half,
        )
        for _ in range(round(half * 1.8))
    )


def _scars(chance: Random, half: float, foot: float) -> str:
    ragged = ((0, -1), (0.3, -0.6), (0.42, -0.7), (1, -0.1), (0.5, 0.1), (0.68, 0.4), (0, 1.1))
    scars = ""
    y = chance.uniform(0, 40)
    while y < foot - 20:
        side, reach = chance.choice((-1, 1)), chance.uniform(0.5, 1.5) * half
        depth = chance.uniform(0.1, 0.55) ** 2 * half + 2
        scars += polygon((side * (half - u * reach), y + v * depth) for u, v in ragged)
        y += chance.uniform(16, 50) + half * chance.uniform(0, 1.2)
    return scars


def _limbs(chance: Random, half: float) -> str:
    limbs = ""
    for side in (-1, 1):
        y, reach, root = chance.uniform(200, 480), side * chance.uniform(50, 95), side * half
        upper = f"{reach * 0.7:.0f} {y - 80:.0f}"
        lower = f"{reach * 0.75:.0f} {y - 80 + half * 2:.0f}"
        limbs += (
            f"M{root} {y:.0f}Q{upper} {reach:.0f} {y - 240:.0f}Q{lower} {root} {y + half * 2:.0f}Z"
        )
    return limbs
