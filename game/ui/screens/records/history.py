"""Every game, the latest first, a page at a time."""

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
from game.ui.sizes import is_portrait
from game.ui.theme import CORAL, CREAM, GOLD, Face
from game.ui.widgets.page import Page, grid

_MARKS = {
    State.WON: ("tick", GOLD),
    State.LOST: ("cross", CORAL),
    State.UNFINISHED: ("play", CREAM),
}
_THIS_DEAL = "this-deal"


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
    return "  ·  ".join(facts + [_("assisted")] * bool(game.assisted))


class HistoryScreen(Screen):
    """With a setup, it starts on that deal's games. Otherwise this deal is the latest one."""

    def __init__(self, context: Context, player: Player, setup: Setup | None = None) -> None:
        super().__init__(context)
        self._store = player.store
        named = setup or next(iter(self._store.history(1)), None)
        self._deal = named and (str(named.kind), named.id)
        self._filter = _THIS_DEAL if setup else "all"
        # The number of the last game on each page before this one.
        self._turned: list[int] = []
        self._load()
        self.focus = "game-0"

    def follow(self, context: Context) -> None:
        super().follow(context)
        self._load()

    @property
    def _rows(self) -> int:
        return 10 if is_portrait(self.context.size) else 7

    def _load(self) -> None:
        found = self._store.history(
            self._rows + 1,
            before=self._turned[-1] if self._turned else None,
            state=State(self._filter) if self._filter in tuple(State) else None,
            setup=self._deal if self._filter == _THIS_DEAL else None,
        )
        self._found, self._has_more = found[: self._rows], len(found) > self._rows
        self.games: list[tuple[Attempt, Setup]] = []
        for game in self._found:
            with suppress(ValueError):  # A damaged id names no setup.
                self.games.append((game, Setup.named(*game.key)))

    def _choose(self, name: str) -> None:
        self._filter, self._turned = name, []
        self._load()

    def _turn(self, *, older: bool) -> None:
        self._turned = [*self._turned, self._found[-1].number] if older else self._turned[:-1]
        self._load()

    def build(self, page: Page) -> None:
        self.heading(page, _("History"), page.width - 350)
        for id, label, inset, exists in (
            ("newer", _("Newer"), 172, bool(self._turned)),
            ("older", _("Older"), 93, self._has_more),
        ):
            turn = partial(self._turn, older=id == "older")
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
            page.option(name, label, cell, partial(self._choose, name), name == self._filter)
        area = FRect(20, 114, page.width - 40, page.height - 138)
        if not self.games:
            page.panel(area)
            page.label(_("No games here yet."), area.center, 19, width=area.width - 24)
        rows = grid(area, 1, self._rows, 5)
        for place, ((game, setup), row) in enumerate(zip(self.games, rows, strict=False)):
            with page.read_as():
                self._build_row(page, f"game-{place}", row, game, setup)

    def _build_row(self, page: Page, id: str, row: FRect, game: Attempt, setup: Setup) -> None:
        day, show = short_date(date.fromisoformat(game.begun)), self.asking(ShowGame(game))
        page.button(id, title(setup), row, show, hides_label=True, note=f"{_facts(game)}  ·  {day}")
        shape, colour = _MARKS[game.state]
        page.icon(shape, (row.left + 24, row.centery), 22, colour)
        upper, lower = (row.centery + down * page.portrait for down in (-12, 13))
        left, right = row.left + 48, row.right - 14
        width = 260 if page.portrait else 220
        page.label(title(setup), (left, upper), 17, CREAM, Face.STRONG, "midleft", width)
        at = (left if page.portrait else left + 230), lower
        page.label(_facts(game), at, 15, anchor="midleft", width=260)
        page.label(day, (right, lower), 14, CREAM, anchor="midright", width=95)
        if isinstance(game, Result) and self.context.settings.medals:
            for place, medal in enumerate(reversed(list(Medal(game.medals)))):
                x = right - (10 if page.portrait else 114) - place * 24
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
