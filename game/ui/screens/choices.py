"""A panel of choices in front of another screen."""

from typing import NamedTuple

from pygame import FRect

from game.ui.screens.screen import Overlay
from game.ui.theme import SAGE, Colour, Face
from game.ui.widgets.page import Action, Page, grid


class Choice(NamedTuple):
    id: str
    label: str
    icon: str
    action: Action
    note: str = ""
    enabled: bool = True


class Choices(Overlay):
    def lay_out(
        self, page: Page, heading: str, detail: str, choices: list[Choice], colour: Colour = SAGE
    ) -> None:
        """The first choice is the main one, unless it only goes back."""
        columns = 1 if page.portrait else 2
        rows = -(-len(choices) // columns)
        area = FRect(0, 0, 440 if page.portrait else 660, 102 + rows * 66)
        area.center = page.middle, page.height / 2 - 6
        self.panel_with_prompts(page, area)
        x, width = area.centerx, area.width - 24
        page.label(heading, (x, area.top + 32), 29, face=Face.TITLE, width=width)
        page.label(detail, (x, area.top + 66), 16, colour, width=width)
        cells = grid((area.left + 18, area.top + 90, area.width - 36, rows * 66 - 8), columns, rows)
        for choice, cell in zip(choices, cells, strict=False):
            id, label, icon, action, note, enabled = choice
            is_main = choice is choices[0] and id != "back"
            page.button(
                id, label, cell, action, icon=icon, note=note, enabled=enabled, primary=is_main
            )
