"""An exercise as plain logic: a command goes in, and events come out. It is saved nowhere."""

from collections.abc import Callable
from functools import partial

from game.play import commands, events
from game.play.coaching.coach import Hint, Want
from game.play.coaching.reasons import PLAYED_WITHIN, reason_for
from game.play.commands import Command
from game.play.events import Event
from game.play.exercises.goals import Goal, Judgement, Mark, Positions
from game.play.history import History
from game.play.lines import Line, written_out
from game.play.review.why import MOST_POSITIONS, Why, explain
from game.play.scheduler import Question
from game.play.searches import Plan, Search, search
from game.play.settings import Settings
from game.play.table import Events, Table
from game.rules import Move, Position, with_auto_play

_MOVES = commands.Tap | commands.PickUp | commands.PutDown | commands.MakeMove


class Exercise(Table):
    """Goals count moves as they are with safe auto-play, so that is on, whatever the setting.

    `line` reaches the goal, if one is known. `on_try` hears of the first miss, and of the solving.
    """

    def __init__(
        self,
        start: Position,
        goal: Goal,
        line: Line = (),
        settings: Callable[[], Settings] = Settings,
    ) -> None:
        self.goal, self.line, self._history = goal, line, History(start)
        self.judgements: dict[Positions, Judgement] = {}
        self.is_solved = self.has_missed = self.was_hinted = self._has_told = False
        self.on_try: Callable[[bool], None] = lambda _is_solved: None
        self._whys: dict[Positions, Why | None] = {}
        super().__init__(settings)

    @property
    def history(self) -> History:
        return self._history

    @property
    def is_over(self) -> bool:
        return self.position.is_won and self.mark is Mark.SOLVED and self._has_told

    @property
    def judgement(self) -> Judgement | None:
        """Of the moves made so far, once `question` has been worked on for long enough."""
        return self.judgements.get(self.positions)

    @property
    def mark(self) -> Mark | None:
        return judgement.mark if (judgement := self.judgement) else None

    @property
    def is_wrong(self) -> bool:
        return bool((judgement := self.judgement) and judgement.is_wrong)

    @property
    def why(self) -> Why | None:
        return self._whys.get(self.positions)

    @property
    def no_move(self) -> events.NoMove | None:
        is_solved = self.mark is Mark.SOLVED
        is_stopped = is_solved or self.is_wrong or self.goal.is_spent(self.positions)
        return events.NoMove(is_solved) if is_stopped else None

    def question(self) -> Question | None:
        return self._search.question()

    def collect(self) -> list[Event]:
        if not (judgement := self.judgement):
            return []
        happened: list[Event] = []
        is_solved = judgement.mark is Mark.SOLVED
        if not self._has_told and (is_solved or judgement.is_wrong):
            happened.append(events.Judged(is_solved))
            self._note(is_solved=is_solved)
        if self.waiting_for and judgement.mark is Mark.ON_TRACK:
            self.hint = self._give_hint(judgement.line)
            happened.append(events.HintReady(self.hint))
        self.waiting_for, self._has_told = Want.NOTHING, True
        return happened

    def _give_hint(self, line: Line) -> Hint:
        """It counts as a miss."""
        self.was_hinted = True
        self._note(is_solved=False)
        moves = written_out(self.position, line[:PLAYED_WITHIN])
        return Hint(moves[0], reason_for(self.position, moves))

    def _note(self, *, is_solved: bool) -> None:
        if not self.is_solved and (is_solved or not self.has_missed):
            self.is_solved, self.has_missed = is_solved, self.has_missed or not is_solved
            self.on_try(is_solved)

    def _arrive(self) -> None:
        super()._arrive()
        self.positions: Positions = tuple(step.position for step in self.history.line)
        self._search, self._has_told = Search(self._judge(self.positions)), False

    def _judge(self, positions: Positions) -> Plan[None]:
        if positions not in self.judgements:
            before = self.judgements.get(positions[:-1])
            known = (before and before.line) or self.line
            self.judgements[positions] = yield from self.goal.judge(positions, known)
        if self.judgements[positions].mark is Mark.LOSES and positions not in self._whys:
            self._whys[positions] = yield from search(
                partial(explain, positions[-1]), MOST_POSITIONS
            )

    def _play(self, move: Move) -> None:
        self.history.add(with_auto_play(self.position, move))

    def _carry_out(self, command: Command) -> Events:
        match command:
            case commands.AskHint() if self.is_wrong:
                yield from self._carry_out(commands.Undo())
            case commands.AskHint() if not self.hint:
                self.waiting_for = Want.HINT
            case commands.Undo() | commands.Redo() | commands.Reset():
                if is_possible := self.can(command):
                    steps = {commands.Undo: -1, commands.Redo: 1}
                    self.history.cursor += steps.get(type(command), -self.history.cursor)
                yield from self._jump(command, is_possible)
            case _ if isinstance(command, _MOVES) and (refusal := self.no_move):
                yield from self._let_go()
                yield refusal
            case _:
                yield from super()._carry_out(command)
