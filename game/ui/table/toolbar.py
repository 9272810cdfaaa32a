"""The buttons beside the table, or under it in portrait. Every frame and every press asks."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from game import language
from game.language import _, pgettext
from game.play.table import Table
from game.text.pads import Pad
from game.ui.input.intents import Device
from game.ui.scene import box_of
from game.ui.table.layout import Layout
from game.ui.widgets.controls import Control


class Button(NamedTuple):
    """`pad` is its gamepad button, as an Xbox pad names it."""

    id: str
    label: str
    icon: str
    key: str = ""
    pad: str = ""
    enabled: bool = True
    primary: bool = False


def key_name(device: Device, pad: Pad, key: str, button: str) -> str:
    return {Device.KEYBOARD: key, Device.GAMEPAD: pad.symbol(button)}.get(device, "")


@lru_cache(maxsize=8)
def controls(
    layout: Layout, device: Device, pad: Pad, buttons: tuple[Button, ...]
) -> list[Control]:
    return [
        Control(
            button.id,
            button.label,
            box_of(rect),
            layout.unit,
            primary=button.primary,
            enabled=button.enabled,
            focusable=False,
            icon=button.icon,
            key=key_name(device, pad, button.key, button.pad),
            stacked=True,
            scale=layout.text_scale,
        )
        for button, rect in zip(buttons, layout.button_rects(len(buttons)), strict=True)
    ]


def game_buttons(table: Table, *, has_visitors: bool) -> tuple[Button, ...]:
    history, is_on = table.game.history, not table.game.is_over
    possible = not history.now.is_reset, history.can_redo, history.can_undo
    return _game_buttons(language.catalogue(), has_visitors, is_on, possible, bool(table.hint))


@lru_cache(maxsize=8)
def _game_buttons(
    _language: Hashable,
    has_visitors: bool,
    is_on: bool,
    possible: tuple[bool, bool, bool],
    is_hinted: bool,
) -> tuple[Button, ...]:
    can_reset, can_redo, can_undo = (is_on and it for it in possible)
    return (
        Button("menu", _("Menu"), "menu", pgettext("key", "Esc"), "Start"),
        *[Button("new-player", _("New player"), "person")] * has_visitors,
        Button("new-game", pgettext("game", "New"), "plus", "N"),
        Button("reset", _("Reset"), "reset", "R", "", can_reset),
        Button("redo", _("Redo"), "redo", "Y", "RB", can_redo),
        Button("undo", _("Undo"), "undo", "Z", "LB", can_undo),
        Button("hint", _("Hint"), "play" if is_hinted else "hint", "H", "Y", is_on, is_hinted),
    )
