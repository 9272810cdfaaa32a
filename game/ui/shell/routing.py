"""Turns the devices' events into intents, by what the top screen has under them."""

from collections.abc import Sequence

from pygame import Event

from game.ui.input.contacts import Under
from game.ui.input.devices import Devices
from game.ui.input.intents import Intent
from game.ui.input.pointer import FINGER_EVENTS, MOUSE_EVENTS
from game.ui.scene import Size
from game.ui.screens.screen import Screen
from game.ui.shell.viewport import Viewport
from game.ui.table.layout import layout_for


class Routing:
    def __init__(self, devices: Devices, top: Screen) -> None:
        self._devices, self._top, self._act = devices, top, top.act

    def follow(self, top: Screen, now: float) -> None:
        """A new deal on the attract screen is no new screen to a finger."""
        is_redealt = top.awaits_visitor and self._top.awaits_visitor
        if (top, top.act) != (self._top, self._act) and not is_redealt:
            self._devices.begin_screen(now)
        self._top, self._act = top, top.act

    def intents(
        self, event: Event, now: float, viewport: Viewport, points: Size
    ) -> Sequence[Intent]:
        """The system measures the window in `points`."""
        devices, top, settings = self._devices, self._top, self._top.context.settings
        is_stick_press = not settings.one_switch and devices.gamepads.is_stick_press(event)
        if event.type in FINGER_EVENTS:
            (x, y), whole = (event.x, event.y), (1, 1)
        elif event.type in MOUSE_EVENTS:
            (x, y), whole = event.pos, points
        elif is_stick_press and top.take_stick_button(event.button):
            return []
        else:
            return devices.translate(event, now, settings)
        at = viewport.inside((x * viewport.window[0] / whole[0], y * viewport.window[1] / whole[1]))
        card_width = layout_for(viewport.size, settings).card[0]
        under = Under(settings, card_width, top.holds_cards, top.is_button, top.takes_quick_taps)
        return devices.point(event, at, now, under)
