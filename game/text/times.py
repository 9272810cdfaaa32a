"""Times and dates. The C library's names would follow the system, not the player's choice.

English has its names here, so that it starts without Babel.
"""

from datetime import date
from functools import lru_cache

from game.language import ENGLISH, Noun, capitalised, current, widened

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
# By Unicode's name for the fields that a date shows.
_IN_ENGLISH = {
    "EEEE": "{weekday}",
    "E": "{weekday:.3}",
    "yMMMM": "{month} {year}",
    "MMMMEEEEd": "{weekday} {day} {month}",
    "yMMMd": "{day} {month:.3} {year}",
}
# Babel would answer these with a shortened weekday.
_BY_PATTERN = {"EEEE": "cccc", "MMMMEEEEd": "full"}


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


@lru_cache(maxsize=128)
def _written(day: date, fields: str, code: str) -> str:
    if code == ENGLISH:
        weekday, month = _WEEKDAYS[day.weekday()], _MONTHS[day.month - 1]
        return _IN_ENGLISH[fields].format(weekday=weekday, day=day.day, month=month, year=day.year)
    from babel.dates import format_date, format_skeleton

    if fields in _BY_PATTERN:
        return widened(format_date(day, _BY_PATTERN[fields], code))
    return widened(format_skeleton(fields, day, locale=code))


def first_weekday() -> int:
    """0 is Monday."""
    if current() == ENGLISH:
        return 0
    from babel import Locale

    return Locale.parse(current()).first_week_day


def weekday(day: date) -> Noun:
    return Noun(_written(day, "EEEE", current()))


def short_weekday(day: date) -> str:
    return _written(day, "E", current())


def month_name(day: date) -> Noun:
    """With its year, as it stands in a sentence."""
    return Noun(_written(day, "yMMMM", current()))


def month_and_year(day: date) -> str:
    """As a heading."""
    return capitalised(month_name(day))


def long_date(day: date) -> str:
    """As a heading."""
    return capitalised(_written(day, "MMMMEEEEd", current()))


def short_date(day: date) -> str:
    return _written(day, "yMMMd", current())
