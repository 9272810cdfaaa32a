"""Settings, on four tabs."""

from functools import partial
from typing import Any

from pygame import FRect

from game.cards import KING, SUITS, make_card
from game.play.settings import CHOICES
from game.ui.page import Page, grid
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.widgets import Option

TABS = {
    "Play": {
        "tap": ("What a tap does", ""),
        "auto_play": ("Auto-play", "Cards go home once nothing needs them"),
        "show_clock": ("Show the clock", "Time is kept either way"),
        "left_handed": ("Left-handed", "Buttons and foundations on the left"),
    },
    "Look": {
        "four_colour": ("Four-colour deck", "A colour for each suit"),
        "large_indices": ("Large indices", "Bigger ranks and suits"),
        "speed": ("Animation speed", "How fast cards fly"),
        "reduced_motion": ("Reduced motion", "Nothing flies, shakes or falls"),
        "fullscreen": ("Fullscreen", "Fill the screen, or play in a window"),
    },
    "Sound": {
        "volume": ("Volume", "How loud the cards are"),
        "muted": ("Mute", "No sound at all"),
    },
    "Coach": {
        "light": ("Light", "Shows if you can still win. Counts as help"),
        "rescue": ("Rescue", "Back to the last position that can be won"),
        "reasons": ("Reasons", "A hint says what its move is for"),
        "review": ("Review", "Step through a game, and see what lost it"),
        "medals": ("Par and medals", "Targets to beat"),
    },
}
_TAPS = {
    "move": "Moves the card to its best place",
    "careful": "Sends a card home only when safe",
    "select": "Picks it up; then tap its place",
}
_SPEEDS = ("Slow", "Normal", "Fast", "Fastest")


def _shown(name: str, value: Any) -> bool | str:
    if name == "speed":
        return _SPEEDS[CHOICES[name].index(value)]
    if name == "volume":
        return f"{value}%"
    return value if isinstance(value, bool) else str(value).title()


class SettingsScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.tab = "Play"
        self._was_restyling = False

    def update(self) -> None:
        is_restyling = self.stage.scenery.deck.is_behind
        if is_restyling or self._was_restyling:
            self.rebuild()
        self._was_restyling = is_restyling

    def build(self, page: Page) -> None:
        self.heading(page, "Settings")
        settings, width = self.stage.settings, 440 if page.portrait else 560
        left = page.middle - width / 2 - (0 if page.portrait else 70)
        for tab, box in zip(TABS, grid((left, 68, width, 44), len(TABS), 1), strict=True):
            page.button(tab, box, partial(self._open, tab), primary=tab == self.tab)
        rows = grid((left, 126, width, 322), 1, 5)
        for name, (title, note) in TABS[self.tab].items():
            if name == "fullscreen" and self.stage.is_kiosk:
                continue
            value = (
                self.stage.window.is_fullscreen if name == "fullscreen" else getattr(settings, name)
            )
            step = partial(self._step, name)
            page.control(
                Option,
                title,
                next(rows),
                step,
                note=note or _TAPS[settings.tap],
                value=_shown(name, value),
                step=step,
            )
        self._build_preview(
            page,
            FRect(left, 470, width, 150)
            if page.portrait
            else FRect(left + width + 20, 126, 110, 322),
        )

    def _build_preview(self, page: Page, box: FRect) -> None:
        deck = self.stage.scenery.deck
        width = min(deck.size[0] / page.unit, 92)
        for suit in SUITS:
            along = (suit - 1.5) * width * (1.15 if page.portrait else 0.68)
            at = (
                (box.centerx + along, box.centery)
                if page.portrait
                else (box.centerx, box.centery + along)
            )
            page.picture(deck.scaled(make_card(KING, suit), width * page.unit), at)

    def _open(self, tab: str) -> None:
        self.tab = tab
        self.rebuild()

    def _step(self, name: str, by: int = 1) -> None:
        choices = CHOICES.get(name, (False, True))
        at = choices.index(getattr(self.stage.settings, name)) + by
        if name == "fullscreen":
            self.stage.toggle_fullscreen()
        elif name == "volume":
            self.stage.change(volume=choices[min(max(at, 0), len(choices) - 1)])
        else:
            self.stage.change(**{name: choices[at % len(choices)]})
        self.stage.speaker.play("place")
        self.rebuild()
