"""The text that names a board in a save file. Games are found by it, so it never changes.

It is the board's own text, except that any 52 cards in eight columns go without labels.
"""

from game.boards.formatting import format_board
from game.boards.parsing import parse_board
from game.cards import DECK, card_code
from game.rules import USUAL_CELLS, Position


def board_id(position: Position) -> str:
    if all(position.columns) and sum(map(len, position.columns)) == len(DECK):
        return "\n".join(" ".join(map(card_code, column)) for column in position.columns)
    return format_board(position)


def board_from_id(id: str, cells: int = USUAL_CELLS) -> Position:
    """Its lines are columns, even where they have the shape of rows."""
    return parse_board(id if ":" in id else ": " + id.replace("\n", "\n: "), cells)
