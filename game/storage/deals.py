"""What is kept about deals: which were met, which were graded ahead, and their pars."""

from collections.abc import Sequence

from game.storage.database import Database
from game.storage.rows import Key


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

    def meet(self, number: int) -> None:
        change = """INSERT INTO deals (deal, met) VALUES (?, 1)
                    ON CONFLICT (deal) DO UPDATE SET met = 1 WHERE NOT met"""
        self._write(lambda db: db.execute(change, (number,)))

    def cells_needed(self, number: int) -> int | None:
        rows = self._read("SELECT cells FROM deals WHERE deal = ?", number)
        return rows[0][0] if rows else None

    def par(self, key: Key) -> int | None:
        rows = self._read("SELECT par FROM pars WHERE kind = ? AND id = ? AND locked = ?", *key)
        return rows[0][0] if rows else None

    def keep_par(self, key: Key, par: int) -> None:
        change = "INSERT OR IGNORE INTO pars (kind, id, locked, par) VALUES (?, ?, ?, ?)"
        self._write(lambda db: db.execute(change, (*key, par)))
