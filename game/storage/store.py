"""The game's queries."""

import json
import sqlite3
from contextlib import suppress
from datetime import date

from game.storage.database import Database
from game.storage.results import ALL_GAMES, insert_result
from game.storage.rows import DAILY, Record, Result, SavedGame, Totals, marks_for

KIOSK_TIMES_KEPT = 5
_LAST_GAME = "last_game"
_DELETE_GAME = "DELETE FROM games WHERE kind = ? AND id = ?"
_PUT_SETTING = """
    INSERT INTO settings VALUES (:name, :value)
    ON CONFLICT (name) DO UPDATE SET value = :value WHERE value IS NOT :value
"""


def _put_setting(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute(_PUT_SETTING, {"name": name, "value": json.dumps(value)})


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._read = database.read

    def settings(self) -> dict[str, object]:
        values = {}
        for name, value in self._read("SELECT name, value FROM settings"):
            with suppress(ValueError):
                values[name] = json.loads(value)
        return values

    def save_setting(self, name: str, value: object) -> None:
        self.database.write(lambda db: _put_setting(db, name, value), key=name)

    @property
    def is_new(self) -> bool:
        """Whether no game was ever opened."""
        return _LAST_GAME not in self.settings()

    def game(self, kind: str, id: str) -> SavedGame | None:
        rows = self._read("SELECT * FROM games WHERE kind = ? AND id = ?", kind, id)
        return SavedGame(*rows[0]) if rows else None

    def latest_game(self) -> SavedGame | None:
        """The unfinished game that was saved last."""
        rows = self._read("SELECT * FROM games ORDER BY rowid DESC LIMIT 1")
        return SavedGame(*rows[0]) if rows else None

    def current_game(self) -> SavedGame | None:
        """The game last played, unless it is finished."""
        game = self.latest_game()
        return game if game and self.settings().get(_LAST_GAME) == [game.kind, game.id] else None

    def started_games(self, kind: str) -> list[str]:
        """The ids of a kind's unfinished games, the one saved last first."""
        query = "SELECT id FROM games WHERE kind = ? AND started ORDER BY rowid DESC"
        return [id for (id,) in self._read(query, kind)]

    def save_game(self, game: SavedGame) -> None:
        def change(db: sqlite3.Connection) -> None:
            _put_setting(db, _LAST_GAME, [game.kind, game.id])
            if game.started:
                db.execute(f"REPLACE INTO games VALUES ({marks_for(game)})", game)
                return
            # A deal that was only looked at is kept until the next, unless it has a clock or help
            # to remember. It never replaces one that another copy of the game has started.
            db.execute(
                """DELETE FROM games WHERE started = 0
                   AND (NOT assisted AND seconds = 0 OR kind = ? AND id = ?)""",
                (game.kind, game.id),
            )
            db.execute(f"INSERT OR IGNORE INTO games VALUES ({marks_for(game)})", game)

        self.database.write(change, key=(game.kind, game.id))

    def discard_damaged(self, game: SavedGame) -> None:
        """Drop a game that cannot be resumed. The file that is set aside still holds it."""
        self.database.set_aside()
        self.database.write(lambda db: db.execute(_DELETE_GAME, (game.kind, game.id)))

    def add_result(self, result: Result) -> None:
        """Finish a game: it goes and its result comes in one transaction."""

        def change(db: sqlite3.Connection) -> None:
            db.execute(_DELETE_GAME, (result.kind, result.id))
            insert_result(db, result)

        self.database.write(change)

    def record(self, kind: str, id: str) -> Record:
        rows = self._read(
            "SELECT wins, best_seconds, best_moves, medals FROM records WHERE kind = ? AND id = ?",
            kind,
            id,
        )
        return Record(*rows[0]) if rows else Record()

    def daily_wins(self, first: date = date.min, last: date = date.max) -> dict[date, Result]:
        """The first win of each daily in a range of days."""
        query = "SELECT * FROM daily_wins WHERE day BETWEEN ? AND ? ORDER BY day"
        return {
            date.fromisoformat(day): Result(DAILY, day, True, *rest)
            for day, *rest in self._read(query, first.isoformat(), last.isoformat())
        }

    def next_streak(self, day: date) -> tuple[date, date] | None:
        """The first and last day of the earliest streak that does not end before this day."""
        query = "SELECT * FROM daily_streaks WHERE last_day >= ? ORDER BY last_day LIMIT 1"
        for first, last in self._read(query, day.isoformat()):
            return date.fromisoformat(first), date.fromisoformat(last)
        return None

    def latest_results(self, count: int) -> list[Result]:
        """Oldest first."""
        rows = self._read("SELECT * FROM results ORDER BY rowid DESC LIMIT ?", count)
        return [Result(*row) for row in reversed(rows)]

    def totals(self, cells: int | None = None) -> Totals:
        """Over all games, or those that need so many cells. Unfinished games count as played."""
        band = ALL_GAMES if cells is None else str(cells)
        rows = self._read("SELECT * FROM totals WHERE band = ?", band)
        totals = Totals(*rows[0][1:]) if rows else Totals()
        query = "SELECT count(*) FROM games WHERE started = 1 AND (? IS NULL OR cells = ?)"
        [(unfinished,)] = self._read(query, cells, cells)
        return totals._replace(played=totals.played + unfinished)

    def kiosk_times(self, day: str) -> list[tuple[float, int]]:
        """The day's best seconds and moves."""
        query = "SELECT seconds, moves FROM kiosk_times WHERE day = ? ORDER BY seconds LIMIT ?"
        return self._read(query, day, KIOSK_TIMES_KEPT)

    def add_kiosk_time(self, day: str, seconds: float, moves: int) -> None:
        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM kiosk_times WHERE day < ?", (day,))
            db.execute("INSERT INTO kiosk_times VALUES (?, ?, ?)", (day, seconds, moves))

        self.database.write(change)
