"""The figures on Statistics. The rows add up to the whole."""

from functools import reduce
from typing import NamedTuple

from game.rules import CELLS, USUAL_CELLS
from game.storage.results import ALL_GAMES, band_of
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
    figures = store.figures
    bands = figures.bands()
    none, *needing = (bands.get(band_of(it), Totals()) for it in (*range(len(CELLS) + 1), None))
    by_cells = dict(enumerate(needing[:USUAL_CELLS], 1)) | {1: none.plus(needing[0])}
    others = reduce(Totals.plus, needing[USUAL_CELLS:])
    unfinished, streaks = (
        sum(figures.unfinished().values()),
        (figures.streak(), figures.best_streak()),
    )
    return Statistics(bands.get(ALL_GAMES, Totals()), unfinished, *streaks, by_cells, others)
