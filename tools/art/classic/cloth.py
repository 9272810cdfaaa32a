"""Bands of patterned cloth. SDL cannot clip, so a pattern is bent to fit its band."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tools.art.classic.inks import BLACK, BLUE, RED, WHITE, YELLOW, drawn
from tools.art.paths import Point, both, oval, pair, put, ring, warp
from tools.art.svg import shape

Curve = tuple[complex, ...]


def _curve(path: str) -> Curve:
    return tuple(complex(float(x), float(y)) for x, y in re.findall(r"(-?[\d.]+) (-?[\d.]+)", path))


def _pairs(points: Curve) -> str:
    return " ".join(pair((point.real, point.imag)) for point in points)


@dataclass(frozen=True)
class Band:
    """What lies between two cubic curves that run the same way."""

    first: Curve
    second: Curve

    @classmethod
    def between(cls, first: str, second: str) -> "Band":
        return cls(_curve(first), _curve(second))

    def _thread(self, across: float) -> Curve:
        return tuple(a + (b - a) * across for a, b in zip(self.first, self.second, strict=True))

    def _point(self, across: float, along: float) -> complex:
        points = self._thread(across)
        while len(points) > 1:
            points = tuple(a + (b - a) * along for a, b in pairwise(points))
        return points[0]

    def part(self, start: float, end: float) -> "Band":
        return Band(self._thread(start), self._thread(end))

    def outline(self) -> str:
        there, back = self.first, self.second[::-1]
        return f"M{_pairs(there[:1])}C{_pairs(there[1:])}L{_pairs(back[:1])}C{_pairs(back[1:])}Z"

    def threads(self, count: int) -> str:
        """Lines that part it lengthwise into so many strands."""
        curves = (self._thread(step / count) for step in range(1, count))
        return "".join(f"M{_pairs(curve[:1])}C{_pairs(curve[1:])}" for curve in curves)

    def tiled(self, motif: str, pitch: float) -> str:
        """A motif that reaches 10 from the origin, repeated every `pitch` widths of the band."""
        middle = [self._point(0.5, step / 8) for step in range(9)]
        length = sum(abs(b - a) for a, b in pairwise(middle))
        width = abs(self._point(0, 0.5) - self._point(1, 0.5))
        count = max(round(length / width / pitch), 1)

        def tile(step: int) -> str:
            def move(x: float, y: float) -> Point:
                point = self._point(0.5 + x / 20, (step + 0.5 + y / 20) / count)
                return point.real, point.imag

            return warp(motif, move)

        return "".join(map(tile, range(count)))


class Trim(NamedTuple):
    """A stripe: how wide it is among its neighbours, its ground, and the motifs printed on it."""

    share: float
    ground: str
    motifs: tuple[tuple[str, str], ...] = ()
    pitch: float = 1


_LOZENGE = "M0 -10L9 0L0 10L-9 0Z"
_PETALS = ring("M0 -1Q5.4 -5.6 0 -9.4Q-5.4 -5.6 0 -1Z", 4)
_CORNERS = "M-10 -10L-5 -10L-10 -5ZM10 -10L5 -10L10 -5ZM-10 10L-5 10L-10 5ZM10 10L5 10L10 5Z"
_TAIL = both("M0 -2.5Q1 3 4 6L1.4 5.4L0 8.5ZM0 -8.5L1.5 -6.6L0 -4.8Z") + both(
    "M3.4 -5.6L5 -3.8L3.4 -2L1.8 -3.8Z"
)
_LILY = both("M0 -9Q4 -4 1 2Q4 -4 8 -1Q9 3 6 4Q6 0 2 4L4 8L0 6.5Z")
_WAVE = (
    "M-8 -10Q-8 -5 -1.6 -4Q4 -3 4 0Q4 3 -1.6 4Q-8 5 -8 10"
    "L-4 10Q-4 7 1.6 6Q8 5 8 0Q8 -5 1.6 -6Q-4 -7 -4 -10Z"
)


def plain(colour: str, share: float = 1) -> Trim:
    return Trim(share, colour)


def pearls(ground: str, ink: str, share: float = 2) -> Trim:
    return Trim(share, ground, ((oval(0, 0, 5.6, 5), ink),), 1.1)


def rungs(ground: str, ink: str, share: float = 2) -> Trim:
    return Trim(share, ground, (("M-10 -4L10 -4L10 4L-10 4Z", ink),), 0.62)


def teeth(ground: str, ink: str, share: float = 2.6) -> Trim:
    return Trim(share, ground, (("M-10 -10L9 0L-10 10Z", ink),), 0.9)


def chevrons(ground: str, ink: str, share: float = 4) -> Trim:
    return Trim(share, ground, (("M-10 -10L0 1L10 -10L10 -1L0 10L-10 -1Z", ink),), 0.6)


def checks(ground: str, ink: str, share: float = 3) -> Trim:
    return Trim(share, ground, (("M-10 -10L0 -10L0 10L10 10L10 0L-10 0Z", ink),))


def lozenges(ground: str, ink: str, eye: str, share: float = 4) -> Trim:
    return Trim(share, ground, ((_LOZENGE, ink), (put(_LOZENGE, 0, 0, 0.42), eye)), 1.15)


def flowers(ground: str, ink: str, eye: str, share: float = 5) -> Trim:
    return Trim(share, ground, ((_PETALS, ink), (_CORNERS + put(_LOZENGE, 0, 0, 0.26), eye)))


def lilies(ground: str, ink: str, share: float = 5) -> Trim:
    return Trim(share, ground, ((put(_LILY, 0, 0, 0.92), ink),))


def vine(ground: str, ink: str, berry: str, share: float = 4) -> Trim:
    return Trim(share, ground, ((_WAVE, ink), (oval(-3, 0, 3, 2), berry)), 1.5)


def ermine(share: float = 4.5, turn: float = 0) -> Trim:
    return Trim(share, WHITE, ((put(_TAIL, 0, 0, 1, turn), BLACK),))


GOLD_EDGE, WHITE_EDGE = plain(YELLOW), plain(WHITE)
RED_EDGE, BLUE_EDGE = plain(RED), plain(BLUE)


def woven(band: Band, *trims: Trim) -> str:
    """The band in stripes, from its first curve to its second."""
    whole, start = sum(trim.share for trim in trims), 0.0
    parts, seams = [], ""
    for trim in trims:
        stripe = band.part(start / whole, (start + trim.share) / whole)
        parts.append(shape(stripe.outline(), trim.ground))
        parts += (shape(stripe.tiled(motif, trim.pitch), ink) for motif, ink in trim.motifs)
        seams += band.part(0, 2 * start / whole).threads(2) if start else ""
        start += trim.share
    edges = band.part(-1, 2).threads(3)
    return "".join(parts) + drawn(seams + edges, 0.95)
