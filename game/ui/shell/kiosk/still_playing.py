"""Asks whether a kiosk's visitor is still there, in pictures as well as words."""

import math
from collections.abc import Callable

from pygame import FRect

from game.language import _
from game.ui.input.intents import Direction, Intent, Key, Phase, Pointing
from game.ui.pictures import shapes
from game.ui.screens.screen import Context, Overlay
from game.ui.theme import CREAM, GOLD, GROUNDS, SAGE, Face, theme_of
from game.ui.widgets.page import Action, Page, grid

RING_STEPS = 60


class StillPlaying(Overlay):
    """Any touch or key is a yes, except on the button for a new player."""

    # A press at the wrong moment would end the visit.
    has_one_answer, takes_shortcuts = True, False

    def __init__(
        self,
        context: Context,
        seconds_left: Callable[[], float],
        seconds: float,
        new_player: Action,
    ) -> None:
        super().__init__(context)
        self._seconds_left, self._seconds, self._new_player = seconds_left, seconds, new_player

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            if not self.point(intent) and intent.phase is Phase.PRESS:
                self.back()
        elif isinstance(intent, Direction) or intent in (Key.SELECT, Key.TAP, Key.NEXT):
            super().handle(intent)
        else:
            self.back()

    def build(self, page: Page) -> None:
        area = FRect(page.middle - 210, page.height / 2 - 160, 420, 310)
        self.panel_with_prompts(page, area)
        page.label(
            _("Still playing?"), (area.centerx, area.top + 38), 29, face=Face.TITLE, width=380
        )
        share = math.ceil(RING_STEPS * self._seconds_left() / self._seconds) / RING_STEPS
        middle = area.centerx, area.top + 128
        track = GROUNDS[theme_of(self.context.settings)].moss
        with page.illustration(FRect(0, 0, 124, 124).move_to(center=middle)):
            page.picture(shapes.ring(round(124 * page.unit), share, GOLD, track), middle)
            page.icon("hand", middle, 66, CREAM)
        words = _("Touch anywhere to go on.") if self.context.device.points else ""
        page.label(words, (area.centerx, area.top + 210), 18, SAGE, width=380)
        stay, go = grid((area.left + 20, area.bottom - 76, 380, 56), 2, 1, 10)
        page.button("stay", _("Yes, go on"), stay, self.back, icon="tick", primary=True)
        page.button("new-player", _("New player"), go, self._new_player, icon="person")
