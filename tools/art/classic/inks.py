"""The few colours of a printed court card, and the line that is drawn round everything."""

from tools.art.svg import line, shape

WHITE = "#ffffff"
RED = "#d2222e"
YELLOW = "#f6c12f"
BLUE = "#2456a6"
BLACK = "#171a26"
SKIN = "#fff3e4"
STEEL = "#dde6f2"
KEY = "#17214a"


def outlined(outline: str, fill: str, width: float = 1.1) -> str:
    return shape(outline, fill, KEY, width)


def drawn(course: str, width: float = 0.9) -> str:
    return line(course, KEY, width)
