"""A kiosk outside its opening hours: it shows them for a moment, and again at a touch."""

from collections.abc import Sequence
from datetime import date

from game.language import _, capitalised
from game.text.times import weekday
from game.ui.input.intents import Intent, Phase, Pointing
from game.ui.scene import Fill, Item
from game.ui.screens.screen import Context, Screen
from game.ui.shell.kiosk.hours import Hours, spans_text
from game.ui.theme import SAGE, Face
from game.ui.widgets.page import Page

SHOWN_SECONDS = 6.0


class ClosedScreen(Screen):
    reflows, awaits_visitor, is_black = False, True, True

    def __init__(self, context: Context, hours: Hours) -> None:
        super().__init__(context)
        self._week = hours.week
        self._shown_until = SHOWN_SECONDS

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self._shown_until = self.time + SHOWN_SECONDS

    def backdrop(self, blend: float) -> Sequence[Item]:
        return [Fill((0, 0, *self.context.size), (0, 0, 0))]

    def build(self, page: Page) -> None:
        if self.time >= self._shown_until:
            return
        if len(set(self._week)) == len(self._week[0]) == 1:
            (opens, closes), y = self._week[0][0].times, page.height / 2
            page.icon("clock", (page.middle, y - 50), 64, SAGE)
            words = _("Open from {opens} to {closes}", opens=opens, closes=closes)
            page.label(words, (page.middle, y + 24), 32, SAGE, Face.TITLE)
        else:
            self._build_week(page)

    def _build_week(self, page: Page) -> None:
        top, width = page.height / 2 - 180, min(page.width - 40, 560)
        left, size = page.middle - width / 2, 22 if page.portrait else 28
        page.label(_("Opening hours"), (page.middle, top), 36, SAGE, Face.TITLE)
        for n, spans in enumerate(self._week):
            day = capitalised(weekday(date.fromisocalendar(2026, 1, n + 1)))
            # Translators: beside a day of the week, in a library's opening hours.
            times, y = spans_text(spans, "–") or _("Closed"), top + 66 + 48 * n
            with page.read_as(day, times):
                page.label(day, (left, y), size, SAGE, Face.STRONG, "midleft", 0.33 * width)
                at = left + 0.37 * width, y
                page.label(times, at, size, SAGE, anchor="midleft", width=0.63 * width)
