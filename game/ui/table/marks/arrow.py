"""The arrow that shows a move. It keeps off every rank and suit on its way."""

from bisect import bisect, bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from pygame import Rect, Vector2

from game.rules import COLUMNS, Area, Move, Place, Position
from game.ui.scene import Ribbon, box_of
from game.ui.table.layout import Layout
from game.ui.theme import NIGHT, Colour

_BEND_PIECES = 6
# In card sizes: the blank between a rank and its suit, and the face below them.
_BLANK, _FACE = 0.54, 0.58
_DIP = 0.3


class _Path:
    """An arrow's middle line, which stays the same while the arrow grows along it."""

    def __init__(self, points: list[Vector2], width: float) -> None:
        self.points, self.width = points, width
        self.lengths = [0.0, *accumulate(map(Vector2.distance_to, points, points[1:]))]
        self._asides: list[Vector2] = []

    def asides_before(self, distance: float) -> list[Vector2]:
        """For each point that comes before this, the way from it to the edge of the shaft."""
        count, at, width = bisect_left(self.lengths, distance), self.at, self.width
        for along in self.lengths[len(self._asides) : count]:
            self._asides.append(self.aside(at(along - width), at(along + width)))
        return self._asides[:count]

    def at(self, distance: float) -> Vector2:
        ahead = bisect(self.lengths, distance)
        if not 0 < ahead < len(self.points):
            return self.points[-1 if ahead else 0]
        beyond = distance - self.lengths[ahead - 1]
        return self.points[ahead - 1].move_towards(self.points[ahead], beyond)

    def aside(self, behind: Vector2, ahead: Vector2) -> Vector2:
        return Vector2(0, self.width).rotate(-(ahead - behind).angle_to((1, 0)))


@lru_cache(maxsize=4)
def _path(layout: Layout, position: Position, move: Move) -> _Path:
    return _Path(list(_route(layout, position, move)), max(layout.card[0] * 0.045, 3))


@lru_cache(maxsize=4)
def move_arrow(
    layout: Layout, position: Position, move: Move, colour: Colour, grown: float = 1
) -> Ribbon:
    """It swells towards its head. `grown` is how much of it has been drawn."""
    path = _path(layout, position, move)
    whole = max(path.lengths[-1] * grown, 1)
    shaft = max(whole - 4 * path.width, 0)
    asides = path.asides_before(shaft)
    stations = [
        (point, aside * (0.75 + 0.25 * along / whole))
        for point, aside, along in zip(path.points, asides, path.lengths, strict=False)
    ]
    # The head is square to its own length, even on a bend.
    neck, tip = path.at(shaft), path.at(whole)
    aside = path.aside(neck, tip)
    stations += (neck, aside), (neck, aside * 2.8)
    left = [middle + aside for middle, aside in stations]
    right = [middle - aside for middle, aside in reversed(stations)]
    points = tuple([(point.x, point.y) for point in (*left, tip, *right)])
    (xs, ys), edge = zip(*points, strict=True), max(round(path.width / 4), 2)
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
    cards, (width, height) = len(position.pile(place)), layout.card
    left, top = layout.corner(place, max(cards - 1, 0), cards)
    return Vector2(left + _BLANK * width, top + _FACE * height)
