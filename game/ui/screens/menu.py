"""The pause menu, which reaches every action."""

from collections.abc import Callable

from pygame import FRect

from game.play.coach import Coach
from game.ui.input.intents import Command, Intent
from game.ui.page import Page, grid
from game.ui.screens.cards import Tool
from game.ui.screens.demo import ShowMeScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.help import HelpScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Overlay
from game.ui.screens.settings import SettingsScreen
from game.ui.stage import Stage, View
from game.ui.table.actions import Actions
from game.ui.table.adviser import Adviser
from game.ui.theme import NIGHT, SAGE, Face


class MenuScreen(Overlay):
    def __init__(self, stage: Stage, table: View, actions: Actions, adviser: Adviser) -> None:
        super().__init__(stage, table)
        self._actions, self._adviser, self._game = actions, adviser, actions.game

    def handle(self, intent: Intent) -> None:
        super().handle(Command.BACK if intent is Command.MENU else intent)

    def build(self, page: Page) -> None:
        tools, columns = self._tools(), 2 if page.portrait else 3
        rows = -(-len(tools) // columns)
        box = FRect(0, 0, 440 if page.portrait else 640, 156 + rows * 54)
        box.center = (page.middle, page.height / 2 - 6)
        page.panel(box, NIGHT)
        page.label("Paused", (box.centerx, box.top + 32), 29, face=Face.TITLE)
        page.label(self._game.puzzle.title, (box.centerx, box.top + 61), 15, SAGE)
        inside = FRect(box.left + 18, box.top + 84, box.width - 36, 50)
        page.button("Resume", inside, self.back, icon="play", primary=True)
        cells = grid((inside.left, inside.bottom + 12, inside.width, rows * 54 - 8), columns, rows)
        for tool, cell in zip(tools, cells, strict=False):
            page.button(tool.name, cell, tool.action, icon=tool.icon, enabled=tool.enabled)
        self.prompts(page)

    def _tools(self) -> list[Tool]:
        stage, game, history = self.stage, self._game, self._game.history
        coach, has_moved = self._adviser.coach, not history.now.is_reset
        following = stage.player.next_puzzle(game.puzzle)
        screen = "Leave fullscreen" if stage.window.is_fullscreen else "Fullscreen"
        tools = [
            Tool("Redo", "redo", self._at_table(self._actions.redo), enabled=history.can_redo),
            Tool("Reset", "reset", self._at_table(self._actions.reset), enabled=has_moved),
            Tool("Replay", "cards", self._replay, enabled=game.started),
            Tool("Rescue", "rescue", self._at_table(self._adviser.rescue), enabled=has_moved),
            Tool("Review", "chart", self._over_table(ReviewScreen, coach), enabled=has_moved),
            Tool("Show me", "eye", self._over_table(ShowMeScreen, coach)),
            Tool("New deal", "plus", lambda: stage.play(stage.player.random_deal())),
            Tool(
                "Next deal",
                "right",
                lambda: stage.play(following or game.puzzle),
                enabled=bool(following),
            ),
            Tool("Give up", "flag", self._ask_to_give_up, enabled=game.started),
            Tool("Settings", "settings", lambda: stage.push(SettingsScreen(stage))),
            Tool("How to play", "help", lambda: stage.push(HelpScreen(stage))),
            Tool("Home", "home", stage.go_home),
        ]
        if not stage.is_kiosk:
            tools += [
                Tool(screen, "screen", stage.toggle_fullscreen),
                Tool("Quit", "power", stage.quit),
            ]
        switched_on = {"Rescue": stage.settings.rescue, "Review": stage.settings.review}
        return [tool for tool in tools if switched_on.get(tool.name, True)]

    def _at_table(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.stage.pop()
            action()

        return act

    def _over_table(
        self, screen: Callable[[Stage, Coach], View], coach: Coach
    ) -> Callable[[], None]:
        return self._at_table(lambda: self.stage.push(screen(self.stage, coach)))

    def _confirm(self, title: str, answer: str, action: Callable[[], None]) -> None:
        question = (title, "This game will count as lost.")
        self.stage.push(Dialog(self.stage, self.behind, question, ("Keep playing", answer), action))

    def _replay(self) -> None:
        def start_afresh() -> None:
            self.stage.sit_down(self.stage.player.start_afresh(self._game))

        self._confirm("Start afresh?", "Start afresh", start_afresh)

    def _ask_to_give_up(self) -> None:
        self._confirm("Give up?", "Give up", self._give_up)

    def _give_up(self) -> None:
        self.stage.player.give_up(self._game)
        self.stage.show(ResultScreen(self.stage, self._adviser.coach))
