"""What the table reports. Motion, sound and the status line each take the events they need."""

from dataclasses import dataclass
from enum import Enum, auto

from game.play.coaching.coach import Hint, Want
from game.play.commands import Command
from game.play.places import Run
from game.rules import Move, Place, Position, Refusal


class DeadEnd(Enum):
    # No move is left, or none that leads anywhere.
    OVER = auto()
    LOST = auto()
    NO_WIN_FOUND = auto()
    TOO_FEW_CELLS = auto()


class Event:
    pass


@dataclass(frozen=True)
class PickedUp(Event):
    run: Run


class Released(Event):
    """Nothing is held or inspected any more."""


class PutBack(Event):
    """The held run was put down where it came from."""


@dataclass(frozen=True)
class Moved(Event):
    """A player's move, and then the cards that followed it home."""

    before: Position
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Jumped(Event):
    """Undo, Redo or Reset has led to another position."""

    command: Command
    position: Position


@dataclass(frozen=True)
class NothingToDo(Event):
    """Undo, Redo or Reset had nowhere to go."""

    command: Command


@dataclass(frozen=True)
class Refused(Event):
    position: Position
    run: Run
    reason: Refusal
    target: Place | None = None


class Won(Event):
    pass


class HelpCosts(Event):
    """Help was asked for by a player who wins without it. It is given when asked for again."""


@dataclass(frozen=True)
class Searching(Event):
    want: Want


@dataclass(frozen=True)
class AimReady(Event):
    """The gentler first step of a hint: what its move is for."""

    hint: Hint


@dataclass(frozen=True)
class HintReady(Event):
    hint: Hint


@dataclass(frozen=True)
class NoHint(Event):
    dead_end: DeadEnd


@dataclass(frozen=True)
class Rescued(Event):
    """`steps` is 0 if the game could still be won, and None if no position that can was found."""

    steps: int | None
    is_sure: bool


@dataclass(frozen=True)
class NoMove(Event):
    """An exercise takes no move now: it is solved, or the last move must be taken back."""

    is_solved: bool


@dataclass(frozen=True)
class Judged(Event):
    """An exercise's last move is now known to be wrong, or to solve it."""

    is_solved: bool
