"""Choosing a deal: by its number, by its difficulty, or from the clipboard."""

from functools import partial

from pygame import FRect

from game.deals import LAST_DEAL
from game.language import _, number
from game.play.player import Player
from game.play.puzzle import Puzzle
from game.play.settings import DIFFICULTIES
from game.text.deals import difficulty
from game.ui.input.intents import Intent, Key, Typed
from game.ui.screens.requests import Go, Play, Sound
from game.ui.screens.screen import Screen, View
from game.ui.theme import CORAL, CREAM, INK, SAGE, Face
from game.ui.widgets.page import Page, grid


class NumberedScreen(Screen):
    def __init__(self, view: View, player: Player, *, can_paste: bool) -> None:
        super().__init__(view)
        self._player = player
        self.digits = ""
        self._is_refused = False
        self._can_paste = can_paste

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed) and intent.character.isdigit():
            self.focus = "play"
            self._type(intent.character)
        elif intent is Key.ERASE:
            self._erase()
        else:
            super().handle(intent)

    def build(self, page: Page) -> None:
        self.heading(page, _("Choose a deal"), page.width - 280)
        if self._can_paste:
            corner = page.width - 130, 12, 110, 42
            page.button("paste", _("Paste"), corner, self.asking(Go.PASTE), icon="paste")
        pad = FRect(40, 66, 400, 386) if page.portrait else FRect(40, 66, 340, 386)
        self._build_pad(page, pad)
        area = FRect(40, 464, 400, 306) if page.portrait else FRect(392, 66, 368, 386)
        self._build_difficulties(page, area)

    def _build_difficulties(self, page: Page, area: FRect) -> None:
        settings = self.view.settings
        page.panel(area)
        at = area.centerx, area.top + 26
        page.label(_("New game"), at, 21, face=Face.TITLE, width=area.width - 24)
        inside = FRect(area.left + 14, area.top + 50, area.width - 28, area.height - 134)
        for needed, cell in zip(DIFFICULTIES, grid(inside, 1, 4, 6), strict=True):
            act, is_chosen = partial(self._new_game, needed), needed == settings.difficulty
            page.button(f"needs-{needed}", difficulty(needed), cell, act, primary=is_chosen)
        is_on = settings.only_needed_cells
        page.setting(
            "only-needed-cells",
            _("Lock spare cells"),
            (inside.left, area.bottom - 70, inside.width, 56),
            lambda _by: self._player.change(only_needed_cells=not is_on),
            note=_("Only as many as it needs"),
            value=_("On") if is_on else _("Off"),
            is_on=is_on,
        )

    def _build_pad(self, page: Page, area: FRect) -> None:
        page.panel(area)
        field = FRect(area.left + 14, area.top + 14, area.width - 28, 56)
        page.panel(field, CREAM, 10)
        if self.digits:
            page.label(self.digits, field.center, 32, INK, Face.STRONG)
        else:
            page.label(_("Type a deal's number"), field.center, 19, INK, width=field.width - 16)
        words, colour = _("Deals run from 1 to {last}", last=number(LAST_DEAL)), SAGE
        if self._is_refused:
            words = _("Deals run from 1 to {last}, and no further", last=number(LAST_DEAL))
            colour = CORAL
        page.label(words, (area.centerx, field.bottom + 16), 14, colour, width=field.width)
        cells = list(grid((field.left, field.bottom + 34, field.width, 268), 3, 4))
        for digit, cell in zip("1234567890", cells[:9] + cells[10:], strict=False):
            page.button(digit, digit, cell, partial(self._type, digit))
        typed, play = bool(self.digits), partial(self._play, self.digits)
        page.button(
            "erase",
            _("Erase"),
            cells[9],
            self._erase,
            icon="erase",
            hides_label=True,
            enabled=typed,
        )
        page.button("play", _("Play"), cells[11], play, primary=True, enabled=typed)

    def _type(self, digit: str) -> None:
        self._is_refused = not 1 <= int(self.digits + digit) <= LAST_DEAL
        if self._is_refused:
            self.ask(Sound("nudge"))
        else:
            self.digits += digit

    def _erase(self) -> None:
        self.digits, self._is_refused = self.digits[:-1], False

    def _play(self, digits: str) -> None:
        self.ask(Play(self._player.as_left(Puzzle.numbered(int(digits)))))

    def _new_game(self, needed: int) -> None:
        self._player.change(difficulty=needed)
        self.ask(Go.NEW_DEAL)
