"""The fewest presses of a gamepad that make a move, found by trying them on a spare cursor."""

from copy import copy
from types import SimpleNamespace
from typing import Any, cast

from game.cards import Card
from game.play.commands import Command, MakeMove, PickUp, PutDown, Tap
from game.play.events import Event
from game.play.places import Run
from game.play.table import Table, move_to
from game.rules import Area, Move, Position, finishing_moves, refusal, tap_move
from game.ui.input.intents import Direction
from game.ui.table.layout import Layout
from game.ui.table.steering.cursor import Cursor

# The card, the kind of place, and the card that it lands on. Empty cells are alike, as are columns.
Gist = tuple[Card, Area, tuple[Card, ...]]


def gist(position: Position, move: Move) -> Gist:
    return position.pile(move.source)[-move.size], move.target.area, position.pile(move.target)[-1:]


def shortest_route(layout: Layout, position: Position, start: Run, wanted: Gist) -> list[str]:
    """The names of the buttons and directions, for a cursor that is on `start`."""
    table = SimpleNamespace(position=position, held=None, inspected=None)
    made: list[Any] = []

    def send(command: Command) -> list[Event]:
        match command:
            case PickUp(run):
                table.held = run
            case Tap(run):
                made.append(tap_move(position, *run))
            case PutDown(place):
                made.append(move_to(position, table.held, place))
            case MakeMove(move):
                made.append(move)
        return []

    first = Cursor(cast(Table, table), send, lambda: layout)
    first.go_to(*start)
    queue: list[tuple[Cursor, Run | None, list[str]]] = [(first, None, [])]
    seen = set()
    # Once the Finish button shows, X presses that.
    names = ["X", "RT", "LT", "A", *Direction.__members__][bool(finishing_moves(position)) :]
    for before, held, route in queue:
        for name in names:
            cursor, table.held = copy(before), held
            made.clear()
            _press(cursor, name)
            if made and isinstance(move := made[0], Move) and not refusal(position, move):
                if gist(position, move) == wanted:
                    return [*route, name]
            elif not made and (state := (cursor.run, table.held)) not in seen:
                seen.add(state)
                queue.append((cursor, table.held, [*route, name]))
    raise AssertionError(f"no presses make {wanted}")


def _press(cursor: Cursor, name: str) -> None:
    if name in Direction.__members__:
        cursor.move(Direction[name])
    elif name in ("RT", "LT"):
        cursor.send_to(Area.CELL if name == "RT" else Area.FOUNDATION)
    else:
        (cursor.tap if name == "X" else cursor.select)()
