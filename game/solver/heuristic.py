"""Rates moves with a small neural network that runs on Python's big integers.

The network has one hidden layer. A unit's input is the sum of its weights over a move's features.
A negative input counts as zero, and the units are added and subtracted in turn. The result is an
estimate of the moves left. One integer holds all the units side by side, in lanes of 16 bits, so
one addition serves them all.
"""

import struct

from game.solver.features import FEATURES
from game.solver.moves import MoveLister
from game.solver.packed import STEP_BITS
from game.solver.weights import SCALE, UNITS, Weights

_LANES = struct.Struct(f"<{UNITS + 1}h")  # The extra lane holds what caution adds.
# A lane holds its input plus 2**15, so its top bit is set unless the input is negative.
_TOP_BITS = sum(1 << 16 * lane + 15 for lane in range(UNITS + 1))
# Keeps the extra lane, and so the result, above zero.
_OFFSET = 40 * SCALE


class Heuristic:
    """Its costs count each empty cell and column as worth so many moves more than it has learnt.

    A cost is the estimate, times `SCALE`, plus a constant.
    """

    def __init__(self, weights: Weights, cell_bonus: float = 0, space_bonus: float = 0) -> None:
        rows = {
            feature: _as_lanes([*row, 0]) for feature, row in zip(FEATURES, weights, strict=True)
        }
        # Every move has exactly one of these features.
        for cells in range(8):
            for spaces in range(9):
                caution = _OFFSET - round((cells * cell_bonus + spaces * space_bonus) * SCALE)
                rows["room", cells, spaces] += _TOP_BITS + (caution << 16 * UNITS)
        self._list_moves = MoveLister(rows).list_moves

    def rank(self, key: bytes) -> list[int]:
        """A position's moves, best first, each a cost and then the bits of a step.

        The unlikely moves come last, with a cost of 0 that means "not rated".
        """
        likely, unlikely = self._list_moves(key)
        # The mask keeps the lanes that are not negative. Then, as with 11 in decimal, the remainder
        # by 2**16 + 1 is the alternating sum of the digits.
        ranked = [
            (lanes & (on := lanes & _TOP_BITS) - (on >> 15)) % 65537 << STEP_BITS | step
            for step, lanes in likely
        ]
        ranked.sort()
        return ranked + unlikely


def _as_lanes(row: list[int]) -> int:
    unsigned = int.from_bytes(_LANES.pack(*row), "little")
    return unsigned - ((unsigned & _TOP_BITS) << 1)
