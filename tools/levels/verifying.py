"""Checks the tables. Each function yields one line for each fault that it finds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import pairwise

from game.deals import deal
from game.play.deals.catalog import FIRST_DAILY, entry_of
from game.rules import Move, Position, line_length, replay, with_cells
from game.solver import DEFAULT_MAX_NODES
from tools.levels.ladder import BANDS, MEASURED_GAMES
from tools.levels.picking import CELLS_BY_WEEKDAY, WEEKS
from tools.levels.screening import needs_exactly
from tools.levels.tables import Row
from tools.players import wins


def layout_faults(levels: list[Row], dailies: list[Row], spares: list[Row]) -> Iterator[str]:
    ladder = [cells for cells, band in BANDS.items() for _ in range(band.levels)]
    if [(int(row["level"]), int(row["cells"])) for row in levels] != list(enumerate(ladder, 1)):
        yield "the levels are not numbered through the four bands"
    for easier, harder in pairwise(levels):
        if easier["cells"] == harder["cells"] and int(easier["wins"]) < int(harder["wins"]):
            yield f"level {harder['level']} is easier than the one before it"
    calendar = [
        (str(FIRST_DAILY + timedelta(days)), str(cells))
        for days, cells in enumerate(CELLS_BY_WEEKDAY * WEEKS)
    ]
    if [(row["date"], row["cells"]) for row in dailies] != calendar:
        yield f"the dailies are not {WEEKS} whole weeks with the cells of each weekday"
    for number, count in Counter(row["deal"] for row in levels + dailies + spares).items():
        if count > 1:
            yield f"deal {number} is used {count} times"


def _require_win(position: Position, moves: list[Move]) -> None:
    if not replay(position, moves).is_won:
        raise ValueError("it stops short of a win")


def line_faults(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        entry = entry_of(row)
        position = deal(entry.deal)
        try:
            _require_win(position, moves := entry.par_moves())
            if line_length(position, moves) != entry.par:
                yield f"deal {entry.deal}: its line does not take {entry.par} moves"
            if "cells_line" in row:
                _require_win(with_cells(position, entry.cells), entry.cells_moves())
        except (ValueError, IndexError) as error:
            yield f"deal {entry.deal}: a line does not win ({error})"


def grade_faults(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        if not needs_exactly(deal(int(row["deal"])), int(row["cells"]), DEFAULT_MAX_NODES):
            yield f"deal {row['deal']}: the solver does not prove that it needs {row['cells']}"


def measure_faults(levels: Iterable[Row]) -> Iterator[str]:
    for row in levels:
        if (won := wins(deal(int(row["deal"])), MEASURED_GAMES)) != int(row["wins"]):
            yield f"level {row['level']}: the player wins {won} games, not {row['wins']}"
