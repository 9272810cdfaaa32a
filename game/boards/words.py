"""Splits a board's text into lines of plain upper-case words, whatever its spelling."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple


class Label(Enum):
    """What a line says that it holds."""

    NONE = auto()
    COLUMN = auto()
    CELLS = auto()
    FOUNDATIONS = auto()


class Line(NamedTuple):
    number: int
    label: Label
    words: list[str]


_PLAIN = str.maketrans(
    dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
    | dict.fromkeys("‐‒–—―−", "-")
    | dict.fromkeys(",;|\"'`‘’“”„«»[]\x1a", " ")
    # Emoji selectors, a byte-order mark and other characters of no width.
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060", "")
)
_LABELS = {
    Label.FOUNDATIONS: re.compile(r"\s*(FOUNDATIONS?|FOUNDS?)(\s*:|\s*$|\s+(?=[CDHS] ?-))"),
    Label.CELLS: re.compile(r"\s*((FREE[ -]?)?CELLS|FC)(\s*:|\s*$|\s+(?=-|\w0?[CDHS]\b))"),
    Label.COLUMN: re.compile(r"\s*((COLUMN|COL)?\s*[1-8]\s*)?:"),
}
_SPACED_CARD = re.compile(r"(?<!\S)(10|[1-9ATJQK])\s+([CDHS])(?!\S)")


def _line(number: int, text: str) -> Line:
    text = _SPACED_CARD.sub(r"\1\2", text.partition("#")[0])
    for label, pattern in _LABELS.items():
        if match := pattern.match(text):
            return Line(number, label, text[match.end() :].split())
    return Line(number, Label.NONE, text.split())


def split_lines(text: str) -> list[Line]:
    """The lines that are not blank or comments, numbered as an editor shows them."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()
    lines = [_line(number, line) for number, line in enumerate(text.splitlines(), start=1)]
    return [line for line in lines if line.words or line.label is not Label.NONE]
