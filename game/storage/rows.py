"""What is stored, and which values make sense. Fields are named as their columns are."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from game.storage.errors import DamagedFileError

DAILY = "daily"
# The period of the sums over all days. The other periods are single days.
EVER = "ever"
# In a history's text, "<2" says that two steps were undone and replaced.
UNDO_MARK = "<"
KINDS = ("level", DAILY, "deal", "board")
_LARGEST = 10**10

# A setup's kind, its id, and how many of its cells are locked.
SetupKey = tuple[str, str, int]


class State(StrEnum):
    UNFINISHED = "unfinished"
    LOST = "lost"
    WON = "won"


class SavedGame(NamedTuple):
    """An unfinished attempt. `cells` is how many the deal needs, `locked` how many are not in use.

    Games are numbered from 1 in the order of their first moves. Only the store gives out numbers.
    `practice` is None while nobody knows whether the deal can be won, and such a game counts.
    `undos` is None for a game that was begun before they were counted.
    """

    kind: str
    id: str
    started: bool
    cells: int | None
    seconds: float
    hints: int
    assisted: bool
    begun: str
    cursor: int
    history: str
    locked: int = 0
    number: int = 0
    practice: bool | None = False
    undos: int | None = None

    @property
    def key(self) -> SetupKey:
        return self.kind, self.id, self.locked

    @property
    def state(self) -> State:
        return State.UNFINISHED


class Result(NamedTuple):
    """One finished attempt. `history` is empty where version 1 kept no moves."""

    kind: str
    id: str
    won: bool
    cells: int | None
    seconds: float
    moves: int
    hints: int
    assisted: bool
    medals: int
    begun: str
    locked: int = 0
    number: int = 0
    cursor: int = 0
    history: str = ""
    practice: bool | None = False
    undos: int | None = None
    par: int | None = None

    @property
    def key(self) -> SetupKey:
        return self.kind, self.id, self.locked

    @property
    def state(self) -> State:
        return State.WON if self.won else State.LOST


Attempt = SavedGame | Result


class Record(NamedTuple):
    """The best of all attempts at one setup."""

    wins: int = 0
    best_seconds: float | None = None
    best_moves: int | None = None
    medals: int = 0


class Totals(NamedTuple):
    """Running sums, so that statistics never read every result.

    `with_par` counts the unaided wins that had a par, and `over_par` their moves beyond it.
    """

    played: int = 0
    won: int = 0
    unaided: int = 0
    unaided_seconds: float = 0.0
    best_seconds: float | None = None
    with_par: int = 0
    over_par: int = 0

    def plus(self, other: "Totals") -> "Totals":
        bests = [it.best_seconds for it in (self, other) if it.best_seconds is not None]
        return Totals(
            self.played + other.played,
            self.won + other.won,
            self.unaided + other.unaided,
            self.unaided_seconds + other.unaided_seconds,
            min(bests, default=None),
            self.with_par + other.with_par,
            self.over_par + other.over_par,
        )


class KioskDay(NamedTuple):
    visits: int = 0
    played: int = 0
    won: int = 0
    seconds: float = 0.0


def values_for(columns: Collection[str]) -> str:
    """The end of an INSERT whose parameters are named as its columns are."""
    return f"({', '.join(columns)}) VALUES (:{', :'.join(columns)})"


def _is_count(value: object, most: int = _LARGEST) -> bool:
    return isinstance(value, int) and 0 <= value <= most


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and abs(value) <= _LARGEST


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= _LARGEST


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value.isascii()


def _is_day(value: Any) -> bool:
    try:
        return bool(date.fromisoformat(value).isoformat() == value)
    except (ValueError, TypeError):
        return False


# By column name.
CHECKS: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("started", "hints", "assisted", "cursor", "moves"), _is_count),
    **dict.fromkeys(("played", "won", "wins", "unaided", "streak", "best_streak"), _is_count),
    **dict.fromkeys(("number", "deal", "met", "visits"), _is_count),
    **dict.fromkeys(("since", "with_par", "surprise"), _is_count),
    **dict.fromkeys(("par", "undos", "best_moves"), lambda it: it is None or _is_count(it)),
    "practice": (None, 0, 1).__contains__,
    "period": lambda value: value == EVER or _is_day(value),
    **dict.fromkeys(("solved", "misses", "is_final"), _is_count),
    **dict.fromkeys(("findings", "board", "code"), _is_text),
    "mistakes": _is_text,
    "accuracy": lambda value: value is None or _is_count(value, 100),
    "due": _is_day,
    **dict.fromkeys(("first_number", "last_number", "over_par"), _is_whole),
    **dict.fromkeys(("name", "value", "id", "history", "band"), _is_text),
    **dict.fromkeys(("begun", "day", "first_day", "last_day"), _is_day),
    **dict.fromkeys(("seconds", "unaided_seconds"), _is_time),
    "kind": KINDS.__contains__,
    "medals": lambda value: _is_count(value, 0b11111),
    "locked": lambda value: _is_count(value, 7),
    "cells": lambda value: value is None or _is_count(value, 7),
    "best_seconds": lambda value: value is None or _is_time(value),
}


def check_rows(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """SQLite keeps no checksums, and lets any column hold any value."""
    values = dict(zip(columns, zip(*rows, strict=True), strict=False))
    for seconds, moves in zip(
        values.get("best_seconds", ()), values.get("best_moves", ()), strict=False
    ):
        if (seconds is None) != (moves is None):
            raise DamagedFileError("a record is half there")
    for column, each in values.items():
        # Most columns hold few different values.
        if column in CHECKS and not all(map(CHECKS[column], set(each))):
            raise DamagedFileError(f"a value of {column!r} makes no sense")


def check_row(columns: Sequence[str], row: Sequence[object]) -> None:
    check_rows(columns, [row])
