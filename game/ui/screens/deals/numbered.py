"""Choosing a deal: by its number, by its difficulty, or from the clipboard."""

from functools import partial

from pygame import FRect

from game.deals import LAST_DEAL
from game.language import _, number
from game.play.player import Player
from game.play.settings import DIFFICULTIES, SURPRISE
from game.play.setup import Setup
from game.text.deals import difficulty
from game.ui.requests import Go, Play, Sound
from game.ui.screens.keypad import KeypadScreen
from game.ui.screens.screen import Context
from game.ui.theme import CORAL, SAGE, Face
from game.ui.widgets.page import Page, grid


class NumberedScreen(KeypadScreen):
    ENTER = "play"

    def __init__(self, context: Context, player: Player, *, can_paste: bool) -> None:
        super().__init__(context)
        self._player = player
        self._is_refused = False
        self._can_paste = can_paste
        self.focus = f"needs-{context.settings.difficulty}"

    def build(self, page: Page) -> None:
        self.heading(page, _("Choose a deal"), page.width - 280)
        if self._can_paste:
            corner = page.width - 130, 12, 110, 42
            page.button("paste", _("Paste"), corner, self.asking(Go.PASTE), icon="paste")
        pad = FRect(40, 66, 400, 386) if page.portrait else FRect(40, 66, 340, 386)
        self._build_pad(page, pad)
        area = FRect(40, 458, 400, 334) if page.portrait else FRect(392, 66, 368, 386)
        self._build_difficulties(page, area)

    def _build_difficulties(self, page: Page, area: FRect) -> None:
        settings = self.context.settings
        page.panel(area)
        at = area.centerx, area.top + 24
        page.label(_("New game"), at, 21, face=Face.TITLE, width=area.width - 24)
        inside = FRect(area.left + 14, area.top + 44, area.width - 28, area.height - 120)
        cells = grid(inside, 1, len(DIFFICULTIES), 6)
        for needed, cell in zip(DIFFICULTIES, cells, strict=True):
            act, is_chosen = partial(self._new_game, needed), needed == settings.difficulty
            page.option(f"needs-{needed}", difficulty(needed), cell, act, is_chosen)
        is_on = settings.only_needed_cells
        page.setting(
            "only-needed-cells",
            _("Lock spare cells"),
            (inside.left, area.bottom - 70, inside.width, 56),
            lambda _by: self._player.change(only_needed_cells=not is_on),
            note=_("Only as many as it needs"),
            value=_("On") if is_on else _("Off"),
            is_on=is_on,
            enabled=settings.difficulty != SURPRISE,
        )

    def _build_pad(self, page: Page, area: FRect) -> None:
        field = self.build_field(page, area, self.digits, _("Type a deal's number"))
        words, colour = _("Deals run from 1 to {last}", last=number(LAST_DEAL)), SAGE
        if self._is_refused:
            words = _("Deals run from 1 to {last}, and no further", last=number(LAST_DEAL))
            colour = CORAL
        page.label(words, (area.centerx, field.bottom + 16), 14, colour, width=field.width)
        enter, typed = self.build_keys(page, field), bool(self.digits)
        page.button(self.ENTER, _("Play"), enter, self._play, primary=True, enabled=typed)

    def type(self, digit: str) -> None:
        self._is_refused = not 1 <= int(self.digits + digit) <= LAST_DEAL
        if self._is_refused:
            self.ask(Sound("nudge"))
        else:
            self.digits += digit

    def erase(self) -> None:
        super().erase()
        self._is_refused = False

    def _play(self) -> None:
        self.ask(Play(self._player.as_left(Setup.numbered(int(self.digits)))))

    def _new_game(self, needed: int) -> None:
        self._player.change(difficulty=needed)
        self.ask(Go.NEW_DEAL)
