"""Gamepads, through SDL's standard controller mapping."""

from collections import defaultdict
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.ui.input.intents import Direction, Intent, Key

# The stick engages at one tilt and lets go at a smaller one, so that it cannot chatter.
ENGAGE, LET_GO = 0.55, 0.35
_FULL_TILT = 32768

BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Key.SELECT,
    pygame.CONTROLLER_BUTTON_X: Key.TAP,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_Y: Key.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key.REDO,
    pygame.CONTROLLER_BUTTON_START: Key.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Key.INSPECT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Direction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Direction.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Direction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Direction.DOWN,
}
_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._tilts: defaultdict[int, pygame.Vector2] = defaultdict(pygame.Vector2)
        self._pointing: dict[int, Direction | None] = {}
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            self.rescan()

    def rescan(self) -> None:
        """Open the pads that are plugged in, and let go of those that are not."""
        self._tilts.clear()
        self._pointing.clear()
        pads = {}
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):
                if controller.is_controller(index):
                    pad = controller.Controller(index)
                    pads[pad.as_joystick().get_instance_id()] = pad
        self._pads = pads

    def stick(self, event: Event) -> tuple[Direction | None, Direction | None]:
        """Where the stick pointed before this motion, and where it points now."""
        before = now = self._pointing.get(event.instance_id)
        if event.axis in _AXES:
            tilt = self._tilts[event.instance_id]
            tilt[_AXES.index(event.axis)] = event.value / _FULL_TILT
            if before is None or tilt.dot(before.value) < LET_GO:
                strongest = max(Direction, key=lambda direction: tilt.dot(direction.value))
                now = strongest if tilt.dot(strongest.value) >= ENGAGE else None
            self._pointing[event.instance_id] = now
        return before, now

    def rumble(self) -> None:
        for pad in self._pads.values():
            with suppress(pygame.error):
                pad.rumble(0.6, 0.3, 220)
