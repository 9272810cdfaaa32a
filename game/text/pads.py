"""A gamepad's buttons as characters, which `ui/pictures/pads.py` draws in the midst of any text."""

from enum import Enum, auto
from typing import NamedTuple

from game.language import _

# Named as on an Xbox pad, in the order in which a stick's buttons serve until they are assigned.
BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start")
MOST_STICK_BUTTONS = 128
# Unicode leaves these to private use.
FIRST_SYMBOL, LAST_SYMBOL = 0xE000, 0xF8FF
_A_FAMILY = 256


class Family(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    # One that SDL has no mapping for. Its buttons have only numbers.
    STICK = auto()


Assignment = tuple[int | None, ...]


def read_assignment(stored: str) -> Assignment:
    """A stick's button for each of BUTTONS, from a setting such as "2 0 1 - - - - - - 3"."""
    numbers = {str(number): number for number in range(MOST_STICK_BUTTONS)}
    assignment = tuple(map(numbers.get, stored.split()))
    is_whole = len(assignment) == len(BUTTONS) and assignment[0] is not None
    return assignment if is_whole else tuple(range(len(BUTTONS)))


def assignment_text(assignment: Assignment) -> str:
    return " ".join("-" if number is None else str(number) for number in assignment)


class Pad(NamedTuple):
    """The pad in use. Only a stick has an assignment."""

    family: Family = Family.XBOX
    assignment: Assignment = ()

    def symbol(self, button: str) -> str:
        """For one of BUTTONS, or "D-pad". Any other name stays as it is."""
        if button == "D-pad":
            return chr(FIRST_SYMBOL)
        if button not in BUTTONS:
            return button
        index = BUTTONS.index(button)
        number = self.assignment[index] if self.family is Family.STICK else index
        return "–" if number is None else chr(FIRST_SYMBOL + self.family.value * _A_FAMILY + number)

    @property
    def symbols(self) -> dict[str, str]:
        """As values for a message: `{a}`, `{lb}`, `{start}`, `{dpad}` and so on."""
        return {name.lower().replace("-", ""): self.symbol(name) for name in (*BUTTONS, "D-pad")}


def read_symbol(symbol: str) -> tuple[Family | None, int]:
    """The family and the button's number. The D-pad has no family."""
    family, number = divmod(ord(symbol) - FIRST_SYMBOL, _A_FAMILY)
    return next((it for it in Family if it.value == family), None), number


def symbol_name(symbol: str) -> str:
    """A button's picture, for speech."""
    family, number = read_symbol(symbol)
    if family is None:
        return _("D-pad")
    if family is Family.STICK:
        return _("button {number}", number=number + 1)
    # Translators: spoken. The shapes on a PlayStation pad's buttons.
    shapes = _("cross"), _("circle"), _("square"), _("triangle")
    return {
        Family.XBOX: (*BUTTONS[:8], "View", "Menu"),
        Family.PLAYSTATION: (*shapes, "L1", "R1", "L2", "R2", "Share", "Options"),
        # Translators: spoken. The signs on two of a Nintendo pad's buttons.
        Family.NINTENDO: (*BUTTONS[:4], "L", "R", "ZL", "ZR", _("minus"), _("plus")),
    }[family][number]
