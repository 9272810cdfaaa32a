"""Choosing a deal: by its number, or at random by the cells it needs."""

from functools import partial

from pygame import FRect

from game.deals import LAST_DEAL
from game.language import _, number
from game.play.player import Player
from game.play.puzzle import Kind, Puzzle
from game.ui.input.intents import Intent, Key, Typed
from game.ui.screens.requests import Play, Sound
from game.ui.screens.screen import Screen, View
from game.ui.theme import CORAL, CREAM, INK, SAGE, Face
from game.ui.widgets.page import Page, grid

UNFINISHED_SHOWN = 3


class NumberedScreen(Screen):
    def __init__(self, view: View, player: Player) -> None:
        super().__init__(view)
        self._player = player
        self.digits = ""
        self._is_refused = False
        started = player.store.started_games(Kind.DEAL)[:UNFINISHED_SHOWN]
        self._unfinished = [id for id in started if id.isdecimal() and 1 <= int(id) <= LAST_DEAL]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed) and intent.character.isdigit():
            self.focus = "play"
            self._type(intent.character)
        elif intent is Key.ERASE:
            self._erase()
        else:
            super().handle(intent)

    def build(self, page: Page) -> None:
        self.heading(page, _("Numbered deal"))
        pad = FRect(40, 66, 400, 386) if page.portrait else FRect(60, 66, 340, 386)
        self._build_pad(page, pad)
        area = FRect(40, 464, 400, 306) if page.portrait else FRect(412, 66, 328, 386)
        if self._unfinished:
            self._build_unfinished(page, FRect(area.left, area.bottom - 84, area.width, 84))
            area.height -= 92
        self._build_random(page, area)

    def _build_random(self, page: Page, area: FRect) -> None:
        page.panel(area)
        at = area.centerx, area.top + 26
        page.label(_("Or one at random"), at, 21, face=Face.TITLE, width=area.width - 24)
        shape = (2, 3) if page.portrait else (1, 5)
        cells = grid((area.left + 14, area.top + 50, area.width - 28, area.height - 64), *shape, 6)
        bands = {
            1: _("Gentle: needs 1 cell"),
            2: _("Fair: needs 2 cells"),
            3: _("Hard: needs 3 cells"),
            4: _("A real fight: needs 4 cells"),
            None: _("Any deal"),
        }
        for (needed, label), cell in zip(bands.items(), cells, strict=False):
            page.button(
                f"random-{needed or 'any'}", label, cell, partial(self._play_random, needed)
            )

    def _build_unfinished(self, page: Page, area: FRect) -> None:
        page.panel(area)
        at = area.centerx, area.top + 17
        page.label(_("Still in play"), at, 15, SAGE, width=area.width - 24)
        row = area.left + 14, area.top + 32, area.width - 28, 42
        for id, cell in zip(self._unfinished, grid(row, len(self._unfinished), 1, 6), strict=True):
            page.button(f"deal-{id}", f"#{id}", cell, partial(self._play, id))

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
        self.ask(Play(Puzzle.numbered(int(digits))))

    def _play_random(self, cells: int | None) -> None:
        self.ask(Play(self._player.random_deal(cells)))
