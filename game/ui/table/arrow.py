"""The arrow that shows a move. It keeps off every rank and suit on its way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from pygame import Rect, Vector2

from game.play.places import Run
from game.rules import COLUMNS, Area, Move, Place, Position
from game.ui.scene import Ribbon, box_of
from game.ui.table.layout import Layout
from game.ui.theme import NIGHT, Colour

_BEND_PIECES = 6
# In card sizes: the blank between a rank and its suit, and the face below them.
_BLANK, _FACE = 0.54, 0.58
_DIP = 0.3


@lru_cache(maxsize=4)
def move_arrow(
    layout: Layout, position: Position, move: Move, colour: Colour, grown: float = 1
) -> Ribbon:
    """It swells towards its head. `grown` is how much of it has been drawn."""
    width = max(layout.card[0] * 0.045, 3)
    path = list(_route(layout, position, move))
    lengths = [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(path))]
    whole = max(lengths[-1] * grown, 1)
    shaft = max(whole - 4 * width, 0)
    stations = [(it, 0.75 + 0.25 * it / whole) for it in lengths if it < shaft]
    left, right = [], []
    for along, swell in (*stations, (shaft, 1), (shaft, 2.8), (whole, 0)):
        middle = _along(path, lengths, along)
        # The head is square to its own length, even on a bend.
        span = (shaft, whole) if along >= shaft else (along - width, along + width)
        behind, ahead = (_along(path, lengths, it) for it in span)
        aside = Vector2(0, width * swell).rotate(-(ahead - behind).angle_to((1, 0)))
        left.append(middle + aside)
        right.append(middle - aside)
    points = tuple((point.x, point.y) for point in (*left, *reversed(right[:-1])))
    (xs, ys), edge = zip(*points, strict=True), max(round(width / 4), 2)
    bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return Ribbon(box_of(bounds.inflate(2 * edge + 4, 2 * edge + 4)), points, colour, NIGHT, edge)


def _route(layout: Layout, position: Position, move: Move) -> Iterator[Vector2]:
    """Along a pile it runs between the ranks and the suits. It crosses piles below them."""
    width, height = layout.card
    tail, tip = (_face(layout, position, place) for place in (move.source, move.target))
    first, last = sorted((move.source.number, move.target.number))
    in_columns = [place.area is Area.COLUMN for place in (move.source, move.target)]
    if all(in_columns):
        lowest = max(_face(layout, position, place).y for place in COLUMNS[first : last + 1])
        level = min(lowest + _DIP * height, layout.footer.top - 0.07 * height)
        tail.y, tip.y = (min(end.y, level - _DIP * height) for end in (tail, tip))
        bend = 0.45 * width
    else:
        above, below = layout.slot(Place(Area.CELL, 0)).bottom, layout.slot(COLUMNS[0]).top
        level, bend = (above + below) / 2, 0.22 * width
        if abs(tail.x - tip.x) < 0.25 * width:  # Nearly in line: straight is neater than a kink.
            tail.x = tip.x = tail.x if in_columns[0] else tip.x
            yield from (tail, tip)
            return
    yield tail
    for end, other in ((tail, tip), (tip, tail)):
        corner = Vector2(end.x, level)
        upright = corner.move_towards(end, min(bend, abs(end.y - level) / 2))
        across = corner.move_towards((other.x, level), min(bend, abs(end.x - other.x) / 2))
        start, finish = (upright, across) if end is tail else (across, upright)
        for n in range(_BEND_PIECES + 1):
            share = n / _BEND_PIECES
            yield start.lerp(corner, share).lerp(corner.lerp(finish, share), share)
    yield tip


def _face(layout: Layout, position: Position, place: Place) -> Vector2:
    card = layout.run_rect(position, Run(place, 1))
    return Vector2(card.left + _BLANK * card.width, card.top + _FACE * card.height)


def _along(path: list[Vector2], lengths: list[float], distance: float) -> Vector2:
    for (here, there), (near, far) in zip(pairwise(path), pairwise(lengths), strict=True):
        if distance < far:
            return here.move_towards(there, max(distance - near, 0))
    return path[-1]
