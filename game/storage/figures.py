"""The queries behind Statistics. They leave out practice, and games from before a fresh start."""

from datetime import date
from typing import NamedTuple

from game.storage.database import Database
from game.storage.results import ALL_GAMES, HAS_KEY, band_of
from game.storage.rows import EVER, Attempt, Result, SetupKey, Totals

# After damage, the streaks may know of games that nothing else does.
LAST_NUMBER = """max(
    (SELECT coalesce(max(number), 0) FROM results),
    (SELECT coalesce(max(number), 0) FROM games),
    (SELECT coalesce(max(last_number), 0) FROM streaks),
    (SELECT coalesce(max(since), 0) FROM fresh_starts)
)"""
_SINCE = "(SELECT coalesce(max(since), 0) FROM fresh_starts)"
_SUMS = ", ".join(
    f"{'min' if it == 'best_seconds' else 'sum'}({it}) AS {it}" for it in Totals._fields
)
_STREAKS = "SELECT first_number, last_number, wins FROM streaks"


class Days(NamedTuple):
    """The games that were begun on these days, or between them."""

    first: date
    last: date

    @property
    def ends(self) -> tuple[str, str]:
        return self.first.isoformat(), self.last.isoformat()


ALL_DAYS = Days(date.min, date.max)


class Figures:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def totals(self, cells: int | None = None, days: Days = ALL_DAYS) -> Totals:
        """Over all games, or those that need so many cells. Unfinished games count as played."""
        return self.bands(days).get(ALL_GAMES if cells is None else band_of(cells), Totals())

    def bands(self, days: Days = ALL_DAYS) -> dict[str, Totals]:
        """The totals for each number of cells needed, and for all games."""
        query = f"""SELECT band, {_SUMS} FROM totals
                    WHERE period BETWEEN ? AND ? AND since >= {_SINCE} GROUP BY band"""
        periods = (EVER, EVER) if days == ALL_DAYS else days.ends
        bands = {band: Totals(*sums) for band, *sums in self._read(query, *periods)}
        for cells, count in self.unfinished(days).items():
            for band in (ALL_GAMES, band_of(cells)):
                bands[band] = bands.get(band, Totals()).plus(Totals(played=count))
        return bands

    def unfinished(self, days: Days = ALL_DAYS) -> dict[int | None, int]:
        """How many games, by the cells that they need."""
        query = f"""SELECT cells, count(*) FROM games WHERE started = 1 AND practice IS NOT 1
                    AND number > {_SINCE} AND begun BETWEEN ? AND ? GROUP BY cells"""
        return dict(self._read(query, *days.ends))

    def latest_results(self, count: int, days: Days = ALL_DAYS) -> list[Result]:
        """In the order in which they were begun."""
        totals = self.totals(days=days)
        # Asking for no more than there are spares a walk through every older game.
        count = min(count, totals.played - sum(self.unfinished(days).values()))
        query = f"""SELECT {", ".join(Result._fields)} FROM results WHERE number > {_SINCE}
                    AND practice IS NOT 1 AND begun BETWEEN ? AND ? ORDER BY number DESC LIMIT ?"""
        return [Result(*row) for row in reversed(self._read(query, *days.ends, count))]

    def counts(self, game: Attempt, days: Days) -> bool:
        is_in_period = days.first <= date.fromisoformat(game.begun) <= days.last
        return is_in_period and not game.practice and game.number > self._since()

    def games_ever(self) -> tuple[int, int]:
        """How many were played and how many won, practice and all."""
        query = """SELECT count(*) + (SELECT count(*) FROM games WHERE started),
                   coalesce(sum(won), 0) FROM results"""
        [(played, won)] = self._read(query)
        return played, won

    def streak(self) -> int:
        """How many of the games begun last were won. An unfinished one ends it, for now."""
        return self._wins_in(f"last_number = {LAST_NUMBER}")

    def streak_at_stake(self, key: SetupKey) -> int:
        """The wins that lead up to this setup's game, if nothing but practice came after it."""
        is_latest = f"""SELECT number FROM games WHERE {HAS_KEY} AND practice IS NOT 1 AND number
            AND {LAST_NUMBER} IN (number, (
                SELECT last_number FROM streaks WHERE first_number = number + 1 AND NOT wins
            ))"""
        return self._wins_in(f"last_number = ({is_latest}) - 1", *key)

    def best_streak(self) -> int:
        if not (since := self._since()):
            return self._wins_in("true ORDER BY wins DESC")
        later = self._wins_in("first_number > ? ORDER BY wins DESC", since)
        return max(later, self._wins_in("last_number > ? ORDER BY last_number", since))

    def fresh_start(self) -> date | None:
        """The day on which the figures were last started again."""
        rows = self._read("SELECT day FROM fresh_starts ORDER BY since DESC LIMIT 1")
        return date.fromisoformat(rows[0][0]) if rows else None

    def count_afresh(self, today: date) -> None:
        """Only games that are begun from now on will count."""
        change = f"INSERT OR IGNORE INTO fresh_starts SELECT {LAST_NUMBER}, ? WHERE {LAST_NUMBER}"
        self._write(lambda db: db.execute(change, (today.isoformat(),)))

    def take_back_fresh_start(self) -> None:
        self._write(lambda db: db.execute(f"DELETE FROM fresh_starts WHERE since = {_SINCE}"))

    def _since(self) -> int:
        return int(self._read(f"SELECT {_SINCE} AS since")[0][0])

    def _wins_in(self, condition: str, *values: object) -> int:
        """Those of the first streak that fits, as far as they came after the fresh start."""
        for first, last, wins in self._read(f"{_STREAKS} WHERE {condition} LIMIT 1", *values):
            if not (since := self._since()) or first > since:
                return int(wins)
            practice = " + ".join(
                f"(SELECT count(*) FROM {table} WHERE practice AND number BETWEEN ?1 AND ?2)"
                for table in ("games", "results")
            )
            return max(last - since, 0) - int(
                self._read(f"SELECT {practice}", since + 1, last)[0][0]
            )
        return 0
