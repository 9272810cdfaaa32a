"""Learn: the course by its chapters, and the way to the puzzles."""

from functools import partial

from game.language import _, ngettext
from game.play.lessons import course, progress
from game.play.player import Player
from game.play.puzzles.practice import Practice
from game.ui.requests import Go, Learn
from game.ui.screens.screen import Context, Screen
from game.ui.theme import SAGE
from game.ui.widgets.page import Page, grid


class LearnScreen(Screen):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._player = player
        self._finished: dict[int, bool] = {}

    def enter(self) -> None:
        """It turns to the next lesson whenever another has been finished."""
        before, self._finished = self._finished, progress.finished(self._player.store)
        self._next = progress.next_lesson(self._player.store)
        self._due = len(Practice(self._player).due())
        if self._finished != before:
            self._shown = course.chapter_of(self._next or 1)
            self.focus = f"lesson-{self._next}" if self._next else "puzzles"

    def build(self, page: Page) -> None:
        page.panel((8, 4, page.width - 16, page.height - 4))
        self.heading(page, _("Learn"), page.width - 330)
        count = _(
            "{done} of {all} finished", done=sum(self._finished.values()), all=len(self._finished)
        )
        page.label(count, (page.width - 24, 34), 16, SAGE, anchor="midright", width=135)
        width, chapters = page.width - 48, course.chapters()
        for index, (numbers, tab) in enumerate(
            zip(chapters, grid((24, 66, width, 46), len(chapters), 1), strict=True)
        ):
            name, turn = course.words(numbers[0], "chapter"), partial(self._turn_to, numbers)
            page.tab(f"chapter-{index + 1}", name, tab, turn, numbers is self._shown)
        columns, rows, height = (2, 6, 500) if page.portrait else (3, 4, 262)
        tiles = grid((24, 126, width, height), columns, max(rows, -(-len(self._shown) // columns)))
        for number, tile in zip(self._shown, tiles, strict=False):
            is_done, name = self._finished[number], _("Lesson {number}", number=number)
            page.button(
                f"lesson-{number}",
                course.words(number, "title"),
                tile,
                self.asking(Learn(number)),
                icon="tick" if is_done else "play",
                note="  ·  ".join([name, *[_("Finished")] * is_done]),
                primary=number == self._next,
            )
        note, act = _("Positions to solve, at your level"), self.asking(Go.PUZZLES)
        if self._due:
            note = ngettext(
                "{n} losing move to put right", "{n} losing moves to put right", self._due
            )
        has_habits = self.context.settings.review and not self.context.has_visitors
        below, *beside = grid((24, 140 + height, width, 56), 1 + has_habits, 1)
        if page.portrait and has_habits:
            below, *beside = grid((24, 140 + height, width, 120), 1, 2)
        page.button(
            "puzzles", _("Puzzles"), below, act, icon="hint", note=note, primary=not self._next
        )
        for area in beside:
            act, note = self.asking(Go.HABITS), _("Your commonest mistake")
            page.button("habits", _("Your habits"), area, act, icon="chart", note=note)

    def _turn_to(self, numbers: list[int]) -> None:
        self._shown = numbers
