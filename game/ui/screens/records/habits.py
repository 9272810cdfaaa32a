"""Your habits: accuracy over time, and the one mistake to train away."""

from pygame import FRect

from game.language import _, number
from game.play.review.habits import RECENT_GAMES, Habit, Reviewer, habit_in, mean_accuracy
from game.play.scheduler import Question
from game.text.mistakes import mistake_advice, mistake_name
from game.ui.requests import Practise
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, MINT, MOSS, SAGE, Face
from game.ui.widgets.figures import figure
from game.ui.widgets.page import Page, grid

CHARTED_GAMES = 2 * RECENT_GAMES


class HabitsScreen(Screen):
    def __init__(self, context: Context, reviewer: Reviewer) -> None:
        super().__init__(context)
        self._reviewer, self.focus = reviewer, "practise"
        reviewer.look_again()
        self._load()
        self.read_from_top()

    def _load(self) -> None:
        self._state = self._reviewer.done, self._reviewer.is_busy
        self._games = self._reviewer.store.reviewed(CHARTED_GAMES)
        self.habit = habit_in(self._games)

    def question(self) -> Question | None:
        return self._reviewer.question()

    def collect(self) -> None:
        if self._state != (self._reviewer.done, self._reviewer.is_busy):
            self._load()

    def build(self, page: Page) -> None:
        self.heading(page, _("Your habits"))
        habit = FRect(20, 62, page.width - 40, 300 if page.portrait else 186)
        chart = FRect(20, habit.bottom + 8, habit.width, 400 if page.portrait else 196)
        for area in (habit, chart):
            page.panel(area)
        if self.habit and not self._state[1]:
            self._build_habit(page, habit.inflate(-32, -20), self.habit)
        else:
            page.paragraph(self._no_habit(), habit.inflate(-32, -20), 18, centred=True)
        self._build_accuracy(page, chart.inflate(-32, -20))

    def _no_habit(self) -> str:
        if self._state[1]:
            return _("Looking through your games…")
        if self._games:
            return _("No mistake with a name was found in your latest games.")
        return _("Finish a game and it will appear here.")

    def _build_accuracy(self, page: Page, area: FRect) -> None:
        scores = [it.accuracy for it in self._games if it.accuracy is not None]
        name, recent = _("Accuracy, game by game"), mean_accuracy(self._games[-RECENT_GAMES:])
        with page.read_as(figure(name, ", ".join(map(number, scores))) if scores else ""):
            page.label(name, area.topleft, 15, SAGE, anchor="topleft", width=area.width / 2)
            plot = FRect(area.left + 34, area.top + 36, area.width - 34, area.height - 42)
            for score in (0, 50, 100):
                y = plot.bottom - plot.height * score / 100
                page.panel((plot.left, y, plot.width, 1), MOSS, 0, None)
                page.label(number(score), (plot.left - 8, y), 13, SAGE, anchor="midright")
        slots = grid(plot, max(len(scores), RECENT_GAMES), 1, 4)
        for score, slot in zip(scores, slots, strict=False):
            height = max(plot.height * score / 100, 3)
            page.panel((slot.left, slot.bottom - height, slot.width, height), MINT, 2, None)
        if recent is not None:
            # Translators: the mean accuracy of the player's latest games, from 0 to 100.
            words = _("Lately: {accuracy}", accuracy=recent)
            page.label(
                words,
                (area.right, area.top + 11),
                18,
                CREAM,
                Face.STRONG,
                "midright",
                area.width / 2 - 8,
            )

    def _build_habit(self, page: Page, area: FRect, habit: Habit) -> None:
        games = min(len(self._games), RECENT_GAMES)
        often = _("Games looked at: {games}. Times made: {times}.", games=games, times=habit.times)
        words = area.move_to(width=area.width if page.portrait else area.width - 290)
        for line, top, size, colour, face in (
            (_("Your commonest mistake"), 0, 15, SAGE, Face.TEXT),
            (mistake_name(habit.mistake), 22, 28, GOLD, Face.TITLE),
            (often, 64, 15, SAGE, Face.TEXT),
        ):
            page.label(
                line, (words.left, words.top + top), size, colour, face, "topleft", words.width
            )
        page.paragraph(
            mistake_advice(habit.mistake), FRect(words.left, words.top + 94, words.width, 72), 18
        )
        button = FRect(0, 0, area.width if page.portrait else 274, 68)
        button.midright = area.right, area.bottom - 40 if page.portrait else area.centery
        # Translators: a button that opens a mistake's lesson, and then its puzzles.
        label, note = _("Train it away"), _("Its lesson, then puzzles")
        page.button(
            "practise",
            label,
            button,
            self.asking(Practise(habit.mistake)),
            icon="play",
            note=note,
            primary=True,
        )
