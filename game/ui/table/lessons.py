"""The prompts that teach a first game. They never wait for anything."""

from game.play.puzzle import Kind, Puzzle
from game.ui.input.intents import Device
from game.ui.stage import Stage

_RUN_LIMIT = "Cards in a run move together. Empty cells and columns let you move more at once."
_POINTING = (
    "Send every card home, aces first. {} a card at the foot of a column to move it.",
    "Or drag a card: to a free cell, or onto a card one higher of the other colour.",
    _RUN_LIMIT,
)
_STEERING = (
    "Send every card home, aces first. Choose a card with the {0}, and press {1} to move it.",
    "Or press {2} to pick a card up, choose its place, and press {2} again.",
    _RUN_LIMIT,
)
_LESSONS = {
    Device.MOUSE: [words.format("Click") for words in _POINTING],
    Device.TOUCH: [words.format("Tap") for words in _POINTING],
    Device.KEYBOARD: [words.format("arrows", "Enter", "Space") for words in _STEERING],
    Device.GAMEPAD: [words.format("D-pad", "X", "A") for words in _STEERING],
}
_MOVES_TO_PASS = (1, 4, 3)
_DRAG_LESSON = 1


class Lessons:
    def __init__(self, stage: Stage, puzzle: Puzzle) -> None:
        self._stage = stage
        self._applies = puzzle.kind is Kind.LEVEL and puzzle.id == "1"
        self._moves = 0

    @property
    def words(self) -> str | None:
        done = self._stage.settings.lessons_done
        is_due = self._applies and 0 <= done < len(_MOVES_TO_PASS)
        return _LESSONS[self._stage.device][done] if is_due else None

    def moved(self, *, has_dragged: bool) -> None:
        if self.words:
            done = self._stage.settings.lessons_done
            self._moves += 1
            if self._moves >= _MOVES_TO_PASS[done] or (done == _DRAG_LESSON and has_dragged):
                self._moves = 0
                self._stage.change(lessons_done=done + 1)
