"""A position and a goal, and the table of those that are shipped."""

import csv
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from game.boards import format_board, parse_board
from game.notation import format_move, parse_move
from game.play.exercises.goals import Goal, KeepWin, MakeRoom, WinIn
from game.play.lines import Line, after, turn_of, walk
from game.play.setup import Setup
from game.resources import resource
from game.rules import Move, Position

PUZZLES_FILE = "puzzles.tsv"
TRIES = 40
COLUMNS = ("number", "idea", "goal", "moves", "solved", "deal", "line", "board")
_GOALS: dict[str, type[Goal]] = {"way_out": MakeRoom, "keep_the_win": KeepWin}


class Idea(StrEnum):
    """What a set teaches. The last five are named after the mistakes that they train away."""

    ACE = auto()
    COLUMN = auto()
    RUN = auto()
    LAST_CELL = auto()
    NO_WAY_OUT = auto()
    KING_PARKED = auto()
    BURIED = auto()
    HOME_EARLY = auto()


class Blunder(NamedTuple):
    """The losing move that set one of the player's own puzzles, and the deal that it lost."""

    setup: Setup
    number: int
    move: Move


@dataclass(frozen=True)
class Puzzle:
    """`start` is settled, and `line` wins it, if one is known.

    `suits_rating` if it was picked for the player's rating, as the one after it will be too.
    """

    start: Position
    goal: Goal
    line: Line = ()
    number: int | None = None
    idea: Idea | None = None
    blunder: Blunder | None = None
    suits_rating: bool = False

    @property
    def goal_columns(self) -> tuple[str, int | None]:
        """Its goal's name and moves, as the table and the command line have them."""
        if isinstance(self.goal, WinIn):
            return "win_in", self.goal.moves
        return "keep_the_win" if isinstance(self.goal, KeepWin) else "way_out", None


@cache
def _rows() -> list[dict[str, str]]:
    with resource("levels", PUZZLES_FILE).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def numbers_of(idea: Idea) -> list[int]:
    """A set's puzzles, the easiest first."""
    solved = times_solved()
    return sorted(
        (int(it["number"]) for it in _rows() if it["idea"] == idea), key=lambda it: -solved[it]
    )


@cache
def times_solved() -> dict[int, int]:
    """By number: in how many of its `TRIES` the imperfect player solves each."""
    return {int(row["number"]): int(row["solved"]) for row in _rows()}


def shipped(number: int) -> Puzzle:
    return from_row(_rows()[number - 1])


def from_row(row: dict[str, str]) -> Puzzle:
    position = start = parse_board(row["board"].replace("/", "\n"))
    line = []
    for code in row["line"].split():
        move = parse_move(position, code)
        line.append(turn_of(position, move))
        position = after(position, move)
    goal = _GOALS[row["goal"]]() if row["goal"] in _GOALS else WinIn(int(row["moves"]))
    idea = Idea(row["idea"]) if row["idea"] else None
    return Puzzle(start, goal, tuple(line), int(row["number"]), idea)


def to_row(puzzle: Puzzle, solved: int, deal: int) -> dict[str, str]:
    line = " ".join(format_move(*step) for step in walk(puzzle.start, puzzle.line))
    board = format_board(puzzle.start).replace("\n", "/")
    goal, moves = puzzle.goal_columns
    values = puzzle.number, puzzle.idea or "", goal, moves or "", solved, deal
    return dict(zip(COLUMNS, map(str, (*values, line, board)), strict=True))
