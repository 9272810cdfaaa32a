"""Choosing how many cells to play a deal with."""

from functools import partial

from pygame import FRect

from game.language import _
from game.play.coaching.coach import Coach, Want
from game.play.scheduler import Question
from game.rules import USUAL_CELLS
from game.text.deals import cells_text
from game.ui.requests import Play
from game.ui.screens.screen import Context, Overlay
from game.ui.theme import GOLD, SAGE, Face
from game.ui.widgets.page import Page, grid


class CellsScreen(Overlay):
    def __init__(self, context: Context, coach: Coach) -> None:
        super().__init__(context)
        self._coach, self._setup = coach, coach.game.setup

    def question(self) -> Question | None:
        return self._coach.question(Want.GRADE)

    def build(self, page: Page) -> None:
        area, start = FRect(page.middle - 220, page.height / 2 - 135, 440, 256), self._setup.start
        self.panel_with_prompts(page, area)
        x = area.centerx
        page.label(_("How many cells?"), (x, area.top + 34), 29, face=Face.TITLE, width=400)
        page.label(cells_text(self._coach.cells_needed()), (x, area.top + 68), 17, GOLD, width=400)
        cells = grid((area.left + 20, area.top + 92, 400, 58), USUAL_CELLS + 1, 1)
        for count, cell in enumerate(cells):
            page.button(
                f"cells-{count}",
                str(count),
                cell,
                partial(self._play, count),
                is_chosen=count == self._setup.cells,
                enabled=count >= len(start.cells) - start.empty_cells,
            )
        note = _("Each number has its own game and its own records.")
        page.label(note, (x, area.top + 170), 15, SAGE, width=400)
        page.button("back", _("Back"), (x - 80, area.bottom - 62, 160, 46), self.back, icon="left")

    def _play(self, count: int) -> None:
        self.ask(Play(self._setup.with_cells(count)))
