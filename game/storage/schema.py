"""The tables, and the migrations that build them."""

import sqlite3

# Entry n takes a file from version n to n + 1. Append to this list; never edit a released entry.
MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE games (
        kind TEXT NOT NULL, id TEXT NOT NULL, history TEXT NOT NULL, cursor INTEGER NOT NULL,
        seconds REAL NOT NULL, hints INTEGER NOT NULL, assisted INTEGER NOT NULL,
        started INTEGER NOT NULL, begun TEXT NOT NULL, cells INTEGER, PRIMARY KEY (kind, id)
    );
    CREATE TABLE results (
        kind TEXT NOT NULL, id TEXT NOT NULL, won INTEGER NOT NULL, cells INTEGER,
        seconds REAL NOT NULL, moves INTEGER NOT NULL, hints INTEGER NOT NULL,
        assisted INTEGER NOT NULL, medals INTEGER NOT NULL, begun TEXT NOT NULL
    );
    CREATE TABLE records (
        kind TEXT NOT NULL, id TEXT NOT NULL, wins INTEGER NOT NULL, best_seconds REAL,
        best_moves INTEGER, medals INTEGER NOT NULL, first_result INTEGER NOT NULL,
        PRIMARY KEY (kind, id)
    );
    CREATE TABLE totals (
        band TEXT PRIMARY KEY, played INTEGER NOT NULL, won INTEGER NOT NULL,
        unaided INTEGER NOT NULL, unaided_seconds REAL NOT NULL, best_seconds REAL,
        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL
    );
    CREATE TABLE kiosk_times (day TEXT NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL)
    """,
)
VERSION = len(MIGRATIONS)
TABLES = ("settings", "games", "results", "records", "totals", "kiosk_times")


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Bring a database up to this version, all at once or not at all."""
    if version_of(db) == VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Another copy of the game may have migrated it while this one waited for the lock.
        for version in range(version_of(db), VERSION):
            for statement in MIGRATIONS[version].split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version + 1}")
