"""The end of a game: the celebration, and how it went."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.language import _, ngettext
from game.play.coaching.coach import Coach, Want
from game.play.game import Game
from game.play.player import Player
from game.play.records import daily
from game.play.records.medals import Medal
from game.play.scheduler import Question
from game.play.setup import Kind
from game.text.achievements import achievement_lines
from game.text.deals import days_in_a_row, medal_name, needs, par_text, title
from game.text.times import clock_text
from game.ui.input.intents import Intent, Key, Phase, Pointing
from game.ui.pictures import text
from game.ui.requests import ForGame, GameStep, Go, Play, Request, Share, Sound
from game.ui.scene import STEP, Item, box_of, put
from game.ui.screens.screen import Context, Screen
from game.ui.sizes import unit_of
from game.ui.table.celebration import Celebration, Stage, celebration_items
from game.ui.table.layout import deck_for, layout_for
from game.ui.theme import CREAM, GOLD, PANEL, SAGE, Face
from game.ui.widgets.figures import figure
from game.ui.widgets.page import Action, Page, grid

REVEAL_SECONDS, FINEST_REVEAL_SECONDS, MEDAL_INTERVAL = 1.6, 2.8, 0.3
MOST_ACHIEVEMENTS, MOST_BUTTONS = 3, 4

Onward = tuple[str, str, str, Request | Action]


def _earlier_name(medal: Medal) -> str:
    return {
        Medal.WON: _("Won before"),
        Medal.UNAIDED: _("Unaided before"),
        Medal.PAR: _("At par before"),
        Medal.MIN_CELLS: _("Fewest cells before"),
        Medal.NO_UNDO: _("No undo before"),
    }[medal]


class ResultScreen(Screen):
    game: Game

    def __init__(self, context: Context, coach: Coach, player: Player) -> None:
        super().__init__(context)
        self._coach, self.game = coach, coach.game
        assert self.game.outcome
        self.result, self._before = self.game.outcome
        setup = self.game.setup
        self._following = player.next_setup(setup)
        self._streak = daily.streak(player.store, player.today())
        self._daily_win = setup.day and player.store.daily_wins(setup.day, setup.day).get(setup.day)
        self._player = player
        self.celebration = (Celebration.BOUNCE, Celebration.FANS)[
            player.store.figures.totals().won % 2
        ]
        self._reveal_at = REVEAL_SECONDS
        is_at_par = Medal.PAR in Medal(self.result.medals)
        self.is_perfect = is_at_par and setup.par_is_shortest and context.settings.medals
        if self.is_perfect or self.game.achievements.is_finest:
            self.celebration, self._reveal_at = Celebration.WREATH, FINEST_REVEAL_SECONDS
        celebrates = self.result.won and not context.settings.reduced_motion
        self.time = 0.0 if celebrates else self.celebration.seconds
        self.is_revealed = not celebrates
        awards = celebrates and context.settings.medals
        self._medals_due = list(Medal(self.result.medals)) if awards else []
        self._next_medal_at = 0.0
        self._shows_more = False
        self.ask(Sound("win" if self.result.won else "lost"))

    @property
    def is_moving(self) -> bool:
        return self.time < self.celebration.seconds

    def back(self) -> None:
        if self._shows_more:
            self._show_more(False)
        else:
            self.ask(Go.HOME)

    def question(self) -> Question | None:
        supply, difficulty = self._player.supply, self.context.settings.difficulty
        return self._coach.question(Want.NOTHING) or supply.question(difficulty)

    def update(self) -> None:
        super().update()
        if self.time > self._reveal_at and not self.is_revealed:
            self._reveal()
        if self.is_revealed and self._medals_due and self.time > self._next_medal_at:
            self._medals_due.pop(0)
            self._next_medal_at = self.time + MEDAL_INTERVAL
            self.ask(Sound("medal"))

    def handle(self, intent: Intent) -> None:
        is_press = not isinstance(intent, Pointing) or intent.phase is Phase.PRESS
        if intent is Key.NEW_GAME:
            self.ask(Go.NEW_DEAL)
        elif self.is_revealed:
            super().handle(intent)
        elif is_press and intent is not Key.HINT:
            self._reveal()

    def _reveal(self) -> None:
        self.is_revealed = True
        self.act += 1
        self._next_medal_at = self.time + MEDAL_INTERVAL

    def backdrop(self, blend: float) -> Sequence[Item]:
        if not self.result.won:
            return super().backdrop(blend)
        size, settings, time = self.context.size, self.context.settings, self.time + blend * STEP
        page = Page(size, self._is_lit)
        clear = box_of(page.rect(self._panel(page)))
        stage = Stage(deck_for(size, settings), layout_for(size, settings), clear)
        # With large text the panel leaves no room for them.
        with_cards = not (self.is_revealed and settings.text_scale > 1)
        items = celebration_items(self.celebration, stage, time, with_cards=with_cards)
        if not self.is_revealed:
            unit, shown = unit_of(size), min(max(time - 0.5, 0) / 0.5, 1)
            cheer = _("A perfect game") if self.is_perfect else _("You won")
            words = text.fitted(cheer, 64 * unit, 320 * unit, GOLD, Face.TITLE)
            items.append(put(words, (size[0] // 2, size[1] // 2), opacity=round(255 * shown)))
        return items

    def build(self, page: Page) -> None:
        if not self.is_revealed:
            return
        area, achievements = self._panel(page), self._achievements()
        page.panel(area, PANEL, 18, (*GOLD, 150))
        page.label(self._title(), (area.centerx, area.top + 36), 32, GOLD, Face.TITLE, width=390)
        page.label(self._subtitle(), (area.centerx, area.top + 68), 15, SAGE, width=400)
        self._build_figures(page, FRect(area.left + 20, area.top + 88, 420, 56))
        if self._has_medals:
            earned = ", ".join(map(medal_name, Medal(self.result.medals)))
            with page.read_as(figure(_("Medals"), earned)._replace(is_centred=True)):
                self._build_medals(page, FRect(area.left + 20, area.top + 156, 420, 72))
        for row, line in enumerate(achievements, 1):
            at = area.centerx, area.bottom - 92 - 23 * (len(achievements) - row)
            page.label(line, at, 17, GOLD, Face.STRONG, width=area.width - 24)
        choices = self._buttons()
        cells = grid((area.left + 12, area.bottom - 72, area.width - 24, 58), len(choices), 1, 6)
        for (id, label, icon, request), cell in zip(choices, cells, strict=True):
            act = request if callable(request) else self.asking(request)
            is_main = id == choices[-1][0] and not self._shows_more
            page.button(id, label, cell, act, icon=icon, primary=is_main, stacked=True)

    @property
    def _has_medals(self) -> bool:
        return self.result.won and self.context.settings.medals

    def _achievements(self) -> list[str]:
        medals, needed = self.context.settings.medals, self.result.cells
        lines = [f"{par_text(self.result.moves, is_shortest=True)}."] * self.is_perfect
        lines += achievement_lines(self.game.achievements, needed, medals=medals)
        return lines[:MOST_ACHIEVEMENTS]

    def _panel(self, page: Page) -> FRect:
        height = (316 if self._has_medals else 232) + 23 * len(self._achievements())
        return FRect(0, 0, 460, height).move_to(center=(page.middle, page.height / 2))

    def _title(self) -> str:
        if not self.result.won:
            return _("Game lost")
        if self.is_perfect:
            return _("A perfect game")
        return _("Beautifully played") if self.result.medals == sum(Medal) else _("You won")

    def _subtitle(self) -> str:
        game, notes = self.game, [title(self.game.setup)]
        if self.result.assisted:
            hinted = ngettext("assisted, {n} hint", "assisted, {n} hints", game.hints)
            notes.append(hinted if game.hints else _("assisted"))
        if not game.is_recorded:
            notes.append(_("not recorded before its day"))
        elif game.achievements.first_daily_win:
            is_late = daily.is_late(self.result)
            notes.append(_("won late") if is_late else days_in_a_row(self._streak))
        elif self.result.practice:
            notes.append(_("practice"))
        if self.result.cells is not None:
            notes.append(needs(self.result.cells))
        return "  ·  ".join(notes)

    def _build_figures(self, page: Page, area: FRect) -> None:
        result, achievements, par = self.result, self.game.achievements, self.game.par
        used = self.game.history.now.most_cells
        moves = ngettext("move", "moves", result.moves)
        if par and self.context.settings.medals:
            moves = ngettext("move, par {par}", "moves, par {par}", result.moves, par=par)
        figures = [
            (
                clock_text(result.seconds),
                _("time"),
                achievements.best_of_deal or achievements.best_of_difficulty,
            ),
            (str(result.moves), moves, achievements.fewest_moves),
            (str(used), _("Most cells used"), False),
        ]
        counts = f"{result.moves} {moves}", _("Most cells used {count}", count=used)
        with page.read_as("  ·  ".join([figures[0][0], *counts])):
            for (value, caption, is_best), cell in zip(figures, grid(area, 3, 1), strict=True):
                x, colour = cell.centerx, GOLD if is_best else CREAM
                page.label(value, (x, cell.top + 17), 28, colour, Face.STRONG, width=cell.width)
                page.label(caption, (x, cell.top + 44), 14, SAGE, width=cell.width)

    def _build_medals(self, page: Page, area: FRect) -> None:
        targets = {Medal.PAR: self.game.par, Medal.MIN_CELLS: self.result.cells}
        medals = [medal for medal in Medal if targets.get(medal, 0) is not None]
        for medal, cell in zip(medals, grid(area, len(medals), 1), strict=True):
            now, earlier = self.result.medals & medal, self._before.medals & medal
            shines = bool(earlier or (now and medal not in self._medals_due))
            page.medal(medal.key, (cell.centerx, cell.top + 26), 52, shines)
            name = _earlier_name(medal) if earlier and not now else medal_name(medal)
            at = cell.centerx, cell.top + 62
            page.label(name, at, 13, CREAM if now else SAGE, width=cell.width)

    def _buttons(self) -> list[Onward]:
        """Where there are too many choices, the rarer ones are behind More."""
        choices = self._choices()
        if len(choices) <= MOST_BUTTONS:
            return choices
        usual, rarer, main = (
            choices[: MOST_BUTTONS - 2],
            choices[MOST_BUTTONS - 2 : -1],
            choices[-1],
        )
        if self._shows_more:
            return [("back", _("Back"), "left", self.back), *rarer]
        return [*usual, ("more", _("More"), "dots", partial(self._show_more, True)), main]

    def _show_more(self, shows: bool) -> None:
        self._shows_more, self.focus = shows, "back" if shows else "more"
        self.act += 1

    def _choices(self) -> list[Onward]:
        """The last is the likeliest."""
        setup = self.game.setup
        choices: list[Onward] = [("home", _("Home"), "home", Go.HOME)]
        if self.context.settings.review:
            choices.append(("review", _("Review"), "chart", ForGame(GameStep.REVIEW, self._coach)))
        again: Onward = "replay", _("Play again"), "cards", Play(setup)
        new_game: Onward = "new-game", _("New game"), "plus", Go.NEW_DEAL
        if not self.result.won:
            return [*choices, new_game, again] if setup.entry else [*choices, again, new_game]
        share: Onward = "share", _("Share"), "share", Share(setup, self._daily_win or self.result)
        if setup.day:
            return [*choices, again, new_game, share]
        choices += [share, again]
        if self._following and setup.kind is Kind.LEVEL:
            return [*choices, new_game, ("next", _("Next level"), "right", Play(self._following))]
        if self._following:
            choices.append(("next", _("Next deal"), "right", Play(self._following)))
        return [*choices, new_game]
