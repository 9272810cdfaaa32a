"""Lowers par by searching for shorter lines. The deals stay as they are."""

from pathlib import Path

from game.deals import deal
from game.play.catalog import Entry
from game.rules import settled
from game.solver import Budget, finish
from game.solver.lines import play_out
from game.solver.packed import pack
from game.solver.search import BOLD, beam
from game.solver.solving import STEP_SIZE
from game.solver.tree import Tree
from tools.levels.journal import Journal
from tools.levels.tables import entry_of, par_fields, read_table, stored_line, write_table


def _shorter_line(entry: Entry, width: int) -> str:
    """The solver's beam search, at any width. It gives the old line if it finds none shorter."""
    position = deal(entry.deal)
    tree = Tree(pack(settled(position)), BOLD)
    steps = finish(beam(tree, width, entry.par - 1, Budget(), STEP_SIZE))
    if not steps:
        return " ".join(entry.par_line)
    return stored_line(entry.deal, finish(play_out(position, steps)))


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
