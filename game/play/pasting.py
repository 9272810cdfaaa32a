"""What pasted text is: a deal's number, a board, or a solution."""

import re
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.boards import BoardError, parse_board
from game.boards.files import MAX_SOLUTION_BYTES, decode, first_bytes, is_too_large
from game.deals import number_of
from game.language import in_every_language
from game.play.events import Refused
from game.play.game import Game
from game.play.history import History, Step
from game.play.places import Run
from game.play.review.played import history_of
from game.play.setup import Kind, Setup
from game.rules import USUAL_CELLS, Position, settled, with_cells
from game.solutions import (
    Doubt,
    IllegalLineError,
    MoveLine,
    MoveLineError,
    Script,
    UnknownFormError,
    parse_scripts,
    read_line,
)

_DIGITS = r"\d{1,3}(?:[,. ]\d{3}){1,6}|\d{1,20}"
_NUMBER = re.compile(rf"(?:freecell ?)?(?:deal|game)? ?(?:#|no\.?)? ?({_DIGITS})\.?", re.I)
# The first lines of what `text/deals.py` shares, which may have been written in any language.
_SHARED = {
    "level": "Birch FreeCell level {number}",
    "daily": "Birch FreeCell daily {date}",
    "deal": "Birch FreeCell deal {number}",
}
_CARD_THAT_IS_NO_MOVE = re.compile(
    r"\b(?:(?:10|[9tjqk]) ?[cdh]|(?:10|[2-9atjqk]) ?s)\b|[♣♦♥♠\U0001f0a1-\U0001f0de]", re.I
)
_FEWEST_CARDS_OF_A_BOARD, _FEWEST_MOVES_OF_A_LINE = 5, 5


class Trouble(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()
    UNREADABLE = auto()
    NO_SUCH_DEAL = auto()
    BAD_BOARD = auto()
    BAD_MOVES = auto()
    NO_DEAL_FOR_MOVES = auto()
    ILLEGAL_MOVE = auto()
    NOT_UNDERSTOOD = auto()


class NotOpened(NamedTuple):
    trouble: Trouble
    detail: str = ""
    refused: Refused | None = None


class PastedLine(NamedTuple):
    """`history` starts at the deal. The pasted moves follow `own_moves` of the player's.

    `fits_both` if they were read from the deal, but could as well follow the player's moves.
    """

    setup: Setup
    history: History
    own_moves: int = 0
    doubt: Doubt | None = None
    fits_both: bool = False


Pasted = Setup | PastedLine | NotOpened
Start = tuple[Setup, list[Step]]
"""Where a line may start: after these steps of the player's, or at the deal if there are none."""


def read_dropped(path: Path, game: Game | None) -> Pasted:
    try:
        data = first_bytes(path, MAX_SOLUTION_BYTES)
        if len(data) > MAX_SOLUTION_BYTES:
            return NotOpened(Trouble.TOO_LARGE)
        return read_pasted(decode(data), game)
    except (OSError, BoardError):
        return NotOpened(Trouble.UNREADABLE)


def read_pasted(text: str, game: Game | None) -> Pasted:
    """Moves are for the deal that their heading names, or else for the game that is open.

    A solution that shows the positions of some other game opens as its first position.
    """
    if len(text) > MAX_SOLUTION_BYTES:
        return NotOpened(Trouble.TOO_LARGE)
    if not (words := text.strip().removeprefix("\ufeff")):
        return NotOpened(Trouble.EMPTY)
    if number := _NUMBER.fullmatch(" ".join(words.split())):
        return _named("deal", re.sub(r"\D", "", number[1]))
    for kind, message in _SHARED.items():
        for heading in in_every_language(message):
            if shared := re.match(re.escape(heading.partition("{")[0]) + r"([\d-]+)", words):
                return _named(kind, shared[1])
    try:
        scripts = parse_scripts(text)
    except MoveLineError as error:
        return _board(text, game, error)
    return _solution(script_for(scripts, game.setup.number if game else None) or scripts[0], game)


def is_taken_from(game: Game, setup: Setup) -> bool:
    """Whether a board is a position of a game in play, so that playing it is help."""
    reached = {step.position.columns for step in game.history.steps}
    is_other_board = setup.kind is Kind.BOARD and setup.id != game.setup.id
    return is_other_board and not game.is_over and setup.start.columns in reached


def deal_named_by(script: Script) -> int | None:
    setup = _named(*script.named) if script.named else None
    return setup.number if isinstance(setup, Setup) else None


def script_for(scripts: list[Script], deal: int | None) -> Script | None:
    """The first of several solutions that is for this deal."""
    return next((it for it in scripts if deal and deal_named_by(it) == deal), None)


def _named(kind: str, id: str) -> Setup | NotOpened:
    try:
        return Setup.named(kind, id)
    except ValueError:
        return NotOpened(Trouble.NO_SUCH_DEAL if kind == "deal" else Trouble.NOT_UNDERSTOOD)


def _looks_like_a_board(text: str) -> bool:
    cards = len(_CARD_THAT_IS_NO_MOVE.findall(text))
    return cards >= _FEWEST_CARDS_OF_A_BOARD and cards * 4 > len(re.findall(r"\w+", text))


def _board(text: str, game: Game | None, as_moves: MoveLineError) -> Setup | NotOpened:
    """`as_moves` is why the text is not a solution."""
    unknown = as_moves if isinstance(as_moves, UnknownFormError) else None
    has_moves = unknown and unknown.moves_before >= _FEWEST_MOVES_OF_A_LINE
    try:
        if not is_too_large(text, len(text)):
            return _setup_of(parse_board(text), game)
    except BoardError as error:
        if _looks_like_a_board(text) and not has_moves:
            return NotOpened(Trouble.BAD_BOARD, str(error))
    if unknown and not unknown.moves_before:
        return NotOpened(Trouble.NOT_UNDERSTOOD, str(unknown.line))
    return NotOpened(Trouble.BAD_MOVES, str(as_moves))


def _setup_of(position: Position, game: Game | None) -> Setup:
    # What was copied from this game may lack the aces that went home, or have fewer cells.
    if game and position == with_cells(game.history.steps[0].position, USUAL_CELLS):
        return game.setup
    return Setup.numbered(number) if (number := number_of(position)) else Setup.board(position)


def _solution(script: Script, game: Game | None) -> Pasted:
    if script.named and not (game and script_for([script], game.setup.number)):
        setup = _named(*script.named)
        return _from_any_start(script, [(setup, [])]) if isinstance(setup, Setup) else setup
    starts = _starts(game, script.first_position) if game else []
    if starts:
        return _from_any_start(script, starts)
    if script.first_position is None:
        return NotOpened(Trouble.NO_DEAL_FOR_MOVES)
    try:
        return _setup_of(with_cells(script.first_position, USUAL_CELLS), game)
    except ValueError:
        return NotOpened(Trouble.NOT_UNDERSTOOD)


def _starts(game: Game, shown: Position | None) -> list[Start]:
    """The deal, with four cells too, and the position that a solver may have been given."""
    setup, own = game.setup, game.history.line
    starts: list[Start] = [(setup, [])]
    starts += [(setup.with_cells(USUAL_CELLS), [])] if setup.locked else []
    if shown is None:
        return [*starts, (setup, own)] if game.position != setup.start else starts
    if shown.columns == setup.start.columns:
        return starts
    depths = [step.depth for step in own if step.position.columns == shown.columns]
    return [(setup, own[: depth + 1]) for depth in depths[-1:]]


def _from_any_start(script: Script, starts: list[Start]) -> PastedLine | NotOpened:
    """From the first start that it wins from, or else the first that it can be played from."""
    lines, errors = [], []
    for setup, own in starts:
        try:
            lines.append((setup, own, read_line(script, own[-1].position if own else setup.start)))
        except MoveLineError as error:
            errors.append(error)
    if lines:
        if winner := next((it for it in lines if settled(it[2].end).is_won), None):
            return _pasted_line(*winner)
        fits_both = any(own[-1].position != own[0].position for _, own, _ in lines[1:] if own)
        return _pasted_line(*lines[0])._replace(fits_both=fits_both)
    illegal = [error for error in errors if isinstance(error, IllegalLineError)]
    if others := [error for error in errors if error not in illegal]:
        return NotOpened(Trouble.BAD_MOVES, str(others[0]))
    furthest = max(illegal, key=lambda error: error.number)
    return NotOpened(Trouble.ILLEGAL_MOVE, furthest.move, refusal_in(furthest))


def refusal_in(error: IllegalLineError) -> Refused | None:
    """As the table would have refused that move, if it was the rules that did."""
    if not error.refused:
        return None
    position, refusal = error.refused
    source, target, size = refusal.move
    return Refused(position, Run(source, size), refusal.reason, target)


def _pasted_line(setup: Setup, own: list[Step], line: MoveLine) -> PastedLine:
    steps = [step.moves for step in own] or [()]
    steps[-1] += line.opening
    history = history_of(setup.start, steps[0], [*steps[1:], *(turn.moves for turn in line.turns)])
    return PastedLine(setup, history, len(steps) - 1, line.doubt)
