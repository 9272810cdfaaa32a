"""The moves that differ, found quickly enough for a search of the plain rules."""

from collections.abc import Iterator

from game.cards import rank_of, suit_of
from game.rules import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    Move,
    Place,
    Position,
    can_go_home,
    refusal,
    run_length,
)


def options(position: Position) -> Iterator[Move]:
    """The legal moves, with one empty cell and one empty column standing for all."""
    columns = position.columns
    cell = [CELLS[position.cells.index(None)]] if position.empty_cells else []
    gap = [COLUMNS[columns.index(())]] if position.empty_columns else []
    bases: dict[int, list[Place]] = {}
    for place, column in zip(COLUMNS, columns, strict=True):
        if column:
            bases.setdefault(rank_of(column[-1]), []).append(place)
    for source in position.sources:
        pile = position.pile(source)
        for size in range(1, run_length(pile) + 1):
            card = pile[-size]
            targets = bases.get(rank_of(card) + 1, []) + gap
            if size == 1:
                targets += cell
                if can_go_home(position, card):
                    targets.append(FOUNDATIONS[suit_of(card)])
            for target in targets:
                if refusal(position, move := Move(source, target, size)) is None:
                    yield move
