"""What is wrong with a move that costs or loses, read from how the better line differs."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.cards import Card
from game.play.lines import Line, written_out
from game.rules import Area, Move, Position, apply, is_free, room_for

# What happens within this many moves could have been foreseen. Nothing later is told.
SOON = 6


class Harm(Enum):
    # The move clashes with one of the better line's.
    FILLS_CELL = auto()
    FILLS_COLUMN = auto()
    TAKES_ROOM = auto()
    TAKES_BASE = auto()
    REMOVES_BASE = auto()
    COVERS = auto()
    # The better line does something else with the cards that were moved.
    SPLITS_RUN = auto()
    NEEDLESS = auto()
    GOES_BY_ITSELF = auto()
    MISSES_BASE = auto()
    MISSES_COLUMN = auto()
    MISSES_CELL = auto()


class Drawback(NamedTuple):
    """At this turn, counted from 1, the better line moves `card`, and onto `base` if it has one."""

    harm: Harm
    turn: int
    card: Card
    base: Card | None

    @property
    def is_the_better_move(self) -> bool:
        return self.turn == 1

    @property
    def named_cards(self) -> tuple[Card | None, ...]:
        """Those that its sentence speaks of."""
        names_base = self.harm in (Harm.TAKES_BASE, Harm.REMOVES_BASE, Harm.MISSES_BASE)
        return (self.card, self.base) if names_base else (self.card,)


@lru_cache(maxsize=4)  # A caption asks in every frame.
def drawback_of(position: Position, move: Move, better: Line) -> Drawback | None:
    """`better` wins the position sooner than any line that was found after the move."""
    return next(_Comparison(position, move).differences(better[:SOON]), None)


def _cards(position: Position, move: Move) -> tuple[Card, ...]:
    return position.pile(move.source)[-move.size :]


def _base(position: Position, move: Move) -> Card | None:
    pile = position.pile(move.target)
    return pile[-1] if pile and move.target.area is Area.COLUMN else None


class _Comparison:
    """Of one move with each `other` move of the better line, made in the position `then`."""

    def __init__(self, position: Position, move: Move) -> None:
        self._position, self._area = position, move.target.area
        self._cards, self._base = _cards(position, move), _base(position, move)
        after = apply(position, move)
        self._cells_taken = position.empty_cells - after.empty_cells
        self._columns_taken = position.empty_columns - after.empty_columns

    def differences(self, better: Line) -> Iterator[Drawback]:
        """Each clash, and then the fate of the cards, after which the lines part for good."""
        then, turn = self._position, 0
        for other in written_out(then, better):
            turn += not is_free(then, other)
            cards, base = _cards(then, other), _base(then, other)
            if self._cards[-1] in cards:
                if fate := self._fate(then, other):
                    yield Drawback(fate, turn, cards[0], base)
                return
            if clash := self._clash(then, other):
                yield Drawback(clash, turn, cards[-1 if clash is Harm.COVERS else 0], base)
            then = apply(then, other)

    def _clash(self, then: Position, other: Move) -> Harm | None:
        area, base = other.target.area, _base(then, other)
        to_space = area is Area.COLUMN and base is None
        if base is not None and base == self._base:
            return Harm.TAKES_BASE
        if base == self._cards[-1] and self._area is not Area.COLUMN:
            return Harm.REMOVES_BASE
        if _cards(then, other)[-1] == self._base:
            could_ride = other.size + len(self._cards) <= room_for(then, other.target)
            return None if could_ride else Harm.COVERS
        cells = then.empty_cells - self._cells_taken
        columns = then.empty_columns - self._columns_taken
        if area is Area.CELL and cells < 1:
            return Harm.FILLS_CELL
        if to_space and columns < 1:
            return Harm.FILLS_COLUMN
        takes_room = self._cells_taken > 0 or self._columns_taken > 0
        if takes_room and other.size > max(cells + 1, 1) << max(columns - to_space, 0):
            return Harm.TAKES_ROOM
        return None

    def _fate(self, then: Position, other: Move) -> Harm | None:
        """None if the better line makes much the same move."""
        area, base = other.target.area, _base(then, other)
        if self._cards[0] in _cards(then, other)[1:]:
            return Harm.SPLITS_RUN
        if (area, base) == (self._area, self._base):
            return Harm.GOES_BY_ITSELF if is_free(then, other) else None
        if area is Area.FOUNDATION:
            return Harm.NEEDLESS
        if area is Area.CELL:
            return Harm.MISSES_CELL
        return Harm.MISSES_COLUMN if base is None else Harm.MISSES_BASE
