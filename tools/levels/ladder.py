"""Chooses the 30 levels and puts each band in order of difficulty."""

from typing import NamedTuple

from game.deals import deal
from tools.levels.journal import Journal
from tools.players import wins

MEASURED_GAMES = range(200)
_TRIAL_GAMES = range(1000, 1020)


class Band(NamedTuple):
    """How many levels need these cells, and the win rates that its first and last aim for."""

    levels: int
    first_rate: float
    last_rate: float


BANDS = {1: Band(7, 1.0, 0.8), 2: Band(7, 0.85, 0.5), 3: Band(8, 0.6, 0.2), 4: Band(8, 0.35, 0.0)}


def _wins(journal: Journal, number: int, games: range) -> int:
    return journal.once(f"wins {number} {games}", wins, deal(number), games)


def choose_band(journal: Journal, band: Band, candidates: list[int]) -> list[tuple[int, int]]:
    """Deals spread evenly over the band's win rates, each with its wins, the easiest first."""
    rates = {n: _wins(journal, n, _TRIAL_GAMES) / len(_TRIAL_GAMES) for n in candidates}
    chosen = []
    for step in range(band.levels):
        aim = band.first_rate + (band.last_rate - band.first_rate) * step / (band.levels - 1)
        _, number = min((abs(rate - aim), number) for number, rate in rates.items())
        del rates[number]
        chosen.append((number, _wins(journal, number, MEASURED_GAMES)))
    return sorted(chosen, key=lambda pair: -pair[1])
