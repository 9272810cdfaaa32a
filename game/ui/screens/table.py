"""The table: where a game is played."""

from pygame import FRect, Surface

from game.play.game import Game
from game.play.scheduler import Question
from game.play.words import clock_text
from game.rules import Area, finishing_moves
from game.ui import paint
from game.ui.input.intents import Command, Device, Direction, Intent, Phase, Pointing, Typed
from game.ui.loop import STEP
from game.ui.page import Page, grid
from game.ui.screens.cards import CardsScreen, Tool
from game.ui.screens.menu import MenuScreen
from game.ui.screens.result import ResultScreen
from game.ui.stage import Stage
from game.ui.table import marks, status
from game.ui.table.actions import Actions
from game.ui.table.adviser import Adviser
from game.ui.table.board import Mark, draw_arrow, draw_board, move_marks
from game.ui.table.cursor import Cursor
from game.ui.table.direct import press_key
from game.ui.table.hand import Hand
from game.ui.table.lessons import Lessons
from game.ui.theme import GOLD, NIGHT, SKY, Face

ARROW_SECONDS = 0.3
STRAY_TAP_SECONDS = 1.0
_CONTROLS = {
    Device.KEYBOARD: "Space picks up and puts down. Enter moves a card. F looks under.",
    Device.GAMEPAD: "A picks up and puts down. X moves a card. Back looks under.",
}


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
        self._device = stage.device
        self._clock = self._cells = ""
        self._can_finish = False
        self._is_dealing = not game.started
        if self._is_dealing:
            self.motion.deal(game.puzzle.start, game.history.now.moves)
            stage.speaker.play("deal")

    @property
    def holds_cards(self) -> bool:
        return self.hand.holds_cards

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving or self._arrow_age() < 1

    @property
    def is_stopped(self) -> bool:
        return self.stage.top is not self or not self.stage.has_focus

    @property
    def hides_cards(self) -> bool:
        """Nobody studies a daily while its clock stands still."""
        return self.is_stopped and bool(self.game.puzzle.day) and not self.game.is_over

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
        self.game.save()

    def build(self, page: Page) -> None:
        actions, history, playing = self.actions, self.game.history, not self.game.is_over
        hint = self.adviser.hint
        self.add_tools(
            page,
            [
                Tool("Menu", "menu", self.open_menu, "Esc", "Start"),
                Tool(
                    "Reset", "reset", actions.reset, "R", "", playing and not history.now.is_reset
                ),
                Tool("Redo", "redo", actions.redo, "Y", "RB", playing and history.can_redo),
                Tool("Undo", "undo", actions.undo, "Z", "LB", playing and history.can_undo),
                Tool(
                    "Hint",
                    "play" if hint else "hint",
                    self.adviser.press_hint,
                    "H",
                    "Y",
                    playing,
                    bool(hint),
                ),
            ],
        )
        foot = page.box_of(self.layout.footer)
        middle = page.box_of(self.layout.emblem).centerx
        self._can_finish = bool(finishing_moves(self.game.position))
        if self.adviser.dead_end:
            self._build_way_back(page, FRect(middle - 230, foot.top - 112, 460, 102))
        elif self._can_finish:
            box, key = FRect(middle - 90, foot.top - 62, 180, 50), self.key_name("Enter", "X")
            page.button(
                "Finish", box, actions.finish, icon="finish", key=key, primary=True, focusable=False
            )
        elif playing and not self._is_dealing and (lesson := self._lessons.words):
            box = FRect(middle - 230, foot.top - 72, 460, 62)
            page.panel(box, (*NIGHT, 235), edge=GOLD)
            page.paragraph(lesson, box.center, box.width - 24, 15, "center")

    def _build_way_back(self, page: Page, box: FRect) -> None:
        page.panel(box, (*NIGHT, 240), edge=GOLD)
        words, at = self.adviser.dead_end or "", (box.centerx, box.top + 23)
        page.label(words, at, 18, face=Face.STRONG, width=box.width - 24)
        ways = [("Undo", "undo", self.actions.undo), ("Reset", "reset", self.actions.reset)]
        if self.stage.settings.rescue:
            ways.insert(0, ("Rescue", "rescue", self.adviser.rescue))
        row = FRect(box.left + 12, box.top + 46, box.width - 76, 44)
        for (name, icon, action), cell in zip(ways, grid(row, len(ways), 1), strict=True):
            page.button(name, cell, action, icon=icon, primary=name == "Rescue")
        page.button(
            "Close", (row.right + 8, row.top, 44, 44), self.back, icon="cross", icon_only=True
        )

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
        if self.point(pointing) and pointing.phase is not Phase.CANCEL:
            self.hand.cancel()
            return
        if not self.game.is_over:
            self.hand.point(pointing)
        elif (
            pointing.phase is Phase.PRESS and self.stage.time > self._changed_at + STRAY_TAP_SECONDS
        ):
            self._show_result()

    def _command(self, intent: Intent) -> None:
        actions = self.actions
        if self._device is not self.stage.device:
            self._device = self.stage.device
            if actions.message is None and self._device in _CONTROLS:
                actions.say(_CONTROLS[self._device], seconds=6)
        steers = isinstance(intent, Direction) or intent in (Command.SELECT, Command.TAP)
        if self.adviser.dead_end and (steers or intent in (Command.NEXT, Command.PREVIOUS)):
            super().handle(intent)
        elif isinstance(intent, Direction):
            self.cursor.move(intent)
        elif isinstance(intent, Typed):
            if place := press_key(actions, intent.character):
                self.cursor.go_to(place)
        elif isinstance(intent, Command):
            commands = {
                Command.SELECT: self.cursor.select,
                Command.TAP: actions.finish if self._can_finish else self.cursor.tap,
                Command.INSPECT: self.cursor.toggle_inspecting,
                Command.BACK: self.back,
                Command.MENU: self.open_menu,
                Command.UNDO: actions.undo,
                Command.REDO: actions.redo,
                Command.RESET: actions.reset,
                Command.HINT: self.adviser.press_hint,
                Command.NEW_DEAL: lambda: self.stage.play(self.stage.player.random_deal()),
            }
            commands.get(intent, lambda: None)()

    def _catch_up(self) -> None:
        step = self.game.history.now
        if step is not self._step:
            if step.moves_made > self._step.moves_made:
                self._lessons.moved(has_dragged=self.hand.has_dragged)
            self._step, self._changed_at = step, self.stage.time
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
        if (
            self.game.history.now is not self._step
            or self.adviser.collect()
            or cells != self._cells
        ):
            self._cells = cells
            self._catch_up()
        return self.adviser.question()

    def _show_result(self) -> None:
        self.stage.show(ResultScreen(self.stage, self.adviser.coach))

    def _arrow_age(self) -> float:
        """From 0 to 1 while a new hint's arrow grows."""
        if self.adviser.hint is None or self.motion.reduced:
            return 1
        return min((self.stage.time - self.adviser.hinted_at) / ARROW_SECONDS, 1)

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        stage, layout, actions, position = self.stage, self.layout, self.actions, self.game.position
        deck, hint = stage.scenery.deck, self.adviser.hint
        shows_hint = hint and not actions.held and not self.hides_cards
        hinted = move_marks(layout, position, hint.move, GOLD) if hint and shows_hint else []
        emblem = (
            status.light(layout, self.adviser.light)
            if stage.settings.light
            else status.leaf(layout)
        )
        outlined = [*emblem, *hinted, *marks.held_marks(actions)]
        draw_board(surface, stage.scenery, self.motion, blend, outlined, face_down=self.hides_cards)
        if hinted:
            grown = 1 - (1 - self._arrow_age()) ** 3
            draw_arrow(surface, hinted[0].rect, hinted[1].rect, GOLD, grown=grown)
        if actions.inspected:
            marks.draw_inspection(surface, deck, layout, position, actions.inspected)
        elif not (stage.device.points or self.adviser.dead_end or self.game.is_over):
            self._draw_cursor(surface)
        if stage.device is Device.KEYBOARD:
            marks.draw_place_keys(surface, layout)
        message = None if self.hides_cards else actions.message
        status.draw_status(
            surface, layout, status.game_status(self.adviser.coach, stage.settings, message)
        )
        self._clock = self._clock_text()
        status.draw_clock(surface, layout, self._clock)

    def _draw_cursor(self, surface: Surface) -> None:
        run, held = self.cursor.run, self.actions.held
        run = held if held and held.place == run.place else run
        rect = self.layout.run_rect(self.game.position, run)
        Mark(rect, GOLD if run == held else SKY).draw(surface)
        # The pointer tells the cursor from the other outlines by shape.
        side = round(self.layout.card[0] * 0.34)
        is_cramped = (
            run.place.area is not Area.COLUMN or rect.bottom + side > self.layout.footer.top
        )
        at = (
            rect.centerx,
            min(rect.bottom, self.layout.footer.top) + side * (-0.3 if is_cramped else 0.5),
        )
        paint.put(surface, paint.arrowhead(side, -90, SKY, NIGHT), at)

    def _clock_text(self) -> str:
        return clock_text(self.game.seconds) if self.stage.settings.show_clock else ""

    def draw_clock(self, surface: Surface) -> bool:
        if self._clock == self._clock_text():
            return False
        surface.set_clip(status.clock_rect(self.layout))
        self.draw(surface, 1)
        surface.set_clip(None)
        return True
