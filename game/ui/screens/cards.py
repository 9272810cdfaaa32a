"""The base of every screen that shows cards on the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import rank_of
from game.play.game import Game
from game.rules import Position
from game.ui.input.intents import Device
from game.ui.loop import STEP
from game.ui.page import Page
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.table.layout import Layout
from game.ui.table.motion import Motion


class Tool(NamedTuple):
    """A button beside the table, and its key and gamepad button."""

    name: str
    icon: str
    action: Callable[[], object]
    key: str = ""
    pad: str = ""
    enabled: bool = True
    primary: bool = False


class CardsScreen(Screen):
    EXTRA_FOOTER = 0.0

    def __init__(self, stage: Stage, position: Position) -> None:
        super().__init__(stage)
        self.motion = Motion(stage.scenery.layout(self.EXTRA_FOOTER), position)
        self._follow_settings()

    @property
    def layout(self) -> Layout:
        return self.motion.layout

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving

    def rebuild(self) -> None:
        self._follow_settings()
        super().rebuild()

    def update(self) -> None:
        card = self.motion.update()
        if card is not None:
            self.stage.speaker.play(f"home{rank_of(card)}")

    def keep_time(self, game: Game) -> None:
        """While a daily's cards show, its clock runs even out of focus."""
        if self.stage.has_focus or game.puzzle.day:
            game.tick(STEP)

    def add_tools(self, page: Page, tools: Sequence[Tool]) -> None:
        for tool, rect in zip(tools, self.layout.button_rects(len(tools)), strict=True):
            page.button(
                tool.name,
                page.box_of(rect),
                tool.action,
                icon=tool.icon,
                key=self.key_name(tool.key, tool.pad),
                enabled=tool.enabled,
                primary=tool.primary,
                stacked=True,
                focusable=False,
            )

    def key_name(self, key: str, pad: str) -> str:
        return {Device.KEYBOARD: key, Device.GAMEPAD: pad}.get(self.stage.device, "")

    def _follow_settings(self) -> None:
        settings, old = self.stage.settings, self.layout
        self.motion.speed, self.motion.reduced = settings.speed, settings.reduced_motion
        new = self.stage.scenery.layout(self.EXTRA_FOOTER)
        if (new.size, new.left_handed, new.index) != (old.size, old.left_handed, old.index):
            self.motion.settle(new)
