"""Where a tap sends cards, by the player's setting."""

from game.play.places import Run
from game.rules import CELLS, Area, Move, Position, Refusal, tap_move


def tapped_move(position: Position, run: Run, *, careful: bool) -> Move | Refusal:
    """A careful tap also spends a free cell on a single card before the last empty column."""
    move = tap_move(position, *run, careful=careful)
    if not careful or isinstance(move, Refusal) or move.target.area is not Area.COLUMN:
        return move
    takes_last_column = position.empty_columns == 1 and not position.pile(move.target)
    if takes_last_column and run.size == 1 and run.place.area is Area.COLUMN:
        empty = (CELLS[n] for n, card in enumerate(position.cells) if card is None)
        return move._replace(target=next(empty, move.target))
    return move
