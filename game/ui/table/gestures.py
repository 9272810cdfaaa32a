"""Taps, drags, flicks and long presses."""

from collections import deque
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.play.commands import Inspect, LetGo, MakeMove, PickUp, PutDown, Tap
from game.play.places import PLACES, Run
from game.play.table import Table, move_to
from game.rules import Area, Move, Place, Refusal, refusal
from game.ui.input.intents import Device, Phase, Pointing
from game.ui.scene import Point
from game.ui.table.motion import Motion
from game.ui.table.send import Send, has_moved

DOUBLE_TAP_SECONDS, LONG_PRESS_SECONDS = 0.3, 0.5
# Distances are in card widths.
MOUSE_SLOP, TOUCH_SLOP, SAME_SPOT = 0.05, 0.14, 0.14
SHAKY_TAP, SHAKY_TAP_SECONDS = 0.3, 0.3
FLICK_SECONDS, FLICK_SPEED, FLICK_DEGREES = 0.09, 5.0, 28
PUT_BACK_OVERLAP = 0.7


@dataclass
class _Press:
    at: Vector2
    time: float
    run: Run | None
    grip: Vector2 | None = None
    is_inspecting: bool = False


class Gestures:
    def __init__(self, table: Table, send: Send, motion: Motion) -> None:
        self._table, self._send, self._motion = table, send, motion
        self._press: _Press | None = None
        self._trail: deque[tuple[float, Vector2]] = deque(maxlen=128)
        self._last_move: _Press | None = None

    @property
    def holds_cards(self) -> bool:
        return bool(self._press and self._press.run and self._press.run.size)

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press and (press.grip is not None or press.is_inspecting):
            self._send(LetGo())

    def point(self, pointing: Pointing, device: Device, *, tap_selects: bool) -> None:
        at, press = Vector2(pointing.at), self._press
        if pointing.phase is Phase.PRESS:
            self._begin(at, pointing.inspects)
        elif press and pointing.phase is Phase.MOVE:
            self._move(press, at, TOUCH_SLOP if device is Device.TOUCH else MOUSE_SLOP)
        elif press and pointing.phase is Phase.RELEASE:
            self._release(press, at, tap_selects)
        elif pointing.phase is Phase.CANCEL:
            self._press = None
            self._send(LetGo())

    def update(self) -> None:
        press = self._press
        is_still = press and press.grip is None and not press.is_inspecting
        if press and is_still and self._now - press.time > LONG_PRESS_SECONDS:
            self._inspect(press)

    @property
    def _now(self) -> float:
        return self._motion.time

    def _apart(self, one: Vector2, other: Vector2) -> float:
        return one.distance_to(other) / self._motion.layout.card[0]

    def _begin(self, at: Vector2, inspects: bool) -> None:
        self.cancel()
        point = at.x, at.y
        if not self._motion.hurry(point):
            run = self._motion.layout.run_at(self._table.position, point)
            self._press = _Press(at, self._now, run)
            if inspects:
                self._inspect(self._press)
                self._press.run = None

    def _inspect(self, press: _Press) -> None:
        if press.run and (press.run.size or press.run.place.area is Area.FOUNDATION):
            press.is_inspecting = True
            self._send(Inspect(press.run))

    def _move(self, press: _Press, at: Vector2, slop: float) -> None:
        run = press.run
        if not run or not run.size:
            return
        if press.grip is None:
            if self._apart(at, press.at) < (SHAKY_TAP if press.is_inspecting else slop):
                return
            self._send(PickUp(run))
            if self._table.held != run:
                self._press = None
                return
            press.grip = press.at - self._motion.layout.run_rect(self._table.position, run).topleft
            self._trail.clear()
        self._trail.append((self._now, at))
        corner = at - press.grip
        self._motion.carry(run.cards(self._table.position), (corner.x, corner.y))

    def _release(self, press: _Press, at: Vector2, tap_selects: bool) -> None:
        self._press = None
        is_quick = self._now - press.time < SHAKY_TAP_SECONDS
        if press.run and press.grip is not None:
            if is_quick and self._apart(at, press.at) < SHAKY_TAP:
                self._send(LetGo())
                self._tap(press, tap_selects)
            else:
                self._drop(press.run, at - press.grip)
        elif press.is_inspecting:
            self._send(Inspect(None))
        else:
            self._tap(press, tap_selects)

    def _tap(self, press: _Press, selects: bool) -> None:
        last = self._last_move
        is_soon = last is not None and press.time - last.time < DOUBLE_TAP_SECONDS
        if last and is_soon and self._apart(press.at, last.at) < SAME_SPOT:
            return
        if self._tap_moves(press.run, (press.at.x, press.at.y), selects):
            self._last_move = _Press(press.at, self._now, press.run)

    def _tap_moves(self, run: Run | None, at: Point, selects: bool) -> bool:
        if (held := self._table.held) and run != held:
            place = self._motion.layout.place_at(at)
            if place and place != held.place:
                return has_moved(self._send(PutDown(place)))
            self._send(LetGo())
        if run is None:
            return False
        return has_moved(self._send(PickUp(run) if selects and not self._table.held else Tap(run)))

    def _drop(self, run: Run, corner: Vector2) -> None:
        layout, position = self._motion.layout, self._table.position
        card = Rect(corner, layout.card)

        def overlap(place: Place) -> float:
            shared = card.clip(layout.lane(place))
            return shared.width * shared.height / (card.width * card.height)

        moves = {
            place: move_to(position, run, place)._replace(size=run.size)
            for place in sorted(PLACES, key=overlap, reverse=True)
            if place != run.place
        }
        touched = [move for place, move in moves.items() if overlap(place)]
        fitting = [move for move in touched if refusal(position, move) in (None, Refusal.TOO_LONG)]
        if overlap(run.place) > PUT_BACK_OVERLAP:
            touched = fitting = []
        legal = [move for move in moves.values() if refusal(position, move) is None]
        if choices := fitting or self._flicked(card, legal) or touched:
            self._send(MakeMove(choices[0]))
        else:
            self._send(PutDown(run.place))

    def _flicked(self, card: Rect, legal: list[Move]) -> list[Move]:
        """The moves whose targets lie in the direction of a throw, the truest first."""
        recent = [sample for sample in self._trail if self._now - sample[0] <= FLICK_SECONDS]
        seconds = recent[-1][0] - recent[0][0] if recent else 0
        if len(recent) < 3 or self._apart(recent[0][1], recent[-1][1]) <= FLICK_SPEED * seconds:
            return []
        throw = recent[-1][1] - recent[0][1]

        def miss(move: Move) -> float:
            target = self._motion.layout.run_rect(self._table.position, Run(move.target, 1))
            return abs((throw.angle_to(Vector2(target.center) - card.center) + 180) % 360 - 180)

        return sorted((move for move in legal if seconds and miss(move) < FLICK_DEGREES), key=miss)
