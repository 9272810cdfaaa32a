"""Lazy parking: a card goes to a cell only just before the move that needs it there.

So a lazy move stands for a move and for the parking of the cards in its way.
docs/contributing/solver.md says why that loses no shortest win.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game import rules
from game.cards import Card
from game.solver.packed import (
    BASES,
    CELL,
    EMPTY_CELL,
    HOME,
    SEPARATOR,
    SPACE,
    PackedMove,
    home_ranks,
    make_move,
)
from game.solver.proof.bound import Bound


class _Dug(NamedTuple):
    """A pile with some of its cards parked."""

    pile: bytes
    left: bytes
    parkings: int
    waste: int


def lazy_moves(key: bytes, bound: Bound) -> Iterator[tuple[PackedMove, int]]:
    """Each lazy move, and its waste: how many of its moves the bound cannot have counted."""
    *piles, home = key.split(SEPARATOR)
    spaces, cells, ranks = piles.count(b""), piles.count(EMPTY_CELL), home_ranks(home)
    going, wanted = (rules.wanted_cards(ranks, safe_only) for safe_only in (True, False))
    reached: dict[Card, _Dug] = {}
    for pile in piles:
        left, waste = b"" if pile == EMPTY_CELL else pile, 0
        while left:
            card, parkings = left[-1], len(pile) - len(left)
            reached[card] = _Dug(pile, left, parkings, waste)
            if parkings == cells or pile[0] == CELL:
                break
            left, waste = left[:-1], waste + (~bound.counted >> card & 1)
            if not left or left[-1] in going:
                yield card << 6 | CELL, waste
                break
    bases = {card: dug for card, dug in reached.items() if dug.pile[0] != CELL}
    for card, dug in reached.items():
        if card in wanted:
            yield card << 6 | HOME, dug.waste + (~(bound.counted | bound.counted_home) >> card & 1)
        parked = dug.pile[len(dug.left) :]
        yield from ((back << 6 | card, dug.waste + 1) for back in parked[1:] if card in BASES[back])
        # A card that builds on this one can go along, and be parked afterwards.
        if not (parked and card in BASES[parked[0]]):
            yield from _run_moves(dug, bases, cells - dug.parkings, spaces, bound.counted)


def _run_moves(
    source: _Dug, bases: dict[Card, _Dug], cells: int, spaces: int, counted: int
) -> Iterator[tuple[PackedMove, int]]:
    left, waste = source.left, source.waste + 1
    for size in range(1, (cells + 1 << spaces) + 1):
        card, left = left[-1], left[:-1]
        waste -= counted >> card & 1
        if spaces and left and 2 * size <= cells + 1 << spaces:
            yield card << 6 | SPACE, waste
        for base in BASES[card]:
            target = bases.get(base)
            if not target or target.pile == source.pile:
                continue
            if size <= cells - target.parkings + 1 << spaces:
                yield card << 6 | base, waste + target.waste
        if not left or left[-1] not in BASES[card]:
            break


def _above(key: bytes, card: Card) -> bytes:
    start = key.index(card) + 1
    return key[start : key.index(SEPARATOR, start)]


def make_lazy_move(key: bytes, move: PackedMove) -> tuple[bytes, list[PackedMove]]:
    """The position after a lazy move, and the moves that a player makes for it."""
    card, base = move >> 6, move & 63
    on_target = _above(key, base) if base < SPACE else b""
    on_source = b"" if card in on_target else _above(key, card)
    while base <= SPACE and on_source and card in BASES[on_source[0]]:
        card, on_source = on_source[0], on_source[1:]
    moves = [parked << 6 | CELL for parked in reversed(on_target + on_source)] + [move]
    for each in moves:
        key = make_move(key, each)
    return key, moves


def spelled_out(key: bytes, line: Iterable[PackedMove]) -> list[PackedMove]:
    """A line of lazy moves as a player makes it."""
    spelled = []
    for move in line:
        key, moves = make_lazy_move(key, move)
        spelled += moves
    return spelled
