"""A lower bound on a player's moves. docs/contributing/solver.md says why it is never too high.

Sets of cards are integers here, with a bit for each card.
"""

from functools import lru_cache
from typing import NamedTuple

from game.cards import DECK, Card, rank_of
from game.solver.packed import BASES, LOWER_OF_OTHER_COLOUR, LOWER_OF_SUIT, SEPARATOR, SPACE, TWIN

AWAITED = [
    LOWER_OF_SUIT[card] | (LOWER_OF_OTHER_COLOUR[card] if rank_of(card) > 2 else 0) for card in DECK
]
"""For each card, what must be home before auto-play takes it."""

WAITING = [sum(1 << other for other in DECK if AWAITED[other] >> card & 1) for card in DECK]
"""For each card, those that wait for it."""

LOWER_OF_TWIN = [LOWER_OF_SUIT[TWIN[card]] for card in DECK]


class Bound(NamedTuple):
    moves: int
    counted: int
    """The first lift of one of these cards may be one of those moves."""
    counted_home: int
    """So may sending one of these home."""


class _Suspect(NamedTuple):
    """The deepest card of a run that does not block, over a lower card of its twin's suit."""

    card: Card
    under: int
    between: int  # The cards that it waits for, and that wait for one under it.


class _Column(NamedTuple):
    cards: int
    blocking: int  # Of each run, the deepest card that lies over a card that it waits for.
    suspects: tuple[_Suspect, ...]
    top_run: int


@lru_cache(maxsize=8192)
def _read_column(cards: bytes) -> _Column:
    """A cell reads as a column of its card."""
    if not cards or cards[-1] >= SPACE:
        return _Column(0, 0, (), 0)
    card, (under, blocking, suspects, run) = cards[-1], _read_column(cards[:-1])
    run = 1 << card | (run if under and cards[-2] in BASES[card] else 0)
    if not run & blocking:
        if AWAITED[card] & under:
            blocking |= 1 << card
            suspects = tuple(each for each in suspects if not run >> each.card & 1)
        elif lower := LOWER_OF_TWIN[card] & under:
            lowest = (lower & -lower).bit_length() - 1
            suspects += (_Suspect(card, under, AWAITED[card] & WAITING[lowest]),)
    return _Column(under | 1 << card, blocking, suspects, run)


def lower_bound(key: bytes) -> Bound:
    """A move for each blocking run, and one for each separate deadlock."""
    in_play = counted = counted_home = 0
    suspects: list[_Suspect] = []
    for column in map(_read_column, key.split(SEPARATOR)):
        in_play |= column.cards
        counted |= column.blocking
        suspects += column.suspects
    moves = counted.bit_count()
    spare = in_play & ~counted & ~sum(1 << suspect.card for suspect in suspects)
    unmatched: list[_Suspect] = []
    for suspect in sorted(suspects):
        if partners := suspect.between & spare & ~counted_home:
            counted_home |= partners & -partners
        elif other := next((each for each in unmatched if _wait_both_ways(suspect, each)), None):
            unmatched.remove(other)
            counted |= 1 << other.card
        else:
            unmatched.append(suspect)
            continue
        counted |= 1 << suspect.card
        moves += 1
    return Bound(moves, counted, counted_home)


def _wait_both_ways(one: _Suspect, other: _Suspect) -> bool:
    return bool(AWAITED[one.card] & other.under and AWAITED[other.card] & one.under)
