"""What pasted text is: a deal's number, a board, or a solution."""

import re
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.boards import BoardError, parse_board
from game.boards.files import MAX_BYTES, decode, first_bytes
from game.deals import LAST_DEAL, number_of
from game.language import in_every_language
from game.play.game import Game
from game.play.history import History
from game.play.movelines import (
    IllegalLineError,
    MoveLineError,
    move_codes,
    named_deal,
    parse_moves,
)
from game.play.setup import Setup
from game.rules import USUAL_CELLS, Position, with_cells

_DIGITS = r"\d{1,3}(?:[,. ]\d{3}){1,6}|\d{1,20}"
_NUMBER = re.compile(rf"(?:freecell ?)?(?:deal|game)? ?(?:#|no\.?)? ?({_DIGITS})\.?", re.I)
# The first lines of what `text/deals.py` shares, which may have been written in any language.
_SHARED = {
    "level": "Birch FreeCell level {number}",
    "daily": "Birch FreeCell daily {date}",
    "deal": "Birch FreeCell deal {number}",
}
_CARD = re.compile(r"\b(?:10|[2-9atjqk]) ?[cdhs♣♦♥♠]", re.I)
_FEWEST_CARDS_OF_A_BOARD = 8


class Trouble(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()
    UNREADABLE = auto()
    NO_SUCH_DEAL = auto()
    BAD_BOARD = auto()
    NO_DEAL_FOR_MOVES = auto()
    ILLEGAL_MOVE = auto()
    NOT_UNDERSTOOD = auto()


class NotOpened(NamedTuple):
    trouble: Trouble
    detail: str = ""


class PastedLine(NamedTuple):
    """`history` starts at the deal. The pasted moves follow `own_moves` of the player's."""

    setup: Setup
    history: History
    own_moves: int = 0


Pasted = Setup | PastedLine | NotOpened


def read_dropped(path: Path, game: Game | None) -> Pasted:
    try:
        data = first_bytes(path)
        if len(data) > MAX_BYTES:
            return NotOpened(Trouble.TOO_LARGE)
        return read_pasted(decode(data), game)
    except (OSError, BoardError):
        return NotOpened(Trouble.UNREADABLE)


def read_pasted(text: str, game: Game | None) -> Pasted:
    """Moves are for the deal that their heading names, or else for the game that is open."""
    if len(text) > MAX_BYTES:
        return NotOpened(Trouble.TOO_LARGE)
    if not (text := text.strip().removeprefix("\ufeff")):
        return NotOpened(Trouble.EMPTY)
    if number := _NUMBER.fullmatch(" ".join(text.split())):
        return _named("deal", re.sub(r"\D", "", number[1]))
    for kind, message in _SHARED.items():
        for heading in in_every_language(message):
            if shared := re.match(re.escape(heading.partition("{")[0]) + r"([\d-]+)", text):
                return _named(kind, shared[1])
    try:
        move_codes(text)
    except MoveLineError:
        return _board(text, game)
    return _solution(text, game)


def _named(kind: str, id: str) -> Setup | NotOpened:
    try:
        return Setup.named(kind, id)
    except ValueError:
        return NotOpened(Trouble.NO_SUCH_DEAL if kind == "deal" else Trouble.NOT_UNDERSTOOD)


def _board(text: str, game: Game | None) -> Setup | NotOpened:
    try:
        position = parse_board(text)
    except BoardError as error:
        if len(_CARD.findall(text)) < _FEWEST_CARDS_OF_A_BOARD:
            return NotOpened(Trouble.NOT_UNDERSTOOD)
        return NotOpened(Trouble.BAD_BOARD, str(error))
    # What was copied from this game may lack the aces that went home, or have fewer cells.
    if game and position == with_cells(game.history.steps[0].position, USUAL_CELLS):
        return game.setup
    return Setup.numbered(number) if (number := number_of(position)) else Setup.board(position)


def _solution(text: str, game: Game | None) -> PastedLine | NotOpened:
    setup, number = game.setup if game else None, named_deal(text)
    if number is not None and not (setup and setup.number == number):
        if not 1 <= number <= LAST_DEAL:
            return NotOpened(Trouble.NO_SUCH_DEAL)
        setup, game = Setup.numbered(number), None
    if setup is None:
        return NotOpened(Trouble.NO_DEAL_FOR_MOVES)
    try:
        return PastedLine(setup, _history(setup.start, text))
    except IllegalLineError as error:
        if game:  # A solver that was given the copied position starts from there.
            with suppress(IllegalLineError):
                return _after_own_moves(game, text)
        return NotOpened(Trouble.ILLEGAL_MOVE, f"{error.number} ({error.code})")


def _after_own_moves(game: Game, text: str) -> PastedLine:
    line = parse_moves(text, game.position)
    steps = [list(step.moves) for step in game.history.line]
    steps[-1] += line.opening
    history = History(game.setup.start, steps[0])
    for moves in (*steps[1:], *(turn.moves for turn in line.turns)):
        history.add(moves)
    return PastedLine(game.setup, history, len(steps) - 1)


def _history(start: Position, text: str) -> History:
    line = parse_moves(text, start)
    history = History(start, line.opening)
    for turn in line.turns:
        history.add(turn.moves)
    return history
