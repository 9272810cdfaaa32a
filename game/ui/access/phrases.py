"""What is on a screen, as phrases."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.language import _, pgettext
from game.play.table import move_to
from game.rules import COLUMNS
from game.text import spoken
from game.text.pads import symbol_name
from game.ui.pictures.text import SYMBOL
from game.ui.screens.screen import Screen
from game.ui.widgets.controls import Control
from game.ui.widgets.focus import focused
from game.ui.widgets.page import Page

Phrases = list[str]
_BREAK = re.compile(r"\s*[·\n]\s*")


class Spot(NamedTuple):
    """What the focus, the cursor or the highlight is on."""

    id: object
    phrases: Phrases
    is_cursor: bool = False


def as_speech(phrases: Iterable[str]) -> str:
    """A line for each, ending in a mark at which a voice pauses. A pad's buttons get names."""
    named = (SYMBOL.sub(lambda it: symbol_name(it[0]), phrase) for phrase in phrases)
    lines = [line for phrase in named for line in _BREAK.split(phrase.strip()) if line]
    return "\n".join(line if line[-1] in ".,:;?!…" else f"{line}." for line in lines)


def of_control(control: Control) -> Phrases:
    # Translators: spoken after the name of a button that would do nothing now.
    state = control.key if control.enabled else _("unavailable")
    note = "" if control.note in control.spoken else control.note
    return [it for it in (control.spoken or control.label, control.value, note, state) if it]


def _with_place(control: Control, page: Page) -> Phrases:
    ids = [it.id for it in page.reading_order]
    if control.id not in ids or len(ids) == 1:
        return of_control(control)
    number, count = ids.index(control.id) + 1, len(ids)
    # Translators: spoken after a button's name. It is the third of eight buttons, say.
    place = pgettext("place", "{number} of {count}", number=number, count=count)
    return [*of_control(control), place]


def spot_of(screen: Screen) -> Spot | None:
    if control := focused((page := screen.page()).controls, screen.focus):
        return Spot(control.id, _with_place(control, page))
    if screen.cursor is None or screen.cursor.table.is_over:
        return None
    table, run = screen.cursor.table, screen.cursor.run
    if table.inspected:
        return Spot(table.inspected, [*spoken.inspected(table.position, table.inspected)])
    if not screen.cursor.is_shown:
        return None
    if table.held and table.held.place != run.place:
        move = move_to(table.position, table.held, run.place)
        offer = spoken.offer_text(table.position, table.held, move)
        return Spot(run.place, [*offer], is_cursor=True)
    return Spot(run, [spoken.run_text(table.position, table.held or run)], is_cursor=True)


def status_of(screen: Screen) -> Phrases:
    if (table := screen.table) and table.hint:
        return [*screen.status(), *spoken.hint_text(table.position, table.hint, reasons=False)]
    return screen.status()


def lines_of(screen: Screen) -> list[Phrases]:
    """All of it: its words, its cards, and its controls."""
    words = screen.words()
    lines = [[line] for line in words]
    if board := screen.board:
        lines += [[*spoken.cells(board)], [*spoken.foundations(board)]]
        lines += [[*spoken.column(board, place)] for place in COLUMNS]
        lines += [[*spoken.needed(board)], [it for it in status_of(screen) if it not in words]]
    page = screen.page()
    lines += [_with_place(part, page) for part in page.parts if isinstance(part, Control)]
    return [line for line in lines if line]
