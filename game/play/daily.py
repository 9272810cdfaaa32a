"""The daily's streak and the text that is shared."""

from datetime import date

from game.play.puzzle import Kind
from game.play.words import clock_text, counted
from game.storage.rows import Result
from game.storage.store import Store

_DAYS_PER_QUERY = 64


def is_late(win: Result) -> bool:
    return win.begun > win.id


def first_wins(store: Store, first: date, last: date) -> dict[date, Result]:
    wins = store.first_wins(Kind.DAILY, first.isoformat(), last.isoformat())
    return {date.fromisoformat(day): win for day, win in wins.items()}


def _unbroken_days(store: Store, start: int, direction: int) -> int:
    """How many days in a row, from the day with this ordinal, were won on the day."""
    days = 0
    while True:
        near = start + days * direction
        ordinals = range(near, near + _DAYS_PER_QUERY * direction, direction)
        first, last = sorted(date.fromordinal(ordinals[end]) for end in (0, -1))
        wins = first_wins(store, first, last)
        for ordinal in ordinals:
            win = wins.get(date.fromordinal(ordinal))
            if win is None or is_late(win):
                return days
            days += 1


def streak(store: Store, today: date) -> int:
    """Wins after today count too: a player who flies west keeps what was earned."""
    ordinal = today.toordinal()
    return _unbroken_days(store, ordinal - 1, -1) + _unbroken_days(store, ordinal, 1)


def share_text(win: Result, days_in_a_row: int) -> str:
    notes = [note for note, on in (("assisted", win.assisted), ("late", is_late(win))) if on]
    return "\n".join(
        (
            f"Birch FreeCell daily {win.id}",
            f"Needs {counted(win.cells or 0, 'cell')}",
            f"Won in {clock_text(win.seconds)}, {counted(win.moves, 'move')}",
            ", ".join([counted(win.hints, "hint"), *notes]),
            f"Streak: {counted(days_in_a_row, 'day')}",
        )
    )
