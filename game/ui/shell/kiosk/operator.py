"""A kiosk operator's panel: the counts, and what only staff may do."""

from datetime import timedelta
from functools import partial

from pygame import FRect

from game.language import _, number
from game.play.player import Player
from game.storage.rows import KioskDay
from game.text.times import short_date
from game.ui.requests import Go, Say
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, SAGE, Face
from game.ui.widgets.figures import table_row
from game.ui.widgets.page import Action, Page, grid

DAYS_SHOWN = 7


class OperatorScreen(Screen):
    def __init__(self, context: Context, operator: Player, close: Action, quit: Action) -> None:
        super().__init__(context)
        self._operator, self._close, self._quit = operator, close, quit
        self._days = operator.store.kiosk_days()
        self._weeks_back = 0
        # The button that must be pressed once more, because what it does cannot be undone.
        self._asking = ""

    def back(self) -> None:
        self._close()

    def build(self, page: Page) -> None:
        self.heading(page, _("For staff"))
        area = FRect(20, 76, 440, 380) if page.portrait else FRect(30, 68, 480, 380)
        side = FRect(20, 470, 440, 290) if page.portrait else FRect(524, 68, 246, 380)
        settings, clear, quit, done = grid(side, 1, 4, 10)
        note, act = _("What each visit starts with"), self.asking(Go.SETTINGS)
        page.button("settings", _("Settings"), settings, act, icon="settings", note=note)
        for id, label, icon, note, cell, action in (
            (
                "clear",
                _("Clear today's times"),
                "erase",
                _("The daily's best five"),
                clear,
                self._clear,
            ),
            ("quit", _("Quit"), "power", _("Stops the game"), quit, self._quit),
        ):
            note = _("Press again if you are sure") if self._asking == id else note
            page.button(id, label, cell, partial(self._confirm, id, action), icon=icon, note=note)
        note = _("Back to the visitors")
        page.button("done", _("Done"), done, self.back, icon="tick", note=note, primary=True)
        self._build_counts(page, area)

    def _build_counts(self, page: Page, area: FRect) -> None:
        page.panel(area)
        last = self._operator.today() - timedelta(self._weeks_back * DAYS_SHOWN)
        days = [last - timedelta(n) for n in range(DAYS_SHOWN)]
        nothing = KioskDay(0, 0, 0, 0)
        whole = KioskDay._make(map(sum, zip(nothing, *self._days.values(), strict=True)))
        rows = [("", _("Visits"), _("Games"), _("Wins"), _("Minutes"))]
        rows += [
            (short_date(day), *_figures(self._days.get(day.isoformat(), nothing))) for day in days
        ]
        rows.append((_("All days"), *_figures(whole)))
        lines = grid((area.left + 16, area.top + 10, area.width - 32, 306), 1, len(rows), 0)
        for row, line in zip(rows, lines, strict=True):
            colour = SAGE if row is rows[0] else GOLD if row is rows[-1] else CREAM
            cells = grid((line.left + 110, line.top, line.width - 110, line.height), 4, 1)
            with page.read_as(*(() if row is rows[0] else table_row(rows[0], row))):
                page.label(row[0], line.midleft, 17, colour, Face.STRONG, "midleft", 104)
                for words, cell in zip(row[1:], cells, strict=True):
                    page.label(words, cell.midright, 17, colour, Face.TEXT, "midright", cell.width)
        earlier, later = grid((area.left + 14, area.bottom - 56, area.width - 28, 44), 2, 1)
        has_earlier = any(day < days[-1].isoformat() for day in self._days)
        back, on = partial(self._turn, 1), partial(self._turn, -1)
        page.button("earlier", _("Earlier"), earlier, back, icon="left", enabled=has_earlier)
        page.button("later", _("Later"), later, on, icon="right", enabled=self._weeks_back > 0)

    def _turn(self, weeks: int) -> None:
        self._weeks_back += weeks

    def _confirm(self, id: str, action: Action) -> None:
        self._asking = "" if self._asking == id else id
        if not self._asking:
            action()

    def _clear(self) -> None:
        self._operator.store.clear_kiosk_times(self._operator.today().isoformat())
        self.ask(Say(_("Today's times are cleared.")))


def _figures(day: KioskDay) -> tuple[str, str, str, str]:
    return number(day.visits), number(day.played), number(day.won), number(round(day.seconds / 60))
