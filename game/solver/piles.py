"""What can be known about a column or a full cell by itself, worked out once for many positions.

Marks say what a card could do if it were on top. The two cards of one rank and colour share three
bits, and a position's marks are those of its piles put together.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from operator import add

from game.cards import DECK, Card, is_red
from game.solver.features import Feature, Source, Target
from game.solver.packed import BASES, CELL, SEPARATOR

FITS = 1  # The card builds on some column's top card.
_RUN_SEEKS = 2  # A whole run could move onto the card.
CELL_SEEKS = 4  # A card in a cell could move onto the card.

BUILDERS = [tuple(card for card in DECK if base in BASES[card]) for base in DECK]
"""For each card, those that may lie on it."""

_MARKS_AT = [3 * (card // 4 * 2 + is_red(card)) for card in DECK]
_FIT_MARK = [FITS << shift for shift in _MARKS_AT]
_NO_MARKS_AT = max(_MARKS_AT) + 3
_ON_BUILDERS = [1 << _MARKS_AT[cards[0]] if cards else 0 for cards in BUILDERS]
_ON_BASES = [1 << _MARKS_AT[cards[0]] if cards else 0 for cards in BASES]
_LOWER_OF_SUIT = [frozenset(range(card % 4, card, 4)) for card in DECK]

_FROM_CELL, _FROM_SPACE, _FROM_BASE, _FROM_OTHER_CARD = Source

# Emptying the store at this size takes under a millisecond.
_CAPACITY = 3000

Landing = tuple[list[int], int, int, int]
"""The rows that cards add by landing: on a column, by its lowest rank; in a space, a cell, home."""


@dataclass(slots=True)
class Pile:
    """A pile, and at the same time the lifting of its top card with whatever run lies on that."""

    card: Card
    under: "Pile | None"
    builds: bool
    in_cell: bool
    lowest: int
    total: int  # The sum of its cards' rows.
    seeks: int
    marks: int
    fit_mark: int  # Set in a position's marks if the top card fits on a column.
    run_fit_marks: int
    marks_at: int
    uncovered_marks_at: int
    view: bytes  # The top five cards, padded from below.
    landings: list[Landing]  # By the number of cards on the top card.


class PileStore:
    def __init__(self, rows: Mapping[Feature, int]) -> None:
        self._rows = rows
        self.known: dict[bytes, Pile] = {}
        self._landings = cache(self._landings_by_size)

    def learn(self, cards: bytes) -> Pile:
        if len(self.known) >= _CAPACITY:
            self.known.clear()
        rows, card, rest = self._rows, cards[-1], cards[:-1]
        lowest = rank = card >> 2
        under, builds, in_cell = None, False, cards[0] == CELL
        seeks, run_fit_marks = _ON_BASES[card] * _RUN_SEEKS, _FIT_MARK[card]
        if in_cell:
            source, total = _FROM_CELL, rows["cell", rank]
        elif not rest:
            source, total = _FROM_SPACE, rows["bottom", rank]
        else:
            under = self.known.get(rest) or self.learn(rest)
            lowest, builds = under.lowest, under.card in BASES[card]
            if builds:
                source, seeks = _FROM_BASE, under.seeks
                run_fit_marks |= under.run_fit_marks
                total = under.total + rows["built", rank, lowest]
            else:
                source = _FROM_OTHER_CARD
                blocks_suit = not _LOWER_OF_SUIT[card].isdisjoint(rest)
                total = under.total + rows["misplaced", rank, lowest, blocks_suit]
                total += rows["height", len(rest), rank > lowest]
        pile = self.known[cards] = Pile(
            card,
            under,
            builds,
            in_cell,
            rank if rank < lowest else lowest,
            total,
            seeks,
            _ON_BASES[card] * CELL_SEEKS if in_cell else seeks | _ON_BUILDERS[card] * FITS,
            _FIT_MARK[card],
            run_fit_marks,
            _MARKS_AT[card],
            under.marks_at if under else _NO_MARKS_AT,
            cards[-5:].rjust(5, SEPARATOR),
            self._landings(source, rank),
        )
        return pile

    def _landings_by_size(self, source: Source, rank: int) -> list[Landing]:
        rows = self._rows
        onto = [rows["kind", source, Target.BASE] + rows["built", rank, low] for low in range(13)]
        space = rows["kind", source, Target.SPACE] + rows["bottom", rank]
        cell = rows["kind", source, Target.CELL] + rows["cell", rank]
        home = rows["kind", source, Target.HOME]
        landings = [(onto, space, cell, home)]
        for follower in reversed(range(rank)):
            added = [rows["built", follower, min(low, follower + 1)] for low in range(13)]
            onto, space = list(map(add, onto, added)), space + added[-1]
            landings.append((onto, space, cell, home))
        return landings
