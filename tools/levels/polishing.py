"""Lowers par by searching for shorter lines. The deals stay as they are."""

from pathlib import Path

from game.deals import deal
from game.play.catalog import Entry
from game.solver import finish, shorten
from tools.levels.journal import Journal
from tools.levels.tables import entry_of, par_fields, read_table, stored_line, write_table


def _shorter_line(entry: Entry, width: int) -> str:
    shortened = finish(shorten(deal(entry.deal), entry.par_moves(), effort=width))
    return stored_line(entry.deal, shortened.moves)


def polish(journal: Journal, folder: Path, table: str, width: int) -> None:
    rows = read_table(folder, table)
    try:
        for row in rows:
            entry = entry_of(row)
            line = journal.once(f"polish {entry.deal} {width}", _shorter_line, entry, width)
            if len(line.split()) < entry.par:
                row |= par_fields(line)
    finally:
        write_table(folder, table, rows)
