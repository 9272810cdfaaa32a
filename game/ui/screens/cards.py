"""The base of every screen that shows cards on the table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cards import rank_of
from game.play.game import Game
from game.rules import Position
from game.text.pads import Pad
from game.ui.input.intents import Device
from game.ui.pictures.deck import Deck
from game.ui.scene import STEP, box_of
from game.ui.screens.requests import Sound
from game.ui.screens.screen import Screen, View
from game.ui.table.caption import Caption
from game.ui.table.layout import Layout, deck_for, layout_for
from game.ui.table.motion import Motion
from game.ui.widgets.controls import Control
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


_SHAPING = ("size", "left_handed", "index", "text_scale")
# A tool without its action.
Look = tuple[str, str, str, str, str, bool, bool]


class CardsScreen(Screen):
    EXTRA_FOOTER = 0.0
    reflows = False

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

    @property
    def board(self) -> Position:
        return self.motion.position

    def caption(self) -> Caption | None:
        return None

    def words(self) -> list[str]:
        caption = self.caption()
        said = [caption.title, *caption.words.splitlines()] if caption else []
        return [*filter(None, said), *super().words()]

    def follow(self, view: View) -> None:
        super().follow(view)
        self.motion.speed, self.motion.reduced = view.settings.speed, view.settings.reduced_motion
        old, new = self.layout, layout_for(view.size, view.settings, self.EXTRA_FOOTER)
        if any(getattr(new, it) != getattr(old, it) for it in _SHAPING):
            self.motion.settle(new)

    def update(self) -> None:
        super().update()
        if (card := self.motion.update()) is not None:
            self.ask(Sound(f"home{rank_of(card)}"))

    def add_tools(self, page: Page, tools: Sequence[Tool]) -> None:
        looks = tuple(tool[:3] + tool[4:] for tool in tools)
        controls = _controls(self.layout, self.view.device, self.view.pad, looks)
        for tool, control in zip(tools, controls, strict=True):
            page.add(control, tool.action)

    def key_name(self, key: str, pad: str) -> str:
        return _key_name(self.view.device, self.view.pad, key, pad)


def _key_name(device: Device, pad: Pad, key: str, button: str) -> str:
    """`button` is as an Xbox pad names it."""
    return {Device.KEYBOARD: key, Device.GAMEPAD: pad.symbol(button)}.get(device, "")


@lru_cache(maxsize=4)  # Every frame at the table asks.
def _controls(layout: Layout, device: Device, pad: Pad, looks: tuple[Look, ...]) -> list[Control]:
    rects = layout.button_rects(len(looks))
    return [
        Control(
            id,
            label,
            box_of(rect),
            layout.unit,
            primary=primary,
            enabled=enabled,
            focusable=False,
            icon=icon,
            key=_key_name(device, pad, key, button),
            stacked=True,
            scale=layout.text_scale,
        )
        for (id, label, icon, key, button, enabled, primary), rect in zip(looks, rects, strict=True)
    ]


def keep_time(game: Game, view: View) -> None:
    """For a screen that cannot turn a daily's cards face down: its clock runs even out of focus."""
    if view.has_focus or game.is_secret:
        game.tick(STEP)
