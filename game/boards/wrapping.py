"""Finds the board inside a larger text: a solver's whole solution, or a JSON object."""

import json
import re

_TWO_CARDS = re.compile(r"[0-9ATJQK][CDHS] +\w0?[CDHS]\b|^: \w0?[CDHS]\b", re.M)
# Freecell Solver rules off each position. A move comes next, or else the next position.
_RULED_OFF = re.compile(
    r"(?<![=\S])(?:={20}|==)\s++(?:Move\b|(?:Column|Freecell) \d ->|[1-8a-g][1-8a-h]\b"
    r"|Foundations: H-|.{0,40}H-\w0? C-|This game)"
)


def first_position_end(text: str) -> int | None:
    """Where the first position stops, if the text is a solution."""
    cards = _TWO_CARDS.search(text)
    rule = _RULED_OFF.search(text, cards.end()) if cards else None
    return rule.start() if rule else None


def without_fence(text: str) -> str:
    """Blanks the code fence and the comment lines that JSON may have round it."""
    return re.sub(r"^(?:```|//|#).*", "", text.removeprefix("\ufeff"), flags=re.M)


def _in_json(text: str) -> str | None:
    try:
        value = json.loads(without_fence(text))
    except (ValueError, RecursionError):
        return None
    match value:
        case {"board": str(board)} | {"current": {"board": str(board)}}:
            return board
    return None


def board_part(text: str) -> str:
    return _in_json(text) or text[: first_position_end(text)]
