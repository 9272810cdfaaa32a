"""How gestures, the cursor and keys reach the table."""

from collections.abc import Callable

from game.play.commands import Command
from game.play.events import Event, Moved

Send = Callable[[Command], list[Event]]


def has_moved(events: list[Event]) -> bool:
    return any(isinstance(event, Moved) for event in events)
