"""Gamepads, through SDL's standard mapping, and the sticks that it has no mapping for."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from game.text.pads import MOST_STICK_BUTTONS, Assignment, Family
from game.ui.input.intents import PAD_KEYS, Direction, Key, Read

# A stick or a trigger engages at one tilt and lets go at a smaller one, so that it cannot chatter.
ENGAGE, LET_GO = 0.55, 0.35
_FULL_TILT = 32768

_MAPPED: dict[int, Key | Direction] = {
    pygame.CONTROLLER_BUTTON_A: PAD_KEYS["A"],
    pygame.CONTROLLER_BUTTON_B: PAD_KEYS["B"],
    pygame.CONTROLLER_BUTTON_X: PAD_KEYS["X"],
    pygame.CONTROLLER_BUTTON_Y: PAD_KEYS["Y"],
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PAD_KEYS["LB"],
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PAD_KEYS["RB"],
    pygame.CONTROLLER_BUTTON_BACK: PAD_KEYS["Back"],
    pygame.CONTROLLER_BUTTON_START: PAD_KEYS["Start"],
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Key.SPEECH,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Direction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Direction.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Direction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Direction.DOWN,
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: PAD_KEYS["LT"],
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: PAD_KEYS["RT"],
}
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_READINGS: dict[object, Read] = {
    Direction.UP: Read.PREVIOUS_LINE,
    Direction.DOWN: Read.NEXT_LINE,
    Direction.LEFT: Read.AGAIN,
    Direction.RIGHT: Read.MOVES,
}
# SDL_GameControllerType. The rest are lettered as an Xbox pad is.
_FAMILIES = {
    **dict.fromkeys((3, 4, 7), Family.PLAYSTATION),
    **dict.fromkeys((5, 11, 12, 13), Family.NINTENDO),
}
MAPPED_EVENTS = (
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)
STICK_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)

# A button, a stick or a trigger, and what it means now: None once it is let go.
PadChange = tuple[Hashable, Key | Direction | Read | None]


@dataclass
class _Pad:
    device: controller.Controller | JoystickType
    family: Family
    tilt: Vector2 = field(default_factory=Vector2)
    right_tilt: Vector2 = field(default_factory=Vector2)
    pointing: dict[str, Direction | None] = field(default_factory=dict)
    pulled: set[int] = field(default_factory=set)

    def steer(self, part: str, tilt: Vector2) -> PadChange | None:
        before = now = self.pointing.get(part)
        if before is None or tilt.dot(before.value) < LET_GO:
            strongest = max(Direction, key=lambda direction: tilt.dot(direction.value))
            now = strongest if tilt.dot(strongest.value) >= ENGAGE else None
        self.pointing[part] = now
        return None if now is before else (part, now)

    def lean(self, axis: int, value: float) -> PadChange | None:
        if axis > 1:
            return None
        self.tilt[axis] = value
        return self.steer("stick", self.tilt)

    def lean_right(self, axis: int, value: float) -> PadChange | None:
        self.right_tilt[_RIGHT_STICK.index(axis)] = value
        change = self.steer("right stick", self.right_tilt)
        return change and (change[0], _READINGS.get(change[1]))

    def pull(self, axis: int, value: float) -> PadChange | None:
        was_pulled = axis in self.pulled
        if (value >= (LET_GO if was_pulled else ENGAGE)) == was_pulled:
            return None
        self.pulled ^= {axis}
        return ("trigger", axis), None if was_pulled else _TRIGGERS[axis]


class Gamepads:
    """`type_of` gives SDL's type for the pad at an index, which pygame has no call for."""

    def __init__(self, type_of: Callable[[int], int]) -> None:
        self._type_of = type_of
        self._pads: dict[int, _Pad] = {}
        self.in_use: int | None = None
        self.rescan()

    @property
    def family(self) -> Family | None:
        """Of the pad last used, or else the first. None if there is no pad."""
        for id, pad in self._pads.items():
            if self.in_use in (id, None):
                return pad.family
        return None

    @property
    def has_stick(self) -> bool:
        return any(pad.family is Family.STICK for pad in self._pads.values())

    def rescan(self) -> None:
        """Open the pads that are plugged in, and let go of those that are not."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error:
            return  # The game plays on without pads, and tries again when one is plugged in.
        pads = {}
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):
                stick = pygame.Joystick(index)
                id = stick.get_instance_id()
                if pad := self._pads.get(id) or self._open(index, stick):
                    pads[id] = pad
        self._pads = pads
        self.in_use = self.in_use if self.in_use in pads else None

    def is_stick_press(self, event: Event) -> bool:
        pad = self._pads.get(event.instance_id) if event.type == pygame.JOYBUTTONDOWN else None
        return bool(pad and pad.family is Family.STICK and event.button < MOST_STICK_BUTTONS)

    def change(self, event: Event, assignment: Assignment) -> PadChange | None:
        pad = self._pads.get(event.instance_id)
        # SDL reports a mapped pad twice: as itself, and as a stick.
        if pad is None or (pad.family is Family.STICK) != (event.type in STICK_EVENTS):
            return None
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                return event.button, _MAPPED.get(event.button)
            case pygame.JOYBUTTONDOWN:
                return event.button, dict(zip(assignment, PAD_KEYS.values(), strict=True)).get(
                    event.button
                )
            case pygame.CONTROLLERAXISMOTION if event.axis in _RIGHT_STICK:
                return pad.lean_right(event.axis, event.value / _FULL_TILT)
            case pygame.CONTROLLERAXISMOTION:
                move = pad.pull if event.axis in _TRIGGERS else pad.lean
                return move(event.axis, event.value / _FULL_TILT)
            case pygame.JOYAXISMOTION:
                return pad.lean(event.axis, event.value)
            case pygame.JOYHATMOTION:
                return pad.steer("hat", Vector2(event.value[0], -event.value[1]))
        return event.button, None

    def rumble(self) -> None:
        if self.in_use is not None:
            with suppress(pygame.error):
                self._pads[self.in_use].device.rumble(0.6, 0.3, 220)

    def _open(self, index: int, stick: JoystickType) -> _Pad | None:
        if controller.is_controller(index):
            family = _FAMILIES.get(self._type_of(index), Family.XBOX)
            return _Pad(controller.Controller(index), family)
        # Pedals and tilt sensors pass for sticks too.
        can_steer = stick.get_numhats() or stick.get_numaxes() >= 2
        return _Pad(stick, Family.STICK) if can_steer and stick.get_numbuttons() else None
