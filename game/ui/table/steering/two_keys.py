"""Moves made with two keys: one for where from, one for where to."""

from game.notation import place_code
from game.play.commands import Command, MakeMove, PickUp, PutDown
from game.play.places import TABLE_CELLS, Run
from game.play.table import Table, move_to
from game.rules import CELLS, COLUMNS, FOUNDATIONS, Area, Place, Position, run_length, run_limit

ANY_EMPTY_CELL, HOME = "0", "9"


def key_for(place: Place) -> str:
    return HOME if place.area is Area.FOUNDATION else place_code(place).upper()


def place_for(position: Position, key: str) -> Place:
    if key == ANY_EMPTY_CELL:
        return next((it for it in CELLS[: len(position.cells)] if not position.pile(it)), CELLS[0])
    places = {place_code(place): place for place in COLUMNS + TABLE_CELLS}
    return FOUNDATIONS[0] if key == HOME else places[key]


def command_for(table: Table, key: str) -> Command | None:
    """None if the key only names a place to go to, and nothing is held."""
    position, held = table.position, table.held
    place = place_for(position, key)
    if held is None:
        size = run_length(position.pile(place))
        if position.empty_columns:
            size = min(size, run_limit(position, into_empty_column=True))
        return None if key in (HOME, ANY_EMPTY_CELL) else PickUp(Run(place, size))
    if place == held.place and held.size > 1:
        return PickUp(Run(place, held.size - 1))
    if place == held.place or place.area is Area.COLUMN:
        return PutDown(place)
    return MakeMove(move_to(position, Run(held.place, 1), place))
