"""Finds the positions that a solution shows between its moves."""

import re

from game.boards import BoardError, parse_board
from game.boards.words import RANKS
from game.cards import DECK
from game.language import _
from game.rules import CELLS
from game.solutions.clues import Diagram, check_count
from game.solutions.codes import TextLines, is_codes
from game.solutions.errors import MoveLineError

_CARD = r"(?:10|[1-9atjqk])[cdhs]"
_CARDS = re.compile(rf"\b{_CARD}\b")
_HOME = re.compile(r"\b[cdhs]-(10|[1-9atjqk])\b")
_LABELLED = re.compile(
    rf"\s*+(?:(?:foundations|founds|freecells|fc)?:|(?:{_CARD}\s*+)*+(?=h-\w))"
    rf"(?:\s|[cdhs]-\w0?|{_CARD}|-)*+"
)
_ROW = re.compile(rf"(?:[\s-]|{_CARD}\b)*+")
_LONGEST_LINE, _MOST_LINES = 250, 60


def _cards_in(text: str) -> int:
    return len(_CARDS.findall(text)) + sum(RANKS[top.upper()] for top in _HOME.findall(text))


def _starts_a_board(text: str) -> bool:
    """Moves such as 5h and 2c look like cards, and a move by card may name two."""
    return bool(_LABELLED.fullmatch(text)) or bool(
        _ROW.fullmatch(text) and _cards_in(text) > 3 and not is_codes(text)
    )


def _diagram(block: TextLines) -> Diagram:
    first = min(block)
    text = "\n".join(block.get(line, "") for line in range(first, max(block) + 1))
    try:
        return Diagram(first, parse_board(text, len(CELLS)))
    except BoardError as error:
        raise MoveLineError(
            _("line {line} is not understood: no whole position starts there", line=first)
        ) from error


def take_diagrams(lines: TextLines) -> tuple[list[Diagram], TextLines]:
    """The positions, and the lines that are left."""
    blocks: list[TextLines] = []
    left, wanted, is_open = {}, 0, False
    for line, text in lines.items():
        is_short = len(text) <= _LONGEST_LINE
        is_open = is_open and is_short and line - next(iter(blocks[-1])) < _MOST_LINES
        if is_open and (_LABELLED.fullmatch(text) or _ROW.fullmatch(text)):
            cards = _cards_in(text)
            # Once the deck is whole, only empty columns and cells can still belong to it.
            if wanted > 0 or not (cards or "h-" in text):
                blocks[-1][line], wanted = text, wanted - cards
                continue
        is_open = is_short and _starts_a_board(text)
        if is_open:
            blocks.append({line: text})
            wanted = len(DECK) - _cards_in(text)
            check_count(len(blocks) - 1)
        else:
            left[line] = text
    return list(map(_diagram, blocks)), left
