"""What a deal is called, what it needs, and the daily's result to share."""

from collections.abc import Sequence

from game.language import _, ngettext
from game.play.coach import CellsNeeded
from game.play.daily import is_late
from game.play.puzzle import Kind, Puzzle
from game.rules import USUAL_CELLS
from game.storage.rows import Result
from game.text.times import clock_text, short_date


def title(puzzle: Puzzle) -> str:
    if day := puzzle.day:
        return _("Daily, {date}", date=short_date(day))
    if puzzle.kind is Kind.LEVEL:
        return _("Level {number}", number=puzzle.id)
    return _("Deal {number}", number=puzzle.id) if puzzle.kind is Kind.DEAL else _("Your board")


def needs(cells: int) -> str:
    return ngettext("Needs {n} cell", "Needs {n} cells", cells) if cells else _("Needs no cells")


def cells_text(known: CellsNeeded) -> str:
    if known.exactly is not None and known.exactly <= USUAL_CELLS:
        return needs(known.exactly)
    if known.exactly is not None:
        return ngettext(
            "Cannot be won: needs {n} cell", "Cannot be won: needs {n} cells", known.exactly
        )
    if known.is_lost:
        return _("Cannot be won")
    if known.at_most is not None:
        return ngettext(
            "Can be won with {n} cell or fewer", "Can be won with {n} cells or fewer", known.at_most
        )
    return _("Cells needed: not known") if known.is_final else _("Counting cells…")


def share_text(win: Result, days_in_a_row: int) -> str:
    notes = [ngettext("{n} hint", "{n} hints", win.hints)]
    notes += [note for note, on in ((_("assisted"), win.assisted), (_("late"), is_late(win))) if on]
    time = clock_text(win.seconds)
    return "\n".join(
        (
            _("Birch FreeCell daily {date}", date=win.id),
            needs(win.cells or 0),
            ngettext("Won in {time}, {n} move", "Won in {time}, {n} moves", win.moves, time=time),
            ", ".join(notes),
            ngettext("Streak: {n} day", "Streak: {n} days", days_in_a_row),
        )
    )


def best_times_text(seconds: Sequence[float]) -> str:
    """A kiosk's best times of the day."""
    if not seconds:
        return _("No best time yet today")
    return _("Best today:   {times}", times="   ".join(map(clock_text, seconds)))
