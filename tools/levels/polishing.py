"""Lowers par with the trainer's compiled beam, which needs numba. The deals stay as they are."""

from functools import lru_cache

from game.deals import deal
from game.play.deals.catalog import entry_of
from game.solver.ordering import SHORTENING
from game.solver.search import tapered
from game.solver.weights import read_weights
from tools.levels.journal import Journal
from tools.levels.tables import Row, par_fields, replayed_line
from tools.tune_solver.search import Searcher


@lru_cache(maxsize=1)
def _searcher(most_nodes: int) -> Searcher:
    return Searcher(read_weights().shortening, SHORTENING, most_nodes)


def shorter_line(number: int, length: int, width: int) -> str | None:
    beam = _searcher(width * length)
    won = beam.search(deal(number), tapered(width, length)).won
    return replayed_line(number, beam.line_to(won)) if won >= 0 else None


def polish(journal: Journal, rows: list[Row], width: int, jobs: int) -> None:
    by_deal = {int(row["deal"]): row for row in rows if not entry_of(row).par_is_shortest}
    tasks = [(number, int(row["par"]), width) for number, row in by_deal.items()]
    tasks.sort(key=lambda task: task[1])  # Deals of one length share a searcher.
    for (number, _, _), line in journal.each("polish", shorter_line, tasks, jobs):
        if line:
            by_deal[number] |= par_fields(line)
