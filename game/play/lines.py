"""Lines that name cards and not places, so that one can be tried from a neighbouring position.

A turn is a player's move: the deepest card that moves, times 64, plus what it lands on.
Auto-play is taken to follow each turn.
"""

from collections.abc import Hashable, Iterable, Iterator

from game.cards import Card, suit_of
from game.rules import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    Area,
    Move,
    Place,
    Position,
    apply,
    auto_moves,
    is_free,
    refusal,
    settled,
    with_auto_play,
)

Line = tuple[int, ...]

_SPACE, _CELL, _HOME = 52, 53, 54


def turn_of(position: Position, move: Move) -> int:
    pile = position.pile(move.target)
    onto = {Area.CELL: _CELL, Area.FOUNDATION: _HOME}.get(move.target.area)
    return position.pile(move.source)[-move.size] * 64 + (onto or (pile[-1] if pile else _SPACE))


def line_of(position: Position, moves: Iterable[Move]) -> Line:
    """The turns of a line that has its safe cards written out."""
    turns = []
    for move in moves:
        if not is_free(position, move):
            turns.append(turn_of(position, move))
        position = apply(position, move)
    return tuple(turns)


def turn_back(position: Position, move: Move) -> int:
    """The turn that would put a move's cards back, if the rules allowed it."""
    pile = position.pile(move.source)
    return pile[-move.size] * 64 + _under(pile, move.source, move.size)


def find(position: Position, card: Card) -> tuple[Place, int] | None:
    """Where a card in play is, and how many cards are taken with it."""
    for place, column in zip(COLUMNS, position.columns, strict=True):
        if card in column:
            return place, len(column) - column.index(card)
    return (CELLS[position.cells.index(card)], 1) if card in position.cells else None


def walk(position: Position, line: Line) -> Iterator[tuple[Position, Move]]:
    """Each move with the settled position before it. It stops at a turn that cannot be made.

    A turn is passed over if its card is home, or is already where the turn would put it.
    """
    position = settled(position)
    for turn in line:
        card, onto = divmod(turn, 64)
        if not (found := find(position, card)):
            continue
        source, size = found
        if _under(position.pile(source), source, size) == onto:
            continue
        target = _target(position, card, onto)
        if target is None or refusal(position, move := Move(source, target, size)):
            return
        yield position, move
        position = after(position, move)


def position_key(position: Position) -> Hashable:
    """The same for positions that differ only in the order of their columns or cells."""
    return frozenset(position.columns), frozenset(position.cells)


def parked(position: Position) -> list[Card]:
    """The cards in cells, in order."""
    return sorted(card for card in position.cells if card is not None)


def tidied(position: Position) -> Position:
    """One form for all positions that are the same: settled, with columns and cells in order."""
    position = settled(position)
    cells = (*parked(position), *[None] * position.empty_cells)
    return Position(tuple(sorted(position.columns)), cells, position.foundations)


def room(position: Position) -> int:
    return position.empty_cells + position.empty_columns


def after(position: Position, move: Move) -> Position:
    return settled(apply(position, move))


def winning_part(position: Position, line: Line) -> Line | None:
    """The turns of a line that a settled position needs, if they win it."""
    steps = list(walk(position, line))
    end = after(*steps[-1]) if steps else position
    return tuple(turn_of(*step) for step in steps) if end.is_won else None


def written_out(position: Position, line: Line) -> list[Move]:
    """Every move of a line, the safe cards' too."""
    moves = auto_moves(position)
    for step in walk(position, line):
        moves += with_auto_play(*step)
    return moves


def _under(pile: tuple[Card, ...], place: Place, size: int) -> int:
    if place.area is Area.CELL:
        return _CELL
    return pile[-size - 1] if size < len(pile) else _SPACE


def _target(position: Position, card: Card, onto: int) -> Place | None:
    if onto == _HOME:
        return FOUNDATIONS[suit_of(card)]
    if onto == _CELL:
        return CELLS[position.cells.index(None)] if position.empty_cells else None
    if onto == _SPACE:
        return COLUMNS[position.columns.index(())] if position.empty_columns else None
    place, size = find(position, onto) or (None, 0)
    return place if place and place.area is Area.COLUMN and size == 1 else None
