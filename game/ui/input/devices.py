"""All devices as one stream of intents, with repeat for held keys, buttons and sticks."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame import Event

from game.ui.input.contacts import Under
from game.ui.input.gamepad import BUTTONS, Gamepads
from game.ui.input.intents import CANCEL, Device, Intent, Phase, Pointing
from game.ui.input.keyboard import REPEATING, translate_key
from game.ui.input.pointer import FINGER_EVENTS, Pointer
from game.ui.scene import Point

REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.09


class _Held(NamedTuple):
    control: Hashable
    intent: Intent
    due: float


class Devices:
    def __init__(self, last_used: Device) -> None:
        self.last_used = last_used
        self.gamepads = Gamepads()
        self.pointer = Pointer()
        self._held: _Held | None = None

    def point(self, event: Event, at: Point, now: float, under: Under) -> list[Pointing]:
        is_finger = event.type in FINGER_EVENTS
        pointings = (self.pointer.finger if is_finger else self.pointer.mouse)(
            event, at, now, under
        )
        if any(pointing.phase is Phase.PRESS for pointing in pointings):
            self.last_used = Device.TOUCH if is_finger else Device.MOUSE
        return pointings

    def translate(self, event: Event, now: float) -> list[Intent]:
        """For keys and gamepads."""
        match event.type:
            case pygame.KEYDOWN:
                return self._press(Device.KEYBOARD, event.key, translate_key(event), now)
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.CONTROLLERBUTTONDOWN:
                control = (event.instance_id, event.button)
                return self._press(Device.GAMEPAD, control, BUTTONS.get(event.button), now)
            case pygame.CONTROLLERBUTTONUP:
                self._release((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION:
                before, direction = self.gamepads.stick(event)
                if direction is not before:
                    self._release("stick")
                    return self._press(Device.GAMEPAD, "stick", direction, now)
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.rescan()
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.rescan()
                if self.last_used is Device.GAMEPAD:
                    return self.let_go()
        return []

    def let_go(self) -> list[Intent]:
        """Forget everything that is held: its release may never be reported."""
        self._held = None
        self.pointer.forget()
        return [CANCEL]

    def repeated(self, now: float) -> Intent | None:
        if self._held is None or now < self._held.due:
            return None
        self._held = self._held._replace(due=now + REPEAT_INTERVAL)
        return self._held.intent

    def rumble(self) -> None:
        if self.last_used is Device.GAMEPAD:
            self.gamepads.rumble()

    def _press(
        self, device: Device, control: Hashable, intent: Intent | None, now: float
    ) -> list[Intent]:
        if intent is None:
            return []
        self.last_used = device
        self._held = _Held(control, intent, now + REPEAT_DELAY) if intent in REPEATING else None
        return [intent]

    def _release(self, control: Hashable) -> None:
        if self._held and self._held.control == control:
            self._held = None
