"""What a kiosk shows between visitors: the solver playing, and the day's best times."""

from collections.abc import Sequence

from pygame import FRect

from game.language import _
from game.play.coach import Coach
from game.solver import Verdict
from game.text.deals import best_times_text
from game.ui.screens.demo import DemoScreen
from game.ui.screens.screen import View
from game.ui.theme import CREAM, GOLD, PANEL, SAGE, Face
from game.ui.widgets.page import Page

REST_SECONDS = 2.0


class AttractScreen(DemoScreen):
    def __init__(self, view: View, coach: Coach, best_times: Sequence[float]) -> None:
        super().__init__(view, coach)
        self.motion.deal(coach.game.puzzle.start, coach.game.history.now.moves)
        self._best_times = best_times

    @property
    def is_done(self) -> bool:
        return isinstance(self.answer, Verdict) and self.time > self.answered_at + REST_SECONDS

    def build(self, page: Page) -> None:
        foot = page.area_of(self.layout.footer).top - 10
        area = FRect(page.middle - 230, foot - 68, 460, 68)
        page.panel(area, PANEL, 18, (*GOLD, 150))
        left, right = (area.left + 24, area.top + 24), (area.right - 24, area.top + 26)
        page.label(_("Birch FreeCell"), left, 30, GOLD, Face.TITLE, "midleft", 220)
        page.label(_("Touch to play"), right, 24, CREAM, Face.STRONG, "midright", 180)
        times = best_times_text(self._best_times)
        page.label(times, (area.centerx, area.top + 53), 15, SAGE, width=430)
