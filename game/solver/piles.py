"""What can be known about a column or a full cell by itself, worked out once for many positions.

Flags say what a card could do if it were on top. Twins share a byte of them, and a position's flags
are those of its piles put together.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from operator import add

from game.cards import DECK, Card
from game.solver.features import MOST_UNDER, Feature, Source, Target
from game.solver.packed import (
    BASES,
    CELL,
    EMPTY_CELL,
    LOWER_OF_OTHER_COLOUR,
    LOWER_OF_SUIT,
    SEPARATOR,
    PackedMove,
)
from game.solver.surroundings import HEAD, IN_THE_WAY, MOST_DEPTH, NO_PAIR, OPEN, PAIR, STATE_AT

FITS = 1  # The card builds on some column's top card.
RUN_SEEKS = 2  # A whole run could move onto the card.
CELL_SEEKS = 4  # A card in a cell could move onto the card.

ROOM_PER_CELL = 9
"""Room is one number: this for each empty cell, and 1 for each empty column."""

BUILDERS = [tuple(card for card in DECK if base in BASES[card]) for base in DECK]
"""For each card, those that may lie on it."""

_FIT_FLAG = [FITS << 8 * pair for pair in PAIR]
_TOP_FLAG = [_FIT_FLAG[cards[0]] if cards else 0 for cards in BUILDERS]
_SEEK_FLAG = [RUN_SEEKS << 8 * PAIR[cards[0]] if cards else 0 for cards in BASES]
_CELL_SEEK_FLAG = [CELL_SEEKS << 8 * PAIR[cards[0]] if cards else 0 for cards in BASES]
_BASE_BITS = [sum(1 << base for base in bases) for bases in BASES]
_ONE = [1 << 8 * at for at in STATE_AT]
_OPEN, _IN_CELL = ([state * one for one in _ONE] for state in (OPEN, IN_THE_WAY))
_BUILT, _HEAD, _HEAD_IN_THE_WAY = (
    [(1 + OPEN + state) * one for one in _ONE] for state in (0, HEAD, HEAD + IN_THE_WAY)
)

_FROM_CELL, _FROM_SPACE, _FROM_BASE, _FROM_OTHER_CARD = Source

# Small enough that emptying the store is a short pause.
_CAPACITY = 3000

Landing = tuple[list[int], int, int, int]
"""The rows that cards add by landing: on a column, by its lowest rank; in a space, a cell, home."""


@dataclass(slots=True, init=False)
class Pile:
    """A pile, and at the same time the lifting of its top card with any run that lies on that."""

    card: Card
    move: PackedMove  # Without the landing place.
    top: int  # What a card would land on here: the top card, or CELL.
    base: "Pile | None"  # The rest of the column, if the top card builds on it.
    wants_space: bool  # Whether the top card is misplaced or in a cell.
    run_size: int
    run_head: "Pile | None"  # The pile up to the top run's deepest card, if that is another.
    room_made: int
    lowest: int  # Rank.
    view: bytes  # The top five cards, padded from below.
    total: int  # The sum of the rows of the cards.
    top_rows: int  # The top card's part of that.
    landings: dict[int, Landing]  # By the number of cards that move.
    flags: int
    seeks: int  # Those of the flags that the top run's deepest card gives.
    run_fit_flags: int  # Among a position's flags if a card of the top run fits on a column.
    pair: int
    under_pair: int
    onto_under_pair: int  # That of the cards which build on the one under the top.
    bits: int  # One for each card.
    states: int
    deepening: int  # What one more run on top adds to the states.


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
        pile.move = card << 6
        pile.view = cards[-5:].rjust(5, SEPARATOR)
        pile.pair = PAIR[card]
        pile.run_fit_flags = _FIT_FLAG[card]
        pile.lowest = rank = card >> 2
        pile.base = pile.run_head = None
        pile.run_size = 1
        pile.seeks = _SEEK_FLAG[card]
        rest = cards[:-1]
        if rest and rest != EMPTY_CELL:
            source = self._stack(pile, rest)
        else:
            source = _FROM_CELL if rest else _FROM_SPACE
            pile.total = pile.top_rows = self._rows["cell" if rest else "bottom", rank]
            pile.under_pair = pile.onto_under_pair = NO_PAIR
            pile.wants_space, pile.room_made = bool(rest), ROOM_PER_CELL if rest else 1
            pile.bits, pile.deepening = 1 << card, _ONE[card]
            pile.states = _IN_CELL[card] if rest else _HEAD[card]
        if source is _FROM_CELL:
            pile.top, pile.flags = CELL, _CELL_SEEK_FLAG[card]
        else:
            pile.top, pile.flags = card, pile.seeks | _TOP_FLAG[card]
        pile.landings = self._landings(source, rank)
        self.known[cards] = pile
        return pile

    def _stack(self, pile: Pile, rest: bytes) -> Source:
        """Fill in what depends on the cards under the top one."""
        under = self.known.get(rest) or self.learn(rest)
        card, rank, lowest, bits, rows = (
            pile.card,
            pile.lowest,
            under.lowest,
            under.bits,
            self._rows,
        )
        if lowest < rank:
            pile.lowest = lowest
        pile.under_pair, pile.onto_under_pair, pile.room_made = under.pair, under.pair - 2, 0
        pile.bits = bits | 1 << card
        # Only a typed board has a column so tall that its depths could overflow.
        pile.deepening = under.deepening + _ONE[card] if len(rest) < MOST_DEPTH - 1 else 0
        if under.card in BASES[card]:
            pile.base, pile.wants_space, pile.seeks = under, False, under.seeks
            pile.run_head, pile.run_size = under.run_head or under, under.run_size + 1
            pile.run_fit_flags |= under.run_fit_flags
            pile.states = under.states - _OPEN[under.card] + _BUILT[card]
            source, pile.top_rows = _FROM_BASE, rows["built", rank, lowest]
        else:
            source, pile.wants_space = _FROM_OTHER_CARD, True
            own = _HEAD_IN_THE_WAY[card] if rank > lowest else _HEAD[card]
            pile.states = under.states + under.deepening + own
            over_base, over_suit = bits & _BASE_BITS[card] > 0, bits & LOWER_OF_SUIT[card] > 0
            pile.top_rows = (
                rows["misplaced", rank, lowest, over_suit]
                + rows["height", min(len(rest), MOST_UNDER), rank > lowest]
                + rows["over", rank, over_base, over_suit, bits & LOWER_OF_OTHER_COLOUR[card] > 0]
            )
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
