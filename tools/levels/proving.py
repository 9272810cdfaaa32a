"""Proves pars shortest with the compiled prover, which needs numba. The deals stay as they are."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.play.deals.catalog import entry_of
from tools.levels.journal import Journal
from tools.levels.tables import Row, par_fields
from tools.prover.rounds import Machine, results


def prove_pars(journal: Journal, rows: list[Row], machine: Machine) -> Iterator[str]:
    """Marks each par that it proves, or lowers it to the minimum. Yields a report on each deal."""
    by_deal = {int(row["deal"]): row for row in rows if not entry_of(row).par_is_shortest}
    pars = {number: int(row["par"]) for number, row in by_deal.items()}
    for number, result in results(journal, pars, machine):
        row = by_deal[number]
        if result.is_proved(pars[number]):
            row |= par_fields(result.line or row["par_line"], is_shortest=True)
            yield f"deal {number}: {row['par']} is shortest, and par was {pars[number]}"
        else:
            yield f"deal {number}: par is {row['par']}, and no win is under {result.at_least}"


def par_faults(rows: list[Row], machine: Machine) -> Iterator[str]:
    """Proves each par again, with no help from an earlier run."""
    pars = {int(row["deal"]): int(row["par"]) for row in rows}
    with TemporaryDirectory() as folder:
        for number, result in results(Journal(Path(folder, "journal")), pars, machine):
            if result.line:
                yield f"deal {number}: {result.at_least} moves beat its par: {result.line}"
            elif not result.is_proved(pars[number]):
                yield f"deal {number}: its proof needs more memory"
