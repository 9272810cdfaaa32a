"""What the heuristic knows about a move. Each feature has a row of weights.

No feature names a suit, so what is learnt about one suit holds for all four.
"""

from collections.abc import Mapping
from enum import IntEnum
from itertools import product
from typing import Any

from game import rules
from game.cards import DECK
from game.solver.surroundings import PAIRINGS

Feature = tuple[str | int, ...]


class Need(IntEnum):
    """How soon the foundations want a card."""

    SAFE = 0
    READY = 1
    AFTER_NEXT = 2
    LATER = 3
    NO_CARD = 4


class Source(IntEnum):
    """What the moving cards leave behind."""

    CELL = 0
    SPACE = 1
    BASE = 2
    OTHER_CARD = 3


class Target(IntEnum):
    HOME = 0
    CELL = 1
    BASE = 2
    SPACE = 3


MOST_UNDER = 19
"""No deal leads to a taller column. One on a typed board counts as this tall."""

# Ranks count from 0 here. surroundings.py explains depths and pairings.
SHAPES = {
    # The table after the move, before auto-play.
    "bottom": (13,),  # The deepest card of a column: its rank.
    "misplaced": (13, 13, 2),  # Its rank, the lowest under it, and whether it blocks its own suit.
    "height": (MOST_UNDER + 1, 2),  # A misplaced card: how many under it, and whether one is lower.
    # A misplaced card: its rank, and whether it lies over one of its bases, a lower card of its
    # suit, and a lower card of the other colour.
    "over": (13, 2, 2, 2),
    "built": (13, 13),  # A card that builds on another: its rank and the lowest under it.
    "cell": (13,),  # A card in a cell: its rank.
    "room": (8, 9),  # Empty cells and empty columns.
    # The position before the move.
    "home": (14, 14),  # For each colour, how many cards its lower and its higher foundation hold.
    "wanted": (2, 8, 8),  # For each suit, the need for its next card, and the next two's depths.
    "pairing": (PAIRINGS,),  # For each pair of twins that wants a base.
    # The move, seen from the position before it.
    "near": (5, 5, 5),  # The need for the deepest moving card, and for the first two under it.
    "far": (5, 5, 5),  # The need for the second, third and fourth under it.
    "flags": (8, 8),  # The flags (see piles.py) of the uncovered card and of the top moving card.
    "kind": (4, 4),  # Source and target.
    "moved": (PAIRINGS,),  # The pairing of the deepest moving card,
    "onto_moved": (PAIRINGS,),  # of the cards that build on the top moving card,
    "uncovered": (PAIRINGS,),  # of the uncovered card,
    "onto_uncovered": (PAIRINGS,),  # and of the cards that build on that.
}

FEATURES: list[Feature] = [
    (name, *index) for name, shape in SHAPES.items() for index in product(*map(range, shape))
]


def rows_named(rows: Mapping[Feature, int], name: str) -> list[Any]:
    """The rows of one name's features, in nested lists, which are quicker to look in."""
    shape = SHAPES[name]
    nested: list[Any] = [rows[name, *index] for index in product(*map(range, shape))]
    for size in shape[:0:-1]:
        nested = [nested[at : at + size] for at in range(0, len(nested), size)]
    return nested


_NOTHING_WANTED = bytes(Need.LATER if value in DECK else Need.NO_CARD for value in range(256))


def needs(foundations: tuple[int, ...]) -> bytes:
    """The need for each card, as a table for `bytes.translate`."""
    table = bytearray(_NOTHING_WANTED)
    safe = rules.wanted_cards(foundations, safe_only=True)
    for card in rules.wanted_cards(foundations, safe_only=False):
        table[card] = Need.SAFE if card in safe else Need.READY
        if card + 4 in DECK:
            table[card + 4] = Need.AFTER_NEXT
    return bytes(table)
