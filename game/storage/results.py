"""Stores a result, and keeps up the tables that sum results up."""

import sqlite3

from game.storage.rows import DAILY, Result, Totals, values_for

ALL_GAMES, UNKNOWN_CELLS = "all", "unknown"

_ADD_TO_RECORD = """
    INSERT INTO records (kind, id, locked, wins, best_seconds, best_moves, medals)
    VALUES (:kind, :id, :locked, 1, :best_seconds, :best_moves, :medals)
    ON CONFLICT (kind, id, locked) DO UPDATE SET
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
        best_seconds = coalesce(min(best_seconds, :best_seconds), best_seconds, :best_seconds)
    WHERE band = :band
"""
_ADD_DAILY_WIN = """
    INSERT OR IGNORE INTO daily_wins
        (day, cells, seconds, moves, hints, assisted, medals, begun, locked)
    VALUES (:id, :cells, :seconds, :moves, :hints, :assisted, :medals, :begun, :locked)
"""
# Both columns are unique, so the new row replaces the streaks that it joins.
_JOIN_STREAKS = """
    REPLACE INTO streaks (first_number, last_number) VALUES (
        coalesce((SELECT first_number FROM streaks WHERE last_number = :number - 1), :number),
        coalesce((SELECT last_number FROM streaks WHERE first_number = :number + 1), :number)
    )
"""
_JOIN_DAILY_STREAKS = """
    REPLACE INTO daily_streaks (first_day, last_day) VALUES (
        coalesce((SELECT first_day FROM daily_streaks WHERE last_day = date(:id, '-1 day')), :id),
        coalesce((SELECT last_day FROM daily_streaks WHERE first_day = date(:id, '+1 day')), :id)
    )
"""


def insert_result(db: sqlite3.Connection, result: Result) -> None:
    db.execute(f"INSERT INTO results {values_for(Result._fields)}", result._asdict())
    add_to_sums(db, result)


def add_to_sums(db: sqlite3.Connection, result: Result) -> None:
    sets_best = result.won and not result.assisted
    values = result._asdict() | {
        "best_seconds": result.seconds if sets_best else None,
        "best_moves": result.moves if sets_best else None,
    }
    for band in (ALL_GAMES, UNKNOWN_CELLS if result.cells is None else str(result.cells)):
        empty = {"band": band} | Totals()._asdict()
        db.execute(f"INSERT OR IGNORE INTO totals {values_for(empty)}", empty)
        db.execute(_ADD_TO_TOTALS, values | {"band": band})
    if result.won:
        db.execute(_ADD_TO_RECORD, values)
        db.execute(_JOIN_STREAKS, values)
        is_first_daily_win = result.kind == DAILY and db.execute(_ADD_DAILY_WIN, values).rowcount
        if is_first_daily_win and result.begun == result.id:
            db.execute(_JOIN_DAILY_STREAKS, values)
