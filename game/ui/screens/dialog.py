"""A question with two answers."""

from collections.abc import Callable

from pygame import FRect

from game.ui.page import Page, grid
from game.ui.screens.screen import Overlay
from game.ui.stage import Stage, View
from game.ui.theme import NIGHT, Face


class Dialog(Overlay):
    """The first answer goes back, and the second does `action`."""

    def __init__(
        self,
        stage: Stage,
        behind: View,
        question: tuple[str, str],
        answers: tuple[str, str],
        action: Callable[[], object],
    ) -> None:
        super().__init__(stage, behind)
        self.title, self.detail = question
        self._answers = answers
        self._action = action

    def build(self, page: Page) -> None:
        box = FRect(page.middle - 210, page.height / 2 - 100, 420, 200)
        page.panel(box, NIGHT)
        page.label(self.title, (box.centerx, box.top + 42), 29, face=Face.TITLE, width=380)
        page.paragraph(self.detail, (box.centerx, box.top + 94), 372, anchor="center")
        stay, go = grid((box.left + 20, box.bottom - 68, 380, 48), 2, 1, 10)
        page.button(self._answers[0], stay, self.back, primary=True)
        page.button(self._answers[1], go, self._action)
        self.prompts(page)
