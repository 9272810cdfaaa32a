"""Positions packed into bytes, and what a move does to them.

A position's key joins its piles in sorted order, so the order of columns and of cells is forgotten.
First come the eight columns, deepest card first; then the cells, each a marker and its card, if it
has one; then the foundations, as four ranks raised above every card and marker. A search holds only
positions in which auto-play has nothing to do.
"""

from itertools import pairwise

from game import rules
from game.cards import DECK, KING, Card, rank_of, suit_of
from game.solver.memo import Memo

PackedMove = int
"""A move that names no place: the deepest card that moves, times 64, plus what it lands on."""

MOVE_BITS = 12
MOVE_MASK = (1 << MOVE_BITS) - 1
# What a card can land on, besides another card.
SPACE, CELL, HOME = 52, 53, 54
TWIN_SWAP = 55
"""Not a legal move: the card trades places with its twin, and that goes home. See twins.py."""

SEPARATOR = b"\xff"
EMPTY_CELL = bytes([CELL])
_NO_RANK = 64
_ALL_HOME = bytes([_NO_RANK + KING] * 4)

BASES = [tuple(base for base in DECK if rules.builds_on(card, base)) for card in DECK]
"""For each card, those that it may lie on."""

TWIN = [card ^ 3 for card in DECK]
"""For each card, the other of its rank and colour."""


def _lower_cards(card: Card, suits: list[int]) -> int:
    return sum(1 << 4 * rank + suit for rank in range(rank_of(card) - 1) for suit in suits)


# For each card, a bit for each of these others.
LOWER_OF_SUIT = [_lower_cards(card, [suit_of(card)]) for card in DECK]
LOWER_OF_OTHER_COLOUR = [
    _lower_cards(card, [suit_of(card ^ 1), suit_of(card ^ 2)]) for card in DECK
]

_ALONE = [bytes([value]) for value in range(HOME)]
_ON_TOP = [value + SEPARATOR for value in _ALONE]


def pack(position: rules.Position) -> bytes:
    piles = [bytes(column) for column in position.columns]
    piles += [EMPTY_CELL if card is None else bytes([CELL, card]) for card in position.cells]
    piles.append(bytes(_NO_RANK + rank for rank in position.foundations))
    return SEPARATOR.join(sorted(piles))


def is_won(key: bytes) -> bool:
    return key.endswith(_ALL_HOME)


def home_ranks(home: bytes) -> tuple[int, ...]:
    return tuple(value - _NO_RANK for value in home)


def _raise_home(home: bytes, suit: int) -> bytes:
    raised = bytearray(home)
    raised[suit] += 1
    return bytes(raised)


def _safe_cards(home: bytes) -> dict[Card, bytes]:
    """Each card that auto-play would take, and the foundations after that."""
    cards = rules.wanted_cards(home_ranks(home), safe_only=True)
    return {card: _raise_home(home, suit_of(card)) for card in cards}


_SAFE_CARDS = Memo(_safe_cards, 2048)


def make_move(key: bytes, move: PackedMove) -> bytes:
    """The position after a move and the auto-play that follows it."""
    card, base = move >> 6, move & 63
    if base == TWIN_SWAP:
        pair = bytes([card, TWIN[card]])
        key, card, base = key.translate(bytes.maketrans(pair, pair[::-1])), TWIN[card], HOME
    table, home = key[:-4], key[-4:]
    start = table.index(card)
    uncovered = table[start - 1]
    run = table[start : table.index(SEPARATOR, start)]
    table = table.replace(run, b"")
    if base == HOME:
        home = _raise_home(home, suit_of(card))
    elif base == SPACE:
        table = run + table  # An empty column sorts first.
    else:
        table = table.replace(_ON_TOP[base], _ALONE[base] + run + SEPARATOR, 1)
    if base == HOME or uncovered in _SAFE_CARDS[home]:
        table, home = _auto_play(table, home)
    elif base < SPACE and uncovered < SPACE:
        return table + home  # No pile has changed its first card, so they are still in order.
    piles = (table + home).split(SEPARATOR)
    piles.sort()
    return SEPARATOR.join(piles)


def _auto_play(table: bytes, home: bytes) -> tuple[bytes, bytes]:
    while True:
        for card, raised in _SAFE_CARDS[home].items():
            rest = table.replace(_ON_TOP[card], SEPARATOR)
            if rest != table:
                table, home = rest, raised
                break
        else:
            return table, home


def misplaced_cards(key: bytes) -> int:
    """The cards that lie on a card which they do not build on, as bits."""
    return sum(
        1 << card
        for base, card in pairwise(key)
        if card < SPACE and base < SPACE and base not in BASES[card]
    )
