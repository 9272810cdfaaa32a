"""What can be known about a column or a full cell by itself, worked out once for many positions.

Marks say what a card could do if it were on top. Twins share a byte of them, and a position's marks
are those of its piles put together.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from operator import add

from game.cards import DECK, Card, is_red
from game.solver.features import MOST_UNDER, Feature, Source, Target
from game.solver.packed import BASES, CELL, EMPTY_CELL, SEPARATOR, Step

FITS = 1  # The card builds on some column's top card.
_RUN_SEEKS = 2  # A whole run could move onto the card.
CELL_SEEKS = 4  # A card in a cell could move onto the card.

ROOM_PER_CELL = 9
"""Room is one number: this for each empty cell, and 1 for each empty column."""

BUILDERS = [tuple(card for card in DECK if base in BASES[card]) for base in DECK]
"""For each card, those that may lie on it."""

_MARKS_AT = [card // 4 * 2 + is_red(card) for card in DECK]
_NO_MARKS_AT = max(_MARKS_AT) + 1
MARK_BYTES = _NO_MARKS_AT + 1
_FIT_MARK = [FITS << 8 * at for at in _MARKS_AT]
_TOP_MARK = [_FIT_MARK[cards[0]] if cards else 0 for cards in BUILDERS]
_SEEK_MARK = [_RUN_SEEKS << 8 * _MARKS_AT[cards[0]] if cards else 0 for cards in BASES]
_CELL_SEEK_MARK = [CELL_SEEKS << 8 * _MARKS_AT[cards[0]] if cards else 0 for cards in BASES]
_LOWER_OF_SUIT = [frozenset(range(card % 4, card, 4)) for card in DECK]

_FROM_CELL, _FROM_SPACE, _FROM_BASE, _FROM_OTHER_CARD = Source

# Small enough that emptying the store is a short pause.
_CAPACITY = 3000

Landing = tuple[list[int], int, int, int]
"""The rows that cards add by landing: on a column, by its lowest rank; in a space, a cell, home."""


@dataclass(slots=True, init=False)
class Pile:
    """A pile, and at the same time the lifting of its top card with any run that lies on that."""

    card: Card
    step: Step  # Without the landing place.
    offers: int  # What a card would land on here: the top card, or CELL.
    base: "Pile | None"  # The rest of the column, if the top card builds on it.
    is_loose: bool  # Whether the top card is misplaced or in a cell.
    run_size: int
    run_head: "Pile | None"  # The pile up to the top run's deepest card, if that is another.
    room_made: int
    lowest: int  # Rank.
    view: bytes  # The top five cards, padded from below.
    total: int  # The sum of the rows of the cards.
    top_rows: int  # The top card's part of that.
    landings: dict[int, Landing]  # By the number of cards that move.
    marks: int
    seeks: int  # Those of the marks that the top run's deepest card gives.
    run_fit_marks: int  # Among a position's marks if a card of the top run fits on a column.
    marks_at: int
    under_marks_at: int


class PileStore:
    def __init__(self, rows: Mapping[Feature, int]) -> None:
        self._rows = rows
        self.known: dict[bytes, Pile] = {}
        self._landings = cache(self._landings_by_size)

    def learn(self, cards: bytes) -> Pile:
        if len(self.known) >= _CAPACITY:
            self.known.clear()
        pile = Pile()
        pile.card = card = cards[-1]
        pile.step = card << 6
        pile.view = cards[-5:].rjust(5, SEPARATOR)
        pile.marks_at = _MARKS_AT[card]
        pile.run_fit_marks = _FIT_MARK[card]
        pile.lowest = rank = card >> 2
        pile.base = pile.run_head = None
        pile.run_size = 1
        pile.seeks = _SEEK_MARK[card]
        rest = cards[:-1]
        if rest and rest != EMPTY_CELL:
            source = self._stack(pile, rest)
        else:
            source = _FROM_CELL if rest else _FROM_SPACE
            pile.total = pile.top_rows = self._rows["cell" if rest else "bottom", rank]
            pile.under_marks_at = _NO_MARKS_AT
            pile.is_loose, pile.room_made = bool(rest), ROOM_PER_CELL if rest else 1
        if source is _FROM_CELL:
            pile.offers, pile.marks = CELL, _CELL_SEEK_MARK[card]
        else:
            pile.offers, pile.marks = card, pile.seeks | _TOP_MARK[card]
        pile.landings = self._landings(source, rank)
        self.known[cards] = pile
        return pile

    def _stack(self, pile: Pile, rest: bytes) -> Source:
        """Fill in what depends on the cards under the top one."""
        under = self.known.get(rest) or self.learn(rest)
        rank, lowest = pile.lowest, under.lowest
        if lowest < rank:
            pile.lowest = lowest
        pile.under_marks_at, pile.room_made = under.marks_at, 0
        if under.card in BASES[pile.card]:
            pile.base, pile.is_loose, pile.seeks = under, False, under.seeks
            pile.run_head, pile.run_size = under.run_head or under, under.run_size + 1
            pile.run_fit_marks |= under.run_fit_marks
            source, pile.top_rows = _FROM_BASE, self._rows["built", rank, lowest]
        else:
            source, pile.is_loose = _FROM_OTHER_CARD, True
            blocks_suit = not _LOWER_OF_SUIT[pile.card].isdisjoint(rest)
            height = self._rows["height", min(len(rest), MOST_UNDER), rank > lowest]
            pile.top_rows = self._rows["misplaced", rank, lowest, blocks_suit] + height
        pile.total = under.total + pile.top_rows
        return source

    def _landings_by_size(self, source: Source, rank: int) -> dict[int, Landing]:
        rows = self._rows
        onto = [rows["kind", source, Target.BASE] + rows["built", rank, low] for low in range(13)]
        space = rows["kind", source, Target.SPACE] + rows["bottom", rank]
        cell = rows["kind", source, Target.CELL] + rows["cell", rank]
        home = rows["kind", source, Target.HOME]
        landings = {1: (onto, space, cell, home)}
        for follower in reversed(range(rank)):
            added = [rows["built", follower, min(low, follower + 1)] for low in range(13)]
            onto, space = list(map(add, onto, added)), space + added[-1]
            landings[rank - follower + 1] = onto, space, cell, home
        return landings
