"""The solver playing a position out, for "Show me" and for a kiosk's attract screen."""

from collections.abc import Sequence

from game.language import _, pgettext
from game.play.coach import Coach, Hint, Want
from game.play.events import Moved
from game.play.scheduler import Question
from game.play.table import DEAD_ENDS
from game.rules import replay, with_auto_play
from game.solver import Verdict
from game.text.deals import title
from game.text.events import dead_end_text, reason_text
from game.ui.input.intents import Intent, Key
from game.ui.scene import Item
from game.ui.screens.cards import CardsScreen, Tool, keep_time
from game.ui.screens.requests import Sound
from game.ui.screens.screen import View
from game.ui.table.board import board_items
from game.ui.table.outlines import shown_move
from game.ui.table.status import Message, Status, status_items
from game.ui.theme import GOLD
from game.ui.widgets.page import Page

LOOK_SECONDS = 0.75


class DemoScreen(CardsScreen):
    """It plays on a position of its own, so the game stays as it was."""

    def __init__(self, view: View, coach: Coach) -> None:
        super().__init__(view, coach.game.position)
        self._coach = coach
        self.position = coach.game.position
        self.answer: Hint | Verdict | None = None
        self.answered_at = 0.0
        self._last_answer: Hint | Verdict | None = None

    def question(self) -> Question | None:
        return None if self.answer else self._coach.question(Want.HINT, self.position)

    def collect(self) -> None:
        if self.answer is None and not self.motion.is_flying:
            self.answer, self.answered_at = self._coach.hint(self.position), self.time
            self._last_answer = self.answer or self._last_answer

    def update(self) -> None:
        super().update()
        has_looked = self.time > self.answered_at + LOOK_SECONDS / self.motion.speed
        if isinstance(self.answer, Hint) and has_looked:
            moves = with_auto_play(self.position, self.answer.move)
            self.motion.take(Moved(self.position, tuple(moves)))
            self.position, self.answer = replay(self.position, moves), None
            self.ask(Sound("place"))

    def backdrop(self, blend: float) -> Sequence[Item]:
        ends: list[Item] = []
        arrows = []
        if isinstance(self.answer, Hint):
            ends, arrow = shown_move(self.layout, self.position, self.answer.move, GOLD)
            arrows = [arrow]
        heading = _("The solver plays: {title}", title=title(self._coach.game.puzzle))
        status = Status((), (heading,), Message(self._words(), GOLD))
        board = board_items(self.deck, self.motion, blend, ends)
        return board + arrows + status_items(self.layout, status)

    def _words(self) -> str:
        answer = self._last_answer
        if answer is None:
            return _("Looking for a win…")
        if isinstance(answer, Hint):
            return reason_text(answer.reason) if self.view.settings.reasons else _("Watch.")
        if answer is Verdict.WON:
            return _("That is one way to win it.")
        return dead_end_text(DEAD_ENDS[answer])


class ShowMeScreen(DemoScreen):
    def build(self, page: Page) -> None:
        key = pgettext("key", "Esc")
        self.add_tools(page, [Tool("stop", _("Stop"), "stop", self.back, key, "B", primary=True)])

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent in (Key.SELECT, Key.TAP, Key.MENU) else intent)

    def update(self) -> None:
        super().update()
        keep_time(self._coach.game, self.view)

    def leave(self) -> None:
        super().leave()
        self._coach.game.save()
