"""The sets of puzzles. Each button opens the next one that is not solved."""

from functools import partial

from game.language import _, ngettext
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Idea, numbers_of
from game.play.scheduler import Question
from game.play.searches import Search
from game.text.puzzles import set_name, tally_text
from game.ui.requests import Solve
from game.ui.screens.screen import Context, Screen
from game.ui.theme import SAGE
from game.ui.widgets.page import Page, grid

_ICONS = {
    Idea.ACE: "finish",
    Idea.COLUMN: "column",
    Idea.RUN: "cards",
    Idea.LAST_CELL: "stop",
    Idea.NOT_HOME: "home",
}


class PuzzlesScreen(Screen):
    def __init__(self, context: Context, practice: Practice) -> None:
        super().__init__(context)
        self._practice = practice
        self.search = Search(practice.search_history())
        self.focus = Idea.ACE

    def enter(self) -> None:
        practice = self._practice
        self._solved = {idea: (len(practice.solved(idea)), len(numbers_of(idea))) for idea in Idea}
        self._count_own()

    def _count_own(self) -> None:
        self._due, self._days = len(self._practice.due()), self._practice.days_until_due()
        self._counted_at, self._is_counted = self.time, self.search.is_done

    def question(self) -> Question | None:
        return self.search.question()

    def collect(self) -> None:
        if not self._is_counted and (self.search.is_done or self.time > self._counted_at + 0.5):
            self._count_own()

    def build(self, page: Page) -> None:
        page.panel((8, 4, page.width - 16, page.height - 4))
        self.heading(page, _("Puzzles"))
        page.label(_("Each set teaches one idea, and starts easy."), (page.middle, 70), 17)
        free = _("A card that goes home by itself is not counted as a move.")
        page.label(free, (page.middle, 92), 15, SAGE)
        area = (24, 116, page.width - 48, 620 if page.portrait else 330)
        *cells, last = grid(area, *((1, 6) if page.portrait else (2, 3)), 14)
        for idea, cell in zip(Idea, cells, strict=True):
            solved, count = self._solved[idea]
            note = tally_text(solved, count)
            icon = "tick" if solved == count else _ICONS[idea]
            page.button(idea, set_name(idea), cell, partial(self._open, idea), icon=icon, note=note)
        is_due, own = self._due > 0, partial(self._open, None)
        page.button(
            "own",
            _("Your own"),
            last,
            own,
            icon="rescue",
            note=self._own_note(),
            enabled=is_due,
            primary=is_due,
        )

    def _own_note(self) -> str:
        if self._due:
            return ngettext(
                "{n} losing move to put right", "{n} losing moves to put right", self._due
            )
        if not self._is_counted:
            return _("Looking through your games…")
        if self._days is not None:
            return ngettext("One comes back in {n} day", "One comes back in {n} days", self._days)
        return _("A move that loses a game comes back here")

    def _open(self, idea: Idea | None) -> None:
        if puzzle := self._practice.next_in(idea) if idea else self._practice.next_own():
            self.ask(Solve(puzzle))
