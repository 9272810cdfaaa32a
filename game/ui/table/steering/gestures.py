"""Taps, drags, flicks and long presses."""

from collections import deque
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.play.commands import Command, Inspect, LetGo, MakeMove, PickUp, PutDown, SendAllHome, Tap
from game.play.places import PLACES, Run
from game.play.settings import Settings
from game.play.table import Table, move_to
from game.rules import FOUNDATIONS, Area, Move, Place, Refusal, lift_refusal, refusal
from game.ui.input.intents import Device, Phase, Pointing
from game.ui.scene import Point
from game.ui.table.motion import Motion
from game.ui.table.steering.send import Send

LONG_PRESS_SECONDS = 0.5
# A card rises under a finger that stays, so that it can be seen to settle if the finger leans.
RISE_SECONDS = 2.0
# Distances are in card widths. A card follows a press that has moved this far, though it may
# still end as a tap.
MOUSE_SLOP, TOUCH_SLOP = 0.05, 0.14
FLICK_SECONDS, FLICK_SPEED, FLICK_DEGREES = 0.09, 5.0, 28
PUT_BACK_OVERLAP = 0.7


@dataclass
class _Press:
    at: Vector2
    time: float
    run: Run | None
    can_lift: bool
    grip: Vector2 | None = None
    is_inspecting: bool = False


class Gestures:
    def __init__(self, table: Table, send: Send, motion: Motion) -> None:
        self._table, self._send, self._motion = table, send, motion
        self._press: _Press | None = None
        self._trail: deque[tuple[float, Vector2]] = deque(maxlen=128)

    @property
    def holds_cards(self) -> bool:
        return bool(self._press and self._press.run and self._press.run.size)

    @property
    def is_pressing(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press and (press.grip is not None or press.is_inspecting):
            self._send(LetGo())

    def point(self, pointing: Pointing, device: Device, settings: Settings) -> None:
        at, press = Vector2(pointing.at), self._press
        if pointing.phase is Phase.PRESS:
            self._begin(at, pointing.inspects)
        elif press and pointing.phase is Phase.MOVE:
            slop = TOUCH_SLOP if device is Device.TOUCH else MOUSE_SLOP
            # A tremor must not drop the selected card, or be told that a card is covered.
            may_follow = press.can_lift and not (self._table.held or settings.steady_hands)
            is_under_way = may_follow and self._apart(at, press.at) >= slop
            if press.grip is not None or is_under_way or not pointing.is_near:
                self._move(press, at)
        elif press and pointing.phase is Phase.RELEASE:
            self._release(press, pointing, settings)
        elif press and pointing.phase in (Phase.WITHDRAW, Phase.SETTLE):
            if pointing.phase is Phase.WITHDRAW or not press.is_inspecting:
                self.cancel()
        elif pointing.phase is Phase.CANCEL:
            self._press = None
            self._send(LetGo())

    def update(self) -> None:
        """Holding inspects only what cannot be lifted, so a slow tap is still a tap."""
        press = self._press
        if press is None or press.is_inspecting or self._table.held:
            return
        if press.can_lift and self._now - press.time > RISE_SECONDS:
            self._move(press, press.at)
        elif not press.can_lift and self._now - press.time > LONG_PRESS_SECONDS:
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
            can_lift = run is not None and not lift_refusal(self._table.position, *run)
            if inspects and (command := self._sending_home(run, point)):
                self._send(command)
                return
            self._press = _Press(at, self._now, run, can_lift)
            if inspects:
                self._inspect(self._press)
                self._press.run = None

    def _sending_home(self, run: Run | None, at: Point) -> Command | None:
        """What the right button does there, unless it inspects."""
        position = self._table.position
        if run is None:
            return SendAllHome() if at[1] < self._motion.layout.footer.top else None
        if run.size != 1 or run.place.area is Area.FOUNDATION:
            return None
        move = move_to(position, run, FOUNDATIONS[0])
        return None if refusal(position, move) else MakeMove(move)

    def _inspect(self, press: _Press) -> None:
        if press.run and (press.run.size or press.run.place.area is Area.FOUNDATION):
            press.is_inspecting = True
            self._send(Inspect(press.run))

    def _move(self, press: _Press, at: Vector2) -> None:
        run = press.run
        if not run or not run.size:
            return
        if press.grip is None:
            self._send(PickUp(run))
            if self._table.held != run:
                self._press = None
                return
            press.grip = press.at - self._motion.layout.run_rect(self._table.position, run).topleft
            self._trail.clear()
        self._trail.append((self._now, at))
        corner = at - press.grip
        self._motion.carry(run.cards(self._table.position), (corner.x, corner.y))

    def _release(self, press: _Press, pointing: Pointing, settings: Settings) -> None:
        at = Vector2(pointing.at)
        if not (pointing.is_near or press.grip is not None or press.is_inspecting):
            self._move(press, at)
        self._press = None
        if press.run and press.grip is not None and not pointing.is_near:
            self._drop(press.run, at - press.grip, flicks=not settings.steady_hands)
        elif press.is_inspecting:
            self._send(Inspect(None))
        elif pointing.is_near or not (press.run and press.run.size):
            if press.grip is not None:
                self._send(LetGo())
            self._tap(press.run, (press.at.x, press.at.y), selects=settings.tap == "select")

    def _tap(self, run: Run | None, at: Point, *, selects: bool) -> None:
        if (held := self._table.held) and run != held:
            place = self._motion.layout.place_at(at)
            if place and place != held.place:
                self._send(PutDown(place))
                return
            self._send(LetGo())
        if run:
            self._send(PickUp(run) if selects and not self._table.held else Tap(run))

    def _drop(self, run: Run, corner: Vector2, *, flicks: bool) -> None:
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
        flicked = self._flicked(card, legal) if flicks else []
        if choices := fitting or flicked or touched:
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
