"""Lowers par by searching for shorter lines. The deals stay as they are."""

from pathlib import Path

from game.deals import deal
from game.play.catalog import Entry
from game.solver import Budget, Effort, finish, shorten
from tools.levels.journal import Journal
from tools.levels.tables import entry_of, par_fields, read_table, stored_line, write_table


def _shorter_line(entry: Entry, max_nodes: int) -> str:
    steps = shorten(deal(entry.deal), entry.par_moves(), Budget(max_nodes), Effort.SHORT)
    return stored_line(entry.deal, finish(steps).moves)


def polish(journal: Journal, folder: Path, table: str, max_nodes: int) -> None:
    rows = read_table(folder, table)
    try:
        for row in rows:
            entry = entry_of(row)
            line = journal.once(f"polish {entry.deal} {max_nodes}", _shorter_line, entry, max_nodes)
            if len(line.split()) < entry.par:
                row |= par_fields(line)
    finally:
        write_table(folder, table, rows)
