"""What a player means, whichever device said it."""

from enum import Enum, auto
from typing import NamedTuple

from game.ui.scene import Point


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    # Any key or button, while the one-switch setting is on.
    SWITCH = auto()

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)


class Phase(Enum):
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()
    # The press was a palm's, and comes to nothing. A card that was selected stays so.
    WITHDRAW = auto()
    CANCEL = auto()


class Pointing(NamedTuple):
    """A mouse or a finger. `inspects` is the right button.

    `is_near` holds while a press has never strayed far, so a release that has it is a tap.
    """

    phase: Phase
    at: Point = (0, 0)
    inspects: bool = False
    is_near: bool = False


class Direction(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Typed(NamedTuple):
    """A digit, or a letter from a to d."""

    character: str
    is_shifted: bool = False


class Read(Enum):
    """A key, or a tilt of the right stick, that means something only while speech is on."""

    SCREEN = auto()
    NEXT_LINE = auto()
    PREVIOUS_LINE = auto()
    COLUMN = auto()
    MOVES = auto()
    STATUS = auto()
    WHERE = auto()
    JACKS = auto()
    QUEENS = auto()
    KINGS = auto()
    KEYS = auto()
    AGAIN = auto()
    HUSH = auto()


class Key(Enum):
    """A key or a pad's button, by what it means."""

    SELECT = auto()
    TAP = auto()
    TO_CELL = auto()
    TO_HOME = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()
    ERASE = auto()
    INSPECT = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    RESET = auto()
    TAKE_OVER = auto()
    NEW_DEAL = auto()
    COPY = auto()
    PASTE = auto()
    MENU = auto()
    UNPLUGGED = auto()
    MUTE = auto()
    SPEECH = auto()
    SWITCH = auto()
    SWITCH_OFF = auto()
    HELP = auto()
    FULLSCREEN = auto()
    QUIT = auto()


Intent = Pointing | Direction | Typed | Key | Read

CANCEL = Pointing(Phase.CANCEL)
