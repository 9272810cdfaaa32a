"""The arrow that shows a move."""

from functools import lru_cache

from pygame import Rect, Vector2

from game.ui.scene import Box, Ribbon, box_of
from game.ui.theme import NIGHT, Colour

_PIECES = 16


@lru_cache(maxsize=4)
def arrow(source: Box, target: Box, colour: Colour, bow: int = 1, grown: float = 1) -> Ribbon:
    """It is curved, and swells towards its head. `bow` picks the side that it curves to."""
    width = max(source[2] * 0.05, 4)
    tail, tip = Vector2(Rect(source).center), Vector2(Rect(target).center)
    across = (tip - tail).rotate(90) * 0.2
    bend = (tail + tip) / 2 + (across if across.y * bow > 0 else -across)
    shaft = max(grown - 3.6 * width / max(tail.distance_to(tip), 1), 0)
    stations = [(shaft * n / _PIECES, 0.4 + 0.6 * n / _PIECES) for n in range(_PIECES + 1)]
    left, right = [], []
    for along, swell in (*stations, (shaft, 2.5), (grown, 0)):
        near, far = tail.lerp(bend, along), bend.lerp(tip, along)
        middle = near.lerp(far, along)
        aside = Vector2(0, width * swell).rotate(-(far - near).angle_to((1, 0)))
        left.append(middle + aside)
        right.append(middle - aside)
    points = tuple((point.x, point.y) for point in (*left, *reversed(right[:-1])))
    (xs, ys), edge = zip(*points, strict=True), max(round(width / 4), 2)
    bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return Ribbon(box_of(bounds.inflate(2 * edge + 4, 2 * edge + 4)), points, colour, NIGHT, edge)
