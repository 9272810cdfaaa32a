"""Estimates the moves left, with a small neural network that runs on Python's big integers.

The network has one hidden layer. A unit's input is the sum of its weights over the position's
features, a negative input counts as zero, and the units are added and subtracted in turn.

One integer holds all the units side by side, so one addition serves them all. Its lower bits hold
sets of cards. Each pile has such an integer, its summary, and a position's is the sum of those.
"""

from game.cards import DECK, HEARTS, suit_of
from game.solver import features
from game.solver.packed import BASES, CELL, HOME, Memo, Piles, wanted_cards
from game.solver.weights import SCALE, UNITS, Weights, read_weights

TICKS = 16
"""Estimates are whole numbers, with this many to a move."""

_SET = len(DECK)
_LANE = 16

# The bit at which each field of a summary starts. The first field is the set of misplaced cards.
_ROOM = _SET  # Counts nine for an empty cell and one for an empty column.
_DEPTHS = _ROOM + 8  # The cards in columns, then those under one card or more, under two, ...
_TOPS = _DEPTHS + features.COUNTED_DEPTH * _SET  # The columns' top cards, twice.
_SOUGHT = _TOPS + 2 * _SET  # Cards that a run could move onto. Two runs may seek the same one.
_UNITS = _SOUGHT + 2 * _SET

_MISPLACED_MASK = (1 << _ROOM) - 1
_ROOM_MASK = (1 << _DEPTHS) - (1 << _ROOM)
_DEPTHS_MASK = (1 << _TOPS) - (1 << _DEPTHS)
_IN_COLUMN_MASK = _MISPLACED_MASK << _DEPTHS
_TOPS_MASK = (1 << _SOUGHT) - (1 << _TOPS)
_SOUGHT_MASK = (1 << _UNITS) - (1 << _SOUGHT)

# A lane holds its unit's input plus _ZERO, so its top bit is set unless the input is negative.
_ZERO = 1 << _LANE - 1
_TOP_BITS = sum(_ZERO << unit * _LANE for unit in range(UNITS))

_AS_TOP = [(1 << card | 1 << _SET + card) << _TOPS for card in DECK]
_AS_SEEKER = [
    sum(1 << base for base in BASES[card]) << _SOUGHT + _SET * (suit_of(card) >= HEARTS)
    for card in DECK
]


def _wanted_mask(home: bytes) -> int:
    cards = sum(1 << card for card in wanted_cards(home))
    return sum(cards << _DEPTHS + depth * _SET for depth in range(features.COUNTED_DEPTH))


class Heuristic:
    def __init__(self, weights: Weights) -> None:
        lanes = [sum(weight << unit * _LANE for unit, weight in enumerate(row)) for row in weights]
        self._rows = [row << _UNITS for row in lanes]
        self._room, self._moves, self._buried = (
            lanes[features.FIRST_ROW[name] :] for name in ("room", "moves", "buried")
        )
        self._summaries = Memo(self._summarise)
        self._summary_of = self._summaries.__getitem__
        self._wanted_masks = Memo(_wanted_mask)

    def assess(self, piles: Piles) -> tuple[int, int]:
        """The moves left, in ticks, and the set of misplaced cards, as bits.

        A card is misplaced if it lies on a card that it does not build on.
        """
        summary = sum(map(self._summary_of, piles))
        inputs = (
            (summary >> _UNITS)
            + self._room[(summary & _ROOM_MASK) >> _ROOM]
            + self._moves[(summary >> _SOUGHT - _TOPS & summary & _TOPS_MASK).bit_count()]
            + self._buried[(summary & self._wanted_masks[piles[-1]]).bit_count()]
        )
        active = inputs & _TOP_BITS
        outputs = inputs & active - (active >> _LANE - 1)
        # As with 11 in decimal, the remainder is the alternating sum of the digits.
        total = (outputs + _ZERO) % ((1 << _LANE) + 1) - _ZERO
        return total // (SCALE // TICKS), summary & _MISPLACED_MASK

    def _summarise(self, pile: bytes) -> int:
        if not pile:
            return 1 << _ROOM
        if pile[0] == HOME:
            return sum(self._rows[row] for row in features.home_features(pile)) + (
                _TOP_BITS << _UNITS
            )
        card, under = pile[-1], pile[:-1]
        if pile[0] == CELL:
            if not under:
                return 9 << _ROOM
            return self._rows[features.cell_card_feature(card)] + _AS_SEEKER[card]

        summary = _AS_TOP[card] + (1 << _DEPTHS + card)
        for row in features.column_card_features(card, under):
            summary += self._rows[row]
        if not under:
            return summary + _AS_SEEKER[card]
        before = self._summaries[under]
        depths = before & _DEPTHS_MASK
        deeper = depths << _SET & _DEPTHS_MASK | depths & _IN_COLUMN_MASK
        summary += before - _AS_TOP[under[-1]] + (deeper - depths)
        if under[-1] not in BASES[card]:
            summary += (1 << card) + _AS_SEEKER[card] - (before & _SOUGHT_MASK)
        return summary


TUNED = Heuristic(read_weights())
