"""A lesson on the table."""

from collections.abc import Callable

from game.play import commands
from game.play.coaching.coach import Hint
from game.play.coaching.reasons import Purpose, Reason
from game.play.commands import Command
from game.play.exercises.exercise import Exercise
from game.play.lessons.course import Lesson
from game.play.lines import Line, position_key
from game.play.settings import Settings
from game.play.table import Events
from game.rules import Move, with_auto_play


class LessonExercise(Exercise):
    """A press on any card takes a wrong move back, except where the lesson is Undo itself."""

    gives_reasons = False

    def __init__(self, lesson: Lesson, settings: Callable[[], Settings] = Settings) -> None:
        self.lesson = lesson
        super().__init__(lesson.start, lesson.goal, lesson.line, settings)
        if lesson.blunder:
            self._play(lesson.blunder)
            self._arrive()

    @property
    def is_after_blunder(self) -> bool:
        return self._has_only_made(*filter(None, [self.lesson.blunder]))

    @property
    def is_tempted(self) -> bool:
        return self._has_only_made(*self.lesson.tempting)

    def _has_only_made(self, *one_of: Move) -> bool:
        start, goal = self.lesson.start, self.lesson.goal
        reached = {position_key(goal.after(start, move)) for move in one_of}
        return len(self.positions) == 2 and position_key(self.position) in reached

    def _give_hint(self, line: Line) -> Hint:
        """It costs nothing."""
        move = self.lesson.goal.move_for(self.position, line[0])
        assert move
        return Hint(move, Reason(Purpose.WINS))

    def _play(self, move: Move) -> None:
        self.history.add(
            with_auto_play(self.position, move) if self.lesson.goal.auto_play else [move]
        )

    def _carry_out(self, command: Command) -> Events:
        is_press = isinstance(command, commands.Tap | commands.PickUp)
        takes_back = is_press and self.is_wrong and not self.is_after_blunder
        return super()._carry_out(commands.Undo() if takes_back else command)
