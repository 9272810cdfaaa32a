"""The daily's calendar, and the days won in a row."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.language import _, ngettext, pgettext
from game.play.deals import catalog
from game.play.player import Player
from game.play.records import daily
from game.play.setup import Setup
from game.rules import USUAL_CELLS
from game.storage.rows import Result
from game.text.deals import best_times_text, days_in_a_row, needs, par_text
from game.text.times import clock_text, first_weekday, long_date, month_and_year, short_weekday
from game.ui.requests import Play, Share
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, SAGE, Face
from game.ui.widgets.page import Page, grid

FIRST_MONTH = date(2026, 1, 1)


class DailyScreen(Screen):
    """A kiosk shows its `best_times` in place of the days in a row."""

    def __init__(
        self, context: Context, player: Player, best_times: Sequence[float] | None
    ) -> None:
        super().__init__(context)
        self._player, self._best_times = player, best_times
        self._begin_day()

    def update(self) -> None:
        if self._player.today() != self._today:
            self._begin_day()

    def _begin_day(self) -> None:
        self._today = self._player.today()
        self._streak = daily.streak(self._player.store, self._today)
        self._turn_to(self._today.replace(day=1))
        self._choose(self._today)

    def _turn_to(self, month: date) -> None:
        self._month = month
        self._days = list(
            calendar.Calendar(first_weekday()).itermonthdates(month.year, month.month)
        )
        self._wins = self._player.store.daily_wins(self._days[0], self._days[-1])

    def scroll(self, by: int, *, is_page: bool) -> None:
        if not self.turn_sheet(by) and (month := self._month_beside(by)):
            self._turn_to(month)

    def _month_beside(self, by: int) -> date | None:
        month = (self._month + timedelta(31 if by > 0 else -1)).replace(day=1)
        return month if FIRST_MONTH <= month <= self._today else None

    def _choose(self, day: date) -> None:
        self.chosen, self.focus = day, "play"
        self._win = self._wins.get(day)

    def build(self, page: Page) -> None:
        self.heading(page, _("Daily"))
        area = FRect(20, 464, 440, 306) if page.portrait else FRect(472, 66, 308, 386)
        self._build_day(page, area)
        self._build_month(page, FRect(20, 66, 440, 386))

    def _build_month(self, page: Page, area: FRect) -> None:
        month, days = self._month, self._days
        page.panel(area)
        at = area.centerx, area.top + 30
        page.label(month_and_year(month), at, 22, face=Face.TITLE, width=area.width - 140)
        for id, label, icon, x, other in (
            ("earlier", _("Earlier"), "left", area.left + 12, self._month_beside(-1)),
            ("later", _("Later"), "right", area.right - 64, self._month_beside(1)),
        ):
            turn, exists = partial(self._turn_to, other or month), other is not None
            corner = x, area.top + 10, 52, 40
            page.button(id, label, corner, turn, icon=icon, hides_label=True, enabled=exists)
        cells = grid((area.left + 12, area.top + 80, area.width - 24, 294), 7, len(days) // 7, 5)
        for place, (day, cell) in enumerate(zip(days, cells, strict=True)):
            if place < 7:
                at = cell.centerx, area.top + 66
                with page.read_as():
                    page.label(short_weekday(day), at, 14, SAGE, width=cell.width)
            if day.month == month.month:
                with page.read_as():
                    self._build_date(page, cell, day, self._wins.get(day))

    def _build_date(self, page: Page, cell: FRect, day: date, win: Result | None) -> None:
        if day > self._today:
            page.label(str(day.day), cell.center, 17, SAGE)
            return
        choose, is_chosen, (x, y) = partial(self._choose, day), day == self.chosen, cell.center
        is_late = win and daily.is_late(win)
        note = _("late") if is_late else _("today") if day == self._today else ""
        state = _("won late") if is_late else pgettext("day", "won") if win else note
        ink = page.button(
            day.isoformat(),
            str(day.day),
            cell,
            choose,
            is_chosen=is_chosen,
            hides_label=True,
            note=state,
            spoken=", ".join(filter(None, (long_date(day), state))),
        ).ink
        page.label(str(day.day), (x, y - (9 if win or note else 0)), 18, ink, Face.STRONG)
        if win and not is_late:
            page.icon("tick", (x, y + 12), 19, GOLD if ink == CREAM else ink)
        else:
            page.label(note, (x, y + 11), 13, ink, width=cell.width - 4)

    def _build_day(self, page: Page, area: FRect) -> None:
        day, win, x, width = self.chosen, self._win, area.centerx, area.width - 24
        entry = catalog.daily(day)
        page.panel(area)
        page.label(long_date(day), (x, area.top + 32), 23, face=Face.TITLE, width=width)
        par = par_text(entry.par, entry.par_is_shortest)
        facts = [needs(entry.cells)] + [par] * self.context.settings.medals
        page.label("  ·  ".join(facts), (x, area.top + 62), 16, SAGE, width=width)
        page.label(self._outcome(), (x, area.top + 88), 17, width=width)
        middle = area.top + 104 + (area.height - 176) / 2
        if self._best_times is not None:
            times = best_times_text(self._best_times)
            page.label(times, (x, middle), 18, GOLD, Face.STRONG, width=width)
        else:
            with page.read_as(days_in_a_row(self._streak)):
                page.label(str(self._streak), (x, middle - 14), 60, GOLD, Face.TITLE)
                words = ngettext("day in a row", "days in a row", self._streak)
                page.label(words, (x, middle + 32), 16, SAGE, width=width)
        cells = grid((area.left + 14, area.bottom - 64, area.width - 28, 50), 2 if win else 1, 1)
        page.button("play", _("Play"), next(cells), self._play, icon="play", primary=not win)
        if win:
            share = self.asking(Share(Setup.daily(day).with_cells(USUAL_CELLS - win.locked), win))
            page.button("share", _("Share"), next(cells), share, icon="share", primary=True)

    def _outcome(self) -> str:
        if (win := self._win) is None:
            return _("Not won yet") if self.chosen == self._today else _("A win now is marked late")
        time = clock_text(win.seconds)
        if win.assisted:
            return ngettext(
                "Won, assisted, in {time} and {n} move",
                "Won, assisted, in {time} and {n} moves",
                win.moves,
                time=time,
            )
        return ngettext(
            "Won in {time} and {n} move", "Won in {time} and {n} moves", win.moves, time=time
        )

    def _play(self) -> None:
        self.ask(Play(self._player.as_left(Setup.daily(self.chosen))))
