"""Which screens are open, and how each is made."""

from collections.abc import Callable

from game import language
from game.boards import format_board
from game.language import _, ngettext
from game.play import daily
from game.play.coach import Coach
from game.play.game import Game
from game.play.pasting import NotOpened, Pasted, PastedLine, read_dropped, read_pasted
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Puzzle
from game.play.setup import Kind, Setup
from game.storage.coaching import CoachStore
from game.storage.rows import Result
from game.text.deals import share_text
from game.text.events import help_cost
from game.text.pasting import refusal_text
from game.ui.scene import Fill, Item
from game.ui.screens.cells import CellsScreen
from game.ui.screens.daily import DailyScreen
from game.ui.screens.demo import LineScreen, ShowMeScreen
from game.ui.screens.dialog import Dialog, Wording
from game.ui.screens.help import HelpScreen
from game.ui.screens.history import GameChoices, HistoryScreen
from game.ui.screens.home import HomeScreen
from game.ui.screens.languages import LanguagesScreen
from game.ui.screens.leaving import LeavingDialog
from game.ui.screens.levels import LevelsScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.numbered import NumberedScreen
from game.ui.screens.puzzles import PuzzlesScreen
from game.ui.screens.requests import (
    AtTable,
    Confirm,
    Dropped,
    ForGame,
    GameStep,
    Go,
    Play,
    Recall,
    Request,
    Say,
    Share,
    ShowGame,
    ShowHistory,
    ShowLine,
    Solve,
    TryAgain,
)
from game.ui.screens.result import ResultScreen
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Screen, View
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.share import ShareScreen
from game.ui.screens.solving import PuzzleScreen, SecondTryScreen
from game.ui.screens.statistics import StatisticsScreen
from game.ui.screens.stick import StickScreen
from game.ui.screens.table import TableScreen
from game.ui.shell.venue import Venue

SHADE = (84, 100, 92)
SAYING_SECONDS = 7.0
# More letters would be tiny on the table's one line. A notice wraps, and stays longer.
LONGEST_SAYING = 90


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
        """Every screen is made and drawn from this, so the language follows its setting here."""
        language.choose(self._venue.language)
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

    def play(self, setup: Setup) -> None:
        if self.open:
            # The table may be showing this very setup, with a clock that is not saved yet.
            self.top.leave()
        self._sit_down(self._venue.player.open(setup))

    def solve(self, puzzle: Puzzle) -> None:
        """Closing a puzzle leads to the list of sets, however it was opened."""
        practice = Practice(self._venue.player)
        sets = [screen for screen in self.open if isinstance(screen, PuzzlesScreen)]
        under = sets[0] if sets else PuzzlesScreen(self.view, practice)
        self.go_home(under, PuzzleScreen(self.view, puzzle, practice))

    def go(self, request: Request) -> None:
        match request:
            case Go():
                self._go(request)
            case Play(setup, after):
                self._leave_for(setup, lambda: self._play_and(setup, after))
            case Share(setup, win):
                self._share(setup, win)
            case ShowHistory(setup):
                self.show(*self.open[:-2], HistoryScreen(self.view, self._venue.player, setup))
            case ShowGame(game):
                self.push(GameChoices(self.view, game))
            case Recall(result):
                self._recall(result)
            case Solve(puzzle):
                self.solve(puzzle)
            case TryAgain(puzzle, played, game):
                self.push(SecondTryScreen(self.view, puzzle, played, game))
            case ShowLine(start, way, number, game):
                self.push(LineScreen(self.view, start, way, number, game))
            case Dropped(path) if self._venue.can_leave:
                self._open_pasted(read_dropped(path, self._game))
            case ForGame(step, coach):
                self._for_game(step, coach)
            case Confirm(then):
                self._confirm(then)
            case AtTable(command):
                self.show(table := self.open[0])
                assert isinstance(table, TableScreen)
                table.send(command)

    @property
    def _game(self) -> Game | None:
        """The one on the table, or whose result is showing."""
        first = self.open[0]
        return first.game if isinstance(first, TableScreen | ResultScreen) else None

    def _say(self, words: str) -> None:
        """The table has a line of its own for this, where it covers no card."""
        fits = len(words) <= LONGEST_SAYING
        if isinstance(top := self.top, TableScreen) and fits and not top.table.dead_end:
            top.say(words, SAYING_SECONDS)
        else:
            top.ask(Say(words))

    def _leave_for(self, setup: Setup | None, leave: Callable[[], None]) -> None:
        player = self._venue.player
        if streak := player.streak_at_stake(setup):
            self.push(LeavingDialog(self.view, streak, leave, can_mend=player.can_win_current()))
        else:
            leave()

    def _play_and(self, setup: Setup, then: GameStep | None) -> None:
        self.play(setup)
        if then and isinstance(table := self.top, TableScreen):
            self._for_game(then, table.table.coach)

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
                self.push(NumberedScreen(view, player, can_paste=venue.can_leave))
            case Go.STATISTICS:
                self.push(StatisticsScreen(view, player.store))
            case Go.SETTINGS:
                self.push(SettingsScreen(view, player, venue.hidden_settings))
            case Go.LANGUAGES:
                self.push(LanguagesScreen(view, player, venue.languages))
            case Go.ASSIGN_STICK:
                self.push(StickScreen(view, player))
            case Go.HELP if not any(isinstance(screen, HelpScreen) for screen in self.open):
                self.push(HelpScreen(view))
            case Go.NEW_DEAL:
                self._leave_for(None, lambda: self.play(player.new_deal()))
            case Go.PUZZLES:
                self.push(PuzzlesScreen(view, Practice(player)))
            case Go.HISTORY:
                self.push(HistoryScreen(view, player))
            case Go.COPY if venue.can_leave:
                self._say(self._copy_position())
            case Go.PASTE if venue.can_leave:
                self._open_pasted(read_pasted(venue.pasted(), self._game))

    def _for_game(self, step: GameStep, coach: Coach) -> None:
        venue, player, view, game = self._venue, self._venue.player, self.view, coach.game
        match step:
            case GameStep.MENU:
                self.push(MenuScreen(view, coach, player, can_leave=venue.can_leave))
            case GameStep.CHOOSE_CELLS:
                self.push(CellsScreen(view, coach))
            case GameStep.HISTORY:
                self.push(HistoryScreen(view, player, game.setup))
            case GameStep.SHARE:
                self._share(game.setup, None)
            case GameStep.REVIEW | GameStep.SHOW_ME:
                game.assist()
                screen = (
                    self._review(game) if step is GameStep.REVIEW else ShowMeScreen(view, coach)
                )
                self.show(self.open[0], screen)
            case GameStep.START_AFRESH:
                self._sit_down(player.start_afresh(game))
            case GameStep.GIVE_UP:
                player.give_up(game)
                self._for_game(GameStep.RESULT, coach)
            case GameStep.RESULT:
                venue.note_result(game)
                self.show(ResultScreen(view, coach, player))

    def _confirm(self, request: ForGame) -> None:
        streak = self._venue.player.streak_at_stake()

        def wording() -> Wording:
            detail, stay = _("This game will count as lost."), _("Keep playing")
            if streak:
                detail = ngettext(
                    "This game will count as lost, and end your streak of {n} for good.",
                    "This game will count as lost, and end your streak of {n} for good.",
                    streak,
                )
            if request.step is GameStep.GIVE_UP:
                return Wording(_("Give up?"), detail, stay, _("Give up"))
            return Wording(_("Start afresh?"), detail, stay, _("Start afresh"))

        self.push(Dialog(self.view, wording, lambda: self.go(request)))

    def _share(self, setup: Setup, win: Result | None) -> None:
        store, today = self._venue.player.store, self._venue.player.today()
        par = setup.par or store.deals.par(setup.key)
        text = share_text(setup, win, par, daily.streak(store, today))
        board = f"\n{format_board(setup.start)}" if setup.kind is Kind.BOARD else ""
        self.push(ShareScreen(self.view, text, board, is_copied=self._venue.copy(text + board)))

    def _recall(self, result: Result) -> None:
        try:
            game = self._venue.player.recall(result)
        except ValueError:
            self._say(_("This game's moves are damaged, and cannot be shown."))
        else:
            self._look_back(game)

    def _look_back(self, game: Game) -> ReviewScreen:
        game.assist()
        self.push(review := self._review(game))
        return review

    def _review(self, game: Game) -> ReviewScreen:
        return ReviewScreen(self.view, game, CoachStore(self._venue.player.store))

    def _copy_position(self) -> str:
        if (game := self._game) is None:
            return _("Open a game to copy its position.")
        if daily.is_unwon_daily(self._venue.player.store, game.setup):
            return _("A daily can be copied once it is won.")
        position = game.setup.start if game.position.is_won else game.position
        if self._venue.copy(format_board(position)):
            return _("Copied to the clipboard.")
        return _("The clipboard cannot be used.")

    def _open_pasted(self, pasted: Pasted) -> None:
        player, game = self._venue.player, self._game
        match pasted:
            case NotOpened():
                self._say(refusal_text(pasted))
            case PastedLine(setup, history, own_moves):
                in_play = game if game and not game.is_over and game.setup == setup else None
                if in_play and not (in_play.assisted or player.settings.knows_help_cost):
                    player.change(knows_help_cost=True)
                    self._say(help_cost())
                else:
                    review = self._look_back(player.study(setup, history, in_play))
                    if own_moves:
                        review.go_to(own_moves)
            case Setup():
                self.go(Play(pasted if game and game.setup is pasted else player.as_left(pasted)))
