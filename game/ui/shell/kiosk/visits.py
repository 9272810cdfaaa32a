"""Visits to a public screen: each starts clean, and ends when nobody is there."""

from collections.abc import Callable, Iterable
from datetime import datetime

from game.language import _, ngettext
from game.play.coaching.coach import Coach
from game.play.game import Game
from game.play.setup import Setup
from game.ui.input.intents import Intent, Key, Phase, Pointing
from game.ui.requests import Say
from game.ui.scene import Point
from game.ui.screens.dialog import Dialog, Wording
from game.ui.screens.screen import Screen
from game.ui.shell.kiosk.attract import AttractScreen, Offer, Sign
from game.ui.shell.kiosk.closed import ClosedScreen
from game.ui.shell.kiosk.operator import OperatorScreen
from game.ui.shell.kiosk.pin import Lock, PinScreen
from game.ui.shell.kiosk.still_playing import StillPlaying
from game.ui.shell.kiosk.visitors import KioskMode
from game.ui.shell.screens import Screens

LONGEST_ANSWER_SECONDS = 15
OFFER_SECONDS = 600
COUNT_SECONDS = 30
# How long the attract screen keeps the language of somebody who has not begun a visit.
LANGUAGE_SECONDS = 30
WARNING_MINUTES = (1, 5)
# The corner is a share of the screen's shorter side.
CORNER, CORNER_SECONDS = 0.12, 5
PIN_IDLE_SECONDS, PANEL_IDLE_SECONDS = 30, 120


class Kiosk:
    def __init__(
        self, mode: KioskMode, screens: Screens, setup: Setup | None, clock: Callable[[], datetime]
    ) -> None:
        self._mode, self._config, self._screens = mode, mode.config, screens
        self._setup, self._clock = setup, clock
        self._today = mode.player.today()
        self._follows_daily = setup is not None and setup.day == self._today
        self._lock = Lock(mode.config.pin, lambda: self._now)
        self._now = self._idle_since = self._input_at = self._counted_at = self._left_at = 0.0
        self._corner_began = -1.0
        self._warned: int | None = None
        # As a change of settings, for the visit that is about to begin.
        self._picked_language: dict[str, str] = {}
        self.has_quit = False
        # The last of each that was shown.
        self.attract: AttractScreen | None = None
        self._panel: Screen | None = None
        self._pin: Screen | None = None
        self._asking: Screen | None = None
        self.end_visit()
        # A daily's clock runs from the deal, so it waits for somebody to come.
        if setup and not setup.day and self.is_open:
            self._open_first_screen()

    @property
    def is_open(self) -> bool:
        return self._config.hours is None or self._config.hours.include(self._clock())

    @property
    def is_visited(self) -> bool:
        return not (self.is_silent or self._screens.open[0] is self._panel)

    @property
    def is_silent(self) -> bool:
        return self._screens.open[0].awaits_visitor

    def end_visit(self, *, keeps_game: bool = False) -> None:
        keeps_game = keeps_game and self.is_visited
        if keeps_game:
            self._screens.open[0].leave()
            self._left_at = self._now
        self._picked_language = {}
        self._screens.drop_all()
        self._mode.clear_visit(keeps_game=keeps_game)
        self._wait_for_visitor()

    def welcome(self, **settings: object) -> None:
        """Begin a clean visit."""
        picked, self._picked_language = self._picked_language, {}
        self._screens.drop_all()
        self._mode.clear_visit()
        self._mode.forget_absent()
        self._mode.visitor.change(**picked, **settings)
        self._mode.visitor.has_come, self._warned = True, None
        self._open_first_screen()

    def ask_for_new_player(self) -> None:
        """It asks first only if there is something to lose."""

        def wording() -> Wording:
            detail = _("This visit's games and settings will be cleared.")
            return Wording(_("New player?"), detail, _("Keep playing"), _("New player"))

        if self._mode.visitor.store.history(1):
            self._screens.push(Dialog(self._screens.context, wording, self.welcome))
        else:
            self.welcome()

    def note(self, intent: Intent) -> None:
        """Only a press or a release is a sign of life: a stuck contact still trembles."""
        if intent is Key.UNPLUGGED or (isinstance(intent, Pointing) and intent.phase is Phase.MOVE):
            return
        if self.is_visited:
            visitor = self._mode.visitor
            visitor.seconds += (self._now - self._input_at) * visitor.has_come
            visitor.has_come = True
        self._idle_since = self._input_at = self._now

    def update(self, now: float, held: Iterable[tuple[Point, float]]) -> None:
        """`held` is where and when each contact began that is lying still."""
        self._now = now
        self._watch_corners(held)
        screens, idle_for = self._screens, self._now - self._idle_since
        if self._now > self._left_at + OFFER_SECONDS:
            self._mode.forget_absent()
        if self._now > self._counted_at + COUNT_SECONDS:
            self._counted_at = self._now
            self._mode.count()
        if screens.open[0] is self._panel:
            if idle_for > PANEL_IDLE_SECONDS:
                self.end_visit()
        elif screens.top is self._pin:
            if idle_for > PIN_IDLE_SECONDS:
                self._idle_since = self._now
                screens.show(*screens.open[:-1])
        elif self.is_open == screens.top.is_black:
            self.end_visit()
        elif screens.top is self.attract:
            self._keep_attracting(self.attract)
        elif self.is_visited:
            self._watch_visit(idle_for)

    @property
    def _answer_seconds(self) -> float:
        return min(self._config.idle, LONGEST_ANSWER_SECONDS)

    def _seconds_left(self) -> float:
        left = self._config.idle + self._answer_seconds - (self._now - self._idle_since)
        return min(left, self._answer_seconds)

    def _watch_visit(self, idle_for: float) -> None:
        top = self._screens.top
        self._warn_of_closing()
        is_watched = top.is_moving and not top.table  # Such as Show me.
        if is_watched or (top.is_being_read and top is not self._asking):
            self._idle_since = self._now
        elif self._seconds_left() <= 0:
            self.end_visit(keeps_game=True)
        elif idle_for >= self._config.idle and top is not self._asking:
            context, whole = self._screens.context, self._answer_seconds
            self._asking = StillPlaying(context, self._seconds_left, whole, self.welcome)
            self._screens.push(self._asking)

    def _warn_of_closing(self) -> None:
        if hours := self._config.hours:
            now = self._clock()
            left = next((n for n in WARNING_MINUTES if hours.close_within(n, now)), None)
            if left and left != self._warned:
                words = ngettext(
                    "This kiosk closes within {n} minute.",
                    "This kiosk closes within {n} minutes.",
                    left,
                )
                self._screens.top.ask(Say(words))
            self._warned = left

    def _open_first_screen(self) -> None:
        self._idle_since = self._input_at = self._now
        if self._follows_daily and self._setup:
            self._setup = Setup.daily(self._mode.player.today()).with_cells(self._setup.cells)
        if self._setup:
            self._screens.play(self._setup)
        else:
            self._screens.go_home()

    def _carry_on(self, **settings: object) -> None:
        picked, self._picked_language = self._picked_language, {}
        self._mode.bring_back()
        self._mode.visitor.change(**picked, **settings)
        if setup := self._mode.visitor.unfinished():
            self._screens.play(setup)

    def _wait_for_visitor(self, spot: int = 0) -> None:
        """The solver plays a spare deal, so that it gives away no level and no daily."""
        mode, config, screens = self._mode, self._config, self._screens
        if config.hours and not self.is_open:
            screens.show(ClosedScreen(screens.context, config.hours))
            return
        player = mode.player
        self._today = player.today()
        game = Game(player.random_deal(cells=2), player.store, player.today)
        times, codes = mode.best_times(), mode.languages
        sign = Sign(config.name, config.welcome, config.logo, times, codes, self._pick_language)
        left = mode.absent.unfinished() if mode.absent else None
        offer = Offer(left, self._carry_on) if left else None
        self.attract = AttractScreen(screens.context, Coach(game), sign, offer, self.welcome, spot)
        screens.show(self.attract)

    def _pick_language(self, code: str) -> None:
        self._picked_language = {"language": code}
        self._mode.visitor.change(language=code)

    def _keep_attracting(self, screen: AttractScreen) -> None:
        if self._picked_language and self._now > self._idle_since + LANGUAGE_SECONDS:
            self._picked_language = {}
            self._mode.visitor.change(language=self._mode.operator.settings.language)
        if self._mode.absent is None:
            screen.offer = None
        if screen.is_done or self._today != self._mode.player.today():
            self._wait_for_visitor(screen.spot + 1)

    def _watch_corners(self, held: Iterable[tuple[Point, float]]) -> None:
        """Each contact opens the PIN pad once at most, so a stuck one cannot keep it up."""
        screens = self._screens
        for at, began in held if self._config.pin else ():
            if self._corner_began < began < self._now - CORNER_SECONDS:
                size = screens.top.context.size
                is_in_corner = all(
                    min(along, side - along) < CORNER * min(size)
                    for along, side in zip(at, size, strict=True)
                )
                is_shut = {self._pin, self._panel}.isdisjoint(screens.open)
                if is_in_corner and is_shut and not any(it.is_button(at) for it in screens.open):
                    self._corner_began, self._idle_since = began, self._now
                    self._pin = PinScreen(screens.context, self._lock, self._open_panel)
                    screens.push(self._pin)

    def _open_panel(self) -> None:
        self.end_visit(keeps_game=True)
        mode, screens = self._mode, self._screens
        mode.player = mode.operator
        self._panel = OperatorScreen(screens.context, mode.operator, self.end_visit, self._quit)
        screens.show(self._panel)

    def _quit(self) -> None:
        self.has_quit = True
