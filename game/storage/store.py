"""The game's queries."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import starmap
from operator import attrgetter
from typing import TypeVar

from game.storage.database import Database, Sync
from game.storage.deals import Deals
from game.storage.figures import LAST_NUMBER, Figures
from game.storage.results import HAS_KEY, insert_result, make_practice, pass_over
from game.storage.rows import (
    DAILY,
    UNDO_MARK,
    Attempt,
    KioskDay,
    Record,
    Result,
    SavedGame,
    SetupKey,
    State,
    check_row,
    values_for,
)

AttemptT = TypeVar("AttemptT", SavedGame, Result)

KIOSK_TIMES_KEPT = 5
_SHARED = ("number", "cursor", "history", "practice", "undos")
_LAST_GAME = "last_game"
_GAMES = f"SELECT {', '.join(SavedGame._fields)} FROM games"
_RESULTS = f"SELECT {', '.join(Result._fields)} FROM results"
_NO_LIMIT = 2**62
_GAMES_A_READ = 500
_PUT_GAME = f"REPLACE INTO games {values_for(SavedGame._fields)}"
_DELETE_GAME = f"DELETE FROM games WHERE {HAS_KEY}"
_UNDECIDED = f"{HAS_KEY} AND practice IS NULL"
_PUT_SETTING = """
    INSERT INTO settings (name, value) VALUES (:name, :value)
    ON CONFLICT (name) DO UPDATE SET value = :value WHERE value IS NOT :value
"""
# Whether a setup's clock has ended since a numbered result. A daily's outlasts losses until a win.
_HAS_ENDED = f"""
    SELECT 1 FROM results NOT INDEXED WHERE rowid > ?4 AND {HAS_KEY}
    AND (kind != '{DAILY}' OR id IN (SELECT day FROM daily_wins)) LIMIT 1
"""
_ADD_CLOCK_AND_HELP = """
    UPDATE games SET
        seconds = max(seconds, :seconds),
        hints = max(hints, :hints),
        assisted = max(assisted, :assisted),
        cells = coalesce(:cells, cells),
        practice = coalesce(practice, nullif(:practice, 1)),
        rowid = (SELECT max(rowid) + 1 FROM games)
    WHERE kind = :kind AND id = :id AND locked = :locked
"""
# A deal that was only looked at is kept until the next, unless it has a clock or help to remember.
_FORGET_LOOKS = "DELETE FROM games WHERE started = 0 AND NOT assisted AND seconds = 0"


def _put_setting(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute(_PUT_SETTING, {"name": name, "value": json.dumps(value)})


def _with_stored(db: sqlite3.Connection, game: AttemptT) -> AttemptT:
    """The game with its number, and with whatever another copy of the game has stored of it.

    A history's text only grows. Where neither holds the other, the stored one comes first, as if
    a Reset had followed it, so that Undo reaches its moves.
    """
    query = f"SELECT {', '.join(_SHARED)} FROM games WHERE {HAS_KEY} AND number"
    if (stored := db.execute(query, game.key).fetchone()) is None:
        [last] = db.execute(f"SELECT {LAST_NUMBER}").fetchone()
        check_row(["number"], [last])
        return game._replace(number=last + 1)
    check_row(_SHARED, stored)
    number, cursor, history, practice, undos = stored
    if f"{game.history}\n".startswith(f"{history}\n"):
        cursor, history = game.cursor, game.history
    elif not f"{history}\n".startswith(f"{game.history}\n"):
        cursor, history = _step_count(history) + game.cursor, f"{history}\n{game.history}"
    return game._replace(
        number=number,
        cursor=cursor,
        history=history,
        practice=practice or game.practice,
        undos=None if undos is None or game.undos is None else max(undos, game.undos),
    )


def _step_count(history: str) -> int:
    return sum(-int(it[1:]) if it.startswith(UNDO_MARK) else 1 for it in history.split("\n"))


def _put_game(db: sqlite3.Connection, game: SavedGame) -> None:
    _put_setting(db, _LAST_GAME, game.key)
    game = _with_stored(db, game) if game.started else game
    db.execute(_PUT_GAME, game._asdict())
    if game.practice and game.number:
        pass_over(db, game.number)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.deals = Deals(database)
        self.figures = Figures(database)
        self._read = database.read

    def settings(self) -> dict[str, object]:
        values = {}
        for name, value in self._read("SELECT name, value FROM settings"):
            with suppress(ValueError):
                values[name] = json.loads(value)
        return values

    def save_setting(self, name: str, value: object) -> None:
        self.database.write(lambda db: _put_setting(db, name, value), key=name)

    @property
    def is_new(self) -> bool:
        """Whether no game was ever opened."""
        return _LAST_GAME not in self.settings()

    def game(self, kind: str, id: str, locked: int = 0) -> SavedGame | None:
        rows = self._read(f"{_GAMES} WHERE {HAS_KEY}", kind, id, locked)
        return SavedGame(*rows[0]) if rows else None

    def latest_game(self, *, with_moves: bool = False) -> SavedGame | None:
        """The unfinished game that was saved last."""
        rows = self._read(f"{_GAMES} WHERE started >= ? ORDER BY rowid DESC LIMIT 1", with_moves)
        return SavedGame(*rows[0]) if rows else None

    def current_game(self) -> SavedGame | None:
        """The game last played, unless it is finished."""
        game = self.latest_game()
        return game if game and self.settings().get(_LAST_GAME) == list(game.key) else None

    def started_games(self, kind: str) -> list[str]:
        """The ids of a kind's unfinished games, the one saved last first."""
        query = "SELECT id FROM games WHERE kind = ? AND started ORDER BY rowid DESC"
        return [id for (id,) in self._read(query, kind)]

    def unfinished_keys(self) -> list[SetupKey]:
        return self._read("SELECT kind, id, locked FROM games")

    def locked_in_play(self, kind: str, id: str) -> int:
        """How many cells are locked in the game of this deal that was played last, if any is."""
        query = "SELECT locked FROM games WHERE kind = ? AND id = ? AND started ORDER BY rowid DESC"
        return next((locked for (locked,) in self._read(query, kind, id)), 0)

    def last_result_number(self) -> int:
        """With this as `since`, a game can tell later whether another copy has ended it."""
        return int(self._read("SELECT coalesce(max(rowid), 0) FROM results")[0][0])

    def last_was_unaided_win(self) -> bool:
        query = "SELECT won, assisted FROM results ORDER BY rowid DESC LIMIT 1"
        return any(won and not assisted for won, assisted in self._read(query))

    def has_ended(self, key: SetupKey, since: int) -> bool:
        query = f"SELECT 1 FROM results NOT INDEXED WHERE rowid > ?4 AND {HAS_KEY} LIMIT 1"
        return bool(self._read(query, *key, since))

    def clock_and_help(self, key: SetupKey, since: int) -> list[tuple[float, int, bool]]:
        """A game's stored seconds, hints and assistance, or nothing if it has ended.

        Until a daily is won, its games share them, whatever cells they have.
        """
        query = f"""SELECT seconds, hints, assisted FROM games WHERE kind = ?1 AND id = ?2
                    AND (locked = ?3 OR kind = '{DAILY}' AND id NOT IN (SELECT day FROM daily_wins))
                    AND NOT EXISTS ({_HAS_ENDED})"""
        return self._read(query, *key, since)

    def save_moves(self, game: SavedGame) -> None:
        self.database.write(lambda db: _put_game(db, game), key=("moves", game.key))

    def save_clock_and_help(self, game: SavedGame, since: int) -> None:
        """Keep the stored moves, which may be another copy's, and bring back no game that ended."""

        def change(db: sqlite3.Connection) -> None:
            if db.execute(_HAS_ENDED, (*game.key, since)).fetchall():
                return
            if not game.started:
                db.execute(_FORGET_LOOKS)
            if db.execute(_ADD_CLOCK_AND_HELP, game._asdict()).rowcount:
                _put_setting(db, _LAST_GAME, game.key)
            else:
                _put_game(db, game)

        self.database.write(change, ("clock", game.key), Sync.WITH_THE_NEXT)

    def discard_damaged(self, game: SavedGame) -> None:
        """Drop a game that cannot be resumed. The file that is set aside still holds it."""
        self.database.set_aside()
        self.database.write(lambda db: db.execute(_DELETE_GAME, game.key))

    def forget_untouched(self, key: SetupKey) -> None:
        self.database.write(lambda db: db.execute(f"{_DELETE_GAME} AND NOT started", key))

    def add_result(self, result: Result, next_attempt: SavedGame | None = None) -> None:
        """Finish a game: it goes, and its result and next attempt come, in one transaction."""

        def change(db: sqlite3.Connection) -> None:
            insert_result(db, _with_stored(db, result))
            db.execute(_DELETE_GAME, result.key)
            if next_attempt:
                _put_game(db, next_attempt)

        self.database.write(change, sync=Sync.AT_ONCE)

    def record(self, kind: str, id: str, locked: int = 0) -> Record:
        query = f"SELECT {', '.join(Record._fields)} FROM records WHERE {HAS_KEY}"
        rows = self._read(query, kind, id, locked)
        return Record(*rows[0]) if rows else Record()

    def records(self, kind: str, id: str) -> dict[int, Record]:
        """By how many cells were locked."""
        query = f"SELECT locked, {', '.join(Record._fields)} FROM records WHERE kind = ? AND id = ?"
        return {locked: Record(*rest) for locked, *rest in self._read(query, kind, id)}

    def has_medal(self, medal: int) -> bool:
        """Whether it was ever earned on anything but a board."""
        query = "SELECT 1 FROM records WHERE medals & ? AND kind != 'board' LIMIT 1"
        return bool(self._read(query, int(medal)))

    def daily_wins(self, first: date = date.min, last: date = date.max) -> dict[date, Result]:
        """The first win of each daily in a range of days."""
        query = """SELECT day, cells, seconds, moves, hints, assisted, medals, begun, locked
                   FROM daily_wins WHERE day BETWEEN ? AND ? ORDER BY day"""
        return {
            date.fromisoformat(day): Result(DAILY, day, True, *rest)
            for day, *rest in self._read(query, first.isoformat(), last.isoformat())
        }

    def next_streak(self, day: date) -> tuple[date, date] | None:
        """The first and last day of the earliest streak that does not end before this day."""
        query = """SELECT first_day, last_day FROM daily_streaks
                   WHERE last_day >= ? ORDER BY last_day LIMIT 1"""
        for first, last in self._read(query, day.isoformat()):
            return date.fromisoformat(first), date.fromisoformat(last)
        return None

    def history(
        self,
        count: int,
        *,
        before: int | None = None,
        state: State | None = None,
        setup: tuple[str, str] | None = None,
    ) -> list[Attempt]:
        """Games numbered below `before`, the latest first. `setup` is a kind and an id."""
        where = "number BETWEEN 1 AND ?" + " AND kind = ? AND id = ?" * bool(setup)
        values = (before or _NO_LIMIT) - 1, *(setup or ()), count
        order = "ORDER BY number DESC LIMIT ?"
        found: list[Attempt] = []
        if state in (None, State.UNFINISHED):
            found += starmap(SavedGame, self._read(f"{_GAMES} WHERE {where} {order}", *values))
        if state is not State.UNFINISHED:
            where += f" AND won = {state is State.WON}" * bool(state)
            found += starmap(Result, self._read(f"{_RESULTS} WHERE {where} {order}", *values))
        return sorted(found, key=attrgetter("number"), reverse=True)[:count]

    def every_game(self) -> Iterator[Attempt]:
        """The latest first, in little memory however many there are."""
        games = self.history(_GAMES_A_READ)
        while games:
            yield from games
            games = self.history(_GAMES_A_READ, before=games[-1].number)

    def undecided(self) -> SetupKey | None:
        """A setup whose games count only because nobody knows yet whether it can be won."""
        for table in ("games", "results"):
            query = f"""SELECT kind, id, locked FROM {table} WHERE practice IS NULL AND number > 0
                        ORDER BY number DESC LIMIT 1"""
            for kind, id, locked in self._read(query):
                return kind, id, locked
        return None

    def decide(self, key: SetupKey, *, is_practice: bool) -> None:
        """Say of every game of a setup that it is practice, or that it counts."""

        def change(db: sqlite3.Connection) -> None:
            if is_practice:
                make_practice(db, key)
            for table in ("games", "results"):
                db.execute(f"UPDATE {table} SET practice = 0 WHERE {_UNDECIDED}", key)

        self.database.write(change)

    def is_practice(self, key: SetupKey) -> bool:
        """Whether any game of this setup was."""
        played = f"SELECT 1 FROM results WHERE {HAS_KEY} AND practice = 1"
        in_play = f"SELECT 1 FROM games WHERE {HAS_KEY} AND practice = 1"
        return bool(self._read(f"{played} UNION ALL {in_play} LIMIT 1", *key))

    def finished_lessons(self) -> set[str]:
        return {name for (name,) in self._read("SELECT name FROM lessons")}

    def finish_lesson(self, name: str) -> None:
        self.database.write(lambda db: db.execute("REPLACE INTO lessons VALUES (?)", (name,)))

    def kiosk_days(self) -> dict[str, KioskDay]:
        """A kiosk's counts by ISO date, oldest first."""
        query = f"SELECT day, {', '.join(KioskDay._fields)} FROM kiosk_days ORDER BY day"
        return {day: KioskDay(*counts) for day, *counts in self._read(query)}

    def add_to_kiosk_day(
        self, day: str, *, visits: int = 0, played: int = 0, won: int = 0, seconds: float = 0
    ) -> None:
        row = {"day": day} | KioskDay(visits, played, won, seconds)._asdict()
        sums = ", ".join(f"{name} = {name} + :{name}" for name in KioskDay._fields)
        change = f"INSERT INTO kiosk_days {values_for(row)} ON CONFLICT (day) DO UPDATE SET {sums}"
        self.database.write(lambda db: db.execute(change, row))

    def clear_kiosk_times(self, day: str) -> None:
        self.database.write(lambda db: db.execute("DELETE FROM kiosk_times WHERE day = ?", (day,)))

    def kiosk_times(self, day: str) -> list[tuple[float, int]]:
        """The day's best seconds and moves."""
        query = "SELECT seconds, moves FROM kiosk_times WHERE day = ? ORDER BY seconds LIMIT ?"
        return self._read(query, day, KIOSK_TIMES_KEPT)

    def add_kiosk_time(self, day: str, seconds: float, moves: int) -> None:
        def change(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM kiosk_times WHERE day < ?", (day,))
            row = {"day": day, "seconds": seconds, "moves": moves}
            db.execute(f"INSERT INTO kiosk_times {values_for(row)}", row)

        self.database.write(change)
