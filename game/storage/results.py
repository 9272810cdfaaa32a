"""Stores a result, and keeps up the tables that sum results up."""

import sqlite3

from game.storage.rows import DAILY, EVER, Result, SetupKey, values_for

ALL_GAMES, UNKNOWN_CELLS = "all", "unknown"
HAS_KEY = "kind = ?1 AND id = ?2 AND locked = ?3"

_ADD_TO_RECORD = """
    INSERT INTO records (kind, id, locked, wins, best_seconds, best_moves, medals)
    VALUES (:kind, :id, :locked, 1, :best_seconds, :best_moves, :medals)
    ON CONFLICT (kind, id, locked) DO UPDATE SET
        wins = wins + 1,
        best_seconds = coalesce(min(best_seconds, :best_seconds), best_seconds, :best_seconds),
        best_moves = coalesce(min(best_moves, :best_moves), best_moves, :best_moves),
        medals = medals | :medals
"""
# A game is summed with the others that were begun since the same fresh start.
_ADD_TO_TOTALS = """
    INSERT INTO totals (
        period, band, since, played, won, unaided, unaided_seconds, best_seconds, with_par, over_par
    ) VALUES (
        :period, :band, (SELECT coalesce(max(since), 0) FROM fresh_starts WHERE since < :number),
        1, :won, :best_seconds IS NOT NULL, coalesce(:best_seconds, 0), :best_seconds,
        :best_moves - :par IS NOT NULL, coalesce(:best_moves - :par, 0)
    ) ON CONFLICT (period, band, since) DO UPDATE SET
        played = played + 1,
        won = won + :won,
        unaided = unaided + excluded.unaided,
        unaided_seconds = unaided_seconds + excluded.unaided_seconds,
        best_seconds = coalesce(min(best_seconds, :best_seconds), best_seconds, :best_seconds),
        with_par = with_par + excluded.with_par,
        over_par = over_par + excluded.over_par
"""
_TAKE_LOSS_FROM_TOTALS = """
    UPDATE totals SET played = played - 1 WHERE rowid = (
        SELECT rowid FROM totals WHERE period = :period AND band = :band AND since < :number
        AND played > won ORDER BY since DESC LIMIT 1
    )
"""
_ADD_DAILY_WIN = """
    INSERT OR IGNORE INTO daily_wins
        (day, cells, seconds, moves, hints, assisted, medals, begun, locked)
    VALUES (:id, :cells, :seconds, :moves, :hints, :assisted, :medals, :begun, :locked)
"""
# A streak is a run of games that were each won, or were practice and add nothing to its wins.
# Both ends are unique, so the new row replaces the streaks that it joins.
_JOIN_STREAKS = """
    REPLACE INTO streaks (first_number, last_number, wins)
    SELECT min(first_number), max(last_number), sum(wins) FROM (
        SELECT first_number, last_number, wins FROM streaks
        WHERE last_number = :number - 1 OR first_number = :number + 1
        UNION ALL SELECT :number, :number, :wins
    )
"""
_NEXT_STREAK = "SELECT first_number <= ?1 FROM streaks WHERE last_number >= ?1 ORDER BY last_number"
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
    if result.practice:
        pass_over(db, result.number)
    else:
        db.executemany(_ADD_TO_TOTALS, (values | it for it in _sums_of(result.begun, result.cells)))
        if result.won:
            db.execute(_JOIN_STREAKS, {"number": result.number, "wins": 1})
    if result.won:
        db.execute(_ADD_TO_RECORD, values)
        is_first_daily_win = result.kind == DAILY and db.execute(_ADD_DAILY_WIN, values).rowcount
        if is_first_daily_win and result.begun == result.id:
            db.execute(_JOIN_DAILY_STREAKS, values)


def pass_over(db: sqlite3.Connection, number: int) -> None:
    """Let streaks run on across a game of practice."""
    if db.execute(f"{_NEXT_STREAK} LIMIT 1", (number,)).fetchone() != (1,):
        db.execute(_JOIN_STREAKS, {"number": number, "wins": 0})


def make_practice(db: sqlite3.Connection, key: SetupKey) -> None:
    """Take every game of a setup that has proved unwinnable out of the figures."""
    counted = f"WHERE {HAS_KEY} AND practice IS NOT 1"
    lost = db.execute(f"SELECT number, begun, cells FROM results {counted} AND NOT won", key)
    for number, begun, cells in lost.fetchall():
        sums = ({"number": number} | it for it in _sums_of(begun, cells))
        db.executemany(_TAKE_LOSS_FROM_TOTALS, sums)
        pass_over(db, number)
    db.execute(f"UPDATE results SET practice = 1 {counted} AND NOT won", key)
    db.execute(f"UPDATE games SET practice = 1 {counted}", key)
    for (number,) in db.execute(f"SELECT number FROM games WHERE {HAS_KEY} AND number", key):
        pass_over(db, number)


def band_of(cells: int | None) -> str:
    return UNKNOWN_CELLS if cells is None else str(cells)


def _sums_of(begun: str, cells: int | None) -> list[dict[str, object]]:
    bands = ALL_GAMES, band_of(cells)
    return [{"period": period, "band": band} for period in (EVER, begun) for band in bands]
