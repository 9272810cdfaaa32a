"""Saves what can be saved from a damaged file."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage.errors import FAILURES, DamagedFileError
from game.storage.files import open_to_read
from game.storage.results import insert_result
from game.storage.rows import DAILY, Result, check_row, marks_for
from game.storage.schema import columns_at, latest_version

Tables = dict[str, list[Any]]


def _sound_rows(db: sqlite3.Connection, table: str, columns: list[str]) -> list[Any]:
    rows = {}
    # A scan stops at the first bad page, so come at it from both ends.
    for order in ("ASC", "DESC"):
        query = f"SELECT rowid, {', '.join(columns)} FROM {table} ORDER BY rowid {order}"
        with suppress(*FAILURES):
            for number, *row in db.execute(query):
                with suppress(DamagedFileError):
                    check_row(columns, row)
                    rows[number] = row
    return [rows[number] for number in sorted(rows)]


def readable_rows(path: Path) -> Tables:
    with suppress(*FAILURES), closing(open_to_read(path)) as db:
        # This makes SQLite read on in a file that is cut short or has a broken schema.
        db.execute("PRAGMA writable_schema = ON")
        db.text_factory = lambda text: text.decode(errors="replace")
        tables = columns_at(latest_version())
        return {table: _sound_rows(db, table, columns) for table, columns in tables.items()}
    return {}


def restore(tables: Tables, db: sqlite3.Connection) -> None:
    """The results rebuild the sums. A sum that survived knows of more, and replaces its own."""
    for result in map(Result._make, tables.get("results", ())):
        with suppress(DamagedFileError):
            check_row(["day" if result.kind == DAILY else "id"], [result.id])
            insert_result(db, result)
    for table, rows in tables.items():
        if rows and table != "results":
            db.executemany(f"REPLACE INTO {table} VALUES ({marks_for(rows[0])})", rows)
