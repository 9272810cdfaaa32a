"""What is kept about deals: which were met, graded ahead or helped with, and pars."""

import sqlite3
from collections.abc import Sequence

from game.storage.database import Database
from game.storage.results import HAS_KEY
from game.storage.rows import SetupKey


class Deals:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def unknown(self, numbers: Sequence[int]) -> list[int]:
        """Those that were neither met nor graded ahead."""
        query = f"SELECT deal FROM deals WHERE deal IN ({', '.join(map(str, numbers))})"
        known = {number for (number,) in self._read(query)}
        return [number for number in numbers if number not in known]

    def graded_ahead(self, cells: int) -> list[int]:
        query = "SELECT deal FROM deals WHERE NOT met AND cells = ?"
        return [number for (number,) in self._read(query, cells)]

    def add_graded(self, number: int, cells: int) -> None:
        change = "INSERT OR IGNORE INTO deals (deal, cells, met) VALUES (?, ?, 0)"
        self._write(lambda db: db.execute(change, (number, cells)))

    def meet(self, number: int, *, as_surprise: bool = False) -> None:
        change = """INSERT INTO deals (deal, met, surprise) VALUES (?, 1, ?)
                    ON CONFLICT (deal) DO UPDATE SET met = 1 WHERE NOT met"""
        self._write(lambda db: db.execute(change, (number, as_surprise)))

    def was_surprise(self, number: int) -> bool:
        return bool(self._read("SELECT 1 FROM deals WHERE deal = ? AND surprise", number))

    def is_surprise(self, number: int) -> bool:
        """A surprise lasts until its first result."""
        query = "SELECT 1 FROM results WHERE kind = 'deal' AND id = ? LIMIT 1"
        return self.was_surprise(number) and not self._read(query, str(number))

    def is_helped(self, id: str) -> bool:
        """Whether a line was pasted for the deal, and no attempt at it has ended since."""
        return bool(self._read("SELECT 1 FROM helped_deals WHERE id = ?", id))

    def note_help(self, id: str, attempts: Sequence[SetupKey]) -> None:
        def change(db: sqlite3.Connection) -> None:
            db.execute("INSERT OR IGNORE INTO helped_deals (id) VALUES (?)", (id,))
            db.executemany(f"UPDATE games SET assisted = 1 WHERE {HAS_KEY}", attempts)

        self._write(change)

    def forget_help(self, id: str) -> None:
        if self.is_helped(id):
            self._write(lambda db: db.execute("DELETE FROM helped_deals WHERE id = ?", (id,)))

    def cells_needed(self, number: int) -> int | None:
        rows = self._read("SELECT cells FROM deals WHERE deal = ?", number)
        return rows[0][0] if rows else None

    def par(self, key: SetupKey) -> int | None:
        rows = self._read("SELECT par FROM pars WHERE kind = ? AND id = ? AND locked = ?", *key)
        return rows[0][0] if rows else None

    def keep_par(self, key: SetupKey, par: int) -> None:
        change = "INSERT OR IGNORE INTO pars (kind, id, locked, par) VALUES (?, ?, ?, ?)"
        self._write(lambda db: db.execute(change, (*key, par)))
