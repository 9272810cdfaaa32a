"""Splits a board's text into lines of plain upper-case words, and keeps where each word stood."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.boards.spelling import plain, rank_first
from game.cards import RANK_LETTERS, SUIT_LETTERS, SUITS, Card, make_card

RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=1)} | {"1": 1, "10": 10}
CARDS = {
    letter + SUIT_LETTERS[suit]: make_card(rank, suit)
    for letter, rank in (RANKS | {"0": 10}).items()
    for suit in SUITS
}
GAP = "-"
COLUMN_NAMES = ("COLUMN", "COL", "CASCADE", "STACK", "PILE", "TABLEAU")


class Label(Enum):
    """How a line starts."""

    NONE = auto()
    COLON = auto()
    NAME = auto()  # A word, a number or both, as in "cascade:", "3." and "Row 3".
    CELLS = auto()
    FOUNDATIONS = auto()


class Word(NamedTuple):
    text: str
    start: int
    end: int


class BoardLine(NamedTuple):
    """`text` keeps the spacing and the separators. The label ends at `start`."""

    number: int
    text: str
    label: Label
    start: int
    words: list[Word]
    cards: tuple[Card, ...]
    name: str = ""
    place: int | None = None


_UNQUOTED = str.maketrans("[]", "  ", "\"'`‘’“”„«»")
_EMPTY_BOX = re.compile(r"""(?<![\w"'])(""|'')(?![\w"'])|\[ *\]""")
_SEPARATOR = re.compile(r"[,;|\t]")
_FRAMED = re.compile(r"^ *+\|(.*)\| *$", re.MULTILINE)
_COMMENT = re.compile(r"(?<!COLUMN )#.*|#(?!\d).*")

_FOUNDATIONS = r"(?:FOUNDATIONS?|FOUNDS?|HOME(?=:\s*(?:[CDHS]-|-|\w0?[CDHS]\b)))"
_CELLS = r"(?:(?:FREE(?:-|\s*))?CELLS|FC)"
_NO_SUIT = r"(?!\s+[CDHS](?!\S))"
_LABELS = [
    (Label.COLON, r":"),
    (Label.FOUNDATIONS, rf"{_FOUNDATIONS}(?:\s*:|(?=\s*$|\s+(?:[CDHS]\s*-|-|\w0?[CDHS]\b)))"),
    (Label.CELLS, rf"{_CELLS}(?:\s*:|(?=\s*$|\s+(?:-|\w0?[CDHS]\b)))"),
    (Label.NAME, r"(?:(?P<name>[^\W\d]+)[\s#]*+)?(?:(?P<place>[0-9]{1,2})\s*+)?:"),
    (Label.NAME, r"(?P<name>[A-H])[.)](?!\S)"),
    (
        Label.NAME,
        rf"(?:(?P<name>ROW|{'|'.join(COLUMN_NAMES)})[\s#]*)?"
        rf"(?P<place>[0-9]{{1,2}})[.)]?(?!\S){_NO_SUIT}",
    ),
]
_STARTS = [(label, re.compile(rf"\s*+{pattern}")) for label, pattern in _LABELS]
_SECOND_LABEL = re.compile(rf"(?<=[\s,;|])(?=(?:{_FOUNDATIONS}|{_CELLS}) ?:)")
# Without -p, Freecell Solver prints the cells and the foundations on one line, with no labels.
_BARE_TOP = re.compile(r"(?P<cells>(?: *\w0?[CDHS]\b)*) *(?P<home>(?:[CDHS]-\w0? ?){4}) *")

_RANK = "(?:10|[0-9ATJQK])"
_WORD = re.compile(rf"{_RANK}\s*[CDHS](?!\S)|\S+")
_FOUNDATION_WORD = re.compile(rf"[CDHS]\s*[-:=]\s*{_RANK}(?!\S)|{_WORD.pattern}")
_CARD = re.compile(rf"{_RANK}[CDHS]")
_GAP = re.compile(r"[-*_.·]+|\(?(?:EMPTY|NONE)\)?|XX")


def _words(text: str, start: int, label: Label) -> Iterator[Word]:
    for match in (_FOUNDATION_WORD if label is Label.FOUNDATIONS else _WORD).finditer(text, start):
        word = match[0] if match[0] in CARDS else "".join(match[0].split())
        if word in CARDS:
            yield Word(word, *match.span())
        elif _GAP.fullmatch(word):
            yield Word(GAP, *match.span())
        elif not _CARD.sub("", word):
            yield from (Word(card[0], *card.span()) for card in _CARD.finditer(text, *match.span()))
        else:
            yield Word(word, *match.span())


def _line(number: int, text: str) -> BoardLine:
    spaced = _SEPARATOR.sub(" ", text)
    label, start, parts = Label.NONE, 0, {}
    for kind, pattern in _STARTS:
        if match := pattern.match(spaced):
            label, start, parts = kind, match.end(), match.groupdict()
            break
    words = list(_words(spaced, start, label))
    cards = tuple(CARDS[word.text] for word in words if word.text in CARDS)
    name, place = parts.get("name") or "", int(parts["place"]) if parts.get("place") else None
    if place is None and len(name) == 1 and name in "ABCDEFGH":
        name, place = "", "ABCDEFGH".index(name) + 1
    return BoardLine(number, text, label, start, words, cards, name, place)


def _parts(text: str) -> list[str]:
    """One line's text, or two where it holds both the cells and the foundations."""
    if text.count(":") == 2:
        pieces = _SECOND_LABEL.split(text)
        if len(pieces) > 1 and ":" in (first := "".join(pieces[:-1])):
            return [first, pieces[-1]]
    if len(text) < 80 and (top := _BARE_TOP.fullmatch(text)):
        cells = [f"FREECELLS: {top['cells']}    "] if top["cells"].strip() else []
        return [*cells, f"FOUNDATIONS: {top['home']}"]
    return [text]


def split_lines(text: str) -> list[BoardLine]:
    """The lines that are not comments, numbered as an editor shows them."""
    text = rank_first(plain(text))
    text = _EMPTY_BOX.sub(lambda box: GAP * len(box[0]), text).translate(_UNQUOTED)
    text = "".join(line + "\n" for line in text.splitlines())
    # Seven bars are no frame: they stand between eight columns, of which the outer two are empty.
    if any(inside.count("|") != 5 for inside in _FRAMED.findall(text)):
        text = _FRAMED.sub(r"\1", text)
    lines = []
    for number, whole in enumerate(text.splitlines(), start=1):
        kept = _COMMENT.sub("", whole) if "#" in whole else whole
        if kept == whole or kept.strip(" \t,;|"):
            lines += [_line(number, part) for part in _parts(kept)]
    return lines


def spaces_before(line: BoardLine) -> list[str]:
    """What stands before each word, back to the word or the label before it."""
    ends = [line.start, *(word.end for word in line.words)]
    return [line.text[end : word.start] for end, word in zip(ends, line.words, strict=False)]


def separators(text: str) -> int:
    return len(_SEPARATOR.findall(text))


def _label_has_own_field(line: BoardLine) -> bool:
    """`Freecells:,9S` has 9S in the first cell, and `Freecells: ,9S` has it in the second."""
    padding = re.match(r"( *)([,;|\t])", line.text[line.start :])
    if line.label is Label.NONE or not padding:
        return False
    after_a_word = re.compile(r"[\w-]( *)[,;|\t]").search(line.text, line.start)
    usual = len(after_a_word[1]) if after_a_word else int(padding[2] == "|")
    return len(padding[1]) != usual + 1


def fields(line: BoardLine) -> list[str] | None:
    """The word in each field of a table's line, or GAP. None if two words share a field."""
    found: list[str] = []
    for word, space in zip(line.words, spaces_before(line), strict=True):
        skipped = separators(space) - bool(found)
        if skipped < 0:
            return None
        found += [GAP] * skipped + [word.text]
    found += [GAP] * separators(line.text[line.words[-1].end :]) if line.words else []
    return found[_label_has_own_field(line) :]
