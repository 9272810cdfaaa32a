"""Which screens are open, and how each is made."""

from collections.abc import Callable
from datetime import date

from game.language import _
from game.play import daily
from game.play.coach import Coach
from game.play.game import Game
from game.play.puzzle import Puzzle
from game.text.deals import share_text
from game.ui.scene import Fill, Item
from game.ui.screens.daily import DailyScreen
from game.ui.screens.demo import ShowMeScreen
from game.ui.screens.dialog import Dialog, Wording
from game.ui.screens.help import HelpScreen
from game.ui.screens.home import HomeScreen
from game.ui.screens.levels import LevelsScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.numbered import NumberedScreen
from game.ui.screens.requests import AtTable, Confirm, ForGame, GameStep, Go, Play, Request, Share
from game.ui.screens.result import ResultScreen
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Screen, View
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.share import ShareScreen
from game.ui.screens.statistics import StatisticsScreen
from game.ui.screens.table import TableScreen
from game.ui.shell.venue import Venue

SHADE = (84, 100, 92)


class Screens:
    """`on_new_game` is called whenever what the solver was asked has ceased to matter."""

    def __init__(
        self, venue: Venue, view: Callable[[], View], on_new_game: Callable[[], None]
    ) -> None:
        self._venue, self._view, self._on_new_game = venue, view, on_new_game
        self.open: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.open[-1]

    @property
    def view(self) -> View:
        return self._view()

    def follow_view(self) -> None:
        view = self.view
        for screen in self.open:
            if screen.view != view:
                screen.follow(view)

    def items(self, blend: float) -> list[Item]:
        items = self.top.items(blend)
        if self.top.is_overlay:
            behind = next(screen for screen in reversed(self.open) if not screen.is_overlay)
            return [*behind.items(blend), Fill((0, 0, *behind.view.size), SHADE, True), *items]
        return items

    def show(self, *screens: Screen) -> None:
        """Make these the open screens, the last on top."""
        if self.open:
            self.top.leave()
        self.open = list(screens)
        self.top.enter()

    def push(self, screen: Screen) -> None:
        self.show(*self.open, screen)

    def drop_all(self) -> None:
        """Without a word to any of them, since one may be at fault."""
        self.open = []
        self._on_new_game()

    def go_home(self, *then: Screen) -> None:
        venue = self._venue
        home = HomeScreen(self.view, venue.player, venue.best_times(), can_leave=venue.can_leave)
        # Coming back to a Home that is open keeps its focus.
        is_open = self.open and isinstance(self.open[0], HomeScreen)
        self.show(self.open[0] if is_open else home, *then)

    def play(self, puzzle: Puzzle) -> None:
        if self.open:
            # The table may be showing this very puzzle, with a clock that is not saved yet.
            self.top.leave()
        self._sit_down(self._venue.player.open(puzzle))

    def go(self, request: Request) -> None:
        match request:
            case Go():
                self._go(request)
            case Play(puzzle):
                self.play(puzzle)
            case Share(day):
                self._share(day)
            case ForGame(step, coach):
                self._for_game(step, coach)
            case Confirm(then):
                self._confirm(then)
            case AtTable(command):
                self.show(table := self.open[0])
                assert isinstance(table, TableScreen)
                table.send(command)

    def _sit_down(self, game: Game) -> None:
        self.drop_all()
        self.show(TableScreen(self.view, game, self._venue.player))

    def _go(self, where: Go) -> None:
        venue, player, view = self._venue, self._venue.player, self.view
        match where:
            case Go.BACK if len(self.open) > 1:
                self.show(*self.open[:-1])
            case Go.BACK | Go.HOME:
                self.go_home()
            case Go.LEVELS:
                self.go_home(LevelsScreen(view, player))
            case Go.DAILY:
                self.push(DailyScreen(view, player, venue.best_times()))
            case Go.NUMBERED:
                self.push(NumberedScreen(view, player))
            case Go.STATISTICS:
                self.push(StatisticsScreen(view, player.store))
            case Go.SETTINGS:
                self.push(SettingsScreen(view, player, venue.hidden_settings))
            case Go.HELP if not any(isinstance(screen, HelpScreen) for screen in self.open):
                self.push(HelpScreen(view))
            case Go.NEW_DEAL:
                self.play(player.random_deal())

    def _for_game(self, step: GameStep, coach: Coach) -> None:
        venue, player, view, game = self._venue, self._venue.player, self.view, coach.game
        match step:
            case GameStep.MENU:
                following = player.next_puzzle(game.puzzle)
                self.push(MenuScreen(view, coach, following, can_leave=venue.can_leave))
            case GameStep.REVIEW | GameStep.SHOW_ME:
                game.assist()
                kind = ReviewScreen if step is GameStep.REVIEW else ShowMeScreen
                self.show(self.open[0], kind(view, coach))
            case GameStep.START_AFRESH:
                self._sit_down(player.start_afresh(game))
            case GameStep.GIVE_UP:
                player.give_up(game)
                self._for_game(GameStep.RESULT, coach)
            case GameStep.RESULT:
                venue.note_result(game)
                self.show(ResultScreen(view, coach, player))

    def _confirm(self, request: ForGame) -> None:
        def wording() -> Wording:
            detail, stay = _("This game will count as lost."), _("Keep playing")
            if request.step is GameStep.GIVE_UP:
                return Wording(_("Give up?"), detail, stay, _("Give up"))
            return Wording(_("Start afresh?"), detail, stay, _("Start afresh"))

        self.push(Dialog(self.view, wording, lambda: self.go(request)))

    def _share(self, day: date) -> None:
        player = self._venue.player
        text = _("This daily's win was not saved.")
        if win := player.store.daily_wins(day, day).get(day):
            text = share_text(win, daily.streak(player.store, player.today()))
        self.push(ShareScreen(self.view, text, is_copied=self._venue.copy(text)))
