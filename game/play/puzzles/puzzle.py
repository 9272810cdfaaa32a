"""A position and a goal, and the table of those that are shipped."""

import csv
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from game.boards import format_board, parse_board
from game.notation import format_move, parse_move
from game.play.exercises.goals import Goal, MakeRoom, WinIn
from game.play.lines import Line, after, turn_of, walk
from game.play.setup import Setup
from game.resources import resource
from game.rules import Move, Position

PUZZLES_FILE = "puzzles.tsv"
COLUMNS = ("number", "idea", "goal", "moves", "solved", "deal", "line", "board")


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
    """`start` is settled, and `line` wins it, if one is known."""

    start: Position
    goal: Goal
    line: Line = ()
    number: int | None = None
    idea: Idea | None = None
    blunder: Blunder | None = None

    @property
    def goal_columns(self) -> tuple[str, int | None]:
        """Its goal's name and moves, as the table and the command line have them."""
        return ("win_in", self.goal.moves) if isinstance(self.goal, WinIn) else ("way_out", None)


@cache
def _rows() -> list[dict[str, str]]:
    with resource("levels", PUZZLES_FILE).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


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
    goal = WinIn(int(row["moves"])) if row["goal"] == "win_in" else MakeRoom()
    return Puzzle(start, goal, tuple(line), int(row["number"]), Idea(row["idea"]))


def to_row(puzzle: Puzzle, solved: int, deal: int) -> dict[str, str]:
    line = " ".join(format_move(*step) for step in walk(puzzle.start, puzzle.line))
    board = format_board(puzzle.start).replace("\n", "/")
    goal, moves = puzzle.goal_columns
    values = puzzle.number, puzzle.idea, goal, moves or "", solved, deal
    return dict(zip(COLUMNS, map(str, (*values, line, board)), strict=True))
