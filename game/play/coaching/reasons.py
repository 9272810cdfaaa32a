"""What a hinted move is for, read from the winning line that it starts."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.rules import Area, Move, Place, Position, apply, is_free

PLAYED_WITHIN = 4
EMPTY_WITHIN = 3


class Purpose(Enum):
    FREES_CARD = auto()
    EMPTIES_COLUMN = auto()
    UNCOVERS_BASE = auto()
    MAKES_PLACE = auto()
    FREES_CELL = auto()
    GOES_HOME = auto()
    WINS = auto()


class Reason(NamedTuple):
    """`only_starts` if the move leaves cards on the one that it is for, or in its column."""

    purpose: Purpose
    card: Card | None = None
    only_starts: bool = False

    @property
    def aimed_card(self) -> Card | None:
        """The card that can be named without giving the move away."""
        return None if self.purpose is Purpose.GOES_HOME else self.card


class _Event(NamedTuple):
    """A move of the line. `turn` counts the player's moves, and the hinted one is turn 1."""

    turn: int
    card: Card
    onto: Card | None
    target: Place
    after: Position


def _events(position: Position, line: Sequence[Move]) -> Iterator[_Event]:
    turn = 0
    for move in line:
        turn += turn == 0 or not is_free(position, move)
        if turn > PLAYED_WITHIN:
            return
        card, pile = position.pile(move.source)[-move.size], position.pile(move.target)
        position = apply(position, move)
        yield _Event(turn, card, pile[-1] if pile else None, move.target, position)


def _reasons(position: Position, line: Sequence[Move]) -> Iterator[Reason]:
    """Everything true that can be said, the most telling first."""
    source, target, _ = line[0]
    first, *later = events = list(_events(position, line))
    uncovered = first.after.pile(source)

    def digging(purpose: Purpose, card: Card | None) -> Reason:
        return Reason(purpose, card, only_starts=card != (uncovered[-1] if uncovered else None))

    freed = [event for event in later if event.card in uncovered]
    if sent_home := [event.card for event in freed if event.target.area is Area.FOUNDATION]:
        yield digging(Purpose.FREES_CARD, min(sent_home))
    if source.area is Area.COLUMN:
        for event in events:
            if event.turn <= EMPTY_WITHIN and not event.after.pile(source):
                yield digging(Purpose.EMPTIES_COLUMN, None)
    for event in freed:
        if event.target.area is Area.COLUMN:
            yield digging(Purpose.FREES_CARD, event.card)
    for event in later:
        if event.target.area is Area.COLUMN and event.onto in uncovered:
            yield digging(Purpose.UNCOVERS_BASE, event.onto)
    if source.area is Area.CELL:
        for event in later:
            if event.onto == first.card and event.target.area is Area.COLUMN:
                yield Reason(Purpose.MAKES_PLACE, event.card)
        yield Reason(Purpose.FREES_CELL)
    if target.area is Area.FOUNDATION:
        yield Reason(Purpose.GOES_HOME, first.card)


def reason_for(position: Position, line: Sequence[Move]) -> Reason:
    return next(_reasons(position, line), Reason(Purpose.WINS))
