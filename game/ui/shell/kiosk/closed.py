"""A kiosk outside its opening hours: it shows them for a moment, and again at a touch."""

from collections.abc import Sequence

from game.language import _
from game.ui.input.intents import Intent, Phase, Pointing
from game.ui.scene import Fill, Item
from game.ui.screens.screen import Context, Screen
from game.ui.theme import SAGE, Face
from game.ui.widgets.page import Page

SHOWN_SECONDS = 6.0


class ClosedScreen(Screen):
    """The times are in minutes after midnight."""

    reflows, awaits_visitor, is_black = False, True, True

    def __init__(self, context: Context, opens: int, closes: int) -> None:
        super().__init__(context)
        self._times = [f"{minute // 60:02}:{minute % 60:02}" for minute in (opens, closes)]
        self._shown_until = SHOWN_SECONDS

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self._shown_until = self.time + SHOWN_SECONDS

    def backdrop(self, blend: float) -> Sequence[Item]:
        return [Fill((0, 0, *self.context.size), (0, 0, 0))]

    def build(self, page: Page) -> None:
        if self.time < self._shown_until:
            (opens, closes), y = self._times, page.height / 2
            page.icon("clock", (page.middle, y - 50), 64, SAGE)
            words = _("Open from {opens} to {closes}", opens=opens, closes=closes)
            page.label(words, (page.middle, y + 24), 32, SAGE, Face.TITLE)
