"""The places on the table, and the cards that a player points at."""

from typing import NamedTuple

from game.cards import Card
from game.rules import CELLS, COLUMNS, FOUNDATIONS, USUAL_CELLS, Place, Position

TABLE_CELLS = CELLS[:USUAL_CELLS]
PLACES = COLUMNS + TABLE_CELLS + FOUNDATIONS


def is_locked(position: Position, place: Place) -> bool:
    """Whether it is one of the table's cells that this game is played without."""
    return place in TABLE_CELLS[len(position.cells) :]


class Run(NamedTuple):
    """The top `size` cards of a place. With a size of 0 it is the empty place."""

    place: Place
    size: int

    def cards(self, position: Position) -> tuple[Card, ...]:
        return position.pile(self.place)[-self.size :] if self.size else ()
