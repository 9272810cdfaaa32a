"""What a player can ask of the table."""

from dataclasses import dataclass

from game.play.places import Run
from game.rules import Move, Place


class Command:
    pass


@dataclass(frozen=True)
class Tap(Command):
    """Send a run to its best place."""

    run: Run


@dataclass(frozen=True)
class PickUp(Command):
    run: Run


@dataclass(frozen=True)
class PutDown(Command):
    """Put as much of the held run here as fits."""

    place: Place


@dataclass(frozen=True)
class MakeMove(Command):
    move: Move


@dataclass(frozen=True)
class Inspect(Command):
    """Look at a card whole, or stop looking."""

    run: Run | None


@dataclass(frozen=True)
class Undo(Command):
    steps: int = 1


@dataclass(frozen=True)
class Follow(Command):
    """Take the steps that "Show me" has shown, each with its safe cards."""

    steps: tuple[tuple[Move, ...], ...]


class LetGo(Command):
    """Drop whatever is held or inspected."""


class CatchUp(Command):
    """Show the game as another copy has left it. Any command does only this, if one has."""


class Redo(Command):
    pass


class Reset(Command):
    pass


class Finish(Command):
    """Send every card home, if that alone wins."""


class SendAllHome(Command):
    """Every card that can go, as one step. An exercise judges each move, so it sends one."""


class AskHint(Command):
    """Find a hint, or play the one that is showing."""


class Rescue(Command):
    """Go back to the last position that can be won."""


class Dismiss(Command):
    """Carry on in a dead end."""
