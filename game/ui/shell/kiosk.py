"""Visits to a public screen: each starts clean, and ends when nobody is there."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.language import _, ngettext
from game.play.coach import Coach
from game.play.game import Game
from game.play.player import Player
from game.play.puzzle import Puzzle
from game.storage.database import Database
from game.storage.store import Store
from game.ui.input.intents import Intent, Phase, Pointing
from game.ui.scene import STEP
from game.ui.screens.attract import AttractScreen
from game.ui.screens.dialog import Dialog, Wording
from game.ui.shell.screens import Screens
from game.ui.shell.venue import Venue

LONGEST_ANSWER_SECONDS = 15


class KioskVenue(Venue):
    """A visitor plays on a store in memory, with a copy of the operator's settings."""

    can_leave = False
    hidden_settings = ("fullscreen",)

    def __init__(self, operator: Player) -> None:
        super().__init__(operator)
        self._operator = operator

    def clear_visit(self) -> None:
        if self.player is not self._operator:
            self.player.store.database.close()
        self.player = Player(Store(Database()), self._operator.today)
        self.player.settings = replace(self._operator.settings, lessons_done=0)

    def best_times(self) -> Sequence[float]:
        times = self._operator.store.kiosk_times(self._operator.today().isoformat())
        return [seconds for seconds, _moves in times]

    def note_result(self, game: Game) -> None:
        assert game.outcome
        result, before = game.outcome
        is_first = result.won and not before.wins and not result.assisted
        if is_first and game.puzzle.day == self._operator.today():
            self._operator.store.add_kiosk_time(result.id, result.seconds, result.moves)

    def copy(self, text: str) -> bool:
        """The clipboard would pass from one visitor to the next."""
        return False


class Kiosk:
    def __init__(
        self, venue: KioskVenue, screens: Screens, idle_seconds: float, puzzle: Puzzle | None
    ) -> None:
        self._venue, self._screens = venue, screens
        self._idle_seconds = idle_seconds
        self._puzzle = puzzle
        self._today = venue.player.today()
        self._follows_daily = puzzle is not None and puzzle.day == self._today
        self._idle_for = 0.0
        self._dialog: Dialog | None = None

    @property
    def is_attracting(self) -> bool:
        return isinstance(self._screens.top, AttractScreen)

    def end_visit(self) -> None:
        self._screens.drop_all()
        self._venue.clear_visit()
        self._attract()

    def welcome(self) -> None:
        if self._follows_daily:
            self._puzzle = Puzzle.daily(self._venue.player.today())
        if self._puzzle:
            self._screens.play(self._puzzle)
        else:
            self._screens.go_home()

    def take(self, intent: Intent) -> bool:
        """Returns whether the intent was the kiosk's, and no screen's."""
        self._idle_for = 0.0
        if not self.is_attracting:
            return False
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self.welcome()
        return True

    def update(self) -> None:
        self._idle_for += STEP
        top = self._screens.top
        if isinstance(top, AttractScreen):
            if top.is_done or self._today != self._venue.player.today():
                self._attract()
        elif self._seconds_left <= 0:
            self.end_visit()
        elif self._idle_for >= self._idle_seconds and top is not self._dialog:
            self._dialog = Dialog(self._screens.view, self._wording, self.end_visit)
            self._screens.push(self._dialog)

    @property
    def _seconds_left(self) -> int:
        to_answer = min(self._idle_seconds, LONGEST_ANSWER_SECONDS)
        return math.ceil(min(self._idle_seconds + to_answer - self._idle_for, to_answer))

    def _wording(self) -> Wording:
        detail = ngettext(
            "This visit will be cleared in {n} second.",
            "This visit will be cleared in {n} seconds.",
            self._seconds_left,
        )
        return Wording(_("Still playing?"), detail, _("Yes, go on"), _("No, finish"))

    def _attract(self) -> None:
        """The solver plays a spare deal, so that it gives away no level and no daily."""
        player, screens = self._venue.player, self._screens
        self._today = player.today()
        game = Game(player.random_deal(cells=2), player.store, player.today)
        screens.show(AttractScreen(screens.view, Coach(game), self._venue.best_times()))
