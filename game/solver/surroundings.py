"""How each card lies, and so how well each pair of twins is served by its two bases.

A card's state is one byte: its depth, and the bits below. The top run of a column has depth 1, the
run under it 2, and a card in a cell 0. A position's states are the sum of its piles' states.
"""

from itertools import product

from game.cards import DECK, HEARTS, is_red

MOST_DEPTH = 31
OPEN = 32  # It is in a column, and no card builds on it.
HEAD = 64  # It is the deepest card of a run in a column.
IN_THE_WAY = 128  # It is a head that lies over a lower card, or it is in a cell.

PAIR = [card // 4 * 2 + (is_red(card) ^ card // 4 % 2) for card in DECK]
"""Numbers the pairs of twins so that each builds on the pair that is two higher."""
NO_PAIR = 26
PAIRS = 28

STATE_AT = [PAIR[card] + PAIRS * (card % 4 >= HEARTS) for card in DECK]
STATE_BYTES = 2 * PAIRS


def _demand(state: int) -> int:
    """0 if the card wants no base. Otherwise, the higher it is, the later it wants one."""
    depth = state & MOST_DEPTH
    return min(depth + 1, 4) if state & IN_THE_WAY or (state & HEAD and depth == 1) else 0


# Tables for `bytes.translate`. Supply is 0 if the card is no base, and otherwise its depth.
DEPTH = bytes(min(state & MOST_DEPTH, 7) for state in range(256))
DEMAND = bytes(map(_demand, range(256)))
SUPPLY = bytes(min(state & MOST_DEPTH, 4) if state & OPEN else 0 for state in range(256))
EITHER_ORDER = bytes(sum(range(max(two) + 1)) + min(two) for two in product(range(5), repeat=2))
"""Two demands or two supplies, as 5 times one plus the other, become one of 15 numbers."""

PAIRINGS = 15 * 15
NO_DEMAND = bytes(range(15))
_EITHER_ORDER = EITHER_ORDER.ljust(256)
_from_bytes = int.from_bytes


def _of_both_twins(levels: bytes) -> int:
    ordered = 5 * _from_bytes(levels[:PAIRS]) + _from_bytes(levels[PAIRS:])
    return _from_bytes(ordered.to_bytes(PAIRS).translate(_EITHER_ORDER), "little")


def pairings(states: bytes) -> bytes:
    """For each pair of twins, 15 times their demands plus the supplies of their bases."""
    demands = _of_both_twins(states.translate(DEMAND))
    supplies = _of_both_twins(states.translate(SUPPLY))
    return (15 * demands + (supplies >> 16)).to_bytes(PAIRS, "little")
