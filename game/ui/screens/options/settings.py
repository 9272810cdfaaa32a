"""Settings, on tabs."""

from functools import partial

from pygame import FRect

from game.cards import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, make_card
from game.language import NAMES, OWN_LETTERS, _, current
from game.play.player import Player
from game.play.settings import SETTINGS, TABS
from game.ui.requests import Do, Go, Say, Sound
from game.ui.screens.screen import Context, Screen
from game.ui.table.layout import deck_for
from game.ui.widgets.page import Bounds, Page, grid

# A tab has room for this many rows. With more, the last leads on to the rest.
USUAL_ROWS, MOST_ROWS = 5, 6
_PREVIEW = (
    make_card(ACE, SPADES),
    make_card(7, DIAMONDS),
    make_card(11, CLUBS),
    make_card(12, HEARTS),
)


class SettingsScreen(Screen):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._player = player
        self.tab, self._first = "play", 0

    def build(self, page: Page) -> None:
        self.heading(page, _("Settings"))
        width = 440 if page.portrait else 560
        left = page.middle - width / 2 - (0 if page.portrait else 70)
        cells = grid((left, 68, width, 44), len(TABS), 1)
        for (tab, label), cell in zip(TABS.items(), cells, strict=True):
            page.tab(f"tab-{tab}", label(), cell, partial(self._open, tab), tab == self.tab)
        names = self._names(page)
        rows = list(grid((left, 126, width, 322), 1, min(max(len(names), USUAL_ROWS), MOST_ROWS)))
        more = rows.pop() if len(names) > MOST_ROWS else None
        for name, row in zip(names[self._first :], rows, strict=False):
            self._build_row(page, name, row)
        if more:
            first = after if (after := self._first + len(rows)) < len(names) else 0
            page.button("more", _("More"), more, partial(self._open, self.tab, first), icon="down")
        if page.portrait:
            # Whoever needs it cannot reach the tabs.
            self._build_setting(page, "low_screen", (left, 700, width, 58))
        below, beside = FRect(left, 470, width, 150), FRect(left + width + 20, 126, 110, 322)
        self._build_preview(page, below if page.portrait else beside)

    def _names(self, page: Page) -> list[str]:
        context = self.context
        names = [
            name
            for name, it in SETTINGS.items()
            if it.tab == self.tab and not (it.for_desktop and context.has_visitors)
        ]
        if "low_screen" in names and (page.portrait or not context.settings.low_screen):
            names.remove("low_screen")
        if "courts" in names and current() not in OWN_LETTERS:
            names.remove("courts")
        has_stick = self.tab == "controls" and context.has_stick
        return ["language"] * (self.tab == "reading") + names + ["stick_buttons"] * has_stick

    def _build_row(self, page: Page, name: str, row: Bounds) -> None:
        if name == "language":
            act, is_free = self.asking(Go.LANGUAGES), name not in self.context.locked
            note = NAMES[current()]
            page.button(name, _("Language"), row, act, icon="globe", note=note, enabled=is_free)
        elif name == "stick_buttons":
            label, note = _("Assign buttons"), _("For a stick that the game does not know")
            page.button(name, label, row, self.asking(Go.ASSIGN_STICK), icon="settings", note=note)
        else:
            self._build_setting(page, name, row)

    def _build_setting(self, page: Page, name: str, row: Bounds) -> None:
        # The stored value is only for the next start. The window knows what it is now.
        context = self.context
        value = context.is_fullscreen if name == "fullscreen" else getattr(context.settings, name)
        label, words, note = SETTINGS[name].describe(value)
        page.setting(
            name,
            label,
            row,
            partial(self._step, name),
            note=_("Fixed for this kiosk") if name in self.context.locked else note,
            enabled=name not in self.context.locked,
            value=words,
            is_on=value if isinstance(value, bool) else None,
        )

    def _build_preview(self, page: Page, area: FRect) -> None:
        deck, (x, y) = deck_for(self.context.size, self.context.settings), area.center
        largest = deck.size[0] / page.unit
        width = min(largest, 92)
        for place, card in enumerate(_PREVIEW):
            along = (place - 1.5) * width
            at = (x + along * 1.15, y) if page.portrait else (x, y + along * 0.68)
            page.picture(deck.faces[card], at, scale=width / largest)

    def _open(self, tab: str, first: int = 0) -> None:
        self.tab, self._first = tab, first

    def _step(self, name: str, by: int) -> None:
        value = SETTINGS[name].step(getattr(self._player.settings, name), by)
        if value == "picture" and self.context.has_visitors:
            value = SETTINGS[name].step(value, by)
        if name == "fullscreen":
            self.ask(Do.TOGGLE_FULLSCREEN)
        else:
            self._player.change(**{name: value})
        if name == "volume" and self._player.settings.volume < value:
            self.ask(Say(_("That is as loud as this kiosk goes.")))
        self.ask(Sound("place"))
