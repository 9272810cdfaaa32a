"""Which screens are open, and how each is made."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game import language
from game.boards import format_board
from game.language import _, ngettext
from game.play.coaching.coach import Coach
from game.play.game import Game
from game.play.lessons import course
from game.play.lessons.course import Lesson
from game.play.pasting import (
    NotOpened,
    Pasted,
    PastedLine,
    is_taken_from,
    read_dropped,
    read_pasted,
)
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Puzzle
from game.play.records import daily
from game.play.setup import Kind, Setup
from game.storage.coaching import CoachStore
from game.storage.rows import Result
from game.text.deals import conceded_text, share_text
from game.text.events import help_cost
from game.text.pasting import reading_text, refusal_text
from game.ui.pictures.own_picture import is_meant_as_picture
from game.ui.requests import (
    AtTable,
    Confirm,
    Dropped,
    ForGame,
    GameStep,
    Go,
    Learn,
    Play,
    Practise,
    Recall,
    Request,
    Share,
    ShowGame,
    ShowHistory,
    ShowLine,
    Solve,
    StepThrough,
    TryAgain,
)
from game.ui.scene import Fill, Item
from game.ui.screens.coaching.demo import LineScreen, ShowMeScreen
from game.ui.screens.coaching.exercise import PuzzleScreen, SecondTryScreen
from game.ui.screens.coaching.learn import LearnScreen
from game.ui.screens.coaching.lesson import LessonScreen
from game.ui.screens.coaching.puzzles import PuzzlesScreen
from game.ui.screens.coaching.review import ReviewScreen
from game.ui.screens.coaching.summary import SummaryScreen
from game.ui.screens.deals.cells import CellsScreen
from game.ui.screens.deals.daily import DailyScreen
from game.ui.screens.deals.levels import LevelsScreen
from game.ui.screens.deals.numbered import NumberedScreen
from game.ui.screens.dialog import Dialog, Wording
from game.ui.screens.help import HelpScreen
from game.ui.screens.home import HomeScreen
from game.ui.screens.leaving import LeavingDialog, streak_wording, visitor_wording
from game.ui.screens.menu import MenuScreen
from game.ui.screens.options.languages import LanguagesScreen
from game.ui.screens.options.settings import SettingsScreen
from game.ui.screens.options.stick import StickScreen
from game.ui.screens.records.habits import HabitsScreen
from game.ui.screens.records.history import GameChoices, HistoryScreen
from game.ui.screens.records.result import ResultScreen
from game.ui.screens.records.share import ShareScreen
from game.ui.screens.records.statistics import StatisticsScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.table import TableScreen
from game.ui.shell.kiosk.home import KioskHome
from game.ui.shell.mode import Mode

S = TypeVar("S", bound=Screen)
SHADE = (84, 100, 92)


class Screens:
    """`on_new_game` is called whenever what the solver was asked has ceased to matter."""

    def __init__(
        self, mode: Mode, context: Callable[[], Context], on_new_game: Callable[[], None]
    ) -> None:
        self._mode, self._context, self._on_new_game = mode, context, on_new_game
        self.open: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.open[-1]

    @property
    def context(self) -> Context:
        """Every screen is made and drawn from this, so the language follows its setting here."""
        language.choose(self._mode.language)
        return self._context()

    def follow_context(self) -> None:
        context = self.context
        for screen in self.open:
            if screen.context != context:
                screen.follow(context)

    def items(self, blend: float) -> list[Item]:
        items = self.top.items(blend)
        if self.top.is_overlay:
            behind = next(screen for screen in reversed(self.open) if not screen.is_overlay)
            return [*behind.items(blend), Fill((0, 0, *behind.context.size), SHADE, True), *items]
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
        mode = self._mode
        kind = HomeScreen if mode.can_leave else KioskHome
        home = kind(self.context, mode.player, mode.best_times(), can_leave=mode.can_leave)
        # Coming back to a Home that is open keeps its focus.
        self.show(self.opened(HomeScreen) or home, *then)

    def play(self, setup: Setup) -> None:
        if self.open:
            # The table may be showing this very setup, with a clock that is not saved yet.
            self.top.leave()
        self._sit_down(self._mode.player.open(setup))

    def solve(self, puzzle: Puzzle) -> None:
        """Closing a puzzle leads to the list of sets, however it was opened."""
        practice = Practice(self._mode.player)
        under = self.opened(PuzzlesScreen) or PuzzlesScreen(self.context, practice)
        self.go_home(self._learn_screen(), under, PuzzleScreen(self.context, puzzle, practice))

    def teach(self, lesson: Lesson, then: Request | None = None) -> None:
        """Closing a lesson leads back to where the first was opened, or else to Learn."""
        screen = LessonScreen(self.context, lesson, self._mode.player.store, then)
        if last := self.opened(LessonScreen):
            self.show(*self.open[: self.open.index(last)], screen)
        elif self.open:
            self.push(screen)
        else:
            self.go_home(self._learn_screen(), screen)

    def _learn_screen(self) -> LearnScreen:
        return self.opened(LearnScreen) or LearnScreen(self.context, self._mode.player)

    def go(self, request: Request) -> None:
        match request:
            case Go():
                self._go(request)
            case Play(setup, after):
                self._leave_for(setup, lambda: self._play_and(setup, after))
            case Share(setup, win):
                self._share(setup, win)
            case ShowHistory(setup):
                self.show(*self.open[:-2], HistoryScreen(self.context, self._mode.player, setup))
            case ShowGame(game):
                self.push(GameChoices(self.context, game))
            case Recall(result):
                self._recall(result)
            case Learn(number):
                self.teach(course.lesson(number))
            case Practise(mistake):
                puzzle = Practice(self._mode.player).next_against(mistake)
                self.teach(course.lesson(course.number_of(mistake)), Solve(puzzle))
            case Solve(puzzle):
                self.solve(puzzle)
            case StepThrough(analysis, game, at):
                self.push(ReviewScreen(self.context, analysis, game, at))
            case TryAgain(puzzle, played, game):
                self.push(SecondTryScreen(self.context, puzzle, played, game))
            case ShowLine(start, line, number, game):
                self.push(LineScreen(self.context, start, line, number, game))
            case Dropped(path) if self._mode.can_leave and is_meant_as_picture(path):
                self.top.announce(self._mode.take_picture(path))
            case Dropped(path) if self._mode.can_leave:
                self._open_pasted(read_dropped(path, self.open[0].game))
            case ForGame(step, coach):
                self._for_game(step, coach)
            case Confirm(then):
                self._confirm(then)
            case AtTable(command) if table := self.opened(TableScreen):
                self.show(table)
                table.send(command)

    def opened(self, kind: type[S]) -> S | None:
        """One that is open already, which is not opened twice."""
        return next((screen for screen in self.open if isinstance(screen, kind)), None)

    def _leave_for(self, setup: Setup | None, leave: Callable[[], None]) -> None:
        player = self._mode.player
        if self.context.has_visitors and player.leaves_moves(setup):
            self.push(LeavingDialog(self.context, visitor_wording, leave))
        elif streak := player.streak_at_stake(setup):
            wording = partial(streak_wording, streak)
            self.push(LeavingDialog(self.context, wording, leave))
        else:
            leave()

    def _play_and(self, setup: Setup, then: GameStep | None) -> None:
        self.play(setup)
        if then and (table := self.opened(TableScreen)):
            self._for_game(then, table.table.coach)

    def _sit_down(self, game: Game) -> None:
        self.drop_all()
        self.show(TableScreen(self.context, game, self._mode.player))

    def _go(self, where: Go) -> None:
        mode, player, context = self._mode, self._mode.player, self.context
        match where:
            case Go.BACK if len(self.open) > 1:
                self.show(*self.open[:-1])
            case Go.BACK | Go.HOME:
                self.go_home()
            case Go.LEVELS:
                self.go_home(LevelsScreen(context, player))
            case Go.DAILY:
                self.push(DailyScreen(context, player, mode.best_times()))
            case Go.NUMBERED:
                self.push(NumberedScreen(context, player, can_paste=mode.can_leave))
            case Go.HABITS:
                self.push(HabitsScreen(context, player.reviewer))
            case Go.STATISTICS:
                self.push(StatisticsScreen(context, player))
            case Go.SETTINGS:
                self.push(SettingsScreen(context, player))
            case Go.LANGUAGES:
                self.push(LanguagesScreen(context, player, mode.languages))
            case Go.ASSIGN_STICK:
                self.push(StickScreen(context, player))
            case Go.HELP if not self.opened(HelpScreen):
                self.push(HelpScreen(context))
            case Go.NEW_DEAL:
                lost = player.concede_dead_end()
                self._leave_for(None, lambda: self.play(player.new_deal()))
                if lost and not lost.is_practice:
                    self.top.announce(conceded_text(lost.cells))
            case Go.LEARN:
                self.push(self._learn_screen())
            case Go.PUZZLES:
                self.push(PuzzlesScreen(context, Practice(player)))
            case Go.HISTORY:
                self.push(HistoryScreen(context, player))
            case Go.COPY if mode.can_leave:
                self.top.announce(self._copy_position())
            case Go.PASTE if mode.can_leave:
                self._open_pasted(read_pasted(mode.pasted(), self.open[0].game))

    def _for_game(self, step: GameStep, coach: Coach) -> None:
        mode, player, context, game = self._mode, self._mode.player, self.context, coach.game
        match step:
            case GameStep.MENU:
                self.push(MenuScreen(context, coach, player, can_leave=mode.can_leave))
            case GameStep.CHOOSE_CELLS:
                self.push(CellsScreen(context, coach))
            case GameStep.HISTORY:
                self.push(HistoryScreen(context, player, game.setup))
            case GameStep.SHARE:
                self._share(game.setup, None)
            case GameStep.REVIEW | GameStep.SHOW_ME:
                game.assist()
                screen = (
                    self._review(game) if step is GameStep.REVIEW else ShowMeScreen(context, coach)
                )
                self.show(self.open[0], screen)
            case GameStep.START_AFRESH:
                self._sit_down(player.start_afresh(game))
            case GameStep.GIVE_UP:
                player.give_up(game)
                if game.is_over:
                    self._for_game(GameStep.RESULT, coach)
                else:  # Another copy of the game has ended it.
                    self.show(self.open[0])
            case GameStep.RESULT:
                mode.note_result(game)
                self.show(ResultScreen(context, coach, player))

    def _confirm(self, request: ForGame) -> None:
        streak = self._mode.player.streak_at_stake()

        def wording() -> Wording:
            detail, stay = _("This game will count as lost."), _("Keep playing")
            if request.coach.game.is_practice:
                detail = _("This game is practice, so it will not count as lost.")
            elif streak:
                detail = ngettext(
                    "This game will count as lost, and end your streak of {n} for good.",
                    "This game will count as lost, and end your streak of {n} for good.",
                    streak,
                )
            if request.step is GameStep.GIVE_UP:
                return Wording(_("Give up?"), detail, stay, _("Give up"))
            return Wording(_("Play again?"), detail, stay, _("Play again"))

        self.push(Dialog(self.context, wording, lambda: self.go(request)))

    def _share(self, setup: Setup, win: Result | None) -> None:
        store, today = self._mode.player.store, self._mode.player.today()
        par = setup.par or store.deals.par(setup.key)
        if setup.kind is Kind.DEAL and store.deals.is_surprise(int(setup.id)):
            par = None
        text = share_text(setup, win, par, daily.streak(store, today), store.record(*setup.key))
        board = f"\n{format_board(setup.start)}" if setup.kind is Kind.BOARD else ""
        self.push(ShareScreen(self.context, text, board, is_copied=self._mode.copy(text + board)))

    def _recall(self, result: Result) -> None:
        try:
            game = self._mode.player.recall(result)
        except ValueError:
            self.top.announce(_("This game's moves are damaged, and cannot be shown."))
        else:
            self._look_back(game)

    def _look_back(self, game: Game) -> SummaryScreen:
        game.assist()
        self.push(summary := self._review(game))
        return summary

    def _review(self, game: Game) -> SummaryScreen:
        return SummaryScreen(self.context, game, CoachStore(self._mode.player.store))

    def _copy_position(self) -> str:
        if (game := self.open[0].game) is None:
            return _("Open a game to copy its position.")
        if daily.is_unwon_daily(self._mode.player.store, game.setup):
            return _("A daily can be copied once it is won.")
        position = game.setup.start if game.position.is_won else game.position
        if self._mode.copy(format_board(position)):
            return _("Copied to the clipboard.")
        return _("The clipboard cannot be used.")

    def _open_pasted(self, pasted: Pasted) -> None:
        player, game = self._mode.player, self.open[0].game
        match pasted:
            case NotOpened():
                self.top.announce(refusal_text(pasted))
            case PastedLine(setup, history, own_moves):
                in_play = game if game and not game.is_over and game.setup == setup else None
                if game and game.setup.deal_id == setup.deal_id and game.warns_of_help():
                    self.top.announce(help_cost())
                else:
                    summary = self._look_back(player.study(setup, history, in_play))
                    at = sum(it.step.depth < own_moves for it in summary.analysis.played)
                    self.go(StepThrough(summary.analysis, summary.game, at))
                    if reading := reading_text(pasted):
                        self.top.announce(reading)
            case Setup() if game and is_taken_from(game, pasted):
                if game.warns_of_help():
                    self.top.announce(help_cost())
                else:
                    game.assist()
                    self.go(Play(pasted))
                    self.top.announce(_("This position is from your game, which is now assisted."))
            case Setup():
                self.go(Play(pasted if game and game.setup is pasted else player.as_left(pasted)))
