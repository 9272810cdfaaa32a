"""How each card lies, and so how well each pair of twins is served by its two bases.

A card's state is one byte: its depth, and the bits below. The top run of a column has depth 1, the
run under it 2, and a card in a cell 0. A position's states are the sum of its piles' states.
"""

from binascii import unhexlify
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

STATE_AT = [2 * PAIR[card] + (card % 4 >= HEARTS) for card in DECK]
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

# A card has one of only 13 mixes of demand and supply. So that is a hexadecimal digit, and two
# twins are a byte.
_MIXES = sorted(set(zip(DEMAND, SUPPLY, strict=True)))
_DIGIT = b"".join(b"%x" % _MIXES.index(mix) for mix in zip(DEMAND, SUPPLY, strict=True))
_TWINS = list(product(_MIXES + [(0, 0)] * (16 - len(_MIXES)), repeat=2))
_DEMANDS = bytes(15 * EITHER_ORDER[5 * one + other] for (one, _), (other, _) in _TWINS)
_SUPPLIES = bytes(EITHER_ORDER[5 * one + other] for (_, one), (_, other) in _TWINS)
_from_bytes = int.from_bytes


def pairings(states: bytes) -> bytes:
    """For each pair of twins, 15 times their demands plus the supplies of their bases."""
    twins = unhexlify(states.translate(_DIGIT))
    demands = _from_bytes(twins.translate(_DEMANDS), "little")
    supplies = _from_bytes(twins[2:].translate(_SUPPLIES), "little")
    return (demands + supplies).to_bytes(PAIRS, "little")
