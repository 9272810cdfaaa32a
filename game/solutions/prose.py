"""Tells the moves from the words round them: a title, a footer, remarks, a table's other fields."""

import re
from itertools import dropwhile

from game.cards import SUIT_NAMES
from game.solutions import phrases
from game.solutions.clues import MOST_MOVES
from game.solutions.codes import CODE, TextLines, is_codes

_FIELD_END = re.compile(r"[,;|\t]")
_HEADINGS = [("from", "to"), ("source", "target"), ("code",), ("notation",), ("move",)]
_TITLE_LINES = 10
_WORDY = re.compile(r"[^\W\d_]{3}|^\s*+\d{3,6}\s*+$")
_LIKE_A_MOVE = re.compile(
    rf"\b(?!as\b|be\b|\d\d\b)(?:{CODE.pattern}|{phrases.CARD})\b"
    rf"|\b(?:{phrases.COLUMN}|cell) \d|^\W*+move (?:an?|the|\d)"
    rf"|\b(?:ace|jack|queen|king|{'|'.join(SUIT_NAMES)})\b"
    r"|(?<![\w#:/.,-])(?<!deal )(?<!game )(?<!: )[1-8]{2}\b(?![:/.,-]\d| [^\W\d]{3})"
    r"|\b[1-8a-h]{7}|\b[cdhs]\d\d?\b"
)
_ANNOTATED = re.compile(rf"\s*+(\d{{1,4}})[.)]\s++({CODE.pattern})(?:\s++(.*)|$)")


def _is_prose(text: str) -> bool:
    """Whether a line can be a title or a footer, with no move in it to be lost."""
    return bool(_WORDY.search(text)) and not _LIKE_A_MOVE.search(text)


def without_prose(lines: TextLines) -> TextLines:
    def is_dropped(item: tuple[int, str]) -> bool:
        return _is_prose(item[1]) and not (is_codes(item[1]) or phrases.is_phrase(item[1]))

    after_title = list(dropwhile(is_dropped, lines.items()))
    return dict(reversed(list(dropwhile(is_dropped, reversed(after_title)))))


def annotated(lines: TextLines) -> TextLines:
    """The moves of a numbered list that has a remark after each, as `review` prints."""
    rows = {line: row for line, text in lines.items() if (row := _ANNOTATED.match(text))}
    listed = [text for text in lines.values() if re.match(r"\s*+\d++[.)]\s", text)]
    is_list = len(listed) == len(rows) <= MOST_MOVES and all(
        int(row[1]) == number
        and _WORDY.search(row[3] or "")
        and not CODE.fullmatch(row[3].split()[0])
        and not re.match(r"(?:to|onto|on|out|home)\b", row[3])
        for number, row in enumerate(rows.values(), 1)
    )
    return {line: row[2] for line, row in rows.items()} if is_list else {}


def _fields(text: str) -> list[str]:
    return [field.strip(' "') for field in _FIELD_END.split(text)]


def from_table(lines: TextLines) -> TextLines:
    """The moves in a table whose headings say which fields hold them."""
    rows = list(lines.items())
    for at, (_line, text) in enumerate(rows[:_TITLE_LINES]):
        names = _fields(text)
        wanted = next((it for it in _HEADINGS if set(it) <= set(names)), None)
        if wanted and len(names) > 1:
            places = [names.index(name) for name in wanted]
            return {
                line: " to ".join(fields[place] for place in places)
                if len(fields := _fields(row)) > max(places) and fields[places[0]]
                else row
                for line, row in rows[at + 1 :]
            }
    return {}
