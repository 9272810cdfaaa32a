"""Settings, on tabs."""

from collections.abc import Container
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.cards import KING, SUITS, make_card
from game.language import NAMES, _, current
from game.play.player import Player
from game.play.settings import CHOICES
from game.text.settings import name_and_note, tab_names, value_text
from game.ui.requests import Do, Go, Say, Sound
from game.ui.screens.screen import Context, Screen
from game.ui.table.layout import deck_for
from game.ui.widgets.page import Bounds, Page, grid

TABS = {
    "play": ("tap", "auto_play", "show_clock", "left_handed", "medals"),
    "look": ("season", "four_colour", "speed", "reduced_motion", "fullscreen"),
    "reading": ("text_size", "large_indices", "high_contrast", "speech"),
    "sound": ("volume", "muted"),
    "coach": ("light", "rescue", "reasons", "aim_first", "review"),
    "controls": ("steady_hands", "one_switch", "margin", "low_screen"),
}


class SettingsScreen(Screen):
    def __init__(self, context: Context, player: Player, hidden: Container[str]) -> None:
        super().__init__(context)
        self._player, self._hidden = player, hidden
        self.tab = "play"

    def build(self, page: Page) -> None:
        self.heading(page, _("Settings"))
        width = 440 if page.portrait else 560
        left = page.middle - width / 2 - (0 if page.portrait else 70)
        cells = grid((left, 68, width, 44), len(TABS), 1)
        for (tab, label), cell in zip(tab_names().items(), cells, strict=True):
            page.option(f"tab-{tab}", label, cell, partial(self._open, tab), tab == self.tab)
        names = [name for name in TABS[self.tab] if name not in self._hidden]
        if "low_screen" in names and (page.portrait or not self.context.settings.low_screen):
            names.remove("low_screen")
        rows = grid((left, 126, width, 322), 1, 5)
        if self.tab == "reading":
            label, note, act = _("Language"), NAMES[current()], self.asking(Go.LANGUAGES)
            is_free = "language" not in self.context.locked
            page.button(
                "language", label, next(rows), act, icon="globe", note=note, enabled=is_free
            )
        for name, row in zip(names, rows, strict=False):
            self._build_setting(page, name, row)
        if self.tab == "controls" and self.context.has_stick:
            label, note = _("Assign buttons"), _("For a stick that the game does not know")
            act = self.asking(Go.ASSIGN_STICK)
            page.button("stick_buttons", label, next(rows), act, icon="settings", note=note)
        if page.portrait:
            # Whoever needs it cannot reach the tabs.
            self._build_setting(page, "low_screen", (left, 700, width, 58))
        below, beside = FRect(left, 470, width, 150), FRect(left + width + 20, 126, 110, 322)
        self._build_preview(page, below if page.portrait else beside)

    def _build_setting(self, page: Page, name: str, row: Bounds) -> None:
        # The stored value is only for the next start. The window knows what it is now.
        settings = replace(self.context.settings, fullscreen=self.context.is_fullscreen)
        (label, note), value = name_and_note(name, settings), getattr(settings, name)
        page.setting(
            name,
            label,
            row,
            partial(self._step, name),
            note=_("Fixed for this kiosk") if name in self.context.locked else note,
            enabled=name not in self.context.locked,
            value=value_text(name, settings),
            is_on=value if isinstance(value, bool) else None,
        )

    def _build_preview(self, page: Page, area: FRect) -> None:
        deck, (x, y) = deck_for(self.context.size, self.context.settings), area.center
        largest = deck.size[0] / page.unit
        width = min(largest, 92)
        for suit in SUITS:
            along = (suit - 1.5) * width
            at = (x + along * 1.15, y) if page.portrait else (x, y + along * 0.68)
            page.picture(deck.faces[make_card(KING, suit)], at, scale=width / largest)

    def _open(self, tab: str) -> None:
        self.tab = tab

    def _step(self, name: str, by: int) -> None:
        choices = CHOICES.get(name, (False, True))
        at = choices.index(getattr(self._player.settings, name)) + by
        if name == "fullscreen":
            self.ask(Do.TOGGLE_FULLSCREEN)
        elif name in ("volume", "margin", "text_size"):
            self._player.change(**{name: choices[min(max(at, 0), len(choices) - 1)]})
        else:
            self._player.change(**{name: choices[at % len(choices)]})
        if (
            name == "volume"
            and 0 < at < len(choices)
            and self._player.settings.volume < choices[at]
        ):
            self.ask(Say(_("That is as loud as this kiosk goes.")))
        self.ask(Sound("place"))
