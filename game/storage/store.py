"""The game's queries."""

import json
import sqlite3
from contextlib import suppress

from game.storage.database import Database
from game.storage.rows import Record, Result, SavedGame, Totals

ALL_GAMES = "all"
KIOSK_TIMES_KEPT = 5
_LAST_GAME = "last_game"

_ADD_TO_RECORD = """
    INSERT INTO records VALUES (:kind, :id, 1, :best_seconds, :best_moves, :medals, :row)
    ON CONFLICT (kind, id) DO UPDATE SET
        wins = wins + 1,
        best_seconds = coalesce(min(best_seconds, :best_seconds), best_seconds, :best_seconds),
        best_moves = coalesce(min(best_moves, :best_moves), best_moves, :best_moves),
        medals = medals | :medals
"""
_ADD_TO_TOTALS = """
    UPDATE totals SET
        played = played + 1,
        won = won + :won,
        unaided = unaided + (:best_seconds IS NOT NULL),
        unaided_seconds = unaided_seconds + coalesce(:best_seconds, 0),
        best_seconds = coalesce(min(best_seconds, :best_seconds), best_seconds, :best_seconds),
        streak = (streak + 1) * :won,
        best_streak = max(best_streak, (streak + 1) * :won)
    WHERE band = :band
"""


def _marks(row: tuple[object, ...]) -> str:
    return ", ".join("?" * len(row))


def _put_setting(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._read = database.read

    def settings(self) -> dict[str, object]:
        values = {}
        for name, value in self._read("SELECT name, value FROM settings"):
            with suppress(ValueError, TypeError):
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

    def started_games(self, kind: str) -> set[str]:
        return {id for (id,) in self._read("SELECT id FROM games WHERE kind = ? AND started", kind)}

    def save_game(self, game: SavedGame) -> None:
        def change(db: sqlite3.Connection) -> None:
            if not game.started:
                # Deals that were only looked at hold nothing worth keeping.
                db.execute("DELETE FROM games WHERE NOT started AND NOT assisted AND seconds = 0")
            db.execute(f"REPLACE INTO games VALUES ({_marks(game)})", game)
            _put_setting(db, _LAST_GAME, [game.kind, game.id])

        self.database.write(change, key=(game.kind, game.id))

    def add_result(self, result: Result) -> None:
        """Finish a game: its result, its record and the totals change together."""
        sets_best = result.won and not result.assisted
        values = result._asdict() | {
            "best_seconds": result.seconds if sets_best else None,
            "best_moves": result.moves if sets_best else None,
        }

        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM games WHERE kind = :kind AND id = :id", values)
            row = db.execute(f"INSERT INTO results VALUES ({_marks(result)})", result).lastrowid
            if result.won:
                db.execute(_ADD_TO_RECORD, values | {"row": row})
            for band in (ALL_GAMES, str(result.cells)):
                empty = (band, *Totals())
                db.execute(f"INSERT OR IGNORE INTO totals VALUES ({_marks(empty)})", empty)
                db.execute(_ADD_TO_TOTALS, values | {"band": band})

        self.database.write(change)

    def record(self, kind: str, id: str) -> Record:
        rows = self._read(
            "SELECT wins, best_seconds, best_moves, medals FROM records WHERE kind = ? AND id = ?",
            kind,
            id,
        )
        return Record(*rows[0]) if rows else Record()

    def first_wins(self, kind: str, first_id: str = "", last_id: str = "~") -> dict[str, Result]:
        """The first win of each puzzle in a range of ids."""
        rows = self._read(
            """SELECT results.* FROM records JOIN results ON results.rowid = first_result
               WHERE records.kind = ? AND records.id BETWEEN ? AND ? ORDER BY records.id""",
            kind,
            first_id,
            last_id,
        )
        return {row[1]: Result(*row) for row in rows}

    def latest_results(self, count: int) -> list[Result]:
        """Oldest first."""
        rows = self._read("SELECT * FROM results ORDER BY rowid DESC LIMIT ?", count)
        return [Result(*row) for row in reversed(rows)]

    def totals(self, cells: int | None = None) -> Totals:
        """Over all games, or those that need so many cells. Unfinished games count as played."""
        band = ALL_GAMES if cells is None else str(cells)
        rows = self._read("SELECT * FROM totals WHERE band = ?", band)
        totals = Totals(*rows[0][1:]) if rows else Totals()
        query = "SELECT count(*) FROM games WHERE started AND (? IS NULL OR cells = ?)"
        unfinished = sum(count for (count,) in self._read(query, cells, cells))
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
