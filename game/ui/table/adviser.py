"""Asks the coach on the player's behalf, and holds what it said about the position now."""

import math

from game.play.coach import Coach, Hint, Want
from game.play.knowledge import Blame
from game.play.scheduler import Question
from game.play.words import counted
from game.rules import is_stuck
from game.solver import Verdict
from game.ui.table.actions import Actions
from game.ui.theme import GOLD

DEAD_ENDS = {
    Verdict.LOST: "This position cannot be won.",
    Verdict.UNKNOWN: "No win was found. This position has probably gone wrong.",
}
STUCK = "There are no moves left."


class Adviser:
    """`dead_end` is why the player is being offered a way back."""

    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self.coach = Coach(actions.game)
        self.hint: Hint | None = None
        self.hinted_at = 0.0
        self.dead_end: str | None = None
        self.light: Verdict | None = None
        self.waiting_for = Want.NOTHING
        self.position_changed()

    def position_changed(self) -> None:
        self.hint, self.waiting_for = None, Want.NOTHING
        self.dead_end = STUCK if is_stuck(self._actions.game.position) else None
        self.collect()

    def press_hint(self) -> None:
        if self.hint:
            self._actions.attempt(self.hint.move)
        elif self.waiting_for is not Want.HINT:
            self._ask(Want.HINT, "Looking for a win…")

    def rescue(self) -> None:
        self._ask(Want.BLAME, "Looking for the last position that can be won…")

    def question(self) -> Question | None:
        light = Want.LIGHT if self._actions.stage.settings.light else Want.NOTHING
        return self.coach.question(self.waiting_for | light | Want.GRADE)

    def collect(self) -> bool:
        """Act on any answer that has come in. Returns whether there was one."""
        game, was = self._actions.game, (self.light, self.waiting_for)
        if self._actions.stage.settings.light:
            self.light = self.coach.light()
            if game.started:
                game.assist()
        if self.waiting_for is Want.HINT and (answer := self.coach.hint(game.position)):
            self._take_hint(answer)
        elif self.waiting_for is Want.BLAME and (blame := self.coach.blame()):
            self._take_blame(blame)
        return was != (self.light, self.waiting_for)

    def _ask(self, want: Want, words: str) -> None:
        self._actions.let_go()
        self._actions.game.assist(hint=want is Want.HINT)
        self._actions.say(words, seconds=math.inf)
        self.waiting_for, self.dead_end = want, None
        self.collect()

    def _take_hint(self, answer: Hint | Verdict) -> None:
        actions, stage = self._actions, self._actions.stage
        self.waiting_for, actions.message = Want.NOTHING, None
        if isinstance(answer, Hint):
            self.hint, self.hinted_at = answer, stage.time
            reason = f"{answer.reason}. " if stage.settings.reasons else ""
            actions.say(f"{reason}Hint again plays it.", GOLD, math.inf)
        else:
            self.dead_end = DEAD_ENDS[answer]
        stage.speaker.play("hint" if self.hint else "lost")

    def _take_blame(self, blame: Blame) -> None:
        actions = self._actions
        self.waiting_for = Want.NOTHING
        if blame.last_winnable is None:
            sure, unsure = "This deal cannot be won.", "No position that can be won was found."
            actions.say(sure if blame.is_sure else unsure, seconds=math.inf)
        elif steps := len(actions.game.history.line) - 1 - blame.last_winnable:
            actions.undo(steps)
            known = "that can be won" if blame.is_sure else "known to be winnable"
            actions.say(
                f"Back {counted(steps, 'move')}, to the last position {known}.", GOLD, math.inf
            )
        else:
            actions.say("No rescue is needed: this can still be won.", GOLD)
