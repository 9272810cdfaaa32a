"""Lowers par with the trainer's compiled beam, which needs numba. The deals stay as they are."""

from pathlib import Path

from game.deals import deal
from game.play.deals.catalog import Entry
from game.solver.search import tapered
from game.solver.settings import SHORTENING
from game.solver.weights import read_weights
from tools.levels.journal import Journal
from tools.levels.tables import entry_of, par_fields, read_table, replayed_line, write_table
from tools.tune_solver.search import Searcher


def _shorter_line(entry: Entry, beam: Searcher, width: int) -> str | None:
    won = beam.search(deal(entry.deal), tapered(width, entry.par)).won
    return replayed_line(entry.deal, beam.line_to(won)) if won >= 0 else None


def polish(journal: Journal, folder: Path, table: str, width: int) -> None:
    rows = read_table(folder, table)
    longest = max(entry_of(row).par for row in rows)
    beam = Searcher(read_weights().shortening, SHORTENING, width * longest)
    try:
        for row in rows:
            entry = entry_of(row)
            line = journal.once(f"polish {entry.deal} {width}", _shorter_line, entry, beam, width)
            if line and len(line.split()) < entry.par:
                row |= par_fields(line)
    finally:
        write_table(folder, table, rows)
