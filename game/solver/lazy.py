"""Lazy parking: a card goes to a cell only just before the move that needs it there.

So a move here stands for itself and for the parking of the cards in its way. docs/solver.md says
why that loses no shortest win.
"""

from collections.abc import Iterable

from game.solver.packed import BASES, CELL, SEPARATOR, SPACE, PackedMove, make_move


def _above(key: bytes, card: int) -> bytes:
    start = key.index(card) + 1
    return key[start : key.index(SEPARATOR, start)]


def with_parking(key: bytes, move: PackedMove) -> list[PackedMove]:
    """The parking of the cards in a move's way, and then the move."""
    card, base = move >> 6, move & 63
    on_target = _above(key, base) if base < SPACE else b""
    on_source = b"" if card in on_target else _above(key, card)
    while base <= SPACE and on_source and card in BASES[on_source[0]]:
        card, on_source = on_source[0], on_source[1:]
    return [parked << 6 | CELL for parked in reversed(on_target + on_source)] + [move]


def spelled_out(key: bytes, line: Iterable[PackedMove]) -> list[PackedMove]:
    """A line of lazy moves as a player makes it."""
    moves = []
    for lazy_move in line:
        for move in with_parking(key, lazy_move):
            moves.append(move)
            key = make_move(key, move)
    return moves
