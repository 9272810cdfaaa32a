"""The tables, and the migrations that build them."""

import sqlite3
from contextlib import closing
from functools import cache

# Entry n takes a file from version n to n + 1. Append to this list; never edit a released entry.
MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE games (
        kind TEXT NOT NULL, id TEXT NOT NULL, started INTEGER NOT NULL, cells INTEGER,
        seconds REAL NOT NULL, hints INTEGER NOT NULL, assisted INTEGER NOT NULL,
        begun TEXT NOT NULL, cursor INTEGER NOT NULL, history TEXT NOT NULL,
        PRIMARY KEY (kind, id)
    );
    CREATE INDEX games_by_progress ON games (started, cells);
    CREATE TABLE results (
        kind TEXT NOT NULL, id TEXT NOT NULL, won INTEGER NOT NULL, cells INTEGER,
        seconds REAL NOT NULL, moves INTEGER NOT NULL, hints INTEGER NOT NULL,
        assisted INTEGER NOT NULL, medals INTEGER NOT NULL, begun TEXT NOT NULL
    );
    CREATE TABLE records (
        kind TEXT NOT NULL, id TEXT NOT NULL, wins INTEGER NOT NULL, best_seconds REAL,
        best_moves INTEGER, medals INTEGER NOT NULL,
        PRIMARY KEY (kind, id)
    );
    CREATE TABLE totals (
        band TEXT NOT NULL PRIMARY KEY, played INTEGER NOT NULL, won INTEGER NOT NULL,
        unaided INTEGER NOT NULL, unaided_seconds REAL NOT NULL, best_seconds REAL,
        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL
    );
    CREATE TABLE daily_wins (
        day TEXT NOT NULL PRIMARY KEY, cells INTEGER,
        seconds REAL NOT NULL, moves INTEGER NOT NULL, hints INTEGER NOT NULL,
        assisted INTEGER NOT NULL, medals INTEGER NOT NULL, begun TEXT NOT NULL
    );
    CREATE TABLE daily_streaks (first_day TEXT NOT NULL UNIQUE, last_day TEXT NOT NULL UNIQUE);
    CREATE TABLE kiosk_times (day TEXT NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL)
    """,
)


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _run_migrations(db: sqlite3.Connection, first: int, end: int) -> None:
    for version in range(first, end):
        for statement in MIGRATIONS[version].split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version + 1}")


def migrate(db: sqlite3.Connection, version: int | None = None) -> None:
    """Bring a database up to a version, by default the latest, all at once or not at all."""
    version = version or latest_version()
    if version_of(db) < version:
        with db:
            db.execute("BEGIN IMMEDIATE")
            # Another copy of the game may have migrated it before this one got the lock.
            _run_migrations(db, version_of(db), version)


def tables_in(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    return [name for (name,) in db.execute(query)]


def columns_in(db: sqlite3.Connection, table: str) -> list[str]:
    query = "SELECT name FROM pragma_table_info(?) ORDER BY cid"
    return [name for (name,) in db.execute(query, (table,))]


def columns_of(db: sqlite3.Connection) -> dict[str, list[str]]:
    """Each table's column names, in the order in which the tables were made."""
    return {table: columns_in(db, table) for table in tables_in(db)}


@cache
def columns_at(version: int) -> dict[str, list[str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        _run_migrations(db, 0, version)
        return columns_of(db)
