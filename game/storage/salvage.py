"""Saves what can be saved from a damaged file."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage.errors import FAILURES, DamagedFileError
from game.storage.files import open_to_read
from game.storage.results import add_to_sums, pass_over
from game.storage.rows import DAILY, Result, check_row, values_for
from game.storage.schema import (
    columns_at,
    columns_in,
    columns_of,
    latest_version,
    migrate,
    version_of,
)

Values = dict[str, Any]
Tables = dict[str, list[Values]]

_LAST_ROWID = 2**32


def readable_rows(path: Path) -> Tables:
    """The file's sound rows, read as its own version wrote them and then migrated."""
    version, tables = latest_version(), {}
    with suppress(*FAILURES), closing(open_to_read(path)) as db:
        # This makes SQLite read on in a file that is cut short or has a broken schema.
        db.execute("PRAGMA writable_schema = ON")
        # Thousands of queries may follow, and each would lock the file anew.
        db.execute("BEGIN")
        version = _likeliest_version(db)
        tables = {name: _sound_rows(db, name, each) for name, each in columns_at(version).items()}
    return _migrated(tables, version)


def restore(tables: Tables, db: sqlite3.Connection) -> None:
    """The results rebuild the sums. A sum that survived knows of more, and replaces its own."""
    _put({"fresh_starts": tables["fresh_starts"]}, db)
    for row in tables["games"]:
        if row["practice"] and row["number"]:
            pass_over(db, row["number"])
    for row in tables["results"]:
        add_to_sums(db, Result(*(row[field] for field in Result._fields)))
    _put(tables, db)


def _put(tables: Tables, db: sqlite3.Connection) -> None:
    for table, rows in tables.items():
        if rows:
            db.executemany(f"REPLACE INTO {table} {values_for(rows[0])}", rows)


def _migrated(tables: Tables, version: int) -> Tables:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db, version)
        _put(tables, db)
        migrate(db)
        db.row_factory = sqlite3.Row
        return {
            table: [dict(row) for row in db.execute(f"SELECT * FROM {table} ORDER BY rowid")]
            for table in columns_of(db)
        }


def _likeliest_version(db: sqlite3.Connection) -> int:
    """The number in the file may be what is damaged, so the tables have the first word."""
    stated = version_of(db)

    def fit(version: int) -> tuple[int, bool]:
        tables = columns_at(version).items()
        return sum(columns_in(db, table) == each for table, each in tables), version == stated

    return max(range(1, latest_version() + 1), key=fit)


def _sound_rows(db: sqlite3.Connection, table: str, columns: list[str]) -> list[Values]:
    sound = []
    for _, values in sorted(_rows_by_rowid(db, table, columns).items()):
        with suppress(DamagedFileError):
            check_row(columns, values)
            row = dict(zip(columns, values, strict=True))
            if row.get("kind") == DAILY:
                check_row(["day"], [row["id"]])
            sound.append(row)
    return sound


def _rows_by_rowid(db: sqlite3.Connection, table: str, columns: list[str]) -> dict[int, list[Any]]:
    """A scan stops at a bad page. So try ever further beyond it, and scan both ways from there."""
    found: dict[int, list[Any]] = {}

    def scan(start: int, side: str, order: str) -> int:
        query = f"""SELECT rowid, {", ".join(columns)} FROM {table}
                    WHERE rowid {side} ? ORDER BY rowid {order} LIMIT ?"""
        # A cursor reads one row ahead, so the last before a bad page must be asked for alone.
        for limit in (-1, 1):
            with suppress(*FAILURES):
                for rowid, *values in db.execute(query, (start, limit)):
                    if rowid in found:
                        return start
                    found[rowid], start = values, rowid
        return start

    at = skipped = 0
    while at < _LAST_ROWID:
        reached = scan(at, ">", "ASC")
        scan(at + 1, "<", "DESC")
        skipped = 0 if reached > at else skipped
        stride = 1 + skipped // 16
        at, skipped = max(at, reached) + stride, skipped + stride
    return found
