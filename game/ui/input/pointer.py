"""The mouse's and the fingers' events, less those that a driver sends twice."""

import math

import pygame
from pygame import Event

from game.ui.input.contacts import Contacts, Under, bounce_seconds
from game.ui.input.intents import Device, Phase, Pointing
from game.ui.scene import Point

# Some drivers repeat a touch as a click that is not flagged as one.
ECHO_SECONDS = 0.4

MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_SDL_MOUSE_AS_TOUCH = -1


class Pointer:
    def __init__(self) -> None:
        self.contacts = Contacts()
        self._is_inspecting = False
        self._touched = -ECHO_SECONDS
        self._right_click: tuple[Point, float] = (0, 0), -math.inf

    def forget(self) -> None:
        self.contacts.forget()
        self._is_inspecting = False

    def is_echo(self, event: Event, now: float) -> bool:
        return getattr(event, "touch", False) or now - self._touched < ECHO_SECONDS

    def mouse(self, event: Event, at: Point, now: float, under: Under) -> list[Pointing]:
        contacts, is_down = self.contacts, event.type == pygame.MOUSEBUTTONDOWN
        is_beside_finger = Device.MOUSE not in contacts and contacts.is_in_use(now, under)
        if self.is_echo(event, now) or is_beside_finger:
            return []
        if event.type == pygame.MOUSEMOTION:
            if Device.MOUSE in contacts:
                return contacts.move(Device.MOUSE, at, now, under)
            return [Pointing(Phase.MOVE, at)]
        if event.button == pygame.BUTTON_LEFT and not self._is_inspecting:
            if is_down:
                return contacts.press(Device.MOUSE, at, now, under, is_mouse=True)
            return contacts.release(Device.MOUSE, at, now, under)
        is_right = event.button == pygame.BUTTON_RIGHT and Device.MOUSE not in contacts
        if is_right and (is_down or self._is_inspecting):
            if is_down and self._is_right_bounce(at, now, under):
                return []
            self._is_inspecting, self._right_click = is_down, (at, now)
            return [Pointing(Phase.PRESS if is_down else Phase.RELEASE, at, inspects=True)]
        return []

    def _is_right_bounce(self, at: Point, now: float, under: Under) -> bool:
        place, time = self._right_click
        is_soon = now - time < bounce_seconds(under.settings, is_mouse=True)
        return is_soon and math.dist(at, place) <= under.near

    def finger(self, event: Event, at: Point, now: float, under: Under) -> list[Pointing]:
        if event.touch_id == _SDL_MOUSE_AS_TOUCH:
            return []
        id = event.touch_id, event.finger_id
        if event.type == pygame.FINGERMOTION:
            return self.contacts.move(id, at, now, under)
        self._touched, self._is_inspecting = now, False
        self.contacts.forget(Device.MOUSE)
        if event.type == pygame.FINGERDOWN:
            return self.contacts.press(id, at, now, under, is_mouse=False)
        return self.contacts.release(id, at, now, under)
