"""Choosing a deal: by its number, or at random by the cells it needs."""

from functools import partial

from pygame import FRect

from game.deals import LAST_DEAL
from game.play.puzzle import Kind, Puzzle
from game.play.words import counted
from game.ui.input.intents import Command, Intent, Typed
from game.ui.page import Page, grid
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.theme import CORAL, CREAM, INK, SAGE, Face

UNFINISHED_SHOWN = 3
_BANDS = {1: "Gentle", 2: "Fair", 3: "Hard", 4: "A real fight"}


class NumberedScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.digits = ""
        self._is_refused = False
        started = stage.player.store.started_games(Kind.DEAL)[:UNFINISHED_SHOWN]
        self._unfinished = [id for id in started if id.isdecimal() and 1 <= int(id) <= LAST_DEAL]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed) and intent.character.isdigit():
            self.focus = "Play"
            self._type(intent.character)
        elif intent is Command.ERASE:
            self._erase()
        else:
            super().handle(intent)

    def build(self, page: Page) -> None:
        self.heading(page, "Numbered deal")
        pad = FRect(40, 66, 400, 386) if page.portrait else FRect(60, 66, 340, 386)
        self._build_pad(page, pad)
        box = FRect(40, 464, 400, 306) if page.portrait else FRect(412, 66, 328, 386)
        if self._unfinished:
            self._build_unfinished(page, FRect(box.left, box.bottom - 84, box.width, 84))
            box.height -= 92
        self._build_random(page, box)

    def _build_random(self, page: Page, box: FRect) -> None:
        page.panel(box)
        page.label("Or one at random", (box.centerx, box.top + 26), 21, face=Face.TITLE)
        shape = (2, 3) if page.portrait else (1, 5)
        cells = grid((box.left + 14, box.top + 50, box.width - 28, box.height - 64), *shape, 6)
        for needed, cell in zip((*_BANDS, None), cells, strict=False):
            name = f"{_BANDS[needed]}: needs {counted(needed, 'cell')}" if needed else "Any deal"
            page.button(name, cell, partial(self._play_random, needed))

    def _build_unfinished(self, page: Page, box: FRect) -> None:
        page.panel(box)
        page.label("Still in play", (box.centerx, box.top + 17), 15, SAGE)
        cells = grid((box.left + 14, box.top + 32, box.width - 28, 42), len(self._unfinished), 1, 6)
        for number, cell in zip(self._unfinished, cells, strict=True):
            page.button(f"#{number}", cell, partial(self._play, number))

    def _build_pad(self, page: Page, box: FRect) -> None:
        page.panel(box)
        field = FRect(box.left + 14, box.top + 14, box.width - 28, 56)
        page.panel(field, CREAM, 10)
        if self.digits:
            page.label(self.digits, field.center, 32, INK, Face.STRONG)
        else:
            page.label("Type a deal's number", field.center, 19, INK)
        words = f"Deals run from 1 to {LAST_DEAL:,}" + (", and no further" * self._is_refused)
        page.label(
            words,
            (box.centerx, field.bottom + 16),
            14,
            CORAL if self._is_refused else SAGE,
            width=field.width,
        )
        cells = list(grid((field.left, field.bottom + 34, field.width, 268), 3, 4))
        for digit, cell in zip("1234567890", cells[:9] + cells[10:], strict=False):
            page.button(digit, cell, partial(self._type, digit))
        page.button(
            "Erase", cells[9], self._erase, icon="erase", icon_only=True, enabled=bool(self.digits)
        )
        page.button(
            "Play",
            cells[11],
            partial(self._play, self.digits),
            primary=True,
            enabled=bool(self.digits),
        )

    def _type(self, digit: str) -> None:
        self._is_refused = not 1 <= int(self.digits + digit) <= LAST_DEAL
        self.digits += "" if self._is_refused else digit
        if self._is_refused:
            self.stage.speaker.play("nudge")
        self.rebuild()

    def _erase(self) -> None:
        self.digits, self._is_refused = self.digits[:-1], False
        self.rebuild()

    def _play(self, digits: str) -> None:
        self.stage.play(Puzzle.numbered(int(digits)))

    def _play_random(self, cells: int | None) -> None:
        self.stage.play(self.stage.player.random_deal(cells))
