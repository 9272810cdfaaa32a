"""A lower bound on a player's moves. docs/contributing/solver.md says why it is never too high.

Sets of cards are integers here, with a bit for each card.
"""

from functools import lru_cache
from typing import NamedTuple

from game.cards import DECK, rank_of
from game.solver.packed import BASES, LOWER_OF_OTHER_COLOUR, LOWER_OF_SUIT, SEPARATOR, SPACE

# What must be home before auto-play takes each card.
AWAITED = [
    LOWER_OF_SUIT[card] | (LOWER_OF_OTHER_COLOUR[card] if rank_of(card) > 2 else 0) for card in DECK
]
WAITING = [sum(1 << other for other in DECK if AWAITED[other] >> card & 1) for card in DECK]
LOWER_OF_TWIN = [LOWER_OF_SUIT[card ^ 3] for card in DECK]


class _Run(NamedTuple):
    head: int  # Its deepest card.
    under: int
    awaited: int  # What must be home before auto-play can take all of it.


class Column(NamedTuple):
    cards: int
    blocking: int  # How many of its runs lie on a card that they wait for.
    others: tuple[_Run, ...]
    suspects: tuple[_Run, ...]  # Those others that lie on a lower card. Each deadlock has one.
    top: _Run
    top_size: int


_EMPTY = Column(0, 0, (), (), _Run(0, 0, 0), 0)


@lru_cache(maxsize=8192)
def read_column(cards: bytes) -> Column:
    """A cell reads as a column of its card."""
    if not cards or cards[-1] >= SPACE:
        return _EMPTY
    card, rest = cards[-1], read_column(cards[:-1])
    if rest.cards and cards[-2] in BASES[card]:
        size = rest.top_size + 1
        run = _Run(rest.top.head, rest.top.under, rest.top.awaited | AWAITED[card])
        rest = read_column(cards[:-size])
    else:
        size, run = 1, _Run(1 << card, rest.cards, AWAITED[card])
    held, blocking, others, suspects, *_ = rest
    if run.awaited & run.under:
        blocking += 1
    else:
        others += (run,)
        if run.under & (1 << (cards[-size] & ~3)) - 1:
            suspects += (run,)
    held |= sum(1 << card for card in cards[-size:])
    return Column(held, blocking, others, suspects, run, size)


def lower_bound(key: bytes) -> int:
    """A move for each blocking run, and one for each separate pair of runs in deadlock."""
    columns = list(map(read_column, key.split(SEPARATOR)))
    moves = counted = 0
    for column in columns:
        moves += column.blocking
        for head, under, awaited in column.suspects:
            if counted & head:
                continue
            for other in (run for each in columns for run in each.others):
                waits_both_ways = other.awaited & under and awaited & (other.under | other.head)
                if waits_both_ways and not counted & other.head:
                    moves, counted = moves + 1, counted | head | other.head
                    break
    return moves
