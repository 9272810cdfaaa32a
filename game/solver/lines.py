"""Turns the search's packed moves into moves under the rules, and back."""

from collections.abc import Generator, Iterable

from game import rules
from game.cards import Card, rank_of, suit_of
from game.rules import Area, Move, Place, Position
from game.solver.packed import CELL, HOME, SPACE, PackedMove, pack

_MOVES_PER_YIELD = 24


def _locate(position: Position, card: Card) -> tuple[Place, int]:
    """Where a card in play is, and how many cards move with it."""
    for number, column in enumerate(position.columns):
        if card in column:
            return rules.COLUMNS[number], len(column) - column.index(card)
    return rules.CELLS[position.cells.index(card)], 1


def _as_move(position: Position, packed: PackedMove) -> Move:
    card, base = divmod(packed, 64)
    source, size = _locate(position, card)
    if base == HOME:
        target = rules.FOUNDATIONS[suit_of(card)]
    elif base == CELL:
        target = rules.CELLS[position.cells.index(None)]
    elif base == SPACE:
        target = rules.COLUMNS[position.columns.index(())]
    else:
        target, _ = _locate(position, base)
    return Move(source, target, size)


def play_out(
    position: Position, line: Iterable[PackedMove]
) -> Generator[None, None, tuple[tuple[Move, ...], tuple[Position, ...]]]:
    """Every move of a winning line, the automatic ones too, and the position before each."""
    moves, positions, remaining = [], [], iter(line)
    while True:
        if not (move := rules.next_home_move(position, safe_only=True)):
            if (packed := next(remaining, None)) is None:
                break
            move = _as_move(position, packed)
        moves.append(move)
        positions.append(position)
        position = rules.apply(position, move)
        if len(moves) % _MOVES_PER_YIELD == 0:
            yield
    if not position.is_won:
        raise ValueError("the line does not win")
    return tuple(moves), tuple(positions)


def pack_line(position: Position, moves: Iterable[Move]) -> Generator[None, None, list[PackedMove]]:
    """Pack a line, without its loops and without the moves that auto-play makes needless."""
    settled = rules.settled(position)
    line: dict[bytes, PackedMove] = {pack(settled): 0}
    for count, move in enumerate(moves, 1):
        before, position = position, rules.apply(position, move)
        card = before.pile(move.source)[-move.size]
        is_home = rank_of(card) <= settled.foundations[suit_of(card)]
        if not is_home and not rules.is_idle(before, move):
            packed = card * 64 + _base(before, move.target)
            settled = rules.settled(rules.apply(settled, _as_move(settled, packed)))
            key = pack(settled)
            line.setdefault(key, packed)
            while next(reversed(line)) != key:
                line.popitem()
        if count % _MOVES_PER_YIELD == 0:
            yield
    return list(line.values())[1:]


def _base(position: Position, target: Place) -> int:
    if target.area is Area.COLUMN:
        column = position.pile(target)
        return column[-1] if column else SPACE
    return CELL if target.area is Area.CELL else HOME
