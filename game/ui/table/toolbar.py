"""The buttons beside the table, or under it in portrait."""

from dataclasses import dataclass, field
from functools import lru_cache

from game.language import _
from game.text.pads import Pad
from game.ui.input.intents import Device, Direction, Key
from game.ui.input.names import name_on
from game.ui.scene import box_of
from game.ui.table.layout import Layout
from game.ui.widgets.controls import Control
from game.ui.widgets.page import Action


@dataclass(frozen=True)
class Tool:
    """`keys` does the same, or is what a keyboard does it with and then what a pad does."""

    id: str
    label: str
    icon: str
    action: Action = field(compare=False)
    keys: Key | tuple[Key | Direction, Key]
    enabled: bool = True
    primary: bool = False


def close_tool(action: Action) -> Tool:
    return Tool("close", _("Close"), "cross", action, Key.BACK)


@lru_cache(maxsize=8)  # Every frame and every press asks.
def controls(layout: Layout, device: Device, pad: Pad, tools: tuple[Tool, ...]) -> list[Control]:
    return [
        Control(
            it.id,
            it.label,
            box_of(rect),
            layout.button_unit,
            primary=it.primary,
            enabled=it.enabled,
            focusable=False,
            icon=it.icon,
            key=name_on(
                device, pad, *(it.keys if isinstance(it.keys, tuple) else (it.keys, it.keys))
            ),
            stacked=True,
            scale=layout.text_scale,
        )
        for it, rect in zip(tools, layout.button_rects(len(tools)), strict=True)
    ]
