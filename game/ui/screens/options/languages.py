"""Choosing a language. Each is under its own name."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game import language
from game.language import NAMES, _
from game.play.player import Player
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.page import Bounds, Page, grid


def language_buttons(
    page: Page,
    area: Bounds,
    columns: int,
    codes: Sequence[str],
    choose: Callable[[str], None],
    chosen: str,
) -> None:
    cells = grid(area, columns, -(-len(codes) // columns), 6)
    for code, cell in zip(codes, cells, strict=False):
        act = partial(choose, code)
        page.button(f"language-{code}", NAMES[code], cell, act, is_chosen=code == chosen)


class LanguagesScreen(Screen):
    """It stays open, so that somebody who chose wrongly can choose again."""

    def __init__(self, context: Context, player: Player, codes: Sequence[str]) -> None:
        super().__init__(context)
        self._player, self._codes = player, codes
        self.focus = f"language-{language.current()}"

    def build(self, page: Page) -> None:
        self.heading(page, _("Language"))
        columns, width = (1, 400) if page.portrait else (2, 560)
        rows = -(-len(self._codes) // columns)
        area = FRect(page.middle - width / 2, 84, width, min(rows * 70, page.height - 200))
        has_system = not self.context.has_visitors
        chosen = self.context.settings.language if has_system else language.current()
        language_buttons(page, area, columns, self._codes, self._choose, chosen)
        if has_system:
            below, act = (area.left, area.bottom + 18, width, 60), partial(self._choose, "")
            page.button("language-system", _("Follow the system"), below, act, is_chosen=not chosen)

    def _choose(self, code: str) -> None:
        # `change` alone would not store the language that a flag gave this run.
        self._player.store.save_setting("language", code)
        self._player.change(language=code)
