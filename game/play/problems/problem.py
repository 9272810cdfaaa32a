"""A position and a goal, and the table of those that are shipped."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.play.ways import Way
from game.rules import Position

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


@dataclass(frozen=True)
class Problem:
    """`start` is settled, and `way` wins it, if one is known.

    `moves` is how many to win in, how many must keep the win, or the length of win to beat.
    `tried` is where the move that is to be bettered led.
    """

    start: Position
    goal: Goal
    moves: int | None = None
    way: Way = ()
    number: int | None = None
    idea: Idea | None = None
    tried: Position | None = None
