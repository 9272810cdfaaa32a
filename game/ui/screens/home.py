"""Home."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play import daily
from game.play.player import LEVELS
from game.play.puzzle import Puzzle
from game.play.words import counted
from game.ui.page import Page, grid
from game.ui.screens.daily import DailyScreen, best_times_text
from game.ui.screens.help import HelpScreen
from game.ui.screens.levels import LevelsScreen
from game.ui.screens.numbered import NumberedScreen
from game.ui.screens.screen import Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.statistics import StatisticsScreen
from game.ui.stage import Stage, View
from game.ui.theme import GOLD, SAGE, Face


class HomeScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._today = stage.player.today()

    def back(self) -> None:
        self.focus = "Quit"
        self.rebuild()

    def update(self) -> None:
        if self._today != self.stage.player.today():
            self._today = self.stage.player.today()
            self.rebuild()

    def build(self, page: Page) -> None:
        x, y = (240, 36) if page.portrait else (222, 62)
        page.label("Birch", (x, y + 36), 78, GOLD, Face.TITLE)
        page.label("FreeCell", (x, y + 98), 42, face=Face.TITLE)
        page.picture(self.stage.scenery.fan, (x, y + 244))
        if self.stage.is_kiosk and not page.portrait:
            page.label(best_times_text(self.stage), (x, 424), 17, SAGE, width=380)
        box = FRect(50, 392, 380, 376) if page.portrait else FRect(432, 46, 316, 388)
        self._build_choices(page, box)
        self.prompts(page)

    def _build_choices(self, page: Page, box: FRect) -> None:
        stage, player = self.stage, self.stage.player
        *rows, last = grid(box, 1, 5, 10)
        if puzzle := player.unfinished():
            name = "Continue"
        else:
            level = player.first_unwon_level()
            name, puzzle = "Play", Puzzle.level(level) if level else Puzzle.daily(self._today)
        page.button(
            name, rows[0], partial(stage.play, puzzle), icon="play", note=puzzle.title, primary=True
        )
        won = sum(bool(record.wins) for record in player.level_records().values())
        streak = daily.streak(player.store, self._today)
        is_won = player.store.daily_wins(self._today, self._today)
        today = "Won today" if is_won else f"{self._today:%A}'s deal is waiting"
        choices = (
            ("Levels", "levels", LevelsScreen, f"{won} of {len(LEVELS)} won"),
            (
                "Daily",
                "calendar",
                DailyScreen,
                today + f"  ·  streak {counted(streak, 'day')}" * bool(streak),
            ),
            ("Numbered deal", "number", NumberedScreen, "By number, or at random"),
        )
        for (name, icon, screen, note), row in zip(choices, rows[1:], strict=True):
            page.button(name, row, self._opener(screen), icon=icon, note=note)
        small = [
            ("Statistics", "chart", self._opener(StatisticsScreen)),
            ("Settings", "settings", self._opener(SettingsScreen)),
            ("How to play", "help", self._opener(HelpScreen)),
        ]
        small += [] if stage.is_kiosk else [("Quit", "power", stage.quit)]
        for (name, icon, action), cell in zip(small, grid(last, len(small), 1, 6), strict=True):
            page.button(name, cell, action, icon=icon, stacked=True)

    def _opener(self, screen: Callable[[Stage], View]) -> Callable[[], None]:
        return lambda: self.stage.push(screen(self.stage))
