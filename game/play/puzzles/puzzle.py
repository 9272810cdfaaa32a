"""A position and a goal, and the table of those that are shipped."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from game.boards import format_board, parse_board
from game.notation import format_move, parse_move
from game.play.lines import Line, after, turn_of, walk
from game.play.setup import Setup
from game.resources import resource
from game.rules import Move, Position

PUZZLES_FILE = "puzzles.tsv"
COLUMNS = ("number", "idea", "goal", "moves", "solved", "deal", "line", "board")
WAY_OUT_ROOM = 4


class Goal(StrEnum):
    WIN_IN = auto()
    WAY_OUT = auto()
    # These two are set by the player's own games.
    KEEP_WIN = auto()
    DO_BETTER = auto()


class Idea(StrEnum):
    """What a set teaches."""

    ACE = auto()
    COLUMN = auto()
    RUN = auto()
    LAST_CELL = auto()
    NOT_HOME = auto()


class Blunder(NamedTuple):
    """The losing move that set one of the player's own puzzles, and the deal that it lost."""

    setup: Setup
    number: int
    move: Move


@dataclass(frozen=True)
class Puzzle:
    """`start` is settled, and `line` wins it, if one is known.

    `moves` is how many to win in, how many must keep the win, or the length of win to beat.
    `tried` is where the move that is to be bettered led.
    """

    start: Position
    goal: Goal
    moves: int | None = None
    line: Line = ()
    number: int | None = None
    idea: Idea | None = None
    tried: Position | None = None
    blunder: Blunder | None = None

    @property
    def is_second_try(self) -> bool:
        """Whether it is one move in a review, which is measured against `line`."""
        return self.goal in (Goal.KEEP_WIN, Goal.DO_BETTER) and bool(self.line)


@cache
def _rows() -> list[dict[str, str]]:
    lines = resource("levels", PUZZLES_FILE).read_text(encoding="utf-8").splitlines()[1:]
    return [dict(zip(COLUMNS, line.split("\t"), strict=True)) for line in lines]


def numbers_of(idea: Idea) -> list[int]:
    """A set's puzzles, the easiest first."""
    return [int(row["number"]) for row in _rows() if row["idea"] == idea]


def shipped(number: int) -> Puzzle:
    return from_row(_rows()[number - 1])


def from_row(row: dict[str, str]) -> Puzzle:
    position = start = parse_board(row["board"].replace("/", "\n"))
    line = []
    for code in row["line"].split():
        move = parse_move(position, code)
        line.append(turn_of(position, move))
        position = after(position, move)
    moves = int(row["moves"]) if row["moves"] else None
    return Puzzle(
        start, Goal(row["goal"]), moves, tuple(line), int(row["number"]), Idea(row["idea"])
    )


def to_row(puzzle: Puzzle, solved: int, deal: int) -> dict[str, str]:
    line = " ".join(format_move(*step) for step in walk(puzzle.start, puzzle.line))
    board = format_board(puzzle.start).replace("\n", "/")
    values = puzzle.number, puzzle.idea, puzzle.goal, puzzle.moves or "", solved, deal
    return dict(zip(COLUMNS, map(str, (*values, line, board)), strict=True))
