"""Which games are practice by their name alone. A search finds the others."""

from game.boards.ids import board_from_id
from game.deals import number_of
from game.rules import USUAL_CELLS

# Of the first million, the deals that four cells cannot win. `tools.bench_solver` proves them.
UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


def is_practice(kind: str, id: str) -> bool:
    """A board that is no numbered deal, or a deal that is known to be unwinnable."""
    try:
        if kind == "board":
            return number_of(board_from_id(id, USUAL_CELLS)) in (None, *UNWINNABLE)
        return kind == "deal" and int(id) in UNWINNABLE
    except ValueError:  # A damaged id names no deal.
        return True
