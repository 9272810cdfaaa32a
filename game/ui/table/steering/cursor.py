"""The cursor that arrow keys and gamepads move."""

from collections.abc import Callable

from game.language import _
from game.play.commands import Command, Inspect, LetGo, MakeMove, PickUp, PutDown, Tap
from game.play.places import PLACES, Run
from game.play.table import Table, move_to, moves_of
from game.rules import CELLS, COLUMNS, FOUNDATIONS, Area, Place, run_length
from game.ui.input.intents import Direction
from game.ui.table.layout import Layout
from game.ui.table.steering.likely import likely_start
from game.ui.table.steering.send import Send, has_moved


class Cursor:
    """It stays hidden from a mouse player who only uses the keys for Undo and Hint."""

    def __init__(self, table: Table, send: Send, layout: Callable[[], Layout]) -> None:
        self.table, self.send, self.layout = table, send, layout
        self._place = COLUMNS[0]
        self._size = 1
        self.is_shown = False

    @property
    def run(self) -> Run:
        """If its cards have gone from under it, it is on the nearest that remain."""
        place = self._place
        if not (self.table.held or self._stops_at(place)):
            place = self._nearest(self._row(place.area is Area.COLUMN) or self._row(True))
        return Run(place, min(self._size if place == self._place else 1, self._deepest(place)))

    def go_to(self, place: Place, size: int = 1) -> None:
        self._place, self._size = place, size

    def move(self, direction: Direction) -> None:
        self.go_to(*self.run)
        in_column = self._place.area is Area.COLUMN
        if held := self.table.held:
            self._move_holding(held, direction)
        elif direction.value[0]:
            self._step_along(self._row(in_column), direction.value[0])
        elif in_column and 1 <= self._size - direction.value[1] <= self._deepest(self._place):
            self._size -= direction.value[1]
        elif others := self._row(not in_column):
            self.go_to(self._nearest(others))
        if self.table.inspected:
            self.send(Inspect(self.run))

    def select(self) -> None:
        """Pick up, or put down."""
        self.go_to(*(run := self.run))
        if self.table.held:
            self._play(PutDown(run.place))
        elif run.size and run.place.area is not Area.FOUNDATION and not self._targets(run):
            self.send(Tap(run))  # It cannot move, and a tap says why.
        else:
            self.send(PickUp(run))

    def tap(self) -> None:
        held = self.table.held
        if held and held.place != self._place:
            self.select()
        else:
            self._play(Tap(held or self.run))

    def send_to(self, area: Area) -> str:
        """Send the run's last card home or to a cell. Returns why not, where no event says."""
        position, run = self.table.position, self.table.held or self.run
        cell = next((CELLS[n] for n, card in enumerate(position.cells) if card is None), None)
        if not run.size or run.place.area is Area.FOUNDATION:
            self.send(Tap(run))
        elif area is Area.CELL and run.place.area is Area.CELL:
            return _("That card is in a cell already.")
        elif target := (cell if area is Area.CELL else FOUNDATIONS[0]):
            self._play(MakeMove(move_to(position, Run(run.place, 1), target)))
        else:
            return _("No cell is free.")
        return ""

    def toggle_inspecting(self) -> None:
        was_inspecting = self.table.inspected
        self.send(LetGo())
        self.send(Inspect(None if was_inspecting else self.run))

    def _play(self, command: Command) -> None:
        if has_moved(self.send(command)):
            last = self.table.history.now.moves[0]
            self.go_to(*likely_start(self.table.position, last))

    def _stops_at(self, place: Place) -> bool:
        """Only to look under cards does it stop at a foundation."""
        if place.area is Area.FOUNDATION:
            return bool(self.table.inspected)
        return bool(self.table.position.pile(place))

    def _deepest(self, place: Place) -> int:
        pile = self.table.position.pile(place)
        in_column = place.area is Area.COLUMN
        return len(pile) if in_column and self.table.inspected else run_length(pile)

    def _left(self, place: Place) -> int:
        return self.layout().slot(place).left

    def _row(self, columns: bool, stops_at: Callable[[Place], bool] | None = None) -> list[Place]:
        row = (place for place in PLACES if (place.area is Area.COLUMN) == columns)
        return sorted(filter(stops_at or self._stops_at, row), key=self._left)

    def _step_along(self, ring: list[Place], step: int) -> None:
        if ring:
            at = ring.index(self._place) if self._place in ring else 0
            self.go_to(ring[(at + step) % len(ring)])

    def _nearest(self, places: list[Place]) -> Place:
        here = self._left(self._place)
        return min(places, key=lambda place: abs(self._left(place) - here), default=self._place)

    def _targets(self, run: Run) -> set[Place]:
        return {move.target for move in moves_of(self.table.position, run)}

    def _move_holding(self, held: Run, direction: Direction) -> None:
        """Jump between the places that can take the run, and the one it came from."""
        stops = self._targets(held)
        columns, top = (self._row(row, stops.__contains__) for row in (True, False))
        if direction is Direction.UP:
            home = [place for place in top if place.area is Area.FOUNDATION]
            self.go_to(self._nearest(top if self._place in home else home or top))
        elif direction is Direction.DOWN:
            self.go_to(self._nearest(columns or [held.place]))
        else:
            is_stop = (stops | {held.place}).__contains__
            ring = self._row(True, is_stop) + self._row(False, is_stop)
            self._step_along(ring, direction.value[0])
        if self._place == held.place:
            self._size = held.size
