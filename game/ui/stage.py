"""What screens work with: the player, the window, sound, the solver's time, and each other."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from pygame import Surface

from game.play.game import Game
from game.play.player import Player
from game.play.puzzle import Puzzle
from game.play.scheduler import Question, Scheduler
from game.play.settings import Settings
from game.storage.store import Store
from game.ui.input.devices import Devices
from game.ui.input.intents import Device, Intent
from game.ui.scenery import Scenery
from game.ui.speaker import Speaker
from game.ui.window import Window


class View(Protocol):
    """A screen, as the stage sees it."""

    @property
    def is_moving(self) -> bool: ...

    @property
    def holds_cards(self) -> bool: ...

    def enter(self) -> None:
        """It has come to the top."""

    def leave(self) -> None:
        """It is about to be covered or closed."""

    def rebuild(self) -> None:
        """Its size, settings or device have changed."""

    def handle(self, intent: Intent) -> None: ...

    def update(self) -> None: ...

    def question(self) -> Question | None: ...

    def draw(self, surface: Surface, blend: float) -> None: ...

    def draw_clock(self, surface: Surface) -> bool:
        """Bring only the clock up to date. Returns whether it had changed."""


class Routes(NamedTuple):
    """The two screens that every other leads back to, so that imports can point one way."""

    home: Callable[["Stage"], View]
    table: Callable[["Stage", Game], View]


class Stage:
    def __init__(self, window: Window, player: Player, routes: Routes, *, kiosk: bool) -> None:
        self.window = window
        self.player = player
        # A kiosk's visitors each get a player of their own. This store outlasts them.
        self.saves: Store = player.store
        self.is_kiosk = kiosk
        self.speaker = Speaker()
        self.devices = Devices(Device.TOUCH if kiosk else Device.MOUSE)
        self.scheduler = Scheduler()
        self.scenery = Scenery(window.surface.size, player.settings)
        self.screens: list[View] = []
        self.time = 0.0
        self.has_focus = True
        self.needs_drawing = True
        self.wants_fade = False
        self.running = True
        self._routes = routes
        self.follow_settings()

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def device(self) -> Device:
        return self.devices.last_used

    @property
    def top(self) -> View:
        return self.screens[-1]

    def show(self, *screens: View) -> None:
        """Make these the open screens, the last on top."""
        if self.screens:
            self.top.leave()
        self.screens = list(screens)
        self.top.enter()
        self.wants_fade = True

    def push(self, screen: View) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*(self.screens[:-1] or [self._routes.home(self)]))

    def go_home(self, *then: View) -> None:
        self.show(self._routes.home(self), *then)

    def play(self, puzzle: Puzzle) -> None:
        if self.screens:
            # The table may be showing this very puzzle, with a clock that is not saved yet.
            self.top.leave()
        self.sit_down(self.player.open(puzzle))

    def sit_down(self, game: Game) -> None:
        self.scheduler.cancel_all()
        self.screens = []
        self.show(self._routes.table(self, game))

    def change(self, **settings: Any) -> None:
        self.player.change(**settings)
        self.follow_settings()

    def follow_settings(self) -> None:
        self.scenery.follow(self.settings)
        self.speaker.volume = 0 if self.settings.muted else (self.settings.volume / 100) ** 1.6
        self.needs_drawing = True

    def toggle_fullscreen(self) -> None:
        if not self.is_kiosk:
            self.window.toggle_fullscreen()
            self.change(fullscreen=self.window.is_fullscreen)

    def quit(self) -> None:
        self.running = self.running and self.is_kiosk
