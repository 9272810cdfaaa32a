"""The mouse and fingers. Whichever pressed first is followed until it lifts."""

from collections.abc import Hashable

import pygame
from pygame import Event

from game.ui.input.intents import Device, Intent, Phase, Pointing
from game.ui.scene import Point, Size

# Some drivers repeat a touch as a click that is not flagged as one.
ECHO_SECONDS = 0.4
# A finger that has lain still for this long is a resting palm, and gives way to a new one.
RESTING_SECONDS = 1.0
RESTING_SLOP = 0.02

_MOUSE = {
    pygame.MOUSEBUTTONDOWN: Phase.PRESS,
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONUP: Phase.RELEASE,
}
_FINGER = {
    pygame.FINGERDOWN: Phase.PRESS,
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERUP: Phase.RELEASE,
}
_SDL_MOUSE_AS_TOUCH = -1


class Pointer:
    def __init__(self) -> None:
        self._owner: Hashable = None
        self._by_finger = False
        self._pressed_at: Point = (0, 0)
        self._resting_since: float | None = None
        self._touched = self._clicked = -ECHO_SECONDS

    def forget(self) -> None:
        self._owner = None

    def translate(
        self, event: Event, now: float, size: Size, points: Size, *, holds_cards: bool
    ) -> tuple[Device, list[Intent]]:
        if event.type in _FINGER:
            return Device.TOUCH, self._finger(event, now, size, holds_cards)
        if event.type in _MOUSE:
            at = event.pos[0] * size[0] / points[0], event.pos[1] * size[1] / points[1]
            return Device.MOUSE, self._mouse(event, now, at)
        return Device.MOUSE, []

    def _mouse(self, event: Event, now: float, at: Point) -> list[Intent]:
        phase = _MOUSE[event.type]
        finger_is_down = self._owner is not None and self._by_finger
        if getattr(event, "touch", False) or now - self._touched < ECHO_SECONDS or finger_is_down:
            return []
        if phase is Phase.MOVE:
            return [Pointing(phase, at)]
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return []
        if phase is Phase.PRESS and self._owner in (None, event.button):
            self._owner, self._by_finger = event.button, False
        elif phase is Phase.RELEASE and self._owner == event.button:
            self._owner, self._clicked, self._pressed_at = None, now, at
        else:
            return []
        return [Pointing(phase, at, inspects=event.button == pygame.BUTTON_RIGHT)]

    def _finger(self, event: Event, now: float, size: Size, holds_cards: bool) -> list[Intent]:
        if event.touch_id == _SDL_MOUSE_AS_TOUCH:
            return []
        self._touched = now
        phase, finger = _FINGER[event.type], (event.touch_id, event.finger_id)
        at = (event.x * size[0], event.y * size[1])
        is_near = pygame.Vector2(at).distance_to(self._pressed_at) < RESTING_SLOP * min(size)
        if phase is Phase.PRESS:
            is_echo = is_near and now - self._clicked < ECHO_SECONDS
            if is_echo or not self._gives_way(finger, now, holds_cards):
                return []
            self._owner, self._by_finger = finger, True
            self._pressed_at, self._resting_since = at, now
            return [Pointing(phase, at)]
        if finger != self._owner:
            return []
        if phase is Phase.RELEASE:
            self._owner = None
        elif not is_near:
            self._resting_since = None
        return [Pointing(phase, at)]

    def _gives_way(self, finger: Hashable, now: float, holds_cards: bool) -> bool:
        """A press that holds no card never locks a finger out."""
        if self._owner in (None, finger) or not self._by_finger or not holds_cards:
            return True
        return self._resting_since is not None and now - self._resting_since > RESTING_SECONDS
