"""The solver playing a position out, for "Show me" and for a kiosk's attract screen."""

from pygame import Surface

from game.play.coach import Coach, Hint, Want
from game.play.scheduler import Question
from game.rules import replay, with_auto_play
from game.solver import Verdict
from game.ui.input.intents import Command, Intent
from game.ui.page import Page
from game.ui.screens.cards import CardsScreen, Tool
from game.ui.stage import Stage
from game.ui.table.actions import Message
from game.ui.table.adviser import DEAD_ENDS
from game.ui.table.arrow import Arrow
from game.ui.table.board import draw_board
from game.ui.table.outline import Mark, move_marks
from game.ui.table.status import Status, draw_status
from game.ui.theme import GOLD

LOOK_SECONDS = 0.75


class DemoScreen(CardsScreen):
    """It plays on a position of its own, so the game stays as it was."""

    def __init__(self, stage: Stage, coach: Coach) -> None:
        super().__init__(stage, coach.game.position)
        self._coach = coach
        self.position = coach.game.position
        self.answer: Hint | Verdict | None = None
        self.answered_at = stage.time
        self._words = "Looking for a win…"

    def question(self) -> Question | None:
        if self.answer is None and not self.motion.is_flying:
            self.answer, self.answered_at = self._coach.hint(self.position), self.stage.time
            if isinstance(self.answer, Hint):
                self._words = f"{self.answer.reason}." if self.stage.settings.reasons else "Watch."
            elif self.answer:
                self._words = DEAD_ENDS.get(self.answer, "That is one way to win it.")
            self.stage.needs_drawing |= self.answer is not None
        return None if self.answer else self._coach.question(Want.HINT, self.position)

    def update(self) -> None:
        super().update()
        has_looked = self.stage.time > self.answered_at + LOOK_SECONDS / self.motion.speed
        if isinstance(self.answer, Hint) and has_looked:
            moves = with_auto_play(self.position, self.answer.move)
            self.motion.play(self.position, moves)
            self.position, self.answer = replay(self.position, moves), None
            self.stage.speaker.play("place")

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        marks: tuple[Mark, ...] = ()
        arrows = []
        if isinstance(self.answer, Hint):
            marks = move_marks(self.layout, self.position, self.answer.move, GOLD)
            arrows = [Arrow(*marks)]
        draw_board(surface, self.stage.scenery, self.motion, blend, marks, arrows)
        title = f"The solver plays: {self._coach.game.puzzle.title}"
        draw_status(surface, self.layout, Status([], [title], Message(self._words, GOLD)))


class ShowMeScreen(DemoScreen):
    def __init__(self, stage: Stage, coach: Coach) -> None:
        super().__init__(stage, coach)
        coach.game.assist()

    def build(self, page: Page) -> None:
        self.add_tools(page, [Tool("Stop", "stop", self.back, "Esc", "B", primary=True)])

    def handle(self, intent: Intent) -> None:
        stops = intent in (Command.SELECT, Command.TAP, Command.MENU)
        super().handle(Command.BACK if stops else intent)

    def update(self) -> None:
        super().update()
        self.keep_time(self._coach.game)
