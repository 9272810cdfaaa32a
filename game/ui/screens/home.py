"""Home."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, make_card
from game.language import _, pgettext
from game.play.player import LEVELS, Player
from game.play.records import daily
from game.play.setup import Setup
from game.text.deals import best_times_text, days_in_a_row, difficulty, title
from game.text.times import weekday
from game.ui.input.intents import Intent, Key
from game.ui.pictures.art import Index
from game.ui.pictures.deck import Deck, deck_of
from game.ui.requests import Do, Go, Play, Request
from game.ui.scene import Picture, Size
from game.ui.screens.screen import Context, Screen
from game.ui.sizes import unit_of
from game.ui.table.layout import CARD_ASPECT, deck_for
from game.ui.theme import GOLD, SAGE, Face
from game.ui.widgets.page import Page, Words, grid

_FAN = (make_card(1, SPADES), make_card(11, DIAMONDS), make_card(13, CLUBS), make_card(12, HEARTS))
_BESIDE = 100


def fan_cards(size: Size, like: Deck) -> list[Picture]:
    """The four cards that are spread under the title, in the style of the table's deck."""
    width = 104 * unit_of(size)
    card = round(width), round(width * CARD_ASPECT)
    deck = deck_of(card, Index.REGULAR, like.style, like.theme)
    return [deck.faces[it] for it in _FAN]


class HomeScreen(Screen):
    """`best_times` is None except on a kiosk."""

    def __init__(
        self,
        context: Context,
        player: Player,
        best_times: Sequence[float] | None,
        *,
        can_leave: bool,
    ) -> None:
        super().__init__(context)
        self._player, self._best_times, self._can_leave = player, best_times, can_leave

    def enter(self) -> None:
        player = self._player
        self._today = today = player.today()
        self._unfinished = player.unfinished()
        level = player.first_unwon_level()
        self._next = self._unfinished or (Setup.level(level) if level else Setup.daily(today))
        self._levels_won = sum(bool(record.wins) for record in player.level_records().values())
        self._streak = daily.streak(player.store, today)
        self._daily_is_won = bool(player.store.daily_wins(today, today))

    def handle(self, intent: Intent) -> None:
        if intent is Key.NEW_GAME:
            self.ask(Go.NEW_DEAL)
        else:
            super().handle(intent)

    def back(self) -> None:
        self.focus = "quit"

    def update(self) -> None:
        if self._today != self._player.today():
            self.enter()

    def build(self, page: Page) -> None:
        x, y = (240, 36) if page.portrait else (222, 62)
        with page.read_as(Words(_("Birch FreeCell"), 40, GOLD, Face.TITLE)):
            page.label(pgettext("title", "Birch"), (x, y + 29), 78, GOLD, Face.TITLE, width=380)
            page.label(pgettext("title", "FreeCell"), (x, y + 98), 42, face=Face.TITLE, width=380)
        deck = deck_for(self.context.size, self.context.settings)
        for place, card in enumerate(fan_cards(self.context.size, deck)):
            angle = (place - 1.5) * 15
            arm = Vector2(0, -230).rotate(angle)
            page.picture(card, (x + arm.x, y + 462 + arm.y), -angle)
        if self._best_times is not None and not page.portrait:
            page.label(best_times_text(self._best_times), (x, 424), 17, SAGE, width=380)
        area = FRect(40, 392, 400, 376) if page.portrait else FRect(420, 46, 360, 388)
        self._build_choices(page, area)
        self.prompts(page)

    def _build_choices(self, page: Page, area: FRect) -> None:
        *rows, last = grid(area, 1, 5, 10)
        play = _("Continue") if self._unfinished else _("Play")
        won = _("{won} of {all} won", won=self._levels_won, all=len(LEVELS))
        rows[1].width -= _BESIDE + 6
        rows[2:3] = grid(rows[2], 2, 1, 6)
        chosen = difficulty(self.context.settings.difficulty)
        large: list[tuple[str, str, str, Request, str]] = [
            ("play", play, "play", Play(self._next), title(self._next)),
            ("new-game", _("New game"), "plus", Go.NEW_DEAL, chosen),
            ("levels", _("Levels"), "levels", Go.LEVELS, won),
            ("learn", _("Learn"), "hint", Go.LEARN, _("Lessons and puzzles")),
            ("daily", _("Daily"), "calendar", Go.DAILY, self._daily_note()),
        ]
        for (id, label, icon, request, note), row in zip(large, rows, strict=True):
            act = self.asking(request)
            page.button(id, label, row, act, icon=icon, note=note, primary=id == "play")
            if id == "new-game":
                beside = row.right + 6, row.top, _BESIDE, row.height
                label, act = _("Difficulty or number"), self.asking(Go.NUMBERED)
                page.button("numbered", label, beside, act, icon="number", stacked=True)
        small: list[tuple[str, str, str, Request]] = [
            ("history", _("History"), "clock", Go.HISTORY),
            ("statistics", _("Statistics"), "chart", Go.STATISTICS),
            ("settings", _("Settings"), "settings", Go.SETTINGS),
            ("help", _("How to play"), "help", Go.HELP),
        ]
        if self._can_leave:
            small.append(("quit", _("Quit"), "power", Do.QUIT))
        for (id, label, icon, request), cell in zip(
            small, grid(last, len(small), 1, 6), strict=True
        ):
            page.button(id, label, cell, self.asking(request), icon=icon, stacked=True)

    def _daily_note(self) -> str:
        waiting = _("{weekday}'s deal is waiting", weekday=weekday(self._today))
        notes = [_("Won today") if self._daily_is_won else waiting]
        if self._streak:
            notes.append(days_in_a_row(self._streak))
        return "  ·  ".join(notes)
