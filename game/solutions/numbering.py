"""Tells a number that counts the moves from one that names a deal."""

import re
from itertools import pairwise

from game.solutions import phrases
from game.solutions.codes import CODE, TextLines

_LISTED = re.compile(r"\s*+(\d{1,10}):(.*)")
_FEWEST_IN_A_CATALOGUE = 28  # More moves than a numbered row of 80 letters holds.
_LABELLED = re.compile(r"(?:(?:move|step) ?#?|#)(\d{1,4})\b[\s.:),;-]*+(.*)")


def _labelled_move(text: str) -> re.Match[str] | None:
    """Before words, "Move 2" may count cards, so there only "#2" is a label."""
    row = _LABELLED.match(text := text.strip())
    is_move = row and (CODE.fullmatch(row[2]) or (text[0] == "#" and phrases.is_phrase(row[2])))
    return row if is_move else None


def plainly_numbered(lines: TextLines) -> TextLines:
    """Moves labelled "#1" or "Step 1" become "1.", so that no label is taken for a deal."""
    rows = {line: row for line, text in lines.items() if (row := _labelled_move(text))}
    numbers = [int(row[1]) for row in rows.values()]
    if len(rows) > 1 and all(it in (1, last + 1) for last, it in pairwise([0, *numbers])):
        return lines | {line: f"{row[1]}. {row[2]}" for line, row in rows.items()}
    return lines


def with_headings(lines: TextLines) -> TextLines:
    """In a catalogue of lines such as "617: 83 53 …", each number becomes a heading."""
    rows = {line: row for line, text in lines.items() if (row := _LISTED.match(text))}
    sizes = [(int(row[1]), len(CODE.findall(row[2]))) for row in rows.values()]
    counts_moves = all(b == a + size for (a, size), (b, _) in pairwise(sizes))
    if counts_moves or any(size < _FEWEST_IN_A_CATALOGUE for _, size in sizes):
        return lines
    return lines | {line: f"#{row[1]}: {row[2]}" for line, row in rows.items()}
