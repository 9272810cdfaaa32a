"""The base of a screen on which a number is typed."""

from functools import partial

from pygame import FRect

from game.language import _
from game.ui.input.intents import Intent, Key, Typed
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, INK, Face
from game.ui.widgets.page import Page, grid


class KeypadScreen(Screen):
    # The id of the button that takes the number.
    ENTER = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.digits = ""

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed) and intent.character.isdigit():
            self.focus = self.ENTER
            self.type(intent.character)
        elif intent is Key.ERASE:
            self.erase()
        else:
            super().handle(intent)

    def type(self, digit: str) -> None:
        raise NotImplementedError

    def erase(self) -> None:
        self.digits = self.digits[:-1]

    def build_field(self, page: Page, area: FRect, typed: str, prompt: str) -> FRect:
        page.panel(area)
        field = FRect(area.left + 14, area.top + 14, area.width - 28, 56)
        page.panel(field, CREAM, 10)
        words, size, face = (typed, 32, Face.STRONG) if typed else (prompt, 19, Face.TEXT)
        page.label(words, field.center, size, INK, face, width=field.width - 16)
        return field

    def build_keys(self, page: Page, field: FRect) -> FRect:
        """Returns the place that is left for the button that takes the number."""
        *keys, erase, zero, enter = grid((field.left, field.bottom + 34, field.width, 268), 3, 4)
        for digit, key in zip("1234567890", [*keys, zero], strict=True):
            page.button(digit, digit, key, partial(self.type, digit))
        looks = {"icon": "erase", "hides_label": True, "enabled": bool(self.digits)}
        page.button("erase", _("Erase"), erase, self.erase, **looks)
        return enter
