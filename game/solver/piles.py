"""What can be known about a column or a full cell by itself, worked out once for many positions.

Flags say what a card could do if it were on top. Twins share a byte of them, and a position's flags
are those of its piles put together.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import add

from game.cards import DECK, Card
from game.solver.features import MOST_UNDER, Feature, Source, Target, rows_named
from game.solver.memo import Memo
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
_ALONE_FLAGS = list(map(add, _SEEK_FLAG, _TOP_FLAG))  # Of a top card that builds on no other.
_BASE_BITS = [sum(1 << base for base in bases) for bases in BASES]
_ONE = [1 << 8 * at for at in STATE_AT]
_OPEN, _IN_CELL = ([state * one for one in _ONE] for state in (OPEN, IN_THE_WAY))
_BUILT, _HEAD, _HEAD_IN_THE_WAY = (
    [(1 + OPEN + state) * one for one in _ONE] for state in (0, HEAD, HEAD + IN_THE_WAY)
)

_FROM_CELL, _FROM_SPACE, _FROM_BASE, _FROM_OTHER_CARD = map(int, Source)

# Small enough that freeing the piles, or the garbage collector's walk over them, is a short pause.
_CAPACITY = 800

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
    landings: tuple[Landing, ...]  # By the number of cards that lie on it and move with it.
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
        self.known = Memo(self._learn, _CAPACITY)
        self._bottom, self._cell, self._built, self._misplaced, self._height, self._over = (
            rows_named(rows, name)
            for name in ("bottom", "cell", "built", "misplaced", "height", "over")
        )
        self._landings = [
            [self._landings_of(kinds, rank) for rank in range(13)]
            for kinds in rows_named(rows, "kind")
        ]

    def _learn(self, cards: bytes) -> Pile:
        pile = Pile()
        pile.card = pile.top = card = cards[-1]
        pile.move, pile.pair, pile.view = card << 6, PAIR[card], cards[-5:].rjust(5, SEPARATOR)
        rest = cards[:-1]
        if rest and rest != EMPTY_CELL:
            self._stack(pile, self.known[rest], len(rest))
        else:
            self._start(pile, is_in_cell=bool(rest))
        return pile

    def _start(self, pile: Pile, is_in_cell: bool) -> None:
        """Fill in the rest for a card that lies on no other."""
        card = pile.card
        pile.lowest = rank = card >> 2
        pile.base = pile.run_head = None
        pile.run_size, pile.run_fit_flags, pile.seeks = 1, _FIT_FLAG[card], _SEEK_FLAG[card]
        pile.under_pair = pile.onto_under_pair = NO_PAIR
        pile.bits, pile.deepening, pile.wants_space = 1 << card, _ONE[card], is_in_cell
        if is_in_cell:
            pile.top, pile.flags, pile.states = CELL, _CELL_SEEK_FLAG[card], _IN_CELL[card]
            pile.room_made, pile.landings = ROOM_PER_CELL, self._landings[_FROM_CELL][rank]
            pile.total = pile.top_rows = self._cell[rank]
        else:
            pile.flags, pile.states = _ALONE_FLAGS[card], _HEAD[card]
            pile.room_made, pile.landings = 1, self._landings[_FROM_SPACE][rank]
            pile.total = pile.top_rows = self._bottom[rank]

    def _stack(self, pile: Pile, under: Pile, height: int) -> None:
        """Fill in the rest for a card that lies on so many others."""
        card, lowest, bits = pile.card, under.lowest, under.bits
        rank = card >> 2
        is_higher = rank > lowest
        pile.lowest = lowest if is_higher else rank
        pile.under_pair, pile.onto_under_pair, pile.room_made = under.pair, under.pair - 2, 0
        pile.bits = bits | 1 << card
        # Only a typed board has a column so tall that its depths could overflow.
        pile.deepening = under.deepening + _ONE[card] if height < MOST_DEPTH - 1 else 0
        if under.card in BASES[card]:
            pile.base, pile.wants_space, pile.seeks = under, False, under.seeks
            pile.run_head, pile.run_size = under.run_head or under, under.run_size + 1
            pile.run_fit_flags = under.run_fit_flags | _FIT_FLAG[card]
            pile.flags = under.seeks | _TOP_FLAG[card]
            pile.states = under.states - _OPEN[under.card] + _BUILT[card]
            pile.landings = self._landings[_FROM_BASE][rank]
            pile.top_rows = self._built[rank][lowest]
        else:
            pile.base, pile.wants_space, pile.seeks = None, True, _SEEK_FLAG[card]
            pile.run_head, pile.run_size = None, 1
            pile.run_fit_flags, pile.flags = _FIT_FLAG[card], _ALONE_FLAGS[card]
            own = _HEAD_IN_THE_WAY[card] if is_higher else _HEAD[card]
            pile.states = under.states + under.deepening + own
            pile.landings = self._landings[_FROM_OTHER_CARD][rank]
            over_base = 1 if bits & _BASE_BITS[card] else 0
            over_suit = 1 if bits & LOWER_OF_SUIT[card] else 0
            over_colour = 1 if bits & LOWER_OF_OTHER_COLOUR[card] else 0
            pile.top_rows = (
                self._misplaced[rank][lowest][over_suit]
                + self._height[height if height < MOST_UNDER else MOST_UNDER][is_higher]
                + self._over[rank][over_base][over_suit][over_colour]
            )
        pile.total = under.total + pile.top_rows

    def _landings_of(self, kinds: list[int], rank: int) -> tuple[Landing, ...]:
        onto = [kinds[Target.BASE] + row for row in self._built[rank]]
        space = kinds[Target.SPACE] + self._bottom[rank]
        cell, home = kinds[Target.CELL] + self._cell[rank], kinds[Target.HOME]
        landings = [(onto, space, cell, home)]
        for follower in reversed(range(rank)):
            added = [self._built[follower][min(low, follower + 1)] for low in range(13)]
            onto, space = list(map(add, onto, added)), space + added[-1]
            landings.append((onto, space, cell, home))
        return tuple(landings)
