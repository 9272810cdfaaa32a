"""Reads a line of moves as catalogues and solvers write it."""

import re
from itertools import product
from pathlib import Path
from typing import NamedTuple

from game.boards import BoardError
from game.boards.files import MAX_BYTES, decode, first_bytes
from game.notation import NotationError, parse_move
from game.play.events import Refused
from game.play.places import Run
from game.rules import (
    Area,
    IllegalMoveError,
    Move,
    Position,
    apply,
    auto_moves,
    is_free,
    replay,
    room_for,
    run_length,
    settled,
)

MOST_MOVES = 2_000

_MOVE = re.compile(r"[1-8a-g][1-8a-h](?:v[1-9a-d])?")
_MOVES = re.compile(f"(?:{_MOVE.pattern})+")
_SEPARATORS = re.compile(r"""[\s,;.\-–>→"'\[\]\ufeff]+""")
# A heading, and what Freecell Solver prints after the moves.
_REMARK = re.compile(
    r"^[ \t]*(#|deal\b|game\b|board\b|this game|total number|this scan|-=).*", re.M
)
_HEADING = re.compile(r"^[ \t]*(?:(?:deal|game)[ \t]*+#?|#)[ \t]*+(\d{1,10})\b", re.M | re.I)
_SHOWN_LETTERS = 20


class MoveLineError(ValueError):
    """The text is not a line of moves."""


class IllegalLineError(MoveLineError):
    """No reading is legal to the end. `number` counts the moves given, from 1.

    `refused` is there if it was the rules that refused, for a caller who can name the cards.
    """

    def __init__(self, number: int, code: str, reason: str, refused: Refused | None = None) -> None:
        self.headline = f"move {number} ({code}) is illegal"
        super().__init__(f"{self.headline}: {reason}")
        self.number, self.code, self.refused = number, code, refused


class Turn(NamedTuple):
    """A move as it was given. `moves` has it first, then the auto-play that was left out."""

    code: str
    moves: tuple[Move, ...]


class MoveLine(NamedTuple):
    """`opening` is the auto-play that was left out at the deal."""

    opening: tuple[Move, ...]
    turns: tuple[Turn, ...]
    end: Position

    @property
    def moves(self) -> list[Move]:
        return [*self.opening, *(move for turn in self.turns for move in turn.moves)]


def read_moves(path: str | Path, start: Position) -> MoveLine:
    """The line in a file, or on standard input for "-"."""
    name = "standard input" if str(path) == "-" else path
    try:
        data = first_bytes(path)
        _check_size(len(data))
        return parse_moves(decode(data), start)
    except OSError as error:
        raise MoveLineError(f"cannot read {name}: {error.strerror}") from error
    except BoardError as error:
        raise MoveLineError(f"{name}: {error}") from error


def parse_moves(text: str, start: Position) -> MoveLine:
    """The reading that is legal to the end: one that wins if there is one, and ours first."""
    codes = move_codes(text)
    lines, errors = [], []
    for longest_run, auto_play in product((False, True), repeat=2):
        try:
            line = _read(codes, start, longest_run=longest_run, auto_play=auto_play)
        except IllegalLineError as error:
            errors.append(error)
        else:
            # A writer who sends no safe card home has left that to auto-play.
            is_unlikely = not auto_play and not _has_free_move(start, line)
            lines.append(((not settled(line.end).is_won, longest_run, is_unlikely), line))
    if not lines:
        raise max(errors, key=lambda error: error.number)
    return min(lines, key=lambda ranked: ranked[0])[1]


def move_codes(text: str) -> list[str]:
    """The moves in a text, in lower case, whether or not they are legal."""
    _check_size(len(text))
    text = "\n".join(text.lower().splitlines())
    # With its positions shown, Freecell Solver labels each move.
    labelled = re.findall(r"^move: (.*)", text, re.M)
    words = _SEPARATORS.split(" ".join(labelled) or _without_numbers(_REMARK.sub("", text)))
    if not any(words):
        raise MoveLineError("there are no moves")
    if not _MOVES.fullmatch(joined := "".join(words)):
        at = next(n for n, word in enumerate(words) if word and not _MOVES.fullmatch(word))
        before = len(_MOVE.findall("".join(words[:at])))
        where, stray = f"after move {before}, " if before else "", words[at][:_SHOWN_LETTERS]
        raise MoveLineError(f"{where}{stray!r} is not a move, such as 5a, 3h or 13v2")
    codes = _MOVE.findall(joined)
    if len(codes) > MOST_MOVES:
        raise MoveLineError(f"there are more than {MOST_MOVES:,} moves")
    return codes


def named_deal(text: str) -> int | None:
    """The number in a heading such as "Deal 617: won" or "#617"."""
    heading = _HEADING.search(text)
    return int(heading[1]) if heading else None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise MoveLineError(f"over {MAX_BYTES // 1024} KiB, which is too large for a line of moves")


def _without_numbers(text: str) -> str:
    """Numbers such as 12 look like moves, so a line is numbered only if it starts with a 1."""
    if re.match(r"\W*0*1[ \t]*[.):]", text):
        return re.sub(r"(?<!\w)\d+[ \t]*[.):](?=\s*\w)", " ", text)
    words = [word for word in _SEPARATORS.split(text) if word]
    counts_up = all(word == str(number) for number, word in enumerate(words[::2], 1))
    return " ".join(words[1::2]) if counts_up and all(map(_MOVE.fullmatch, words[1::2])) else text


def _read(codes: list[str], start: Position, *, longest_run: bool, auto_play: bool) -> MoveLine:
    opening = tuple(auto_moves(start)) if auto_play else ()
    position, turns = replay(start, opening), []
    for number, code in enumerate(codes, 1):
        try:
            move = parse_move(position, code)
            if longest_run and "v" not in code:
                move = _with_longest_run(position, move)
            position = apply(position, move)
        except NotationError as error:
            raise IllegalLineError(
                number, code, "it" + str(error).removeprefix(repr(code))
            ) from None
        except IllegalMoveError as error:
            source, target, size = error.move
            refused = Refused(position, Run(source, size), error.reason, target)
            raise IllegalLineError(number, code, str(error).partition(": ")[2], refused) from None
        followers = auto_moves(position) if auto_play else []
        position = replay(position, followers)
        turns.append(Turn(code, (move, *followers)))
    return MoveLine(opening, tuple(turns), position)


def _with_longest_run(position: Position, move: Move) -> Move:
    if move.target.area is not Area.COLUMN or position.pile(move.target):
        return move
    run = run_length(position.pile(move.source))
    return move._replace(size=min(run, room_for(position, move.target)))


def _has_free_move(position: Position, line: MoveLine) -> bool:
    for move in line.moves:
        if is_free(position, move):
            return True
        position = apply(position, move)
    return False
