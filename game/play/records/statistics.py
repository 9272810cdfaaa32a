"""The figures on Statistics. The rows add up to the whole."""

from datetime import date, timedelta
from enum import Enum
from functools import reduce
from typing import NamedTuple

from game.rules import CELLS, USUAL_CELLS
from game.storage.figures import ALL_DAYS, Days
from game.storage.results import ALL_GAMES, band_of
from game.storage.rows import Result, Totals
from game.storage.store import Store

LATEST_GAMES = 20


class Period(Enum):
    """So many days, up to today. A game belongs to the day on which it was begun."""

    TODAY = 1
    WEEK = 7
    MONTH = 30
    ALL_TIME = 0

    def days(self, today: date) -> Days:
        """With tomorrow, so that a player who flies west keeps the games just played."""
        if self is Period.ALL_TIME:
            return ALL_DAYS
        return Days(today - timedelta(self.value - 1), today + timedelta(1))


class Band(NamedTuple):
    """`is_playing` says that one of its games is the one being played, which no rate counts."""

    totals: Totals
    is_playing: bool = False

    @property
    def rated(self) -> int:
        return self.totals.played - self.is_playing

    def plus(self, other: "Band") -> "Band":
        return Band(self.totals.plus(other.totals), self.is_playing or other.is_playing)


class Statistics(NamedTuple):
    """`by_cells` counts a deal that needs no cell under 1. `others` are those of which it is not
    known, or not told yet, how many they need.
    """

    whole: Band
    unfinished: int
    by_cells: dict[int, Band]
    others: Band
    latest: list[Result]

    @property
    def lost(self) -> int:
        return self.whole.totals.played - self.whole.totals.won - self.unfinished


def gather(store: Store, days: Days = ALL_DAYS) -> Statistics:
    figures, current = store.figures, store.current_game()
    playing = band_of(current.cells) if current and figures.counts(current, days) else None
    totals = figures.bands(days)
    names = map(band_of, (*range(len(CELLS) + 1), None))
    none, *bands = (Band(totals.get(name, Totals()), name == playing) for name in names)
    return Statistics(
        Band(totals.get(ALL_GAMES, Totals()), playing is not None),
        sum(figures.unfinished(days).values()),
        dict(enumerate(bands[:USUAL_CELLS], 1)) | {1: none.plus(bands[0])},
        reduce(Band.plus, bands[USUAL_CELLS:]),
        figures.latest_results(LATEST_GAMES, days),
    )
