"""The base of every screen that shows cards on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import rank_of
from game.play.game import Game
from game.rules import Position
from game.ui.input.intents import Device
from game.ui.pictures.deck import Deck
from game.ui.scene import STEP
from game.ui.screens.requests import Sound
from game.ui.screens.screen import Screen, View
from game.ui.table.layout import Layout, deck_for, layout_for
from game.ui.table.motion import Motion
from game.ui.widgets.page import Action, Page


class Tool(NamedTuple):
    """A button with an icon, and its key and gamepad button."""

    id: str
    label: str
    icon: str
    action: Action
    key: str = ""
    pad: str = ""
    enabled: bool = True
    primary: bool = False


class CardsScreen(Screen):
    EXTRA_FOOTER = 0.0

    def __init__(self, view: View, position: Position) -> None:
        super().__init__(view)
        self.motion = Motion(layout_for(view.size, view.settings, self.EXTRA_FOOTER), position)
        self.follow(view)

    @property
    def layout(self) -> Layout:
        return self.motion.layout

    @property
    def deck(self) -> Deck:
        return deck_for(self.view.size, self.view.settings)

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving

    def follow(self, view: View) -> None:
        super().follow(view)
        self.motion.speed, self.motion.reduced = view.settings.speed, view.settings.reduced_motion
        old, new = self.layout, layout_for(view.size, view.settings, self.EXTRA_FOOTER)
        if (new.size, new.left_handed, new.index) != (old.size, old.left_handed, old.index):
            self.motion.settle(new)

    def update(self) -> None:
        super().update()
        if (card := self.motion.update()) is not None:
            self.ask(Sound(f"home{rank_of(card)}"))

    def add_tools(self, page: Page, tools: Sequence[Tool]) -> None:
        for tool, rect in zip(tools, self.layout.button_rects(len(tools)), strict=True):
            page.button(
                tool.id,
                tool.label,
                page.area_of(rect),
                tool.action,
                icon=tool.icon,
                key=self.key_name(tool.key, tool.pad),
                enabled=tool.enabled,
                primary=tool.primary,
                stacked=True,
                focusable=False,
            )

    def key_name(self, key: str, pad: str) -> str:
        """`pad` is a button as an Xbox pad names it."""
        device, pad = self.view.device, self.view.pad.symbol(pad)
        return key if device is Device.KEYBOARD else pad if device is Device.GAMEPAD else ""


def keep_time(game: Game, view: View) -> None:
    """For a screen that cannot turn a daily's cards face down: its clock runs even out of focus."""
    if view.has_focus or game.is_secret:
        game.tick(STEP)
