"""Visits to a public screen: each starts clean, and ends when nobody is there."""

from collections.abc import Callable, Iterable
from datetime import datetime

from game.language import _, ngettext
from game.play.coaching.coach import Coach
from game.play.game import Game
from game.play.lessons import course, progress
from game.play.setup import Setup
from game.ui.input.intents import Intent, Key, Phase, Pointing
from game.ui.requests import Say
from game.ui.scene import Point
from game.ui.screens.coaching.learn import LearnScreen
from game.ui.screens.dialog import Dialog, Wording
from game.ui.screens.screen import Screen
from game.ui.shell.kiosk.attract import AttractScreen, Sign
from game.ui.shell.kiosk.closed import ClosedScreen
from game.ui.shell.kiosk.offer import Offer, OfferScreen
from game.ui.shell.kiosk.operator import OperatorScreen
from game.ui.shell.kiosk.pin import Lock, PinScreen
from game.ui.shell.kiosk.still_playing import StillPlaying
from game.ui.shell.kiosk.visitors import KioskMode, Visitor
from game.ui.shell.screens import Screens

LONGEST_ANSWER_SECONDS = 15
OFFER_SECONDS = 600
COUNT_SECONDS = 30
# How long the sign keeps the choices of somebody who has not begun a visit, and holds off an offer.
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
        self._picked: dict[str, object] = {}
        # The screens of the visitor who walked away, while they are on offer.
        self._left: list[Screen] = []
        self.has_quit = False
        # The last of each that was shown.
        self._attract: AttractScreen | None = None
        self._offer: Screen | None = None
        self._panel: Screen | None = None
        self._pin: Screen | None = None
        self._asking: Screen | None = None
        self._confirming: Screen | None = None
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
        left = self._in_play() if keeps_game and self.is_visited else []
        if left:
            self._screens.show(*left)
            self._screens.top.leave()
            self._left, self._left_at = left, self._now
        self._picked = {}
        self._screens.drop_all()
        self._mode.clear_visit(keeps_game=bool(left))
        self._wait_for_visitor()

    def welcome(self, **settings: object) -> None:
        """Begin a clean visit."""
        picked, self._picked = self._picked, {}
        self._screens.drop_all()
        self._mode.clear_visit()
        self._withdraw_offer()
        self._mode.visitor.change(**picked | settings)
        self._mode.visitor.has_come, self._warned = True, None
        self._open_first_screen()

    def begin_to_speak(self) -> None:
        """Between visits. An offer is read out, and is still the listener's to answer."""
        if self._screens.top is self._offer:
            self._picked["speech"] = "on"
            self._wait_for_visitor()
        elif self._screens.top is self._attract:
            self.welcome(speech="on")

    def ask_for_new_player(self) -> None:
        def wording() -> Wording:
            detail = _("This visit's games and settings will be cleared.")
            return Wording(_("New player?"), detail, _("Keep playing"), _("New player"))

        staying = [it for it in self._screens.open if it not in (self._asking, self._confirming)]
        self._confirming = Dialog(self._screens.context, wording, self.end_visit)
        self._screens.show(*staying, self._confirming)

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
        if self._left and self._now > self._left_at + OFFER_SECONDS:
            self._withdraw_offer()
        if screens.top is self._offer and not self._left:
            self.end_visit()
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
        elif screens.top is self._attract:
            self._keep_attracting(self._attract)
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
            self._asking = StillPlaying(context, self._seconds_left, whole, self.ask_for_new_player)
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

    def _in_play(self) -> list[Screen]:
        """What is open, or else a game that was put aside, or the lesson that was to come next."""
        screens, player = self._screens, self._mode.visitor
        if left := self._open_table():
            return left
        is_learning = player.store.finished_lessons() and screens.opened(LearnScreen)
        if setup := player.unfinished(with_moves=True):
            screens.play(setup)
        elif is_learning and (number := progress.next_lesson(player.store)):
            screens.teach(course.lesson(number))
        return self._open_table()

    def _open_table(self) -> list[Screen]:
        """The open screens up to a lesson, a puzzle or a game with moves, if there is one."""
        left = list(self._screens.open)
        while left and not left[-1].table:
            left.pop()
        game = left[-1].game if left else None
        return [] if game and (game.is_over or not game.started) else left

    def _carry_on(self) -> None:
        picked, self._picked = self._picked, {}
        left, self._left = self._left, []
        self._mode.bring_back()
        self._mode.visitor.change(**picked)
        self._screens.show(*left)
        self._screens.follow_context()

    def _withdraw_offer(self) -> None:
        self._left = []
        self._mode.forget_absent()

    def _wait_for_visitor(self) -> None:
        mode, config, screens = self._mode, self._config, self._screens
        if config.hours and not self.is_open:
            screens.show(ClosedScreen(screens.context, config.hours))
        elif mode.absent:
            self._dress_as(None)
            for_others = _("New player")
            self._dress_as(mode.absent)
            offer = Offer(self._left[-1], self._carry_on, self._show_sign, for_others)
            self._offer = OfferScreen(screens.context, offer)
            screens.show(self._offer)
        else:
            self._show_sign()

    def _dress_as(self, visitor: Visitor | None) -> None:
        """Between visits, show things as that visitor had them, or else as a visit begins."""
        present = self._mode.visitor
        present.settings = visitor.settings if visitor else present.first_settings
        present.change(**self._picked)
        self._screens.follow_context()

    def _show_sign(self, spot: int = 0) -> None:
        """The solver plays a spare deal, so that it gives away no level and no daily."""
        mode, config, screens = self._mode, self._config, self._screens
        self._dress_as(None)
        player = mode.player
        self._today = player.today()
        game = Game(player.random_deal(cells=2), player.store, player.today)
        times, codes = mode.best_times(), mode.languages
        sign = Sign(config.name, config.welcome, config.logo, times, codes, self._pick_language)
        self._attract = AttractScreen(screens.context, Coach(game), sign, self.welcome, spot)
        screens.show(self._attract)

    def _pick_language(self, code: str) -> None:
        self._picked["language"] = code
        self._dress_as(None)

    def _keep_attracting(self, screen: AttractScreen) -> None:
        if (self._picked or self._left) and self._now > self._idle_since + LANGUAGE_SECONDS:
            self.end_visit()
        elif screen.is_done or self._today != self._mode.player.today():
            self._show_sign(screen.spot + 1)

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
