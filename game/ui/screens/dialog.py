"""A question with two answers."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.screens.screen import Context, Overlay
from game.ui.theme import Face
from game.ui.widgets.page import Action, Page, grid


class Wording(NamedTuple):
    title: str
    detail: str
    stay: str
    go: str


class Dialog(Overlay):
    """The first answer goes back, and the second does `action`."""

    def __init__(self, context: Context, wording: Callable[[], Wording], action: Action) -> None:
        super().__init__(context)
        self._wording, self._action = wording, action

    def build(self, page: Page) -> None:
        words = self._wording()
        area = FRect(page.middle - 210, page.height / 2 - 100, 420, 200)
        self.panel_with_prompts(page, area)
        page.label(words.title, (area.centerx, area.top + 42), 29, face=Face.TITLE, width=380)
        page.paragraph(words.detail, FRect(area.left + 24, area.top + 64, 372, 60), centred=True)
        stay, go = grid((area.left + 20, area.bottom - 68, 380, 48), 2, 1, 10)
        page.button("stay", words.stay, stay, self.back, primary=True)
        page.button("go", words.go, go, self._action)
