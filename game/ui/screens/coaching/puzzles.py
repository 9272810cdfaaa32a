"""The puzzles: the next that suits the player, their own, and the next unsolved of each set."""

from functools import partial

from pygame import FRect

from game.language import _, ngettext
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Idea, numbers_of
from game.play.scheduler import Question
from game.play.searches import Search
from game.text.puzzles import rating_text, set_name, tally_text
from game.ui.requests import Solve
from game.ui.screens.screen import Context, Screen
from game.ui.theme import SAGE
from game.ui.widgets.page import Page, grid

_ICONS = {
    Idea.ACE: "finish",
    Idea.COLUMN: "column",
    Idea.RUN: "cards",
    Idea.LAST_CELL: "stop",
    Idea.NO_WAY_OUT: "undo",
    Idea.KING_PARKED: "lock",
    Idea.BURIED: "down",
    Idea.HOME_EARLY: "home",
}


class PuzzlesScreen(Screen):
    def __init__(self, context: Context, practice: Practice) -> None:
        super().__init__(context)
        self._practice = practice
        self.search = Search(practice.search_history())
        self.focus = "next"

    def enter(self) -> None:
        practice = self._practice
        self._solved = {idea: (len(practice.solved(idea)), len(numbers_of(idea))) for idea in Idea}
        self._rating = practice.rating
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
        area = FRect(24, 66, page.width - 48, 134 if page.portrait else 70)
        rated, own = grid(area, *((1, 2) if page.portrait else (2, 1)), 12)
        note = rating_text(self._rating)
        page.button(
            "next", _("Next puzzle"), rated, self._open_rated, icon="play", note=note, primary=True
        )
        open_own, note = partial(self._open, None), self._own_note()
        page.button(
            "own", _("Your own"), own, open_own, icon="rescue", note=note, enabled=self._due > 0
        )
        words = _("Each set teaches one idea, and starts easy.")
        page.label(words, (page.middle, area.bottom + 24), 17, SAGE)
        area = FRect(24, area.bottom + 46, area.width, page.height - area.bottom - 74)
        for idea, cell in zip(
            Idea, grid(area, *((1, 8) if page.portrait else (2, 4))), strict=True
        ):
            solved, count = self._solved[idea]
            note = tally_text(solved, count)
            icon = "tick" if solved == count else _ICONS[idea]
            page.button(idea, set_name(idea), cell, partial(self._open, idea), icon=icon, note=note)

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

    def _open_rated(self) -> None:
        self.ask(Solve(self._practice.next_rated()))
