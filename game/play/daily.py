"""The daily's streak and the text that is shared."""

from datetime import date, timedelta

from game.play.words import clock_text, counted
from game.storage.rows import Result
from game.storage.store import Store

_DAY = timedelta(days=1)


def is_late(win: Result) -> bool:
    return win.begun > win.id


def streak(store: Store, today: date) -> int:
    """Days in a row, each won on the day. A streak stands until a whole day passes with no win.

    Wins after today count too: a player who flies west keeps what was earned.
    """
    days = store.next_streak(today - _DAY)
    if days is None or days[0] > today + _DAY:
        return 0
    return (days[1] - days[0]).days + 1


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
