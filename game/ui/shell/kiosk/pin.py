"""The PIN pad in front of a kiosk operator's panel."""

import math
from collections.abc import Callable

from pygame import FRect

from game.language import _, ngettext
from game.ui.requests import Sound
from game.ui.screens.keypad import KeypadScreen
from game.ui.screens.screen import Context
from game.ui.theme import CORAL
from game.ui.widgets.page import Action, Page

LONGEST_PIN, LONGEST_WAIT_SECONDS = 12, 300


class Lock:
    """Each wrong PIN doubles the wait before another may be tried."""

    def __init__(self, pin: str, clock: Callable[[], float]) -> None:
        self._pin, self._clock = pin, clock
        self._wait, self._waits_until = 1, 0.0

    @property
    def seconds_left(self) -> int:
        return max(math.ceil(self._waits_until - self._clock()), 0)

    def opens_to(self, digits: str) -> bool:
        if self.seconds_left:
            return False
        if self._pin and digits == self._pin:
            self._wait = 1
            return True
        self._wait = min(self._wait * 2, LONGEST_WAIT_SECONDS)
        self._waits_until = self._clock() + self._wait
        return False


class PinScreen(KeypadScreen):
    ENTER = "ok"
    takes_quick_taps, takes_shortcuts = True, False

    def __init__(self, context: Context, lock: Lock, open_panel: Action) -> None:
        super().__init__(context)
        self._lock, self._open_panel = lock, open_panel

    def build(self, page: Page) -> None:
        self.heading(page, _("For staff"))
        area = FRect(page.middle - 170, page.height - 414, 340, 386)
        field = self.build_field(page, area, "•" * len(self.digits), _("Type the PIN"))
        if wait := self._lock.seconds_left:
            words = ngettext("Wrong PIN. Wait {n} second.", "Wrong PIN. Wait {n} seconds.", wait)
            page.label(words, (area.centerx, field.bottom + 16), 15, CORAL, width=field.width)
        enter = self.build_keys(page, field)
        is_ready = bool(self.digits) and not wait
        page.button(self.ENTER, _("Open"), enter, self._try, primary=True, enabled=is_ready)

    def type(self, digit: str) -> None:
        self.digits = (self.digits + digit)[:LONGEST_PIN]

    def _try(self) -> None:
        digits, self.digits = self.digits, ""
        if self._lock.opens_to(digits):
            self._open_panel()
        else:
            self.ask(Sound("nudge"))
