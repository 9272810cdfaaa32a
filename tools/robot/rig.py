"""The whole game in this process, one frame at a time."""

import datetime
import math
import os
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, Self, TypeVar

import pygame

from game.play.coaching.coach import Coach
from game.play.game import Game
from game.play.lessons.course import Lesson
from game.play.player import Player
from game.play.puzzles.puzzle import Puzzle
from game.play.settings import Settings
from game.play.setup import Setup
from game.play.table import Table
from game.storage.database import Database
from game.storage.store import Store
from game.ui.pictures.text import Text
from game.ui.scene import STEP, Image, Picture, Point, Scene
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.screen import Screen
from game.ui.screens.table import TableScreen
from game.ui.shell.app import App
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.loop import Loop
from game.ui.shell.system.window import Window, WindowOptions
from game.ui.widgets.controls import Control, control_items

ScreenT = TypeVar("ScreenT")
MOST_FRAMES = 20_000
# What one step of a search counts for, whatever the machine.
THINKING_STEP_SECONDS = 0.0015


class _Display(Window):
    """It refreshes as often as the rig makes frames."""

    rate: float = 60
    paints_every = 1
    _frames = 0
    _latest: tuple[Scene, tuple[Picture, ...]] | None = None

    @property
    def frame_rate(self) -> float:
        return self.rate

    def show(self, scene: Scene, prerendered: tuple[Picture, ...]) -> bool:
        before, self._latest = self._latest, (scene, prerendered)
        is_due, self._frames = self._frames % self.paints_every == 0, self._frames + 1
        has_painted = is_due and super().show(scene, prerendered)
        return has_painted if self.paints_every == 1 else before != self._latest

    def catch_up(self) -> None:
        """Paint the last scene, if it may have been passed over."""
        while self.paints_every > 1 and self._latest and super().show(*self._latest):
            pass


class Rig:
    """With no folder, nothing is saved. `today` and `time_of_day` can be changed at any time.

    Every frame has its scene, and one in `paints_every` is painted.
    """

    def __init__(
        self,
        setup: Setup | Puzzle | Lesson | None = None,
        folder: Path | None = None,
        *,
        size: tuple[int, int] = (800, 480),
        fps: float = 60,
        today: date = date(2026, 3, 18),
        kiosk_idle_seconds: float | None = None,
        kiosk: KioskConfig | None = None,
        renderer: str = "software",
        paints_every: int = 1,
        **settings: Any,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        self.today, self.fps, self.now = today, fps, 0.0
        self.time_of_day, self._thought = datetime.time(12), 0.0
        # Where and when a finger or a mouse last let go.
        self.lifts: deque[tuple[Point, float]] = deque(maxlen=4)
        player = Player(Store(Database(folder)), lambda: self.today)
        player.random.seed(0)
        player.change(**settings)
        if kiosk_idle_seconds:
            kiosk = replace(kiosk or KioskConfig(), idle=kiosk_idle_seconds)
        self.window = window = _Display(WindowOptions(size, renderer=renderer, kiosk=bool(kiosk)))
        window.rate, window.paints_every = fps, paints_every
        pygame.event.clear()
        self.app = App(window, player, setup, kiosk, self._local_time, self.thinking_clock, folder)
        self.screens = self.app.screens
        self.loop = Loop(self.app, lambda: self.now)
        self._seen, self._seen_at = (self.top, self.top.act), -math.inf
        self.frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.screens.open:
            self.app.close()
            self.window.close()
            self.screens.open = []

    def _local_time(self) -> datetime.datetime:
        return datetime.datetime.combine(self.today, self.time_of_day)

    def thinking_clock(self) -> float:
        """It counts steps, so that a search ends in the same frame in every run."""
        self._thought += THINKING_STEP_SECONDS
        return self._thought

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def frame(self) -> None:
        self.now += 1 / self.fps
        self.loop.frame()
        self.screen_age()

    def skip(self, seconds: float) -> None:
        """Take the input, and let time pass with no frames, which is much quicker."""
        self.app.take_input()
        for _ in range(round(seconds / STEP)):
            self.app.update()

    def screen_age(self) -> float:
        """How long a user has had the top screen to look at."""
        if (self.top, self.top.act) != self._seen:
            self._seen, self._seen_at = (self.top, self.top.act), self.app.time
        return self.app.time - self._seen_at

    def wait(self, seconds: float) -> None:
        for _ in range(max(round(seconds * self.fps), 1)):
            self.frame()

    def run_in_real_time(self, seconds: float) -> None:
        loop, end = Loop(self.app), time.perf_counter() + seconds
        while time.perf_counter() < end:
            loop.frame()
            loop.rest()

    def until(self, condition: Callable[[], object]) -> None:
        for _ in range(MOST_FRAMES):
            if condition():
                return
            self.frame()
        raise TimeoutError("the game never got there")

    def settle(self) -> None:
        self.until(lambda: not self.top.is_moving)

    def screen(self, kind: type[ScreenT]) -> ScreenT:
        top = self.top
        assert isinstance(top, kind), f"{type(top).__name__} is showing"
        return top

    def wait_for(self, kind: type[ScreenT]) -> ScreenT:
        self.until(lambda: isinstance(self.top, kind))
        return self.screen(kind)

    @property
    def top(self) -> Screen:
        return self.app.top

    @property
    def player(self) -> Player:
        return self.app.player

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def table(self) -> PlayingScreen:
        return self.screen(PlayingScreen)

    @property
    def logic(self) -> Table:
        return self.table.table

    @property
    def game(self) -> Game:
        return self.screen(TableScreen).game

    @property
    def coach(self) -> Coach:
        return self.screen(TableScreen).table.coach

    @property
    def message(self) -> str:
        """What the line under the table says."""
        message = self.table.message
        return message.words if message else ""

    @property
    def controls(self) -> dict[str, Control]:
        """By their labels, as a person finds them."""
        return {control.label: control for control in self.top.page().controls}

    def control(self, name: str) -> Control:
        """The control with this id or, failing that, this label, on whichever sheet."""
        for by in (-1, 1):
            while name not in self._named and self.top.turn_sheet(by):
                pass
        return self._named[name]

    @property
    def _named(self) -> dict[str, Control]:
        controls = self.top.page().controls
        return {it.label: it for it in controls} | {it.id: it for it in controls}

    @property
    def labels(self) -> list[str]:
        """The words on the page, less those that controls write on themselves."""
        page = self.top.page()
        own = {item for control in page.controls for item in control_items(control, False)}
        own |= {item for control in page.controls for item in control_items(control, True)}
        pictures = (it.picture for it in page.items if isinstance(it, Image) and it not in own)
        return [picture.words for picture in pictures if isinstance(picture, Text)]

    def picture(self) -> pygame.Surface:
        self.window.catch_up()
        return self.window.painter.screenshot()

    def screenshot(self, path: Path | str) -> None:
        pygame.image.save(self.picture(), path)
