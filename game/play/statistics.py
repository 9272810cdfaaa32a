"""The figures on Statistics. The rows add up to the whole."""

from functools import reduce
from typing import NamedTuple

from game.rules import CELLS, USUAL_CELLS
from game.storage.rows import Totals
from game.storage.store import Store


class Statistics(NamedTuple):
    """`by_cells` counts a deal that needs no cell under 1. `others` need more than four, or were
    left before that was known.
    """

    totals: Totals
    unfinished: int
    streak: int
    best_streak: int
    by_cells: dict[int, Totals]
    others: Totals

    @property
    def lost(self) -> int:
        return self.totals.played - self.totals.won - self.unfinished


def gather(store: Store) -> Statistics:
    none, *bands = (store.totals(cells) for cells in range(len(CELLS) + 1))
    by_cells = dict(enumerate(bands[:USUAL_CELLS], 1)) | {1: none.plus(bands[0])}
    others = reduce(Totals.plus, bands[USUAL_CELLS:], store.ungraded_totals())
    streaks = store.streak(), store.best_streak()
    return Statistics(store.totals(), store.unfinished_count(), *streaks, by_cells, others)
