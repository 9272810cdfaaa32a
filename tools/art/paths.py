"""Geometry on path data made of absolute M, L, Q, C and Z.

Repeats are joined into one path, because the rasteriser pays by the element.
"""

import math
import re
from collections.abc import Callable, Iterable

from tools.art.svg import number

Point = tuple[float, float]

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_CIRCLE = "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1Z"


def pair(point: Point) -> str:
    return f"{number(point[0], 1)} {number(point[1], 1)}"


def warp(path: str, move: Callable[[float, float], Point]) -> str:
    return _PAIR.sub(lambda found: pair(move(float(found[1]), float(found[2]))), path)


def put(path: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The path scaled, turned clockwise by degrees, and moved to (x, y)."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return warp(path, lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))


def both(path: str) -> str:
    """The path and its reflection in x = 0. Halves that meet there become one seamless outline."""
    return "".join(map(_with_reflection, re.findall("M[^M]+", path)))


def _with_reflection(half: str) -> str:
    reflection = warp(half, lambda x, y: (-x, y))
    points = _PAIR.findall(reflection)
    if not half.endswith("Z") or float(points[0][0]) or float(points[-1][0]):
        return half + reflection
    way_back = (" ".join(point) for point in reversed(points[:-1]))
    segments = (
        command + " ".join(next(way_back) for _ in range(" LQC".index(command)))
        for command in reversed(re.findall("[LQC]", half))
    )
    return half.removesuffix("Z") + "".join(segments) + "Z"


def ring(path: str, count: int) -> str:
    """The path repeated around the origin."""
    return "".join(put(path, 0, 0, turn=step * 360 / count) for step in range(count))


def fan(path: str, angles: Iterable[float]) -> str:
    return "".join(put(path, 0, 0, turn=angle) for angle in angles)


def stamps(path: str, points: Iterable[Point], scale: float = 1) -> str:
    return "".join(put(path, x, y, scale) for x, y in points)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """An ellipse with these radii, or a circle."""
    return warp(_CIRCLE, lambda u, v: (x + u * across, y + v * (down or across)))


def dots(points: Iterable[Point], radius: float) -> str:
    return "".join(oval(x, y, radius) for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(pair, points)) + "Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    corners = ((x + width, y), (x + width, y + height), (x, y + height), (x, y))
    if not radius:
        return polygon(corners)
    bend = "L-1 0C-.448 0 0 .448 0 1"
    bends = (put(bend, *corner, radius, 90 * turns) for turns, corner in enumerate(corners))
    return "M" + "".join(bends)[1:] + "Z"


def polar(radius: float, degrees: float) -> Point:
    """The point at this distance from the origin, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(outer: float, inner: float, points: int) -> str:
    return polygon(
        polar(inner if step % 2 else outer, step * 180 / points) for step in range(2 * points)
    )


def along(curve: str, count: int) -> list[tuple[float, float, float]]:
    """Places from end to end of one "M Q" curve, each with its heading clockwise from up."""
    start, pull, end = (complex(float(x), float(y)) for x, y in _PAIR.findall(curve))
    places = []
    for step in range(count):
        t = step / (count - 1)
        point = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
        heading = (1 - t) * (pull - start) + t * (end - pull)
        places.append(
            (point.real, point.imag, math.degrees(math.atan2(heading.real, -heading.imag)))
        )
    return places


def strung(path: str, curve: str, count: int, scale: float = 1, turn: float = 0) -> str:
    """The path repeated along a curve, with its top pointing the way the curve goes."""
    return "".join(put(path, x, y, scale, heading + turn) for x, y, heading in along(curve, count))


def beads(curve: str, count: int, radius: float) -> str:
    return dots(((x, y) for x, y, _ in along(curve, count)), radius)
