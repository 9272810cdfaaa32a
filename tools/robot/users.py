"""Players, each with one device and nothing else."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import NoReturn

import pygame
from pygame import Vector2

from game.play.events import HelpCosts
from game.play.places import Run
from game.rules import Area, Move, Place, Position
from game.text.pads import BUTTONS, Family
from game.ui.access.scanner import FIRST_STOP_SHARE, Scanner
from game.ui.access.stops import LEAVE, Stop, stops_of, way_to
from game.ui.input.contacts import bounce_seconds
from game.ui.input.intents import Direction
from game.ui.scene import Point
from game.ui.screens.records.result import ResultScreen
from game.ui.screens.screen import Screen
from game.ui.table.layout import Layout, layout_for
from game.ui.widgets.focus import focused
from tools.robot.pad import VirtualPad
from tools.robot.rig import Rig

_TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


def grip(layout: Layout, position: Position, place: Place, size: int = 1) -> Point:
    """A point on the index of a run's deepest card."""
    rect = layout.run_rect(position, Run(place, size))
    return rect.centerx, rect.top + layout.card[1] * 0.05


def routes(screen: Screen) -> dict[str, list[Direction]]:
    """The shortest way from the focus to each control that can be reached, by its id."""
    page = screen.page()
    queue = [start] if (start := focused(page.controls, screen.focus)) else []
    ways: dict[str, list[Direction]] = {control.id: [] for control in queue}
    for here in queue:
        for direction in Direction:
            there = screen.beside(page, here, direction)
            if there.id not in ways:
                ways[there.id] = [*ways[here.id], direction]
                queue.append(there)
    return ways


class User(ABC):
    def __init__(self, rig: Rig) -> None:
        self.rig = rig

    @abstractmethod
    def choose(self, name: str) -> None:
        """Press the control with this id or label."""

    @abstractmethod
    def move(self, move: Move) -> None: ...

    def hint(self) -> None:
        self.choose("hint")

    def open_menu(self) -> None:
        self.choose("menu")

    def play(self, line: Iterable[Move]) -> None:
        """Make each move of a full line that auto-play has not made already."""
        game, automatic = self.rig.game, len(self.rig.game.history.now.moves)
        automatic -= not game.history.now.is_reset
        for move in line:
            if not automatic:
                self.rig.until(lambda: not self.rig.table.motion.is_waiting)
                self.move(move)
                assert game.history.now.moves[0].source == move.source, self.rig.message
                automatic = len(game.history.now.moves)
            automatic -= 1

    def await_hint(self) -> None:
        if not self.rig.logic.hint:
            self.hint()
        if (told := self.rig.table.message) and isinstance(told.event, HelpCosts):
            self.hint()
        self.rig.until(lambda: not self.rig.logic.waiting_for)

    def follow_hints(self) -> None:
        game = self.rig.game
        while not game.is_over:
            self.await_hint()
            assert self.rig.logic.hint, self.rig.logic.dead_end
            self.hint()

    def await_result(self) -> ResultScreen:
        result = self.rig.wait_for(ResultScreen)
        self.rig.until(lambda: result.is_revealed)
        return result


class PointerUser(User):
    """Taps and drags wait as long as a person would. `down`, `slide` and `up` do not."""

    @abstractmethod
    def down(self, at: Point) -> None: ...

    @abstractmethod
    def slide(self, at: Point) -> None: ...

    @abstractmethod
    def up(self, at: Point) -> None: ...

    def pause(self, at: Point) -> None:
        """Until a press here is neither a bounce nor too early for its screen."""
        rig = self.rig
        ages = [
            rig.app.time - time for spot, time in rig.lifts if math.dist(spot, at) < self._reach
        ]
        wait = bounce_seconds(rig.settings) + 0.03 - min([rig.screen_age(), *ages])
        if wait > 0:
            rig.skip(wait)

    def note_lift(self, at: Point) -> None:
        self.rig.lifts.append((at, self.rig.app.time))

    @property
    def _reach(self) -> float:
        return layout_for(*self.rig.top.context[:2]).card[0]

    def _in_window(self, at: Point) -> Point:
        left, top = self.rig.app.viewport.corner
        return at[0] + left, at[1] + top

    def tap(self, at: Point) -> None:
        self.pause(at)
        self.down(at)
        self.up(at)
        self.note_lift(at)
        self.rig.frame()

    def grip(self, place: Place, size: int = 1) -> Point:
        return grip(self.rig.table.layout, self.rig.logic.position, place, size)

    def carry(self, start: Point, end: Point, frames: int = 3) -> None:
        """Press and move, without letting go."""
        self.pause(start)
        self.down(start)
        for frame in range(1, frames + 1):
            at = Vector2(start).lerp(end, frame / frames)
            self.slide((at.x, at.y))
            self.rig.frame()

    def drag(self, start: Point, end: Point) -> None:
        self.carry(start, end)
        self.rig.wait(0.12)
        self.up(end)
        self.note_lift(end)
        self.rig.frame()

    def choose(self, name: str) -> None:
        self.tap(self.rig.control(name).rect.center)

    def move(self, move: Move) -> None:
        self.drag(self.grip(move.source, move.size), self.grip(move.target))


class MouseUser(PointerUser):
    def down(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.rig.post(pygame.MOUSEBUTTONDOWN, pos=self._in_window(at), button=button, touch=False)

    def slide(self, at: Point) -> None:
        self.rig.post(pygame.MOUSEMOTION, pos=self._in_window(at), touch=False)

    def up(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.rig.post(pygame.MOUSEBUTTONUP, pos=self._in_window(at), button=button, touch=False)


class TouchUser(PointerUser):
    def __init__(self, rig: Rig, finger: int = 1) -> None:
        super().__init__(rig)
        self._finger = finger

    def down(self, at: Point) -> None:
        self._post(pygame.FINGERDOWN, at)

    def slide(self, at: Point) -> None:
        self._post(pygame.FINGERMOTION, at)

    def up(self, at: Point) -> None:
        self._post(pygame.FINGERUP, at)

    def _post(self, kind: int, at: Point) -> None:
        (width, height), at = self.rig.window.size, self._in_window(at)
        self.rig.post(kind, touch_id=7, finger_id=self._finger, x=at[0] / width, y=at[1] / height)


class SteeringUser(User):
    """Has four directions and a button that selects, and looks at the screen between presses."""

    @abstractmethod
    def steer(self, direction: Direction) -> None: ...

    @abstractmethod
    def select(self) -> None: ...

    def choose(self, name: str) -> None:
        wanted = self.rig.control(name).id
        for direction in routes(self.rig.top)[wanted]:
            self.steer(direction)
        assert routes(self.rig.top)[wanted] == []
        self.select()

    def move(self, move: Move) -> None:
        cursor = self.rig.table.cursor
        in_column = move.source.area is Area.COLUMN
        while (cursor.run.place.area is Area.COLUMN) != in_column:
            self.steer(Direction.DOWN)
        self._steer_to(move.source)
        while cursor.run.size != move.size:
            self.steer(Direction.UP if cursor.run.size < move.size else Direction.DOWN)
        self.select()
        self._steer_to(move.target)
        self.select()

    def _steer_to(self, place: Place) -> None:
        for _ in range(16):
            if self.rig.table.cursor.run.place == place:
                return
            self.steer(Direction.RIGHT)
        raise AssertionError(f"the cursor cannot reach {place}")


class KeyboardUser(SteeringUser):
    def press(self, key: int | str, mod: int = 0, scancode: int = 0) -> None:
        code = pygame.key.key_code(key) if isinstance(key, str) else key
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.rig.post(kind, key=code, mod=mod, scancode=scancode)
        self.rig.frame()

    def type(self, keys: str) -> None:
        for key in keys:
            self.press(key)

    def steer(self, direction: Direction) -> None:
        self.press(direction.name.lower())

    def select(self) -> None:
        self.press("space")

    def hint(self) -> None:
        self.press("h")

    def open_menu(self) -> None:
        self.press("p")


class GamepadUser(SteeringUser):
    """Call `pad.unplug` when done: SDL outlives the game."""

    def __init__(self, rig: Rig, family: Family = Family.XBOX) -> None:
        super().__init__(rig)
        self.pad = VirtualPad(family)
        rig.frame()

    def press(self, name: str) -> None:
        """A button as SDL names it, a direction, or a trigger: LT or RT."""
        for is_down in (True, False):
            if name in _TRIGGERS:
                self.pad.set_axis(_TRIGGERS[name], 1 if is_down else -1)
            else:
                button = f"DPAD_{name}" if name in Direction.__members__ else name
                self.pad.set_button(getattr(pygame, f"CONTROLLER_BUTTON_{button}"), is_down)
            self.rig.frame()

    def steer(self, direction: Direction) -> None:
        self.press(f"DPAD_{direction.name}")

    def select(self) -> None:
        self.press("A")

    def hint(self) -> None:
        self.press("Y")

    def open_menu(self) -> None:
        self.press("START")


class StickUser(GamepadUser):
    """Has a stick that SDL has no mapping for, and reads the buttons' numbers off the screen."""

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig, Family.STICK)

    def push(self, number: int) -> None:
        for is_down in (True, False):
            self.pad.set_button(number, is_down)
            self.rig.frame()

    def press(self, name: str) -> None:
        number = self.rig.top.context.pad.assignment[BUTTONS.index(name.title())]
        assert number is not None
        self.push(number)

    def steer(self, direction: Direction) -> None:
        for hat in (getattr(pygame, f"HAT_{direction.name}"), pygame.HAT_CENTERED):
            self.pad.set_hat(hat)
            self.rig.frame()


class SwitchUser(User):
    """Has one key, and presses it when the highlight is on what they want."""

    def press(self) -> None:
        self.rig.skip(bounce_seconds(self.rig.settings))
        KeyboardUser(self.rig).press("space")

    def choose(self, name: str) -> None:
        """By its id. With large text, it may be on a later sheet or an earlier one."""
        for turn in ("sheet-down", "sheet-up"):
            while not self._offers(name) and self._offers(turn):
                self.choose_stop(turn)
        self.choose_stop(name)

    def choose_stop(self, id: str) -> None:
        self._reach(lambda stop: stop.id == id)

    def _offers(self, id: str) -> bool:
        return bool(way_to(stops_of(self.rig.top), id))

    def move(self, move: Move) -> None:
        """The highlight offers one empty cell and one empty column, so another may stand in."""
        position = self.rig.logic.position

        def kind(it: Move) -> object:
            return it.source, it.size, it.target.area, position.pile(it.target)

        self._reach(lambda stop: bool(stop.move and kind(stop.move) == kind(move)))

    def wait_for(self, is_wanted: Callable[[Stop], bool]) -> Stop:
        """Raises if the highlight comes to rest first."""
        while not is_wanted(stop := self._scanner.stop or self._fail()):
            self.rig.skip(self.rig.settings.one_switch * FIRST_STOP_SHARE)
            self.rig.frame()
        return stop

    def _reach(self, is_wanted: Callable[[Stop], bool]) -> None:
        def leads_there(stop: Stop) -> bool:
            return is_wanted(stop) or any(map(leads_there, stop.inside))

        self.rig.frame()
        if self._scanner.is_resting:
            self.press()
        while True:
            is_near = any(map(leads_there, self._scanner.stops))
            stop = self.wait_for(leads_there if is_near else lambda stop: stop.id == LEAVE)
            self.press()
            if is_wanted(stop):
                return

    @property
    def _scanner(self) -> Scanner:
        return self.rig.app.access.scanner or self._fail()

    def _fail(self) -> NoReturn:
        raise AssertionError("the highlight never got there")
