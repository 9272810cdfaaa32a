"""Clues from the standard notation, such as "5a", "3h" and "13v2", in any spacing."""

import re
from itertools import count

from game.notation import place_code
from game.rules import CELLS, COLUMNS, FOUNDATIONS
from game.solutions.clues import Clue, check_count
from game.solutions.errors import UnknownFormError

TextLines = dict[int, str]
"""Lines of lower-case text, by their number in the file."""

CODE = re.compile(r"[1-8a-g][1-8a-h](?:v[1-9a-d])?")
_CODES = re.compile(f"(?:{CODE.pattern})++")
_WORD = re.compile(r"""[^\s,;|.!?\-–>→"'`*‘’“”\[\]•]+""")
_LABEL = re.compile(r"\W*+(?:(?:moves?|solution|line|answer)\b[\s\d-]*+|\d++(?: ?- ?\d++)? ?):")
_ASIDE = re.compile(r"\([^()]{0,200}\)")
_COUNTED = re.compile(r"\b([1-8a-g][1-8a-h]) ?\((\d|1[0-3]) cards?\)")
_NUMBER = re.compile(r"\(?(?<!\w)(\d{1,4})[ \t]*+[.):]\s*+(?=\w|$)")
_FIRST_NUMBER = re.compile(r"\W*+0*+1[ \t]*+[.):]")
_PLACES = {place_code(place): (place,) for place in COLUMNS + CELLS}


def _clue(line: int, code: str) -> Clue:
    size = int(code[3], 16) if code[2:] else None
    targets = _PLACES.get(code[1], FOUNDATIONS)
    return Clue(line, code, targets, _PLACES[code[0]], size, is_code=True)


def without_asides(text: str) -> str:
    """Drops words in brackets. Brackets that may hold moves stay."""
    return _ASIDE.sub(lambda it: " " if re.search("[i-uw-z]{2}|the", it[0]) else it[0], text)


def _without_brackets(text: str) -> str:
    """A count of cards becomes its move's mark."""
    return without_asides(_COUNTED.sub(lambda it: f"{it[1]}v{int(it[2]):x}", text))


def _words(text: str) -> list[str]:
    label = _LABEL.match(text)
    return _WORD.findall(text[label.end() :] if label else text)


def _without_numbers(lines: TextLines) -> TextLines:
    """Numbers must rise, and none follows another: the 21 of "2. 21." is a move."""
    kept, last = {}, 0
    for line, text in lines.items():
        pieces, end = [], 0
        for number in _NUMBER.finditer(text):
            value, ends_line = int(number[1]), number.end() == len(text)
            if 0 < end == number.start() or (ends_line and value != last + 1):
                continue
            if 1 < value <= last:
                raise UnknownFormError(line, number[0])
            pieces.append(text[end : number.start()])
            last, end = value, number.end()
        kept[line] = " ".join([*pieces, text[end:]])
    return kept


def is_codes(text: str) -> bool:
    return bool(_CODES.fullmatch("".join(_words(_without_brackets(text)))))


def _without_counting(rows: dict[int, list[str]]) -> dict[int, list[str]]:
    """Bare numbers are dropped if they count the moves, or the lines, from 1."""
    words = [word for row in rows.values() for word in row]
    if words[::2] == [*map(str, range(1, len(words) // 2 + 1))] and all(
        map(CODE.fullmatch, words[1::2])
    ):
        is_move = (bool(at % 2) for at in count())
        return {line: [word for word in row if next(is_move)] for line, row in rows.items()}
    if len(rows) > 1 and all(
        row[0] == str(number) and _CODES.fullmatch("".join(row[1:]))
        for number, row in enumerate(rows.values(), 1)
    ):
        return {line: row[1:] for line, row in rows.items()}
    return rows


def read_codes(lines: TextLines) -> list[Clue]:
    """A move may be split by spaces, or by the end of a line."""
    lines = {line: _without_brackets(text) for line, text in lines.items()}
    # Numbers such as 12 look like moves, so the moves are numbered only if the first is 1.
    if _FIRST_NUMBER.match(next(iter(lines.values()), "")):
        lines = _without_numbers(lines)
    rows = {line: row for line, text in lines.items() if (row := _words(text))}
    words = [(line, word) for line, row in _without_counting(rows).items() for word in row]
    # Among moves that stand apart, a longer number is a figure, and not moves run together.
    stand_apart = sum(len(word) == 2 for _line, word in words) * 4 > len(words) * 3
    clues: list[Clue] = []
    begun, line = "", 0
    for line, word in words:
        if stand_apart and len(word) > 2 and word.isdigit():
            raise UnknownFormError(line, word, len(clues))
        codes = _CODES.match(text := begun + word)
        rest = text[codes.end() :] if codes else text
        if clues and not begun and CODE.fullmatch(marked := clues[-1].text + word):
            clues[-1], rest = _clue(line, marked), ""
        elif clues and rest == "v":
            pass
        elif len(rest) > 1 or (rest and rest not in _PLACES) or (rest and stand_apart):
            raise UnknownFormError(line, rest if len(word) > 8 and codes else word, len(clues))
        clues += [_clue(line, code) for code in CODE.findall(codes[0])] if codes else []
        check_count(len(clues))
        begun = clues.pop().text + rest if rest == "v" else rest
    if begun:
        raise UnknownFormError(line, begun, len(clues))
    return clues
