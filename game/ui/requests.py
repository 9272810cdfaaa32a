"""What a screen can ask of the shell. No screen opens another, or touches the window, itself."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from game.play.coaching.coach import Coach
from game.play.commands import Command
from game.play.game import Game
from game.play.lines import Line
from game.play.puzzles.puzzle import Puzzle
from game.play.review.analysis import Analysis
from game.play.review.mistakes import Mistake
from game.play.review.played import Played
from game.play.setup import Setup
from game.rules import Position
from game.storage.rows import Attempt, Result


class Go(Enum):
    BACK = auto()
    HOME = auto()
    LEVELS = auto()
    DAILY = auto()
    NUMBERED = auto()
    STATISTICS = auto()
    HABITS = auto()
    SETTINGS = auto()
    LANGUAGES = auto()
    ASSIGN_STICK = auto()
    HELP = auto()
    HISTORY = auto()
    LEARN = auto()
    PUZZLES = auto()
    NEW_DEAL = auto()
    COPY = auto()
    PASTE = auto()


class Do(Enum):
    QUIT = auto()
    TOGGLE_FULLSCREEN = auto()
    RUMBLE = auto()
    NEW_PLAYER = auto()


class GameStep(Enum):
    MENU = auto()
    CHOOSE_CELLS = auto()
    SHARE = auto()
    HISTORY = auto()
    REVIEW = auto()
    SHOW_ME = auto()
    RESULT = auto()
    GIVE_UP = auto()
    START_AFRESH = auto()


@dataclass(frozen=True)
class ForGame:
    """Something to open for a game, or do to it. The coach brings what it knows."""

    step: GameStep
    coach: Coach


@dataclass(frozen=True)
class Confirm:
    """Ask first, because the game will count as lost."""

    request: ForGame


@dataclass(frozen=True)
class AtTable:
    """Go back to the table, and give it a command."""

    command: Command


@dataclass(frozen=True)
class Play:
    setup: Setup
    then: GameStep | None = None


@dataclass(frozen=True)
class ShowHistory:
    """Of one deal."""

    setup: Setup


@dataclass(frozen=True)
class ShowGame:
    game: Attempt


@dataclass(frozen=True)
class Recall:
    """Review a game from History."""

    result: Result


@dataclass(frozen=True)
class Learn:
    """Open the lesson with this number."""

    number: int


@dataclass(frozen=True)
class Practise:
    """Open a mistake's lesson, which then leads to its puzzles."""

    mistake: Mistake


@dataclass(frozen=True)
class Solve:
    puzzle: Puzzle


@dataclass(frozen=True)
class StepThrough:
    """Show a review's moves, from the one with this index."""

    analysis: Analysis
    game: Game
    at: int


@dataclass(frozen=True)
class TryAgain:
    """Let the player look for a better move than one in a game that is being reviewed."""

    puzzle: Puzzle
    played: Played
    game: Game


@dataclass(frozen=True)
class ShowLine:
    """Step along a better line, from the move of a game that has this number."""

    start: Position
    line: Line
    number: int
    game: Game


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Say:
    words: str


@dataclass(frozen=True)
class Share:
    setup: Setup
    win: Result | None


@dataclass(frozen=True)
class Sound:
    name: str


Request = (
    Go
    | Do
    | ForGame
    | Confirm
    | AtTable
    | Play
    | ShowHistory
    | ShowGame
    | Recall
    | Learn
    | Practise
    | Solve
    | StepThrough
    | TryAgain
    | ShowLine
    | Dropped
    | Share
    | Say
    | Sound
)
