"""Turns a text into scripts: sets headings and remarks aside, and reads the rest as moves."""

import json
import re

from game.boards.spelling import plain
from game.boards.wrapping import without_fence
from game.language import _
from game.solutions import phrases
from game.solutions.clues import MOST_MOVES, Clue, Diagram, Script, check_count
from game.solutions.codes import CODE, TextLines, is_codes, read_codes
from game.solutions.diagrams import take_diagrams
from game.solutions.errors import MoveLineError, UnknownFormError
from game.solutions.numbering import plainly_numbered, with_headings
from game.solutions.prose import (
    annotated,
    from_table,
    without_farewell,
    without_lead_in,
    without_prose,
)

_MOST_LINES = 30 * MOST_MOVES
_SYMBOL_FIRST = re.compile(r"(?<![\w\ufe0f])([♣♦♥♠♧♢♡♤])\ufe0f?(10|[2-9ATJQK])\b", re.I)
_DEAL = r"(\d{1,3}(?:[,. ]\d{3}){1,3}(?! moves)|\d{1,10})\b"
_GAME = r"(?:deal|game)\s*+(?:#|no\.|number)?"
_HEADING = re.compile(rf"[^\w\n]*+{_GAME}\s*+{_DEAL}")
# "# 49 moves" is a comment.
_HASH = r"#(?:\s++(?!\d++ ++[a-z]{2}))?"
_HASH_HEADING = re.compile(rf"\s*+{_HASH}{_DEAL}")
# Not "Attempt #2".
_NAMED = re.compile(rf"\b(?:{_GAME}|(?:freecell|ms|solution (?:for|to))\s*+#)\s*+{_DEAL}")
_FORUM_MARKS = re.compile(r"^(?:> ?)++|\[/?code\]", re.M)
_SOLVERS_BANNER = "-=-=-=-="
_SOLVERS_SENTENCE = re.compile(r"move (?:a|\d+) cards? from (?:stack|freecell) \d to ")
# A heading, a count, an e-mail's address, a date, and what Freecell Solver prints after the moves.
_REMARK = re.compile(
    r"\s*+(?:(?:deal|game|board|this game|total number|this scan)\b|(?:moves|length): *\d+\s*$"
    r"|[\w-]++:[^@]*+@|\d{4}-\d\d-\d\d\s*$)"
)
_TWO_CODES = re.compile(rf"\b{CODE.pattern}[ ,]++{CODE.pattern}\b")
_JSON = re.compile(r'\s*+\{\s*+"')
_NOT_SPACE = re.compile(r"\S")
_COMMENT = re.compile(r"^\s*+#.*|(?:#(?!\d)|//).*")


def _moves(lines: TextLines) -> list[Clue]:
    """They are all codes or all phrases. The error is from the form that got further."""
    lines = annotated(lines) or without_prose(lines)
    try:
        return read_codes(lines)
    except UnknownFormError as as_codes:
        try:
            return phrases.read_phrases(lines)
        except UnknownFormError as as_phrases:
            is_further = as_phrases.line > as_codes.line or not as_codes.moves_before
            raise (as_phrases if is_further else as_codes) from None


def _without_remarks(lines: TextLines) -> TextLines:
    kept = {}
    for line, whole in lines.items():
        text = _COMMENT.sub("", whole)
        heading = _HEADING.match(whole) or _HASH_HEADING.match(whole)
        if heading and is_codes(rest := whole[heading.end() :].lstrip(": ")):
            kept[line] = rest
        elif heading or _REMARK.match(text):
            if _TWO_CODES.search(text):
                raise UnknownFormError(line, text)
        elif re.search(r"[^\W_]", text):
            kept[line] = text
    return kept


def _named(lines: TextLines, first_move: int) -> tuple[str, str] | None:
    """By a heading, or else by a title that speaks of one deal only."""
    title = [text for line, text in lines.items() if line <= first_move]
    headings = (it[1] for form in (_HEADING, _HASH_HEADING) for it in map(form.match, title) if it)
    found = [*headings][:1] or _NAMED.findall("\n".join(title))
    numbers = {int(re.sub(r"\D", "", it)) for it in found}
    return ("deal", str(*numbers)) if len(numbers) == 1 else None


def _script(lines: TextLines) -> Script | None:
    diagrams, left = take_diagrams(lines)
    left, farewell = without_farewell(_without_remarks(from_table(left) or without_lead_in(left)))
    moves = _moves(left)
    if not moves and len(diagrams) < 2:
        if left:
            raise UnknownFormError(*next(iter(left.items())))
        return None
    clues: list[Clue | Diagram] = [*moves, *diagrams]
    clues.sort(key=lambda clue: clue.line)
    is_complete = any(
        _SOLVERS_BANNER in text or _SOLVERS_SENTENCE.match(text) for text in lines.values()
    )
    under = moves[-1].line + 1 if moves else 0
    last_words = (under, left[under]) if re.fullmatch(r"\D+", left.get(under, "")) else None
    return Script(tuple(clues), _named(lines, clues[0].line), is_complete, farewell or last_words)


def _sections(text: str) -> list[TextLines]:
    """The lines that are not blank, split where the heading of another deal starts."""
    rows = _FORUM_MARKS.sub("", plain(_SYMBOL_FIRST.sub(r"\2\1", text)).lower()).splitlines()
    if len(rows) > _MOST_LINES:
        check_count(len(rows))
    lines = with_headings(plainly_numbered({n: it for n, it in enumerate(rows, 1) if it.strip()}))
    form = _HEADING if any(map(_HEADING.match, lines.values())) else _HASH_HEADING
    sections: list[TextLines] = [{}]
    deal = None
    for line, words in lines.items():
        if heading := form.match(words):
            sections += [{}] if deal not in (None, heading[1]) else []
            deal = heading[1]
        sections[-1][line] = words
    return sections


def _from_json(line: int, value: object) -> Script | None:
    """What `solve`, `review` and `history` print with --json."""
    named, moves = None, value
    match value:
        case {"deal": int(number)}:
            named = "deal", str(number)
        case {"kind": str(kind), "id": int(id) | str(id)}:
            named = kind, str(id)
    match value:
        case {"moves": None | []}:
            return None
        case {"moves": moves} | {"solution": moves} | {"steps": moves}:
            pass
    if not isinstance(moves, list | str):
        raise UnknownFormError(line, "{…}")
    steps = [moves] if isinstance(moves, str) else moves
    texts = [step.get("move") if isinstance(step, dict) else step for step in steps]
    if not all(isinstance(text, str | int) for text in texts):
        raise UnknownFormError(line, "{…}")
    clues = _moves({line: plain(", ".join(map(str, texts))).lower()})
    is_ours = isinstance(value, dict) and "seconds" in value  # From `solve` or `history`.
    return Script(tuple(clues), named, is_ours) if clues else None


def _json_values(text: str) -> dict[int, object]:
    """Each object, by its first line. There are none if the text is not JSON."""
    values: dict[int, object] = {}
    decoder, line, end = json.JSONDecoder(), 1, 0
    if _JSON.match(text):
        try:
            while start := _NOT_SPACE.search(text, end):
                line += text.count("\n", end, start.start())
                values[line], end = decoder.raw_decode(text, start.start())
                line += text.count("\n", start.start(), end)
        except json.JSONDecodeError as error:
            raise MoveLineError(
                _(
                    "line {line} is not understood: its JSON is broken at column {column}",
                    line=error.lineno,
                    column=error.colno,
                )
            ) from error
        except (ValueError, RecursionError) as error:
            raise UnknownFormError(line, "{…}") from error
    return values


def parse_scripts(text: str) -> list[Script]:
    """One for each solution in the text, and never none."""
    if values := _json_values(without_fence(text)):
        found = [_from_json(line, value) for line, value in values.items()]
    else:
        found, diagrams = [], 0
        for script in filter(None, map(_script, _sections(text))):
            found.append(script)
            diagrams += sum(isinstance(clue, Diagram) for clue in script.clues)
            check_count(diagrams - 1)
    if scripts := [script for script in found if script]:
        return scripts
    raise MoveLineError(_("there are no moves"))
