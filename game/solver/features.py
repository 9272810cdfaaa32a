"""What the heuristic sees in a position. Each feature is the number of a row of weights.

No feature names a suit, so what is learnt about one suit holds for all four.
"""

from math import prod

from game.cards import DECK, Card
from game.solver.packed import BASES

COUNTED_DEPTH = 6
"""A wanted card counts as buried by at most this many, itself included."""

SHAPES = {
    # A card with nothing under it: its rank.
    "base": (13,),
    # Any other card in a column: its rank, the lowest rank under it, whether it builds on the
    # card under it, and whether it covers a lower card of its own suit.
    "cover": (13, 13, 2, 2),
    # The same card: how many lie under it, and whether it is harmless, covers a lower rank or builds.
    "height": (20, 3),
    # A card in a cell: its rank.
    "cell": (13,),
    # Empty cells and empty columns.
    "room": (8, 9),
    # The two foundations of a colour: the lower and the higher.
    "home": (14, 14),
    # The ways to put a whole run, or a card from a cell, on a column's top card.
    "moves": (32,),
    # The depths of the four cards that the foundations want next, added up.
    "buried": (4 * COUNTED_DEPTH + 1,),
}

FIRST_ROW: dict[str, int] = {}
ROW_COUNT = 0
for _name, _shape in SHAPES.items():
    FIRST_ROW[_name] = ROW_COUNT
    ROW_COUNT += prod(_shape)

_BASE, _COVER, _HEIGHT = FIRST_ROW["base"], FIRST_ROW["cover"], FIRST_ROW["height"]
_LOWER_OF_SUIT = [frozenset(range(card % 4, card, 4)) for card in DECK]


def column_card_features(card: Card, under: bytes) -> tuple[int, ...]:
    rank = card >> 2
    if not under:
        return (_BASE + rank,)
    lowest = min(under) >> 2
    builds = under[-1] in BASES[card]
    covers_own_suit = not _LOWER_OF_SUIT[card].isdisjoint(under)
    return (
        _COVER + (rank * 13 + lowest) * 4 + builds * 2 + covers_own_suit,
        _HEIGHT + len(under) * 3 + (2 if builds else rank > lowest),
    )


def cell_card_feature(card: Card) -> int:
    return FIRST_ROW["cell"] + (card >> 2)


def home_features(home: bytes) -> list[int]:
    _, clubs, diamonds, hearts, spades = home
    colours = (clubs, spades), (diamonds, hearts)
    return [FIRST_ROW["home"] + min(ranks) * 14 + max(ranks) for ranks in colours]
