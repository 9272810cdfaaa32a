"""All devices as one stream of intents, with repeat for held keys, buttons and sticks."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import pygame
from pygame import Event

from game.play.settings import Settings
from game.text.pads import Family, Pad, read_assignment
from game.ui.input.contacts import Under, bounce_seconds
from game.ui.input.gamepad import MAPPED_EVENTS, STICK_EVENTS, Gamepads
from game.ui.input.intents import CANCEL, Device, Intent, Key, Phase, Read
from game.ui.input.keyboard import REPEATING, translate_key, translate_switch
from game.ui.input.pointer import FINGER_EVENTS, Pointer
from game.ui.scene import Point

REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.09
# Undo and Redo wait longer, and then gather speed, so that a slow thumb takes back one move.
UNDO_DELAY, UNDO_INTERVAL, QUICKENING = 0.5, 0.4, 0.8
_PAD_PRESSES = (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
_TRIGGERS = (Key.TO_HOME, Key.TO_CELL)
_WHEEL = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_SIDE_BUTTONS = {pygame.BUTTON_X1: Key.UNDO, pygame.BUTTON_X2: Key.REDO}


class _Held(NamedTuple):
    control: Hashable
    intent: Intent
    due: float
    interval: float


class Devices:
    """With a pad plugged in from the start, the first prompts are the pad's."""

    def __init__(self, usual: Device, gamepads: Gamepads) -> None:
        self._usual, self.gamepads = usual, gamepads
        self.last_used = Device.GAMEPAD if gamepads.family else usual
        self.pointer = Pointer()
        # Whether speech is on, without which the keys that read are no keys at all.
        self.reads = False
        self._held: _Held | None = None
        self._switched_at = -math.inf

    def in_use(self, settings: Settings) -> Device:
        """A finger is never the switch, so that a kiosk with one serves everybody."""
        is_switch = settings.one_switch and self.last_used is not Device.TOUCH
        return Device.SWITCH if is_switch else self.last_used

    def pad(self, settings: Settings) -> Pad:
        family = self.gamepads.family or Family.XBOX
        return Pad(
            family, read_assignment(settings.stick_buttons) if family is Family.STICK else ()
        )

    def point(self, event: Event, at: Point, now: float, under: Under) -> Sequence[Intent]:
        is_finger = event.type in FINGER_EVENTS
        translate = self.pointer.finger if is_finger else self.pointer.mouse
        pointings = translate(event, at, now, under)
        if under.settings.one_switch and not is_finger:
            is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button not in _WHEEL
            is_switch = is_press and not self.pointer.is_echo(event, now)
            return self._switch(Device.MOUSE, now, under.settings) if is_switch else []
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _SIDE_BUTTONS:
            self.last_used = Device.MOUSE
            return [_SIDE_BUTTONS[event.button]]
        if any(pointing.phase is Phase.PRESS for pointing in pointings):
            self.last_used = Device.TOUCH if is_finger else Device.MOUSE
        return pointings

    def translate(self, event: Event, now: float, settings: Settings) -> list[Intent]:
        """For keys and gamepads."""
        match event.type:
            case pygame.KEYDOWN:
                key = translate_switch(event) if settings.one_switch else translate_key(event)
                if key is Key.SWITCH:
                    return self._switch(Device.KEYBOARD, now, settings)
                return self._press(Device.KEYBOARD, event.key, key, now)
            case pygame.MOUSEWHEEL if event.y:
                return [Key.WHEEL_UP if event.y > 0 else Key.WHEEL_DOWN]
            case pygame.KEYUP:
                self._release(event.key)
            case kind if kind in MAPPED_EVENTS or kind in STICK_EVENTS:
                assignment = read_assignment(settings.stick_buttons)
                if change := self.gamepads.change(event, assignment):
                    control, intent = (event.instance_id, change[0]), change[1]
                    self._release(control)
                    if intent:
                        self.gamepads.in_use = event.instance_id
                    if not settings.one_switch:
                        return self._press(Device.GAMEPAD, control, intent, now)
                    if event.type in _PAD_PRESSES or intent in _TRIGGERS:
                        return self._switch(Device.GAMEPAD, now, settings)
            case pygame.JOYDEVICEADDED:
                self.gamepads.rescan()
            case pygame.JOYDEVICEREMOVED:
                return self._unplug()
        return []

    def begin_screen(self, now: float) -> None:
        """Whatever is held was meant for the screen before."""
        self._held = None
        self.pointer.contacts.begin_screen(now)

    def let_go(self) -> list[Intent]:
        """Forget everything that is held: its release may never be reported."""
        self._held = None
        self.pointer.forget()
        return [CANCEL]

    def repeated(self, now: float) -> Intent | None:
        """What comes of holding on: a key repeats, and a finger ceases to be a tap."""
        if settled := self.pointer.contacts.settle(now):
            return settled
        if (held := self._held) is None or now < held.due:
            return None
        shorter = max(held.interval * QUICKENING, REPEAT_INTERVAL)
        self._held = held._replace(due=now + held.interval, interval=shorter)
        return held.intent

    def rumble(self) -> None:
        if self.last_used is Device.GAMEPAD:
            self.gamepads.rumble()

    def _unplug(self) -> list[Intent]:
        was_in_use = self.gamepads.in_use
        self.gamepads.rescan()
        if self.last_used is not Device.GAMEPAD:
            return []
        if self.gamepads.family is None:
            self.last_used = self._usual
        return [*self.let_go(), Key.UNPLUGGED] if was_in_use != self.gamepads.in_use else []

    def _switch(self, device: Device, now: float, settings: Settings) -> list[Intent]:
        """A switch bounces, and so does the hand on it."""
        if now < self._switched_at + bounce_seconds(settings):
            return []
        self.last_used, self._held, self._switched_at = device, None, now
        return [Key.SWITCH]

    def _press(
        self, device: Device, control: Hashable, intent: Intent | None, now: float
    ) -> list[Intent]:
        if intent is None or (isinstance(intent, Read) and not self.reads):
            return []
        self.last_used, self._held = device, None
        if intent in (Key.UNDO, Key.REDO):
            self._held = _Held(control, intent, now + UNDO_DELAY, UNDO_INTERVAL)
        elif intent in REPEATING:
            self._held = _Held(control, intent, now + REPEAT_DELAY, REPEAT_INTERVAL)
        return [intent]

    def _release(self, control: Hashable) -> None:
        if self._held and self._held.control == control:
            self._held = None
