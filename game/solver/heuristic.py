"""Rates moves with a small neural network that runs on Python's big integers.

The network has one hidden layer. A unit's input is the sum of its weights over a move's features.
A negative input counts as zero, and the units are added and subtracted in turn. The result is an
estimate of the moves left. One integer holds all the units side by side, in lanes of 16 bits, so
one addition serves them all.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from game.solver.features import FEATURES, SHAPES
from game.solver.moves import MoveLister
from game.solver.ordering import DECIDING, SHORTENING, Ordering
from game.solver.packed import MOVE_BITS
from game.solver.weights import SCALE, Network, read_weights

OFFSET = 60 * SCALE
"""Keeps every cost above zero."""


class Heuristic:
    """A cost is the estimate times `SCALE`, plus `OFFSET`, less the ordering's bonus for room."""

    def __init__(self, network: Network, ordering: Ordering) -> None:
        self.ordering = ordering
        units = len(network[0]) // 2
        # A lane holds its input plus 2**15, so its top bit is set unless the input is negative.
        # An extra lane holds the offset and the bonus.
        self._top_bits = top_bits = sum(1 << 16 * lane + 15 for lane in range(units + 1))
        unsigned = (int.from_bytes(row, "little") for row in network)
        # A one above all the lanes keeps every sum positive, and those are quicker to add.
        rows = {
            feature: row - ((row & top_bits) << 1) + (1 << 16 * (units + 2))
            for feature, row in zip(FEATURES, unsigned, strict=True)
        }
        # Every move has exactly one of these features.
        for room in product(*map(range, SHAPES["room"])):
            rows["room", *room] += top_bits + (OFFSET - ordering.bonus(*room) << 16 * units)
        self._list_moves = MoveLister(rows, ordering.rates_all).list_moves

    def rank(self, key: bytes) -> list[int]:
        """A position's moves, best first, each a cost and then the bits of a packed move.

        The unlikely moves come last, with a cost of 0 that means "not rated".
        """
        likely, unlikely = self._list_moves(key)
        top_bits = self._top_bits
        # The mask keeps the lanes that are not negative. Then, as with 11 in decimal, the remainder
        # by 2**16 + 1 is the alternating sum of the digits.
        ranked = [
            (lanes & (on := lanes & top_bits) - (on >> 15)) % 65537 << MOVE_BITS | move
            for move, lanes in likely
        ]
        ranked.sort()
        return ranked + unlikely


class Heuristics(NamedTuple):
    deciding: Heuristic
    shortening: Heuristic


@cache
def heuristics() -> Heuristics:
    """The first call reads the weights, which takes longer than a frame."""
    return Heuristics(*map(Heuristic, read_weights(), (DECIDING, SHORTENING)))
