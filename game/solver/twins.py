"""Lets a search take two cards of one rank and colour, which are called twins, for each other.

Only the foundations tell twins apart, so most positions of a large search differ in nothing that
matters. Such positions share a pattern, and only one of them is expanded.
docs/contributing/solver.md says why that leaves "lost" a proof.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from game import rules
from game.cards import DECK, Card
from game.solver.packed import (
    SEPARATOR,
    SPACE,
    TWIN,
    TWIN_SWAP,
    PackedMove,
    home_ranks,
    misplaced_cards,
)


@lru_cache(maxsize=64)
def pattern_table(told_apart: frozenset[Card]) -> bytes:
    """For `bytes.translate`: gives twins one name, except those that are told apart."""
    names = (card if card in told_apart else min(card, TWIN[card]) for card in DECK)
    return bytes.maketrans(bytes(DECK), bytes(names))


def confusable_columns(start: bytes) -> frozenset[Card]:
    """The deepest cards of any two columns that a pattern could take for each other."""
    piles = start.translate(pattern_table(frozenset())).split(SEPARATOR)
    bottoms = sorted(pile[:2] for pile in piles if len(pile) > 1 and pile[0] < SPACE)
    return _with_twins(one[0] for one, other in pairwise(bottoms) if one == other)


def twin_swaps(key: bytes, told_apart: frozenset[Card]) -> list[PackedMove]:
    """Moves that send a card home as its covered twin, which the same pattern may have on top."""
    swaps = []
    for wanted in rules.wanted_cards(home_ranks(key[-4:]), safe_only=False):
        twin = TWIN[wanted]
        if wanted not in told_apart and bytes([twin]) + SEPARATOR in key:
            cover = key[key.index(wanted) + 1 :].partition(SEPARATOR)[0]
            if cover and not misplaced_cards(key) & sum(1 << c for c in (twin, wanted, *cover)):
                swaps.append(twin << 6 | TWIN_SWAP)
    return swaps


def swapped_twins(line: Iterable[PackedMove]) -> frozenset[Card]:
    """The twins that a line takes for each other. A line is legal if there are none."""
    return _with_twins(move >> 6 for move in line if move & 63 == TWIN_SWAP)


def _with_twins(cards: Iterable[Card]) -> frozenset[Card]:
    return frozenset(each for card in cards for each in (card, TWIN[card]))
