"""The sound of each of the table's events."""

from game.play import events
from game.rules import Area, Refusal


def sound_of(event: events.Event) -> str | None:
    match event:
        case events.PickedUp():
            return "pick"
        case events.Moved(_, moves) if moves[0].target.area is Area.CELL:
            return "cell"
        case events.Moved() | events.PutBack():
            return "place"
        case events.Jumped():
            return "undo"
        case events.Refused(reason=Refusal.TOO_LONG):
            return "shake"
        case events.Refused() | events.NothingToDo():
            return "nudge"
        case events.AimReady() | events.HintReady():
            return "hint"
        case events.Judged(is_solved):
            return "medal" if is_solved else "shake"
        case events.NoHint():
            return "lost"
    return None
