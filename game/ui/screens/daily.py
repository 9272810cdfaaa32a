"""The daily's calendar and streak."""

import calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.play import catalog, daily
from game.play.puzzle import Puzzle
from game.play.words import clock_text, counted
from game.storage.rows import Result
from game.ui.page import Page, grid
from game.ui.screens.screen import Screen
from game.ui.screens.share import ShareScreen
from game.ui.stage import Stage
from game.ui.theme import CREAM, GOLD, SAGE, Face
from game.ui.widgets import Control

FIRST_MONTH = date(2026, 1, 1)


def best_times_text(stage: Stage) -> str:
    """A kiosk's best times of the day."""
    times = stage.saves.kiosk_times(stage.player.today().isoformat())
    listed = "   ".join(clock_text(seconds) for seconds, _ in times)
    return f"Best today:   {listed}" if times else "No best time yet today"


class DailyScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._today = self.chosen = stage.player.today()
        self._month = self.chosen.replace(day=1)
        self.focus = "Play"

    def update(self) -> None:
        today = self.stage.player.today()
        if today != self._today:
            self._today = self.chosen = today
            self._month = today.replace(day=1)
            self.rebuild()

    def build(self, page: Page) -> None:
        self.heading(page, "Daily")
        self._build_month(page, FRect(20, 66, 440, 386))
        self._build_day(
            page, FRect(20, 464, 440, 306) if page.portrait else FRect(472, 66, 308, 386)
        )

    def _build_month(self, page: Page, box: FRect) -> None:
        month = self._month
        page.panel(box)
        page.label(f"{month:%B %Y}", (box.centerx, box.top + 30), 22, face=Face.TITLE)
        earlier, later = ((month + timedelta(days)).replace(day=1) for days in (-1, 31))
        for name, icon, x, other in (
            ("Earlier", "left", box.left + 12, earlier),
            ("Later", "right", box.right - 64, later),
        ):
            turn, exists = partial(self._turn_to, other), FIRST_MONTH <= other <= self._today
            page.button(
                name, (x, box.top + 10, 52, 40), turn, icon=icon, icon_only=True, enabled=exists
            )
        days = list(calendar.Calendar().itermonthdates(month.year, month.month))
        wins = self.stage.player.store.daily_wins(days[0], days[-1])
        cells = grid((box.left + 12, box.top + 80, box.width - 24, 294), 7, len(days) // 7, 5)
        for place, (day, cell) in enumerate(zip(days, cells, strict=True)):
            if place < 7:
                page.label(f"{day:%a}", (cell.centerx, box.top + 66), 14, SAGE)
            if day.month == month.month:
                self._build_date(page, cell, day, wins.get(day))

    def _build_date(self, page: Page, box: FRect, day: date, win: Result | None) -> None:
        if day > self._today:
            page.label(str(day.day), box.center, 17, SAGE)
            return
        choose = partial(self._choose, day)
        ink = page.control(Control, day.isoformat(), box, choose, primary=day == self.chosen).ink
        note = "late" if win and daily.is_late(win) else "today" if day == self._today else ""
        page.label(
            str(day.day),
            (box.centerx, box.centery - (9 if win or note else 0)),
            18,
            ink,
            Face.STRONG,
        )
        if win and not daily.is_late(win):
            page.icon("tick", (box.centerx, box.centery + 12), 19, GOLD if ink == CREAM else ink)
        elif note:
            page.label(note, (box.centerx, box.centery + 11), 13, ink)

    def _build_day(self, page: Page, box: FRect) -> None:
        stage, day, x = self.stage, self.chosen, box.centerx
        store, entry = stage.player.store, catalog.daily(day)
        win = store.daily_wins(day, day).get(day)
        page.panel(box)
        page.label(
            f"{day:%A} {day.day} {day:%B}",
            (x, box.top + 32),
            23,
            face=Face.TITLE,
            width=box.width - 24,
        )
        par = f"  ·  Par {entry.par}" if stage.settings.medals else ""
        page.label(f"Needs {counted(entry.cells, 'cell')}{par}", (x, box.top + 62), 16, SAGE)
        words = "Not won yet" if day == self._today else "A win now is marked late"
        if win:
            how = "Won, assisted," if win.assisted else "Won"
            words = f"{how} in {clock_text(win.seconds)} and {counted(win.moves, 'move')}"
        page.label(words, (x, box.top + 88), 17, width=box.width - 24)
        middle = box.top + 104 + (box.height - 176) / 2
        if stage.is_kiosk:
            page.label(
                best_times_text(stage), (x, middle), 18, GOLD, Face.STRONG, width=box.width - 24
            )
        else:
            page.label(
                str(daily.streak(store, self._today)), (x, middle - 14), 60, GOLD, Face.TITLE
            )
            page.label("day streak", (x, middle + 32), 16, SAGE)
        buttons = grid((box.left + 14, box.bottom - 64, box.width - 28, 50), 2 if win else 1, 1)
        page.button(
            "Play",
            next(buttons),
            lambda: stage.play(Puzzle.daily(day)),
            icon="play",
            primary=not win,
        )
        if win:
            page.button(
                "Share",
                next(buttons),
                lambda: stage.push(ShareScreen(stage, day)),
                icon="share",
                primary=True,
            )

    def _turn_to(self, month: date) -> None:
        self._month = month
        self.rebuild()

    def _choose(self, day: date) -> None:
        self.chosen, self.focus = day, "Play"
        self.rebuild()
