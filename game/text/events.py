"""What the table's events mean, in sentences."""

from game.cards import Card
from game.language import Noun, _, ngettext
from game.play import commands, events
from game.play.coaching.coach import Want
from game.play.coaching.reasons import Purpose, Reason
from game.play.events import DeadEnd, Event
from game.text.cards import card_name
from game.text.refusals import refusal_text


def describe(event: Event) -> str | None:
    """None for an event that the cards show well enough."""
    match event:
        case events.Refused():
            return refusal_text(event)
        case events.Jumped(commands.Reset()):
            return _("Back at the deal. Undo takes that back.")
        case events.Jumped(commands.CatchUp()):
            return _("This game has been continued in another window.")
        case events.NothingToDo(commands.Undo()):
            return _("There is nothing to undo.")
        case events.NothingToDo(commands.SendAllHome()):
            return _("No card can go home.")
        case events.NothingToDo(commands.Redo()):
            return _("There is nothing to redo.")
        case events.NothingToDo(commands.Reset()):
            return _("This is the deal as it was dealt.")
        case events.NoMove(is_solved):
            return (
                _("This one is solved.") if is_solved else _("First take that move back with Undo.")
            )
        case events.HelpCosts():
            return help_cost()
        case events.Searching(Want.HINT):
            return _("Looking for a win…")
        case events.Searching(Want.BLAME):
            return _("Looking for the last position that can be won…")
        case events.AimReady():
            return _("Hint again shows the move.")
        case events.HintReady():
            return _("Hint again plays it.")
        case events.Rescued(steps, is_sure):
            return _rescue(steps, is_sure)
    return None


def help_cost() -> str:
    return _("With help, this game earns one medal and no best time. Press again to go on.")


def reason_text(reason: Reason) -> str:
    if reason.only_starts:
        return {
            Purpose.FREES_CARD: lambda: _("Starts to free the {card}.", card=_card(reason)),
            Purpose.EMPTIES_COLUMN: lambda: _("Starts to empty a column."),
            Purpose.UNCOVERS_BASE: lambda: _(
                "Starts to uncover the {card}, to build on it.", card=_card(reason)
            ),
        }[reason.purpose]()
    return {
        Purpose.FREES_CARD: lambda: _("Frees the {card}.", card=_card(reason)),
        Purpose.EMPTIES_COLUMN: lambda: _("Empties a column."),
        Purpose.UNCOVERS_BASE: lambda: _("Uncovers the {card} to build on.", card=_card(reason)),
        Purpose.MAKES_PLACE: lambda: _("Makes a place for the {card}.", card=_card(reason)),
        Purpose.FREES_CELL: lambda: _("Frees a cell."),
        Purpose.GOES_HOME: lambda: _("The {card} can go home.", card=_card(reason)),
        Purpose.WINS: lambda: _("Leads to a win."),
    }[reason.purpose]()


def aim_text(reason: Reason) -> str:
    return {
        Purpose.FREES_CARD: lambda: _("Try to free the {card}.", card=_card(reason)),
        Purpose.EMPTIES_COLUMN: lambda: _("Try to empty a column."),
        Purpose.UNCOVERS_BASE: lambda: _(
            "Try to uncover the {card}, to build on it.", card=_card(reason)
        ),
        Purpose.MAKES_PLACE: lambda: _("Try to make a place for the {card}.", card=_card(reason)),
        Purpose.FREES_CELL: lambda: _("Try to free a cell."),
        Purpose.GOES_HOME: lambda: _("Look for a card that can go home."),
        Purpose.WINS: lambda: _("This can still be won."),
    }[reason.purpose]()


def _card(reason: Reason) -> Noun:
    assert reason.card is not None
    return card_name(reason.card)


def dead_end_text(dead_end: DeadEnd, movable: frozenset[Card] = frozenset()) -> str:
    """`movable` is the cards that can still move in a game that is over."""
    if dead_end is DeadEnd.OVER and movable:
        why = _("Every move that is left leads nowhere.")
        if len(movable) == 1:
            card = card_name(*movable)
            why = _("Only the {card} can still move, and that leads nowhere.", card=card)
        return " ".join([_("Game over."), why])
    return {
        DeadEnd.OVER: _("There are no moves left."),
        DeadEnd.LOST: _("This position cannot be won."),
        DeadEnd.TOO_FEW_CELLS: _("This deal cannot be won."),
        DeadEnd.NO_WIN_FOUND: _("No win was found. This position has probably gone wrong."),
    }[dead_end]


def _rescue(steps: int | None, is_sure: bool) -> str:
    if steps is None and is_sure:
        return _("This deal cannot be won.")
    if steps is None:
        return _("No position that can be won was found.")
    if not steps:
        return _("No rescue is needed: this can still be won.")
    if is_sure:
        return ngettext(
            "Back {n} move, to the last position that can be won.",
            "Back {n} moves, to the last position that can be won.",
            steps,
        )
    return ngettext(
        "Back {n} move, to the last position known to be winnable.",
        "Back {n} moves, to the last position known to be winnable.",
        steps,
    )
