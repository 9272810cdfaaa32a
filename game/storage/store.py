"""The game's queries."""

import json
import sqlite3
from contextlib import suppress
from datetime import date

from game.storage.database import Database
from game.storage.results import ALL_GAMES, insert_result
from game.storage.rows import DAILY, Record, Result, SavedGame, Totals, values_for

KIOSK_TIMES_KEPT = 5
_LAST_GAME = "last_game"
_GAMES = f"SELECT {', '.join(SavedGame._fields)} FROM games"
_INTO_GAMES = f"INTO games {values_for(SavedGame._fields)}"
_DELETE_GAME = "DELETE FROM games WHERE kind = ? AND id = ?"
_PUT_SETTING = """
    INSERT INTO settings (name, value) VALUES (:name, :value)
    ON CONFLICT (name) DO UPDATE SET value = :value WHERE value IS NOT :value
"""
# Whether a puzzle's clock has ended since a numbered result. A daily's outlasts losses until a win.
_HAS_ENDED = f"""
    SELECT 1 FROM results WHERE rowid > ? AND kind = ? AND id = ?
    AND (kind != '{DAILY}' OR id IN (SELECT day FROM daily_wins)) LIMIT 1
"""
_ADD_CLOCK_AND_HELP = """
    UPDATE games SET
        seconds = max(seconds, :seconds),
        hints = max(hints, :hints),
        assisted = max(assisted, :assisted),
        cells = coalesce(:cells, cells),
        rowid = (SELECT max(rowid) + 1 FROM games)
    WHERE kind = :kind AND id = :id
"""
# A deal that was only looked at is kept until the next, unless it has a clock or help to remember.
_FORGET_LOOKS = "DELETE FROM games WHERE started = 0 AND NOT assisted AND seconds = 0"


def _put_setting(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute(_PUT_SETTING, {"name": name, "value": json.dumps(value)})


def _put_game(db: sqlite3.Connection, game: SavedGame) -> None:
    _put_setting(db, _LAST_GAME, [game.kind, game.id])
    db.execute(f"REPLACE {_INTO_GAMES}", game._asdict())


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
        rows = self._read(f"{_GAMES} WHERE kind = ? AND id = ?", kind, id)
        return SavedGame(*rows[0]) if rows else None

    def latest_game(self) -> SavedGame | None:
        """The unfinished game that was saved last."""
        rows = self._read(f"{_GAMES} ORDER BY rowid DESC LIMIT 1")
        return SavedGame(*rows[0]) if rows else None

    def current_game(self) -> SavedGame | None:
        """The game last played, unless it is finished."""
        game = self.latest_game()
        return game if game and self.settings().get(_LAST_GAME) == [game.kind, game.id] else None

    def started_games(self, kind: str) -> list[str]:
        """The ids of a kind's unfinished games, the one saved last first."""
        query = "SELECT id FROM games WHERE kind = ? AND started ORDER BY rowid DESC"
        return [id for (id,) in self._read(query, kind)]

    def last_result_number(self) -> int:
        """With this as `since`, a game can tell later whether another copy has ended it."""
        return int(self._read("SELECT coalesce(max(rowid), 0) FROM results")[0][0])

    def clock_and_help(self, kind: str, id: str, since: int) -> list[tuple[float, int, bool]]:
        """A game's stored seconds, hints and assistance, or nothing if it has ended."""
        query = f"""SELECT seconds, hints, assisted FROM games
                    WHERE kind = ? AND id = ? AND NOT EXISTS ({_HAS_ENDED})"""
        return self._read(query, kind, id, since, kind, id)

    def save_moves(self, game: SavedGame) -> None:
        """Replace the stored game."""
        self.database.write(lambda db: _put_game(db, game), key=("moves", game.kind, game.id))

    def save_clock_and_help(self, game: SavedGame, since: int) -> None:
        """Keep the stored moves, which may be another copy's, and bring back no game that ended."""

        def change(db: sqlite3.Connection) -> None:
            if db.execute(_HAS_ENDED, (since, game.kind, game.id)).fetchall():
                return
            if not game.started:
                db.execute(_FORGET_LOOKS)
            _put_setting(db, _LAST_GAME, [game.kind, game.id])
            db.execute(f"INSERT OR IGNORE {_INTO_GAMES}", game._asdict())
            db.execute(_ADD_CLOCK_AND_HELP, game._asdict())

        self.database.write(change, key=("clock", game.kind, game.id))

    def discard_damaged(self, game: SavedGame) -> None:
        """Drop a game that cannot be resumed. The file that is set aside still holds it."""
        self.database.set_aside()
        self.database.write(lambda db: db.execute(_DELETE_GAME, (game.kind, game.id)))

    def add_result(self, result: Result, next_attempt: SavedGame | None = None) -> None:
        """Finish a game: it goes, and its result and next attempt come, in one transaction."""

        def change(db: sqlite3.Connection) -> None:
            db.execute(_DELETE_GAME, (result.kind, result.id))
            insert_result(db, result)
            if next_attempt:
                _put_game(db, next_attempt)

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
        query = """SELECT day, cells, seconds, moves, hints, assisted, medals, begun
                   FROM daily_wins WHERE day BETWEEN ? AND ? ORDER BY day"""
        return {
            date.fromisoformat(day): Result(DAILY, day, True, *rest)
            for day, *rest in self._read(query, first.isoformat(), last.isoformat())
        }

    def next_streak(self, day: date) -> tuple[date, date] | None:
        """The first and last day of the earliest streak that does not end before this day."""
        query = """SELECT first_day, last_day FROM daily_streaks
                   WHERE last_day >= ? ORDER BY last_day LIMIT 1"""
        for first, last in self._read(query, day.isoformat()):
            return date.fromisoformat(first), date.fromisoformat(last)
        return None

    def latest_results(self, count: int) -> list[Result]:
        """Oldest first."""
        query = f"SELECT {', '.join(Result._fields)} FROM results ORDER BY rowid DESC LIMIT ?"
        return [Result(*row) for row in reversed(self._read(query, count))]

    def totals(self, cells: int | None = None) -> Totals:
        """Over all games, or those that need so many cells. Unfinished games count as played."""
        band = ALL_GAMES if cells is None else str(cells)
        rows = self._read(f"SELECT {', '.join(Totals._fields)} FROM totals WHERE band = ?", band)
        totals = Totals(*rows[0]) if rows else Totals()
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
            row = {"day": day, "seconds": seconds, "moves": moves}
            db.execute(f"INSERT INTO kiosk_times {values_for(row)}", row)

        self.database.write(change)
