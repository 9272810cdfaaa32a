"""A game on the table, with what the coach has said about it."""

from collections.abc import Callable

from game.cards import Card
from game.play import commands, events
from game.play.coaching.coach import Coach, Hint, Want
from game.play.coaching.verdicts import Blame
from game.play.commands import Command
from game.play.dead_ends import cards_left_to_move
from game.play.events import DeadEnd, Event
from game.play.game import Game
from game.play.history import History
from game.play.scheduler import Question
from game.play.searches import Plan, Search, search
from game.play.settings import Settings
from game.play.table import Events, Table
from game.rules import (
    Move,
    Position,
    finishing_moves,
    is_stuck,
    line_length,
    next_home_move,
)
from game.solver import Verdict

DEAD_ENDS = {Verdict.LOST: DeadEnd.LOST, Verdict.UNKNOWN: DeadEnd.NO_WIN_FOUND}


class GameTable(Table):
    """The game has saved itself before any event comes out, so nothing is shown and then lost."""

    def __init__(self, game: Game, settings: Callable[[], Settings]) -> None:
        self.game, self.coach = game, Coach(game)
        self._has_told_of_deal = False
        super().__init__(settings)

    @property
    def history(self) -> History:
        return self.game.history

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def deal_is_lost(self) -> bool:
        return self.coach.cells_needed().is_lost

    def question(self) -> Question | None:
        if self.game.is_over:
            return None
        light = Want.LIGHT if self._settings().light else Want.NOTHING
        return self._ending.question() or self.coach.question(self.waiting_for | light | Want.GRADE)

    def do(self, command: Command) -> list[Event]:
        if self.game.follow_other_copy():
            return list(self._jump(commands.CatchUp(), True))
        return super().do(command)

    def collect(self) -> list[Event]:
        if self._settings().light and self.game.started:
            self.game.assist()
        if not self._has_told_of_deal and self.deal_is_lost:
            self._has_told_of_deal, self.dead_end = True, DeadEnd.TOO_FEW_CELLS
            self.game.learn_unwinnable()
        if self.waiting_for is Want.HINT and (answer := self.coach.hint(self.position)):
            return [self._take_hint(answer)]
        if self.waiting_for is Want.BLAME and (blame := self.coach.blame()):
            return list(self._take_blame(blame))
        return []

    def _arrive(self) -> None:
        super()._arrive()
        # The cards that can still move, once the game is known to be over.
        self.movable: frozenset[Card] | None = None
        self.game.is_dead_end = False
        self._ending = Search(self._look_for_end(self.position))
        if is_stuck(self.position):
            self._ending.finish()
        finishing = finishing_moves(self.position)
        self.can_finish, self.finish_cost = bool(finishing), line_length(self.position, finishing)

    def _look_for_end(self, position: Position) -> Plan[None]:
        self.movable = yield from search(lambda _budget: cards_left_to_move(position), 1)
        if self.movable is not None:
            self.game.is_dead_end, self.dead_end = True, DeadEnd.OVER

    def _play(self, move: Move) -> None:
        self.game.play(move, is_hinted=self.hint is not None and self.hint.move == move)

    def _carry_out(self, command: Command) -> Events:
        match command:
            case commands.Undo(steps):
                yield from self._jump(command, self.game.undo(steps))
            case commands.Redo():
                yield from self._jump(command, self.game.redo())
            case commands.Reset():
                yield from self._jump(command, self.game.reset())
            case commands.Follow(steps):
                self.game.follow(steps)
                yield from self._jump(command, True)
            case commands.Finish() if self.can_finish:
                yield from self._step(self.game.finish)
            case commands.SendAllHome() if next_home_move(self.position, safe_only=False):
                yield from self._step(self.game.send_all_home)
            case commands.AskHint() if self.aim and not self.hint:
                yield from self._let_go()
                self.hint = self.aim
                yield events.HintReady(self.hint)
            case commands.AskHint() if not self.hint and self.waiting_for is not Want.HINT:
                yield from self._ask(Want.HINT)
            case commands.Rescue():
                yield from self._ask(Want.BLAME)
            case commands.Dismiss():
                self.dead_end = None
            case _:
                yield from super()._carry_out(command)

    def _ask(self, want: Want) -> Events:
        yield from self._let_go()
        if self.game.warns_of_help():
            yield events.HelpCosts()
            return
        if want is Want.BLAME:  # A hint costs only once it has something to show.
            self.game.assist()
        self.waiting_for, self.dead_end = want, None
        yield events.Searching(want)

    def _take_hint(self, answer: Hint | Verdict) -> Event:
        self.waiting_for = Want.NOTHING
        if isinstance(answer, Hint):
            self.game.assist(hint=True)
            if self._settings().aim_first:
                self.aim = answer
                return events.AimReady(answer)
            self.hint = answer
            return events.HintReady(answer)
        lost = DeadEnd.OVER if self.game.is_dead_end else DEAD_ENDS[answer]
        self.dead_end = DeadEnd.TOO_FEW_CELLS if self.deal_is_lost else lost
        return events.NoHint(self.dead_end)

    def _take_blame(self, blame: Blame) -> Events:
        self.waiting_for = Want.NOTHING
        last = blame.last_winnable
        steps = None if last is None else len(self.game.history.line) - 1 - last
        if steps:
            yield from self._carry_out(commands.Undo(steps))
        yield events.Rescued(steps, blame.is_sure)
