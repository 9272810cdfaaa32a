"""The cursor that arrow keys and gamepads move."""

from collections.abc import Callable

from game.play.commands import Inspect, LetGo, PickUp, PutDown, Tap
from game.play.places import PLACES, Run
from game.play.table import Table, moves_of
from game.rules import COLUMNS, Area, Place, run_length
from game.ui.input.intents import Direction
from game.ui.table.layout import Layout
from game.ui.table.send import Send, has_moved


class Cursor:
    """It stays hidden from a mouse player who only uses the keys for Undo and Hint."""

    def __init__(self, table: Table, send: Send, layout: Callable[[], Layout]) -> None:
        self._table, self._send, self._layout = table, send, layout
        self._place = COLUMNS[0]
        self._size = 1
        self.is_shown = False

    @property
    def run(self) -> Run:
        return Run(self._place, min(self._size, self._deepest()))

    def go_to(self, place: Place) -> None:
        self._place, self._size = place, 1

    def move(self, direction: Direction) -> None:
        if held := self._table.held:
            self._move_holding(held, direction)
        elif direction.value[0]:
            self._step_along(self._row(self._place.area is Area.COLUMN), direction.value[0])
        else:
            size = self.run.size - direction.value[1]
            if self._place.area is Area.COLUMN and 1 <= size <= self._deepest():
                self._size = size
            elif (self._place.area is Area.COLUMN) == (direction is Direction.UP):
                self._go_to_nearest(self._row(self._place.area is not Area.COLUMN))
        if self._table.inspected:
            self._send(Inspect(self.run))

    def select(self) -> None:
        """Pick up, or put down."""
        run = self.run
        if self._table.held:
            if has_moved(self._send(PutDown(self._place))):
                self._size = 1
        elif run.size and run.place.area is not Area.FOUNDATION and not self._targets(run):
            self._send(Tap(run))  # It cannot move, and a tap says why.
        else:
            self._send(PickUp(run))

    def tap(self) -> None:
        held = self._table.held
        if held and held.place != self._place:
            self.select()
        elif has_moved(self._send(Tap(held or self.run))):
            self._size = 1

    def toggle_inspecting(self) -> None:
        was_inspecting = self._table.inspected
        self._send(LetGo())
        self._send(Inspect(None if was_inspecting else self.run))

    def _deepest(self) -> int:
        pile = self._table.position.pile(self._place)
        in_column = self._place.area is Area.COLUMN
        return len(pile) if in_column and self._table.inspected else run_length(pile)

    def _left(self, place: Place) -> int:
        return self._layout().slot(place).left

    def _row(self, columns: bool) -> list[Place]:
        return sorted((p for p in PLACES if (p.area is Area.COLUMN) == columns), key=self._left)

    def _step_along(self, ring: list[Place], step: int) -> None:
        at = ring.index(self._place) if self._place in ring else 0
        self.go_to(ring[(at + step) % len(ring)])

    def _go_to_nearest(self, places: list[Place]) -> None:
        here = self._left(self._place)
        self.go_to(min(places, key=lambda p: abs(self._left(p) - here), default=self._place))

    def _targets(self, run: Run) -> set[Place]:
        return {move.target for move in moves_of(self._table.position, run)}

    def _move_holding(self, held: Run, direction: Direction) -> None:
        """Jump between the places that can take the run, and the one it came from."""
        stops = self._targets(held)
        columns, top = ([p for p in self._row(row) if p in stops] for row in (True, False))
        if direction is Direction.UP:
            home = [place for place in top if place.area is Area.FOUNDATION]
            self._go_to_nearest(top if self._place in home else home or top)
        elif direction is Direction.DOWN:
            self._go_to_nearest(columns or [held.place])
        else:
            ring = [p for p in self._row(True) + self._row(False) if p in stops or p == held.place]
            self._step_along(ring, direction.value[0])
        if self._place == held.place:
            self._size = held.size
