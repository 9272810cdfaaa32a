"""Moves in the standard notation of solution catalogues, such as "5a", "3h" and "13v2"."""

import re
from collections.abc import Iterable

from game.cards import suit_of
from game.rules import FOUNDATIONS, Area, Move, Place, Position, apply, fitting_size

__all__ = ["NotationError", "format_move", "parse_line", "parse_move", "place_code"]

_MOVE = re.compile(r"([1-8a-g])([1-8a-h])(?:v([1-9a-d]))?")
_NAMES = {Area.COLUMN: "12345678", Area.CELL: "abcdefg", Area.FOUNDATION: "hhhh"}


class NotationError(ValueError):
    """The text is not a move."""


def place_code(place: Place) -> str:
    return _NAMES[place.area][place.number]


def format_move(position: Position, move: Move) -> str:
    text = place_code(move.source) + place_code(move.target)
    needs_length = move.size > 1 and not position.pile(move.target)
    return f"{text}v{move.size:x}" if needs_length else text


def parse_move(position: Position, text: str) -> Move:
    """The move that the text means here. It may still be illegal."""
    match = _MOVE.fullmatch(text)
    if not match:
        raise NotationError(f"{text!r} is not a move")
    places = {place_code(place): place for place in position.sources}
    source = places.get(match[1])
    if source is None or not position.pile(source):
        raise NotationError(f"{text!r} starts where there is no card")
    places["h"] = FOUNDATIONS[suit_of(position.pile(source)[-1])]
    target = places.get(match[2])
    if target is None:
        raise NotationError(f"{text!r} ends in a cell that this game does not have")
    size = int(match[3], 16) if match[3] else fitting_size(position, source, target)
    return Move(source, target, size)


def parse_line(position: Position, texts: Iterable[str]) -> list[Move]:
    """The moves of a line, each checked against the rules."""
    moves = []
    for text in texts:
        moves.append(parse_move(position, text))
        position = apply(position, moves[-1])
    return moves
