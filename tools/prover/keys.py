"""A whole position in three sets of cards, each an integer with a bit for each card.

A card's three bits say what it lies on, so the order of columns and of cells is forgotten.

| loose | first | second | the card lies              |
|-------|-------|--------|----------------------------|
| 0     | 0     | 0      | misplaced, as at the start |
| 0     | 1     | 0      | on the first of its bases  |
| 0     | 0     | 1      | on the second of its bases |
| 1     | 1     | 0      | in a cell                  |
| 1     | 0     | 1      | at the bottom of a column  |
| 1     | 1     | 1      | at home                    |
"""

from itertools import pairwise

import numpy as np

from game import rules
from game.cards import DECK
from game.solver.packed import BASES, CELL, HOME, SPACE
from tools.tune_solver.compiled import Array, compiled

Key = tuple[int, int, int]

ALL_CARDS = (1 << len(DECK)) - 1
_ACES, _TWOS = 0xF, 0xF0
_ONE_SUIT = ALL_CARDS // _ACES

# The bits that a card takes from what it lands on. Suits 0 and 1 are the first of their colours.
_CODES = np.array(
    [(0, card & 3 < 2, card & 3 >= 2) for card in DECK] + [(0, 0, 0)] * 3, dtype=np.int64
)
_CODES[SPACE], _CODES[CELL], _CODES[HOME] = (1, 0, 1), (1, 1, 0), (1, 1, 1)


def start_key(position: rules.Position) -> tuple[Key, Array]:
    """A position's key, and for each card the bit of the misplaced card that lies on it."""
    key, covers = np.zeros(3, np.int64), np.zeros(len(DECK), np.int64)
    for place in position.sources:
        floor = SPACE if place.area is rules.Area.COLUMN else CELL
        for base, card in pairwise((floor, *position.pile(place))):
            if base == floor or base in BASES[card]:
                key |= _CODES[base] << card
            else:
                covers[base] = 1 << card
    key |= sum(1 << card for place in rules.FOUNDATIONS for card in position.pile(place))
    loose, first, second = key.tolist()
    return (loose, first, second), covers


@compiled
def placed(key: Key, cards: int, base: int) -> Key:
    """The key with these cards on a card, or in a space, cells or home."""
    code = _CODES[np.uint64(base)]
    return (
        key[0] & ~cards | cards * code[0],
        key[1] & ~cards | cards * code[1],
        key[2] & ~cards | cards * code[2],
    )


@compiled
def at_home(key: Key) -> int:
    return key[0] & key[1] & key[2]


@compiled
def wanted(home: int) -> int:
    """The cards that the foundations take next."""
    return (home << 4 | _ACES) & ~home & ALL_CARDS


@compiled
def safe(home: int) -> int:
    """Those of the wanted cards that auto-play takes."""
    black, red = home & home >> 3 & _ONE_SUIT, home >> 1 & home >> 2 & _ONE_SUIT
    return wanted(home) & ((black * 0b0110 | red * 0b1001) << 4 | _ACES | _TWOS)
