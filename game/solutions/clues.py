"""What the text says of each move, before any rule is asked."""

from typing import NamedTuple

from game.cards import Card
from game.language import _, number
from game.rules import CELLS, COLUMNS, Place, Position
from game.solutions.errors import MoveLineError

MOST_MOVES = 2_000


class Clue(NamedTuple):
    """One move. Whatever it does not say is left open.

    `cards` are named among those that move, and `base` is the card that they land on.
    """

    line: int
    text: str
    targets: tuple[Place, ...]
    sources: tuple[Place, ...] = COLUMNS + CELLS
    size: int | None = None
    cards: tuple[Card, ...] = ()
    base: Card | None = None
    is_to_empty: bool = False
    is_code: bool = False


class Diagram(NamedTuple):
    """A position that the text shows. Straight after another, it stands for the move between."""

    line: int
    position: Position


class Script(NamedTuple):
    """`named` is the kind and id of the deal that a heading names, such as ("deal", "617").

    `is_complete` is for a program that is known to write every move to the foundations.
    `last_words` is a line straight under the moves, which may be a farewell or may be a move.
    """

    clues: tuple[Clue | Diagram, ...]
    named: tuple[str, str] | None = None
    is_complete: bool = False
    last_words: tuple[int, str] | None = None

    @property
    def first_position(self) -> Position | None:
        return self.clues[0].position if isinstance(self.clues[0], Diagram) else None


def check_count(moves: int) -> None:
    if moves > MOST_MOVES:
        raise MoveLineError(_("there are more than {most} moves", most=number(MOST_MOVES)))
