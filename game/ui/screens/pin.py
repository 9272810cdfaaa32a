"""The PIN pad in front of a kiosk operator's panel."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import _, ngettext
from game.ui.input.intents import Intent, Key, Typed
from game.ui.screens.requests import Sound
from game.ui.screens.screen import Screen, View
from game.ui.theme import CORAL, CREAM, INK, Face
from game.ui.widgets.page import Action, Page, grid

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


class PinScreen(Screen):
    takes_quick_taps = True

    def __init__(self, view: View, lock: Lock, open_panel: Action) -> None:
        super().__init__(view)
        self._lock, self._open_panel = lock, open_panel
        self._digits = ""

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed) and intent.character.isdigit():
            self.focus = "ok"
            self._type(intent.character)
        elif intent is Key.ERASE:
            self._erase()
        else:
            super().handle(intent)

    def build(self, page: Page) -> None:
        self.heading(page, _("For staff"))
        area = FRect(page.middle - 170, page.height - 414, 340, 386)
        page.panel(area)
        field = FRect(area.left + 14, area.top + 14, area.width - 28, 56)
        page.panel(field, CREAM, 10)
        words, size = ("•" * len(self._digits), 32) if self._digits else (_("Type the PIN"), 19)
        page.label(words, field.center, size, INK, Face.STRONG, width=field.width - 16)
        if wait := self._lock.seconds_left:
            words = ngettext("Wrong PIN. Wait {n} second.", "Wrong PIN. Wait {n} seconds.", wait)
            page.label(words, (area.centerx, field.bottom + 16), 15, CORAL, width=field.width)
        keys = list(grid((field.left, field.bottom + 34, field.width, 268), 3, 4))
        erase, zero, ok = keys[9:]
        for digit, key in zip("1234567890", [*keys[:9], zero], strict=True):
            page.button(digit, digit, key, partial(self._type, digit))
        page.button("erase", _("Erase"), erase, self._erase, icon="erase", hides_label=True)
        is_ready = bool(self._digits) and not wait
        page.button("ok", _("Open"), ok, self._try, primary=True, enabled=is_ready)

    def _type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:LONGEST_PIN]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _try(self) -> None:
        digits, self._digits = self._digits, ""
        if self._lock.opens_to(digits):
            self._open_panel()
        else:
            self.ask(Sound("nudge"))
