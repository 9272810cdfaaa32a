"""What a player means, whichever device said it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.language import _, pgettext
from game.play import commands
from game.play.commands import Command
from game.text.pads import BUTTONS
from game.ui.requests import Do, Go, Request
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
    # The finger has rested too long to be a tap. It may go on looking under cards.
    SETTLE = auto()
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


@dataclass(frozen=True, eq=False)
class Binding:
    """All that there is to say of an action. Keys, pads, the toolbar, help and speech read it.

    `keys` are named as in pygame's `K_` constants, and `pad` as on an Xbox pad. A Mac's Cmd
    serves as "ctrl". One with an `icon` is on the table's toolbar. What it `does` is done at the
    table, or else `anywhere`.
    """

    keys: str = ""
    pad: str = ""
    words: Callable[[], str] = str
    icon: str = ""
    does: Command | Request | None = None
    anywhere: bool = False


class Key(Enum):
    """A key or a pad's button, by what it means. The toolbar has them in this order."""

    MENU = Binding("p", "Start", lambda: _("Menu"), "menu")
    NEW_PLAYER = Binding("", "", lambda: _("New player"), "person", Do.NEW_PLAYER)
    NEW_GAME = Binding("n F2", "", lambda: pgettext("game", "New"), "plus", Go.NEW_DEAL)
    RESET = Binding("r", "", lambda: _("Reset"), "reset", commands.Reset())
    UNDO = Binding("z ctrl+z", "LB", lambda: _("Undo"), "undo", commands.Undo())
    REDO = Binding("y ctrl+y ctrl+shift+z", "RB", lambda: _("Redo"), "redo", commands.Redo())
    HINT = Binding("h", "Y", lambda: _("Hint"), "hint", commands.AskHint())
    SELECT = Binding("SPACE", "A", lambda: _("Pick up, put down, choose"))
    BACK = Binding("ESCAPE", "B", lambda: _("Cancel, go back"))
    TAP = Binding("RETURN KP_ENTER", "X", lambda: _("Move to the best place"))
    TO_HOME = Binding("", "LT", lambda: _("Send home"))
    TO_CELL = Binding("", "RT", lambda: _("Send to a cell"))
    INSPECT = Binding("f", "Back", lambda: _("Look under cards"))
    COPY = Binding("ctrl+c", does=Go.COPY, anywhere=True)
    PASTE = Binding("ctrl+v", does=Go.PASTE, anywhere=True)
    HELP = Binding("F1", does=Go.HELP, anywhere=True)
    FULLSCREEN = Binding(
        "F11 alt+RETURN alt+KP_ENTER ctrl+cmd+f", does=Do.TOGGLE_FULLSCREEN, anywhere=True
    )
    QUIT = Binding("ctrl+q", does=Do.QUIT, anywhere=True)
    MUTE = Binding("m")
    SPEECH = Binding("F4")
    TAKE_OVER = Binding("t")
    NEXT = Binding("TAB")
    PREVIOUS = Binding("shift+TAB")
    PAGE_UP = Binding("PAGEUP")
    PAGE_DOWN = Binding("PAGEDOWN")
    ERASE = Binding("BACKSPACE")
    WHEEL_UP = Binding()
    WHEEL_DOWN = Binding()
    UNPLUGGED = Binding()
    SWITCH = Binding()
    SWITCH_OFF = Binding()

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


PAD_KEYS = {button: key for button in BUTTONS for key in Key if key.value.pad == button}

Intent = Pointing | Direction | Typed | Key | Read

CANCEL = Pointing(Phase.CANCEL)
