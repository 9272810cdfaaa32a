"""The table: where a game is played."""

from collections.abc import Callable

from pygame import Surface

from game.play.game import Game
from game.play.scheduler import Question
from game.rules import finishing_moves
from game.ui.input.intents import Command, Direction, Intent, Phase, Pointing, Typed
from game.ui.loop import STEP
from game.ui.page import Page
from game.ui.screens.cards import CardsScreen, Tool
from game.ui.screens.menu import MenuScreen
from game.ui.screens.result import ResultScreen
from game.ui.stage import Stage
from game.ui.table import offers
from game.ui.table.actions import Actions
from game.ui.table.adviser import Adviser
from game.ui.table.cursor import Cursor
from game.ui.table.direct import press_key
from game.ui.table.hand import Hand
from game.ui.table.lessons import Lessons
from game.ui.table.status import clock_rect
from game.ui.table.view import TableView

STRAY_TAP_SECONDS = 1.0


class TableScreen(CardsScreen):
    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(stage, game.position)
        self.game = game
        self.actions = Actions(stage, game, self.motion)
        self.adviser = Adviser(self.actions)
        self.hand, self.cursor = Hand(self.actions), Cursor(self.actions)
        self._lessons = Lessons(stage, game.puzzle)
        self._step = game.history.now
        self._changed_at = stage.time
        self._view = TableView(self.actions, self.adviser, self.cursor)
        self._cells = ""
        self._is_dealing = not game.started
        if self._is_dealing:
            self.motion.deal(game.puzzle.start, game.history.now.moves)
            stage.speaker.play("deal")

    @property
    def holds_cards(self) -> bool:
        return self.hand.holds_cards

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving or self._view.arrow_age < 1

    def enter(self) -> None:
        self.game.auto_play = self.stage.settings.auto_play
        if self.game.history.now is not self._step:
            self.actions.message = None
            self.motion.show(self.game.position)
            self._catch_up()
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.hand.cancel()
        self.actions.let_go()
        self.motion.settle(self.layout)
        self.game.save()

    def build(self, page: Page) -> None:
        actions, adviser, history = self.actions, self.adviser, self.game.history
        tools = [
            Tool("Reset", "reset", actions.reset, "R", enabled=not history.now.is_reset),
            Tool("Redo", "redo", actions.redo, "Y", "RB", history.can_redo),
            Tool("Undo", "undo", actions.undo, "Z", "LB", history.can_undo),
            Tool("Hint", "hint", adviser.press_hint, "H", "Y"),
        ]
        if adviser.hint:
            tools[-1] = tools[-1]._replace(icon="play", primary=True)
        if self.game.is_over:
            tools = [tool._replace(enabled=False) for tool in tools]
        self.add_tools(page, [Tool("Menu", "menu", self.open_menu, "Esc", "Start"), *tools])
        if adviser.dead_end:
            offers.way_back(page, actions, adviser, self.back)
        elif finishing_moves(self.game.position):
            offers.finish(page, actions, self.key_name("Enter", "X"))
        elif self._lessons.words and not (self._is_dealing or self.game.is_over):
            offers.lesson(page, self.layout, self._lessons.words)

    def open_menu(self) -> None:
        if self.game.is_over:
            self._show_result()
        else:
            self.stage.push(MenuScreen(self.stage, self, self.actions, self.adviser))

    def back(self) -> None:
        if self.actions.held or self.actions.inspected:
            self.actions.let_go()
        elif self.adviser.dead_end:
            self.adviser.dead_end = None
        else:
            self.open_menu()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._point(intent)
            if intent.phase is Phase.MOVE:
                return
        elif self.game.is_over:
            if intent in (Command.SELECT, Command.TAP, Command.BACK, Command.MENU):
                self._show_result()
        else:
            was_dragging = bool(self.motion.carried)
            self.hand.cancel()
            if not (was_dragging and intent is Command.BACK):
                self._command(intent)
        self._catch_up()

    def _point(self, pointing: Pointing) -> None:
        is_press = pointing.phase is Phase.PRESS
        self.cursor.is_shown &= not is_press
        if self.point(pointing) and pointing.phase is not Phase.CANCEL:
            self.hand.cancel()
            return
        if not self.game.is_over:
            self.hand.point(pointing)
        elif is_press and self.stage.time > self._changed_at + STRAY_TAP_SECONDS:
            self._show_result()

    def _command(self, intent: Intent) -> None:
        actions = self.actions
        steers = isinstance(intent, Direction) or intent in (Command.SELECT, Command.TAP)
        if steers or isinstance(intent, Typed) or intent is Command.INSPECT:
            self.cursor.show()
        if self.adviser.dead_end and (steers or intent in (Command.NEXT, Command.PREVIOUS)):
            super().handle(intent)
        elif isinstance(intent, Direction):
            self.cursor.move(intent)
        elif isinstance(intent, Typed):
            if place := press_key(actions, intent.character):
                self.cursor.go_to(place)
        elif isinstance(intent, Command):
            commands: dict[Command, Callable[[], None]] = {
                Command.SELECT: self.cursor.select,
                Command.TAP: self._finish_or_tap,
                Command.INSPECT: self.cursor.toggle_inspecting,
                Command.BACK: self.back,
                Command.MENU: self.open_menu,
                Command.UNDO: actions.undo,
                Command.REDO: actions.redo,
                Command.RESET: actions.reset,
                Command.HINT: self.adviser.press_hint,
                Command.NEW_DEAL: lambda: self.stage.play(self.stage.player.random_deal()),
            }
            if intent in commands:
                commands[intent]()

    def _finish_or_tap(self) -> None:
        if not self.actions.finish():
            self.cursor.tap()

    def _catch_up(self) -> None:
        step = self.game.history.now
        if step is not self._step:
            if step.moves_made > self._step.moves_made:
                self._lessons.moved(has_dragged=self.hand.has_dragged)
            self._step, self._changed_at = step, self.stage.time
            self.focus = ""
            self.hand.cancel()
            self.adviser.position_changed()
        self.rebuild()

    def update(self) -> None:
        super().update()
        self.hand.update()
        actions = self.actions
        if self.stage.has_focus:
            self.game.tick(STEP)
        if actions.message and self.stage.time > actions.message.until:
            actions.message, self.stage.needs_drawing = None, True
        if self._is_dealing and not self.motion.is_flying:
            self._is_dealing = False
            self.rebuild()
        if self.game.is_over and not self.motion.is_moving:
            self._show_result()

    def question(self) -> Question | None:
        if self.game.is_over:
            return None
        cells = self.adviser.coach.cells_text()
        has_moved = self.game.history.now is not self._step
        if has_moved or self.adviser.collect() or cells != self._cells:
            self._cells = cells
            self._catch_up()
        return self.adviser.question()

    def _show_result(self) -> None:
        self.stage.show(ResultScreen(self.stage, self.adviser.coach))

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        # Nobody studies a daily while its clock stands still.
        is_stopped = self.stage.top is not self or not self.stage.has_focus
        is_secret = self.game.puzzle.day is not None and not self.game.is_over
        self._view.draw(surface, blend, face_down=is_stopped and is_secret)

    def draw_clock(self, surface: Surface) -> bool:
        if not self._view.clock_is_stale:
            return False
        surface.set_clip(clock_rect(self.layout))
        self.draw(surface, 1)
        surface.set_clip(None)
        return True
