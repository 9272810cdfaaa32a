"""The tables, and the migrations that build them."""

import sqlite3
from functools import cache

from game.storage.practice import is_practice

# Entry n takes a file from version n to n + 1. Append to this list. The tables that a released
# entry leaves never change.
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
    # Version 1 knew only the day on which a game began. So its results keep their order, and the
    # unfinished games go just after the last loss, where they break no streak.
    """
    ALTER TABLE games RENAME TO old_games;
    CREATE TABLE games (
        kind TEXT NOT NULL, id TEXT NOT NULL, started INTEGER NOT NULL, cells INTEGER,
        seconds REAL NOT NULL, hints INTEGER NOT NULL, assisted INTEGER NOT NULL,
        begun TEXT NOT NULL, cursor INTEGER NOT NULL, history TEXT NOT NULL,
        locked INTEGER NOT NULL, number INTEGER NOT NULL,
        PRIMARY KEY (kind, id, locked)
    );
    INSERT INTO games
        SELECT kind, id, started, cells, seconds, hints, assisted, begun, cursor, history, 0,
            started * row_number() OVER (PARTITION BY started ORDER BY rowid)
        FROM old_games ORDER BY rowid;
    DROP TABLE old_games;
    ALTER TABLE results ADD COLUMN locked INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN cursor INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN history TEXT NOT NULL DEFAULT '';
    UPDATE games SET number = number + (SELECT coalesce(max(rowid), 0) FROM results WHERE NOT won)
        WHERE started;
    UPDATE results SET number = rowid + (SELECT count(*) FROM games WHERE started)
        * (rowid > (SELECT coalesce(max(rowid), 0) FROM results WHERE NOT won));
    CREATE INDEX games_by_progress ON games (started, cells);
    CREATE INDEX games_in_order ON games (number);
    CREATE INDEX results_in_order ON results (number);
    CREATE INDEX results_by_outcome ON results (won, number);
    CREATE INDEX results_by_puzzle ON results (kind, id, number);

    CREATE TABLE streaks (
        first_number INTEGER NOT NULL UNIQUE, last_number INTEGER NOT NULL UNIQUE
    );
    CREATE INDEX streaks_by_length ON streaks (last_number - first_number);
    INSERT INTO streaks
        SELECT min(number), max(number) FROM (
            SELECT number, number - row_number() OVER (ORDER BY number) AS streak
            FROM results WHERE won
        ) GROUP BY streak;
    -- A best streak whose results were lost to damage is kept, with numbers that no game has.
    INSERT INTO streaks
        SELECT -best_streak, -1 FROM totals WHERE band = 'all'
        AND best_streak > (SELECT coalesce(max(last_number - first_number + 1), 0) FROM streaks);

    ALTER TABLE totals RENAME TO old_totals;
    CREATE TABLE totals (
        band TEXT NOT NULL PRIMARY KEY, played INTEGER NOT NULL, won INTEGER NOT NULL,
        unaided INTEGER NOT NULL, unaided_seconds REAL NOT NULL, best_seconds REAL
    );
    INSERT INTO totals
        SELECT band, played, won, unaided, unaided_seconds, best_seconds FROM old_totals;
    DROP TABLE old_totals;
    INSERT INTO totals
        SELECT 'unknown', count(*), sum(won), count(best), total(best), min(best) FROM (
            SELECT won, cells, CASE WHEN won AND NOT assisted THEN seconds END AS best FROM results
        ) WHERE cells IS NULL GROUP BY cells;

    ALTER TABLE records RENAME TO old_records;
    CREATE TABLE records (
        kind TEXT NOT NULL, id TEXT NOT NULL, wins INTEGER NOT NULL, best_seconds REAL,
        best_moves INTEGER, medals INTEGER NOT NULL, locked INTEGER NOT NULL,
        PRIMARY KEY (kind, id, locked)
    );
    INSERT INTO records SELECT *, 0 FROM old_records;
    DROP TABLE old_records;
    ALTER TABLE daily_wins ADD COLUMN locked INTEGER NOT NULL DEFAULT 0;
    UPDATE settings SET value = rtrim(value, ']') || ', 0]' WHERE name = 'last_game';

    CREATE TABLE deals (deal INTEGER NOT NULL PRIMARY KEY, cells INTEGER, met INTEGER NOT NULL);
    CREATE INDEX deals_in_stock ON deals (cells) WHERE NOT met;
    INSERT INTO deals
        SELECT CAST(id AS INTEGER), max(cells), 1 FROM (
            SELECT kind, id, cells FROM results UNION ALL SELECT kind, id, cells FROM games
        ) WHERE kind = 'deal' GROUP BY 1;
    CREATE TABLE pars (
        kind TEXT NOT NULL, id TEXT NOT NULL, locked INTEGER NOT NULL, par INTEGER NOT NULL,
        PRIMARY KEY (kind, id, locked)
    );
    CREATE TABLE kiosk_days (
        day TEXT NOT NULL PRIMARY KEY, visits INTEGER NOT NULL, played INTEGER NOT NULL,
        won INTEGER NOT NULL, seconds REAL NOT NULL
    );

    CREATE TABLE reviews (id TEXT NOT NULL PRIMARY KEY, findings TEXT NOT NULL);
    CREATE TABLE puzzles (
        number INTEGER NOT NULL PRIMARY KEY, solved INTEGER NOT NULL, misses INTEGER NOT NULL
    );
    CREATE TABLE own_puzzles (
        board TEXT NOT NULL, locked INTEGER NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL,
        due TEXT NOT NULL, solved INTEGER NOT NULL, misses INTEGER NOT NULL,
        PRIMARY KEY (board, locked)
    )
    """,
    """
    ALTER TABLE own_puzzles ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE own_puzzles ADD COLUMN code TEXT NOT NULL DEFAULT ''
    """,
    # The sums are corrected, not rebuilt, for they may know of results that damage has taken.
    """
    ALTER TABLE games ADD COLUMN practice INTEGER DEFAULT 0;
    ALTER TABLE games ADD COLUMN undos INTEGER;
    ALTER TABLE results ADD COLUMN practice INTEGER DEFAULT 0;
    ALTER TABLE results ADD COLUMN undos INTEGER;
    ALTER TABLE results ADD COLUMN par INTEGER;
    ALTER TABLE deals ADD COLUMN surprise INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE helped_deals (id TEXT NOT NULL PRIMARY KEY);
    CREATE TABLE fresh_starts (since INTEGER NOT NULL PRIMARY KEY, day TEXT NOT NULL);

    UPDATE games SET undos = 0 WHERE NOT started;
    UPDATE games SET practice =
        is_practice(CAST(kind AS BLOB), CAST(id AS BLOB)) OR cells > 4 - locked;
    UPDATE results SET practice =
        is_practice(CAST(kind AS BLOB), CAST(id AS BLOB)) OR NOT won AND cells > 4 - locked
        WHERE kind = 'board' OR NOT won AND (cells IS NULL OR cells > 4 - locked);
    DROP INDEX games_by_progress;
    CREATE INDEX games_by_progress ON games (started, cells, practice, number, begun);
    CREATE INDEX games_undecided ON games (number) WHERE practice IS NULL;
    CREATE INDEX results_undecided ON results (number) WHERE practice IS NULL;
    CREATE INDEX results_of_practice ON results (number) WHERE practice;

    ALTER TABLE streaks RENAME TO old_streaks;
    CREATE TABLE streaks (
        first_number INTEGER NOT NULL UNIQUE, last_number INTEGER NOT NULL UNIQUE,
        wins INTEGER NOT NULL
    );
    WITH pieces (first, last, wins) AS (
        SELECT first_number, last_number, last_number - first_number + 1 - (
            SELECT count(*) FROM results
            WHERE practice AND number BETWEEN first_number AND last_number
        ) FROM old_streaks
        UNION ALL SELECT number, number, 0 FROM results WHERE practice AND NOT won
        UNION ALL SELECT number, number, 0 FROM games WHERE practice AND started
    ) REPLACE INTO streaks SELECT min(first), max(last), sum(wins) FROM (
        SELECT *, last - sum(last - first + 1) OVER (ORDER BY first) AS streak FROM pieces
    ) GROUP BY streak;
    DROP TABLE old_streaks;
    CREATE INDEX streaks_by_length ON streaks (wins, first_number);

    ALTER TABLE totals RENAME TO old_totals;
    CREATE TABLE totals (
        period TEXT NOT NULL, band TEXT NOT NULL, since INTEGER NOT NULL,
        played INTEGER NOT NULL, won INTEGER NOT NULL,
        unaided INTEGER NOT NULL, unaided_seconds REAL NOT NULL, best_seconds REAL,
        with_par INTEGER NOT NULL DEFAULT 0, over_par INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (period, band, since)
    );
    CREATE VIEW banded AS
        SELECT begun, coalesce(CAST(cells AS TEXT), 'unknown') AS band, won, practice,
            CASE WHEN won AND NOT assisted THEN seconds END AS best
        FROM results;
    INSERT INTO totals
        SELECT begun, band, 0, count(*), sum(won), count(best), total(best), min(best), 0, 0
        FROM banded WHERE practice IS NOT 1 GROUP BY begun, band;
    INSERT INTO totals
        SELECT period, 'all', 0, sum(played), sum(won), sum(unaided), total(unaided_seconds),
            min(best_seconds), 0, 0
        FROM totals GROUP BY period;
    INSERT INTO totals
        SELECT 'ever', old.band, 0, max(old.played - count(taken.won), 0),
            max(old.won - coalesce(sum(taken.won), 0), 0), max(unaided - count(best), 0),
            max(unaided_seconds - total(best), 0),
            CASE WHEN min(best) <= best_seconds
                THEN (SELECT min(best_seconds) FROM totals WHERE band = old.band)
                ELSE best_seconds END,
            0, 0
        FROM old_totals AS old LEFT JOIN (SELECT * FROM banded WHERE practice) AS taken
            ON old.band IN ('all', taken.band)
        GROUP BY old.band;
    DROP VIEW banded;
    DROP TABLE old_totals;

    CREATE TABLE reviewed (
        number INTEGER NOT NULL PRIMARY KEY, accuracy INTEGER, mistakes TEXT NOT NULL,
        is_final INTEGER NOT NULL
    );
    CREATE TABLE lessons (name TEXT NOT NULL PRIMARY KEY)
    """,
)


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _is_practice(kind: bytes, id: bytes) -> bool:
    """It takes bytes, since a damaged file's text may not decode."""
    return is_practice(kind.decode(errors="replace"), id.decode(errors="replace"))


def _run_migrations(db: sqlite3.Connection, first: int, end: int) -> None:
    db.create_function("is_practice", 2, _is_practice, deterministic=True)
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
def empty_at(version: int) -> sqlite3.Connection:
    """To read or to copy, which is much quicker than running every migration again."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    _run_migrations(db, 0, version)
    return db


@cache
def columns_at(version: int) -> dict[str, list[str]]:
    return columns_of(empty_at(version))
