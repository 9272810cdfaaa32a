"""Picks every deal and writes the three tables."""

from datetime import timedelta
from pathlib import Path

from game.deals import deal
from game.play.deals.catalog import DAILIES_FILE, FIRST_DAILY, LEVELS_FILE, SPARES_FILE, SUPPLY_FILE
from game.play.deals.screening import CRITERIA
from game.rules import USUAL_CELLS, with_cells
from game.solver import Budget, Effort, Verdict, finish, solve
from tools.levels.journal import Journal
from tools.levels.ladder import BANDS, choose_band
from tools.levels.screening import DAILY_CRITERIA, LEVEL_CRITERIA, find_deals
from tools.levels.tables import Row, par_fields, stored_line, write_table

CELLS_BY_WEEKDAY = (1, 1, 2, 2, 3, 3, 4)
WEEKS = 523  # To the first Sunday of 2036.

_CLASSIC_DEALS = range(1, 32_001)
_WIDE_DEALS = range(32_001, 1_000_001)
_CANDIDATES_A_BAND = 40
_SPARES = {1: 300, 2: 300, 3: 300, 4: 120}
_SUPPLY_DEALS = range(1_000_001, 10_000_000)
_SUPPLY = {1: 220, 2: 220, 3: 220, 4: 400}


def _line(number: int, cells: int) -> str:
    solution = finish(solve(with_cells(deal(number), cells), Budget(), Effort.NORMAL))
    if solution.verdict is not Verdict.WON:
        raise LookupError(f"deal {number} was not won with {cells} cells")
    return stored_line(number, solution.moves)


def _row(number: int, cells: int, **fields: str) -> Row:
    return {"deal": str(number), "cells": str(cells), **fields}


def _level_rows(journal: Journal) -> list[Row]:
    rows: list[Row] = []
    for cells, band in BANDS.items():
        criteria = LEVEL_CRITERIA[cells]
        candidates = find_deals(journal, _CLASSIC_DEALS, cells, criteria, _CANDIDATES_A_BAND)
        for number, wins in choose_band(journal, band, candidates):
            row = _row(number, cells, level=str(len(rows) + 1), wins=str(wins))
            rows.append(
                row | par_fields(_line(number, USUAL_CELLS)) | {"cells_line": _line(number, cells)}
            )
    return rows


def _daily_and_spare_rows(journal: Journal) -> tuple[list[Row], list[Row]]:
    pools = {}
    for cells, criteria in DAILY_CRITERIA.items():
        count = WEEKS * CELLS_BY_WEEKDAY.count(cells) + _SPARES[cells]
        pools[cells] = iter(find_deals(journal, _WIDE_DEALS, cells, criteria, count))
    dailies = []
    for days, cells in enumerate(CELLS_BY_WEEKDAY * WEEKS):
        number = next(pools[cells])
        row = _row(number, cells, date=str(FIRST_DAILY + timedelta(days)))
        dailies.append(row | par_fields(journal.once(f"line {number}", _line, number, USUAL_CELLS)))
    return dailies, [_row(n, cells) for cells, pool in pools.items() for n in sorted(pool)]


def pick(journal: Journal, folder: Path) -> None:
    if any((folder / name).exists() for name in (LEVELS_FILE, DAILIES_FILE, SPARES_FILE)):
        raise FileExistsError(f"{folder} has tables, and their deals are frozen: pick into another")
    levels = _level_rows(journal)
    dailies, spares = _daily_and_spare_rows(journal)
    for name, rows in ((LEVELS_FILE, levels), (DAILIES_FILE, dailies), (SPARES_FILE, spares)):
        write_table(folder, name, rows)


def pick_supply(journal: Journal, folder: Path) -> None:
    """Tops up the spares of every difficulty."""
    rows = []
    for cells, criteria in CRITERIA.items():
        found = find_deals(journal, _SUPPLY_DEALS, cells, criteria, _SUPPLY[cells])
        rows += [_row(number, cells) for number in sorted(found)]
    write_table(folder, SUPPLY_FILE, rows)
