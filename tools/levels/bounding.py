"""Proves how few moves each level can take, for the table in levels/README.md."""

from collections.abc import Iterator
from pathlib import Path

from game.deals import deal
from game.play.deals.catalog import LEVELS_FILE, Entry
from game.rules import settled
from game.solver import Budget, finish
from game.solver.astar import AStar
from game.solver.packed import pack
from tools.levels.journal import Journal
from tools.levels.tables import entry_of, par_fields, read_table, replayed_line, write_table


def _bound(entry: Entry, nodes: int) -> tuple[int, str | None]:
    """The fewest moves that a win could take, and the shortest win if that beats par."""
    proof = AStar(pack(settled(deal(entry.deal))))
    line = finish(proof.beat(entry.par, Budget(nodes), nodes, step_size=nodes))
    return proof.at_least, replayed_line(entry.deal, line) if line else None


def bounds(journal: Journal, folder: Path, nodes: int) -> Iterator[str]:
    """The lines of the table. A win that is found on the way becomes par."""
    yield "| level | deal | par | at least | proved shortest |"
    yield "|---|---|---|---|---|"
    rows = read_table(folder, LEVELS_FILE)
    for row in rows:
        entry = entry_of(row)
        at_least, line = journal.once(f"bound {entry.deal} {nodes}", _bound, entry, nodes)
        if line and at_least < entry.par:
            row |= par_fields(line)
            write_table(folder, LEVELS_FILE, rows)
        is_proved = "yes" if at_least == int(row["par"]) else "no"
        yield f"| {row['level']} | {entry.deal} | {row['par']} | {at_least} | {is_proved} |"
