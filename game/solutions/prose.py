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
_FEWEST_AFTER_LEAD_IN = 5  # Fewer could be a date.
_WORDY = re.compile(r"[^\W\d_]{3}|^\s*+\d{3,6}\s*+$")
_LIKE_A_MOVE = re.compile(
    rf"\b(?!as\b|be\b|\d\d\b)(?:{CODE.pattern}|{phrases.CARD})\b"
    rf"|\b(?:{phrases.COLUMN}|cell) \d|^\W*+move (?:an?|the|\d)"
    rf"|\b(?:ace|jack|queen|king|{'|'.join(SUIT_NAMES)})\b"
    r"|(?<![\w#:/.,-])(?<!deal )(?<!game )(?<!: )[1-8]{2}\b(?![:/.,-]\d| [^\W\d]{3})"
    r"|\b[1-8a-h]{7}|\b[cdhs]\d\d?\b"
)
_ANNOTATED = re.compile(rf"\s*+(\d{{1,4}})[.)]\s++({CODE.pattern})(?:\s++(.*)|$)")
_LONE_CODE = re.compile(rf"\b{CODE.pattern}\b")


def _is_prose(text: str) -> bool:
    """Whether a line can be a title or a footer, with no move in it to be lost."""
    return bool(_WORDY.search(text)) and not _LIKE_A_MOVE.search(text)


def without_prose(lines: TextLines) -> TextLines:
    def is_dropped(item: tuple[int, str]) -> bool:
        return _is_prose(item[1]) and not (is_codes(item[1]) or phrases.is_phrase(item[1]))

    after_title = list(dropwhile(is_dropped, lines.items()))
    return dict(reversed(list(dropwhile(is_dropped, reversed(after_title)))))


def without_lead_in(lines: TextLines) -> TextLines:
    """Drops the words before the first moves, as in "My line for deal 1: 5a 5b …"."""
    line = next((line for line, text in lines.items() if _LIKE_A_MOVE.search(text)), 0)
    words, _colon, moves = lines.get(line, "").rpartition(":")
    is_line = is_codes(moves) and len(CODE.findall(moves)) >= _FEWEST_AFTER_LEAD_IN
    return lines | {line: moves} if is_line and _is_prose(words) else lines


def without_farewell(lines: TextLines) -> tuple[TextLines, tuple[int, str] | None]:
    """Parts the last moves from the words that follow them on their line."""
    line = next((it for it in reversed(lines) if _LIKE_A_MOVE.search(lines[it])), 0)
    text = lines.get(line, "")
    ends = [code.end() for code in _LONE_CODE.finditer(text)]
    if len(ends) > 1 and not is_codes(text):
        moves, words = text[: ends[-1]], text[ends[-1] :].lstrip(" ,.")
        if is_codes(moves) and _is_prose(words):
            return lines | {line: moves}, (line, words)
    return lines, None


def annotated(lines: TextLines) -> TextLines:
    """The moves of a numbered list that has a remark after each, as `review` prints."""
    rows = {line: row for line, text in lines.items() if (row := _ANNOTATED.match(text))}
    listed = [text for text in lines.values() if re.match(r"\s*+\d++[.)]\s", text)]
    is_list = len(listed) == len(rows) <= MOST_MOVES and all(
        int(row[1]) == number
        and _WORDY.search(row[3] or "")
        and not CODE.fullmatch(row[3].split()[0])
        and not re.search(rf"\b{number + 1}[.)]\s++{CODE.pattern}\b", row[3])
        and not re.match(r"(?:to|onto|on|out|home)\b", row[3])
        for number, row in enumerate(rows.values(), 1)
    )
    return {line: row[2] for line, row in rows.items()} if is_list else {}


def _fields(text: str) -> list[str]:
    return [field.strip(' "') for field in _FIELD_END.split(text)]


def _move_in(row: str, places: list[int]) -> str:
    """A comment, a rule or a footer stays as it is. A spreadsheet's #N/A is no comment."""
    fields = _fields(row)
    if row.startswith("# ") or len(fields) <= max(places) or not fields[places[0]].strip("-:"):
        return row
    return " to ".join(fields[place].removeprefix("#") for place in places)


def from_table(lines: TextLines) -> TextLines:
    """The moves in a table whose headings say which fields hold them."""
    rows = list(lines.items())
    for at, (_line, text) in enumerate(rows[:_TITLE_LINES]):
        names = _fields(text)
        wanted = next((it for it in _HEADINGS if set(it) <= set(names)), None)
        if wanted and len(names) > 1:
            places = [names.index(name) for name in wanted]
            return {line: _move_in(row, places) for line, row in rows[at + 1 :]}
    return {}
