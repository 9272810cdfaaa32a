"""What a deal is called, what it needs, and a result to share."""

from collections.abc import Sequence

from game.language import _, ngettext, pgettext
from game.play.coaching.coach import CellsNeeded
from game.play.records.daily import is_late
from game.play.records.medals import Medal
from game.play.settings import SURPRISE
from game.play.setup import Kind, Setup
from game.rules import USUAL_CELLS
from game.storage.rows import Record, Result
from game.text.times import clock_text, short_date


def title(setup: Setup) -> str:
    if setup.locked:
        return ngettext(
            "{deal} with {n} cell", "{deal} with {n} cells", setup.cells, deal=_name(setup)
        )
    return _name(setup)


def _name(setup: Setup) -> str:
    if day := setup.day:
        return _("Daily, {date}", date=short_date(day))
    if setup.kind is Kind.LEVEL:
        return _("Level {number}", number=setup.id)
    return _("Deal {number}", number=setup.id) if setup.kind is Kind.DEAL else _("Your board")


def difficulty(cells: int) -> str:
    return {
        1: _("Gentle: needs 1 cell"),
        2: _("Fair: needs 2 cells"),
        3: _("Hard: needs 3 cells"),
        4: _("A real fight: needs 4 cells"),
        SURPRISE: _("Surprise: any winnable deal"),
    }[cells]


def medal_name(medal: Medal) -> str:
    return {
        Medal.WON: pgettext("medal", "Won"),
        Medal.UNAIDED: _("Unaided"),
        Medal.PAR: _("At par"),
        Medal.MIN_CELLS: _("Fewest cells"),
        Medal.NO_UNDO: _("No undo"),
    }[medal]


def needs(cells: int) -> str:
    return ngettext("Needs {n} cell", "Needs {n} cells", cells) if cells else _("Needs no cells")


def par_text(par: int, is_shortest: bool) -> str:
    if is_shortest:
        # Translators: it is proved that no win of this deal takes fewer moves than its par.
        return _("Par {par}, the shortest possible", par=par)
    return _("Par {par}", par=par)


def cells_text(known: CellsNeeded, cells: int = USUAL_CELLS) -> str:
    if known.exactly is not None and known.exactly <= cells:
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


def days_in_a_row(days: int) -> str:
    """Of dailies. A run of wins is a streak."""
    return ngettext("{n} day in a row", "{n} days in a row", days)


def share_text(
    setup: Setup, win: Result | None, par: int | None, days: int = 0, best: Record | None = None
) -> str:
    """With no win, it is an invitation to play the deal, and to beat the player's `best`."""
    lines = [
        {
            Kind.DAILY: _("Birch FreeCell daily {date}", date=setup.id),
            Kind.LEVEL: _("Birch FreeCell level {number}", number=setup.id),
            Kind.DEAL: _("Birch FreeCell deal {number}", number=setup.id),
            Kind.BOARD: _("Birch FreeCell board"),
        }[setup.kind]
    ]
    needed = win.cells if win else setup.known_cells
    facts = [] if needed is None else [needs(needed)]
    if setup.locked:
        facts.append(ngettext("Played with {n} cell", "Played with {n} cells", setup.cells))
    if par:
        facts.append(par_text(par, setup.par_is_shortest))
    lines.append(", ".join(facts))
    if win:
        lines += _win_lines(win)
    if win and setup.day:
        lines.append(days_in_a_row(days))
    if win:
        lines.append(_to_beat(setup, win.seconds, win.moves))
    elif best and best.best_seconds is not None and best.best_moves is not None:
        lines.append(_to_beat(setup, best.best_seconds, best.best_moves))
    return "\n".join(filter(None, lines))


def _to_beat(setup: Setup, seconds: float, moves: int) -> str:
    time = clock_text(seconds)
    if setup.par_is_shortest and moves == setup.par:
        return _("Can you beat {time}?", time=time)
    return ngettext(
        "Can you beat {time}, or {n} move?", "Can you beat {time}, or {n} moves?", moves, time=time
    )


def _win_lines(win: Result) -> list[str]:
    time = clock_text(win.seconds)
    notes = [ngettext("{n} hint", "{n} hints", win.hints)]
    notes += [_("assisted")] * bool(win.assisted) + [_("late")] * (
        win.kind == Kind.DAILY and is_late(win)
    )
    return [
        ngettext("Won in {time}, {n} move", "Won in {time}, {n} moves", win.moves, time=time),
        ", ".join(notes),
        _("Medals: {names}", names=", ".join(map(medal_name, Medal(win.medals)))),
    ]


def best_times_text(seconds: Sequence[float]) -> str:
    """A kiosk's best times of the day."""
    if not seconds:
        return _("No best time yet today")
    return _("Best today:   {times}", times="   ".join(map(clock_text, seconds)))


def conceded_text(cells: int | None) -> str:
    """For the next deal: a game left at a dead end has no result to tell its difficulty."""
    if not cells:
        return _("The last game counts as lost.")
    return ngettext(
        "The last game counts as lost. That deal needs {n} cell.",
        "The last game counts as lost. That deal needs {n} cells.",
        cells,
    )
