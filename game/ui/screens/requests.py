"""What a screen can ask of the shell. No screen opens another, or touches the window, itself."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from game.play.coach import Coach
from game.play.commands import Command
from game.play.puzzle import Puzzle


class Go(Enum):
    BACK = auto()
    HOME = auto()
    LEVELS = auto()
    DAILY = auto()
    NUMBERED = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    HELP = auto()
    NEW_DEAL = auto()


class Do(Enum):
    QUIT = auto()
    TOGGLE_FULLSCREEN = auto()
    RUMBLE = auto()


class GameStep(Enum):
    MENU = auto()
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
    puzzle: Puzzle


@dataclass(frozen=True)
class Share:
    day: date


@dataclass(frozen=True)
class Sound:
    name: str


Request = Go | Do | ForGame | Confirm | AtTable | Play | Share | Sound
