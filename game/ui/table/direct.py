"""Moves made with two keys: one for where from, one for where to."""

from game.notation import place_code
from game.rules import CELLS, FOUNDATIONS, Area, Place, run_length, run_limit
from game.ui.table.actions import Actions
from game.ui.table.layout import TABLE_CELLS, Run

ANY_EMPTY_CELL, HOME = "0", "9"


def key_for(place: Place) -> str:
    return HOME if place.area is Area.FOUNDATION else place_code(place).upper()


def press_key(actions: Actions, character: str) -> Place | None:
    """Returns the place that the key names."""
    position, held = actions.game.position, actions.held
    places = {place_code(place): place for place in position.sources}
    places[HOME] = FOUNDATIONS[0]
    places[ANY_EMPTY_CELL] = next(
        (cell for cell in TABLE_CELLS if not position.pile(cell)), CELLS[0]
    )
    place = places[character]
    if held is None and character in (HOME, ANY_EMPTY_CELL):
        actions.say("First press 1 to 8 for a column, or A to D for a cell.")
        return None
    if held is None:
        size = run_length(position.pile(place))
        if position.empty_columns:
            size = min(size, run_limit(position, into_empty_column=True))
        actions.pick_up(Run(place, size))
    elif place == held.place and held.size > 1:
        actions.held = Run(place, held.size - 1)
    else:
        if place.area is not Area.COLUMN:
            actions.held = Run(held.place, 1)
        actions.put_down(place)
    return None if place.area is Area.FOUNDATION else place
