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
    Label.FOUNDATIONS: re.compile(r"(FOUNDATIONS?|FOUNDS?)( ?:|$| (?=[CDHS] ?-))"),
    Label.CELLS: re.compile(r"((FREE[ -]?)?CELLS|FC)( ?:|$| (?=-|\w0?[CDHS]\b))"),
    Label.COLUMN: re.compile(r"((COLUMN|COL)? ?[1-8] ?)?:"),
}
_RANK = "(?:10|[1-9ATJQK])"
_SPACED_FOUNDATION = re.compile(r"\b([CDHS]) ?- ?")
_SPACED_CARD = re.compile(rf"(?<!\S)({_RANK}) ([CDHS])(?!\S)")
_CARD = re.compile(rf"{_RANK}[CDHS]")
_LINE_NUMBER = re.compile(r"^(?:COLUMN|COL|ROW)? ?[0-8][.):]? ")


def _cards_apart(word: str) -> list[str]:
    cards = _CARD.findall(word)
    return cards if "".join(cards) == word else [word]


def _line(number: int, text: str) -> Line:
    text = " ".join(text.partition("#")[0].split())
    label = next((label for label, start in _LABELS.items() if start.match(text)), Label.NONE)
    if label is not Label.NONE:
        text = _LABELS[label].sub("", text, count=1)
    if label is Label.FOUNDATIONS:
        text = _SPACED_FOUNDATION.sub(r"\1-", text)
    text = _SPACED_CARD.sub(r"\1\2", text)
    if label is Label.NONE:
        text = _LINE_NUMBER.sub("", text)
    return Line(number, label, [part for word in text.split() for part in _cards_apart(word)])


def split_lines(text: str) -> list[Line]:
    """The lines that are not blank or comments, numbered as an editor shows them."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()
    lines = [_line(number, line) for number, line in enumerate(text.splitlines(), start=1)]
    return [line for line in lines if line.words or line.label is not Label.NONE]
