"""The cursor that arrow keys and gamepads move."""

from game.rules import COLUMNS, Area, Place, run_length
from game.ui.input.intents import Device, Direction
from game.ui.table.actions import Actions
from game.ui.table.layout import PLACES, Run

_CONTROLS = {
    Device.KEYBOARD: "Space picks up and puts down. Enter moves a card. F looks under.",
    Device.GAMEPAD: "A picks up and puts down. X moves a card. Back looks under.",
}


class Cursor:
    """It stays hidden from a mouse player who only uses the keys for Undo and Hint."""

    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self._place = COLUMNS[0]
        self._size = 1
        self.is_shown = not actions.stage.device.points

    @property
    def run(self) -> Run:
        return Run(self._place, min(self._size, self._deepest()))

    def show(self) -> None:
        actions = self._actions
        if not self.is_shown and actions.message is None and actions.stage.device in _CONTROLS:
            actions.say(_CONTROLS[actions.stage.device], seconds=6)
        self.is_shown = True

    def go_to(self, place: Place) -> None:
        self._place, self._size = place, 1

    def move(self, direction: Direction) -> None:
        actions = self._actions
        if actions.held:
            self._move_holding(actions.held, direction)
        elif direction.value[0]:
            self._step_along(self._row(self._place.area is Area.COLUMN), direction.value[0])
        else:
            size = self.run.size - direction.value[1]
            if self._place.area is Area.COLUMN and 1 <= size <= self._deepest():
                self._size = size
            elif (self._place.area is Area.COLUMN) == (direction is Direction.UP):
                self._go_to_nearest(self._row(self._place.area is not Area.COLUMN))
        if actions.inspected:
            actions.inspected = self.run

    def select(self) -> None:
        """Pick up, or put down."""
        actions, run = self._actions, self.run
        if actions.held:
            if actions.put_down(self._place):
                self._size = 1
        elif run.size and run.place.area is not Area.FOUNDATION and not self._targets(run):
            actions.tap(run)  # It cannot move, and a tap says why.
        else:
            actions.inspected = None
            actions.pick_up(run)

    def tap(self) -> None:
        held = self._actions.held
        if held and held.place != self._place:
            self.select()
        elif self._actions.tap(held or self.run):
            self._size = 1

    def toggle_inspecting(self) -> None:
        was_inspecting = self._actions.inspected
        self._actions.let_go()
        self._actions.inspected = None if was_inspecting else self.run

    def _deepest(self) -> int:
        pile = self._actions.game.position.pile(self._place)
        in_column = self._place.area is Area.COLUMN
        return len(pile) if in_column and self._actions.inspected else run_length(pile)

    def _left(self, place: Place) -> int:
        return self._actions.motion.layout.slot(place).left

    def _row(self, columns: bool) -> list[Place]:
        return sorted((p for p in PLACES if (p.area is Area.COLUMN) == columns), key=self._left)

    def _step_along(self, ring: list[Place], step: int) -> None:
        at = ring.index(self._place) if self._place in ring else 0
        self.go_to(ring[(at + step) % len(ring)])

    def _go_to_nearest(self, places: list[Place]) -> None:
        here = self._left(self._place)
        self.go_to(min(places, key=lambda p: abs(self._left(p) - here), default=self._place))

    def _targets(self, run: Run) -> set[Place]:
        return {move.target for move in self._actions.legal_moves(run)}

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
