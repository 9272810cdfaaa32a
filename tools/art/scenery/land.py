"""The sky, and the hills and far trees under it."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.ui.pictures.scenery import LAND
from tools.art.paths import Point, both, box, polygon, put
from tools.art.scenery.brush import fill, mix, stroke
from tools.art.svg import at, document, gradient, group

WIDTH, HEIGHT = 1920, 1080
# The land is drawn down to here, and the game shows the lowest part.
FOOT = 300
# How far a hill reaches down behind the next, so that no seam shows in a small window.
_TUCK = 4

# These stand on the origin, and are 100 units tall.
_TIERS = ((-62, 34, -8), (-82, 26, -34), (-100, 17, -60))
_CROWN = "M0 -100C12 -90 27 -66 27 -46C27 -30 16 -20 0 -20Z"
_BOUGHS = "M0 4L0 -78M0 -30L13 -45M0 -40L-13 -55M0 -52L9 -64"


class Hill(NamedTuple):
    """A line that rolls about a level, and rises by `bowl` towards both edges."""

    level: float
    roll: float
    phase: float
    bowl: float = 0

    def at(self, x: float) -> float:
        wave = math.sin(self.phase + x / 210) + 0.35 * math.sin(self.phase * 3 + x / 97)
        return self.level + self.roll * wave - self.bowl * (x / WIDTH * 2 - 1) ** 2

    def outline(self, behind: "Hill | float" = FOOT) -> str:
        """It ends just `behind` the next hill, or at a level: less to fill is quicker to draw."""
        crest = ((x, self.at(x)) for x in range(0, WIDTH + 1, 24))
        return polygon([*crest, *self._foot(behind)])

    def _foot(self, behind: "Hill | float") -> list[Point]:
        if not isinstance(behind, Hill):
            return [(WIDTH, behind), (0, behind)]
        return [(x, max(behind.at(x), self.at(x)) + _TUCK) for x in range(WIDTH, -1, -48)]

    def wooded(self, chance: Random, tall: float, behind: "Hill | float") -> str:
        """With the tips of far spruces along its crest."""
        crest, x = [], 0.0
        while x < WIDTH:
            height = tall * chance.uniform(0.5, 1) * (0.65 + 0.35 * math.sin(self.phase + x / 83))
            crest += [(x, self.at(x)), (x + 2 + height / 5, self.at(x) - height)]
            x += 4 + height / 2.5
        return polygon([*crest, (WIDTH, self.at(WIDTH)), *self._foot(behind)])


def sky(colours: Sequence[tuple[float, str]], *glows: tuple[str, float, Point, float]) -> str:
    """`colours` run from top to bottom. A glow has a colour, a strength, a place and a radius."""
    whole, stops = box(0, 0, WIDTH, HEIGHT), ((down, colour, 1) for down, colour in colours)
    parts = [gradient("linear", "sky", stops, x1=0, y1=0, x2=0, y2=HEIGHT)]
    parts.append(fill(whole, "url(#sky)"))
    for number, (colour, strength, (x, y), radius) in enumerate(glows):
        fading = [(step / 4, colour, strength * (1 - step / 4) ** 1.8) for step in range(5)]
        parts.append(gradient("radial", f"glow{number}", fading, cx=x, cy=y, r=radius))
        parts.append(fill(whole, f"url(#glow{number})"))
    return document(WIDTH, HEIGHT, *parts)


def land(*parts: str) -> str:
    return document(*LAND, at(0, LAND[1] - FOOT, *parts))


def sight(*parts: str) -> str:
    """Something bright, which the menus leave out so that their text can be read."""
    return group(*parts, **{"class": "sight"})


def spruces(places: Iterable[tuple[float, float, float]], green: str, snow: str = "") -> str:
    """Each has a foot and a height."""
    places = list(places)
    parts: list[str] = []
    for tier, (top, half, hem) in enumerate(_TIERS):
        skirt = both(
            f"M0 {top}Q{half * 0.4} {hem - 14} {half} {hem}Q{half / 2} {hem + 4} 0 {hem + 4}Z"
        )
        cap = both(
            f"M0 {top - 1}Q{half * 0.42} {hem - 17} {half * 0.88} {hem - 4}"
            f"Q{half * 0.55} {hem - 1} {half * 0.36} {hem - 10}Q{half * 0.2} {hem - 4} 0 {hem - 5}Z"
        )
        skirt += "" if tier else box(-2.5, -8, 5, 16)
        for outline, colour in ((skirt, green), (cap, snow))[: 1 + bool(snow)]:
            # A path costs as much as its whole width, so each tree has its own.
            parts += (fill(put(outline, x, y, h / 100), colour) for x, y, h in places)
    return "".join(parts)


def birch(x: float, y: float, height: float, crown: str, bark: str) -> str:
    """A far one in leaf, lit from the left."""
    scale = height / 100
    return (
        fill(put(both(_CROWN), x, y, scale), crown)
        + fill(put(_CROWN, x, y, scale), mix(crown, "#000000", 0.13))
        + stroke(put(_BOUGHS, x, y, scale), bark, 2.2 * scale)
    )


def scattered(chance: Random, count: int, area: tuple[float, float, float, float]) -> list[Point]:
    """Points that are spread evenly across an area, and at random down it."""
    x, y, width, height = area
    return [
        (x + (place + chance.random()) * width / count, y + chance.random() * height)
        for place in range(count)
    ]
