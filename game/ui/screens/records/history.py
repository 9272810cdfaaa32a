"""Every game, the latest first."""

from contextlib import suppress
from datetime import date
from functools import partial

from pygame import FRect

from game.language import _, ngettext, pgettext
from game.play.player import Player
from game.play.records.medals import Medal
from game.play.setup import Setup
from game.storage.rows import Attempt, Result, State
from game.text.deals import title
from game.text.times import clock_text, short_date
from game.ui.requests import GameStep, Play, Recall, Share, ShowGame, ShowHistory
from game.ui.screens.choices import Choice, Choices
from game.ui.screens.screen import Context, Screen
from game.ui.sizes import button_unit_of, is_portrait, is_square, unit_of
from game.ui.theme import CORAL, CREAM, GOLD, Face
from game.ui.widgets.page import Page, grid

_MARKS = {
    State.WON: ("tick", GOLD),
    State.LOST: ("cross", CORAL),
    State.UNFINISHED: ("play", CREAM),
}
_THIS_DEAL = "this-deal"
_ROWS_A_NOTCH = 3
# In units, above and below the list.
_TOP, _BOTTOM = 114, 24


def _state_name(state: State) -> str:
    return {
        State.UNFINISHED: _("In play"),
        State.LOST: pgettext("game", "Lost"),
        State.WON: pgettext("game", "Won"),
    }[state]


def _facts(game: Attempt) -> str:
    facts = [_state_name(game.state), clock_text(game.seconds)]
    if isinstance(game, Result):
        facts.append(ngettext("{n} move", "{n} moves", game.moves))
    facts += [_("assisted")] * bool(game.assisted) + [_("practice")] * bool(game.practice)
    return "  ·  ".join(facts)


class HistoryScreen(Screen):
    """With a setup, it starts on that deal's games. Otherwise this deal is the latest one."""

    def __init__(self, context: Context, player: Player, setup: Setup | None = None) -> None:
        super().__init__(context)
        self._store = player.store
        named = setup or next(iter(self._store.history(1)), None)
        self._deal = named and (str(named.kind), named.id)
        self._filter = _THIS_DEAL if setup else "all"
        # The numbers of the games that have scrolled off the top.
        self._passed: list[int] = []
        self._load()
        self.focus = "game-0"

    def follow(self, context: Context) -> None:
        super().follow(context)
        self._load()

    @property
    def _rows(self) -> int:
        """Where units are large, a row is a large enough target with fewer of them."""
        size = self.context.size
        unit = size[1] / 480 if is_square(size) else unit_of(size)
        pitch = 65 if is_portrait(size) else max(38, 48 / unit)
        if is_square(size):
            pitch = 70 * button_unit_of(size) / unit
        return max(int((size[1] / unit - _TOP - _BOTTOM) / pitch), 1)

    def _load(self) -> None:
        # Those beyond the last row tell how far there is to scroll.
        self._found = self._store.history(
            2 * self._rows,
            before=self._passed[-1] if self._passed else None,
            state=State(self._filter) if self._filter in tuple(State) else None,
            setup=self._deal if self._filter == _THIS_DEAL else None,
        )
        self.games: list[tuple[Attempt, Setup]] = []
        for game in self._found[: self._rows]:
            with suppress(ValueError):  # A damaged id names no setup.
                self.games.append((game, Setup.named(*game.key)))

    def _choose(self, name: str) -> None:
        self._filter, self._passed = name, []
        self._load()

    def scroll(self, by: int, *, is_page: bool) -> None:
        if not self.turn_sheet(by):
            is_whole = is_page or self.context.settings.text_scale > 1
            self._move(by * (self._rows if is_whole else min(_ROWS_A_NOTCH, self._rows)))

    def _move(self, rows: int) -> None:
        passed = len(self._passed)
        if rows < 0:
            del self._passed[rows:]
        else:
            self._passed += [game.number for game in self._found[: -self._rows][:rows]]
        if len(self._passed) != passed:
            self.read_from_top()
            self._load()

    def build(self, page: Page) -> None:
        page.take_full_height()
        self.heading(page, _("History"), page.width - 350)
        for id, label, inset, rows, exists in (
            ("newer", _("Newer"), 172, -self._rows, bool(self._passed)),
            ("older", _("Older"), 93, self._rows, len(self._found) > self._rows),
        ):
            turn = partial(self._move, rows)
            page.button(id, label, (page.width - inset, 12, 73, 42), turn, enabled=exists)
        filters = {
            "all": pgettext("games", "All"),
            State.UNFINISHED.value: _("In play"),
            State.LOST.value: pgettext("games", "Lost"),
            State.WON.value: pgettext("games", "Won"),
            _THIS_DEAL: _("This deal"),
        }
        cells = grid((20, 64, page.width - 40, 40), len(filters), 1, 6)
        for (name, label), cell in zip(filters.items(), cells, strict=True):
            page.tab(name, label, cell, partial(self._choose, name), name == self._filter)
        area = FRect(20, _TOP, page.width - 40, page.height - _TOP - _BOTTOM)
        if not self.games:
            page.panel(area)
            page.label(_("No games here yet."), area.center, 19, width=area.width - 24)
        lines = grid(area, 1, self._rows, 5)
        for place, ((game, setup), row) in enumerate(zip(self.games, lines, strict=False)):
            with page.read_as():
                self._build_row(page, f"game-{place}", row, game, setup)

    def _build_row(self, page: Page, id: str, row: FRect, game: Attempt, setup: Setup) -> None:
        day, show = short_date(date.fromisoformat(game.begun)), self.asking(ShowGame(game))
        page.button(id, title(setup), row, show, hides_label=True, note=f"{_facts(game)}  ·  {day}")
        shape, colour = _MARKS[game.state]
        page.icon(shape, (row.left + 24, row.centery), 22, colour)
        upper, lower = (row.centery + down * page.portrait for down in (-12, 13))
        left, right = row.left + 48, row.right - 14
        width = 250 if page.portrait else 205
        page.label(title(setup), (left, upper), 17, CREAM, Face.STRONG, "midleft", width)
        at = (left if page.portrait else left + 215), lower
        page.label(_facts(game), at, 15, anchor="midleft", width=260)
        page.label(day, (right, lower), 14, CREAM, anchor="midright", width=95)
        if isinstance(game, Result) and self.context.settings.medals:
            for place, medal in enumerate(reversed(list(Medal(game.medals)))):
                x = right - (10 if page.portrait else 114) - place * 23
                page.medal(medal.key, (x, upper), 22, True)


class GameChoices(Choices):
    """What can be done with one game from History."""

    def __init__(self, context: Context, game: Attempt) -> None:
        super().__init__(context)
        self._game, self._setup = game, Setup.named(*game.key)

    def build(self, page: Page) -> None:
        game, setup, ask = self._game, self._setup, self.asking
        if isinstance(game, Result):
            play = Choice("play", _("Play again"), "cards", ask(Play(setup)), _("The same cards"))
            note = _("Step through your moves") if game.history else _("Its moves were not kept")
            review = Choice(
                "review", _("Review"), "chart", ask(Recall(game)), note, bool(game.history)
            )
        else:
            play = Choice("play", _("Resume"), "play", ask(Play(setup)), _("Where you left it"))
            request, note = Play(setup, GameStep.REVIEW), _("Counts as help")
            review = Choice("review", _("Review"), "chart", ask(request), note)
        win = game if isinstance(game, Result) and game.won else None
        choices = [
            play,
            *[review] * self.context.settings.review,
            Choice(
                "this-deal", _("This deal"), "clock", ask(ShowHistory(setup)), _("All its games")
            ),
            Choice("share", _("Share"), "share", ask(Share(setup, win)), _("As text or a QR code")),
            Choice("back", _("Back"), "left", self.back, _("To the list")),
        ]
        self.lay_out(page, title(setup), _facts(game), choices)
