"""The daily's streak."""

from calendar import monthrange
from datetime import date, timedelta

from game.play.setup import Setup
from game.storage.rows import Result
from game.storage.store import Store

_DAY = timedelta(days=1)


def is_late(win: Result) -> bool:
    return win.begun > win.id


def is_unwon_daily(store: Store, setup: Setup) -> bool:
    return setup.day is not None and not store.daily_wins(setup.day, setup.day)


def is_month_complete(store: Store, day: date) -> bool:
    days = monthrange(day.year, day.month)[1]
    return len(store.daily_wins(day.replace(day=1), day.replace(day=days))) == days


def streak(store: Store, today: date) -> int:
    """Days in a row, each won on the day. A streak stands until a whole day passes with no win.

    Wins after today count too: a player who flies west keeps what was earned.
    """
    days = store.next_streak(today - _DAY)
    if days is None or days[0] > today + _DAY:
        return 0
    return (days[1] - days[0]).days + 1
