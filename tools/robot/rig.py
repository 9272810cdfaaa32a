"""The whole game in this process, one frame at a time."""

import os
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, Self, TypeVar

import pygame

from game.play.game import Game
from game.play.player import Player
from game.play.puzzle import Puzzle
from game.storage.database import Database
from game.storage.store import Store
from game.ui.app import App
from game.ui.loop import Loop
from game.ui.screens.screen import Screen
from game.ui.screens.table import TableScreen
from game.ui.widgets import Control, Label
from game.ui.window import Window

ScreenT = TypeVar("ScreenT")
MOST_FRAMES = 20_000


class Rig:
    """With no folder, nothing is saved. `today` can be changed at any time."""

    def __init__(
        self,
        puzzle: Puzzle | None = None,
        folder: Path | None = None,
        *,
        size: tuple[int, int] = (800, 480),
        fps: float = 60,
        today: date = date(2026, 3, 18),
        kiosk_idle_seconds: float | None = None,
        **settings: Any,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        self.today, self.fps, self.now = today, fps, 0.0
        player = Player(Store(Database(folder)), lambda: self.today)
        player.random.seed(0)
        player.change(**settings)
        window = Window(size, fullscreen=False, kiosk=kiosk_idle_seconds is not None)
        pygame.event.clear()
        self.app = App(window, player, puzzle, kiosk_idle_seconds)
        self.stage = self.app.stage
        self.loop = Loop(self.app, lambda: self.now)
        self.frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.stage.screens:
            self.app.close()
            self.stage.window.close()
            self.stage.screens = []

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def frame(self) -> None:
        self.now += 1 / self.fps
        self.loop.frame()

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
        self.until(lambda: not self.stage.top.is_moving)

    def screen(self, kind: type[ScreenT]) -> ScreenT:
        top = self.stage.top
        assert isinstance(top, kind), f"{type(top).__name__} is showing"
        return top

    def wait_for(self, kind: type[ScreenT]) -> ScreenT:
        self.until(lambda: isinstance(self.stage.top, kind))
        return self.screen(kind)

    @property
    def table(self) -> TableScreen:
        return self.screen(TableScreen)

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def message(self) -> str:
        """What the line under the table says."""
        message = self.table.actions.message
        return message.words if message else ""

    @property
    def controls(self) -> dict[str, Control]:
        return {control.name: control for control in self.screen(Screen).page.controls}

    @property
    def labels(self) -> list[str]:
        return [item.words for item in self.screen(Screen).page.items if isinstance(item, Label)]

    def screenshot(self, path: Path | str) -> None:
        pygame.image.save(self.stage.window.surface, path)
