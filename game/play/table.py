"""The table as plain logic: a command goes in, and events come out."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.cards import suit_of
from game.play import commands, events
from game.play.coaching.coach import Coach, Hint, Want
from game.play.coaching.verdicts import Blame
from game.play.commands import Command
from game.play.events import DeadEnd, Event
from game.play.game import Game
from game.play.places import PLACES, Run
from game.play.scheduler import Question
from game.play.settings import Settings
from game.play.taps import tapped_move
from game.rules import (
    FOUNDATIONS,
    Area,
    Move,
    Place,
    Position,
    Refusal,
    finishing_moves,
    fitting_size,
    is_idle,
    is_stuck,
    legal_targets,
    lift_refusal,
    refusal,
    run_length,
)
from game.solver import Verdict

DEAD_ENDS = {Verdict.LOST: DeadEnd.LOST, Verdict.UNKNOWN: DeadEnd.NO_WIN_FOUND}

Events = Iterator[Event]


def move_to(position: Position, run: Run, target: Place) -> Move:
    """What putting a run on a place means: the part that fits, or the card's own suit."""
    if target.area is Area.FOUNDATION:
        target = FOUNDATIONS[suit_of(position.pile(run.place)[-1])]
    elif target.area is Area.COLUMN and position.pile(target):
        fitting = Move(run.place, target, fitting_size(position, run.place, target))
        if refusal(position, fitting) is not Refusal.DOES_NOT_FIT:
            return fitting
    return Move(run.place, target, run.size)


@lru_cache(maxsize=1)  # Every frame of a drag asks.
def moves_of(position: Position, run: Run) -> tuple[Move, ...]:
    """Every legal way to put a run down."""
    moves = dict.fromkeys(move_to(position, run, place) for place in PLACES)
    return tuple(move for move in moves if refusal(position, move) is None)


@lru_cache(maxsize=16)  # Every frame of the switch's highlight asks.
def choices_of(position: Position, source: Place) -> tuple[Move, ...]:
    """The moves from a place that differ: home, onto cards, to one cell, to one empty column."""
    moves: dict[object, Move] = {}
    for size in range(run_length(position.pile(source)), 0, -1):
        for target in legal_targets(position, source, size):
            if not is_idle(position, move := Move(source, target, size)):
                moves.setdefault((target.area, position.pile(target), size), move)

    def order(move: Move) -> tuple[bool, bool, bool]:
        area = move.target.area
        return area is not Area.FOUNDATION, not position.pile(move.target), area is not Area.CELL

    return tuple(sorted(moves.values(), key=order))


class Table:
    """A game, with what is in the player's hand and what the coach has said about it.

    The game has saved itself before any event comes out, so nothing is shown and then lost.
    """

    def __init__(self, game: Game, settings: Callable[[], Settings]) -> None:
        self.game = game
        self.coach = Coach(game)
        self.held: Run | None = None
        self.inspected: Run | None = None
        self._settings = settings
        self.dead_end: DeadEnd | None = None
        self._has_told_cost = self._has_told_of_deal = False
        self._arrive()

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def deal_is_lost(self) -> bool:
        return self.coach.cells_needed().is_lost

    def do(self, command: Command) -> list[Event]:
        if self.game.is_over:
            return []
        return [*self._carry_out(command), *self.collect()]

    def question(self) -> Question | None:
        """What the coach should think about next."""
        if self.game.is_over:
            return None
        light = Want.LIGHT if self._settings().light else Want.NOTHING
        return self.coach.question(self.waiting_for | light | Want.GRADE)

    def collect(self) -> list[Event]:
        """Act on any answer that the coach has found."""
        if self._settings().light and self.game.started:
            self.game.assist()
        if not self._has_told_of_deal and self.deal_is_lost:
            self._has_told_of_deal, self.dead_end = True, DeadEnd.TOO_FEW_CELLS
        if self.waiting_for is Want.HINT and (answer := self.coach.hint(self.position)):
            return [self._take_hint(answer)]
        if self.waiting_for is Want.BLAME and (blame := self.coach.blame()):
            return list(self._take_blame(blame))
        return []

    def _arrive(self) -> None:
        """What was said of the last position does not hold for this one."""
        self.hint: Hint | None = None
        self.aim: Hint | None = None
        self.waiting_for = Want.NOTHING
        self.dead_end = DeadEnd.STUCK if is_stuck(self.position) else None
        self.can_finish = bool(finishing_moves(self.position))

    def _carry_out(self, command: Command) -> Events:
        match command:
            case commands.Tap(run):
                yield from self._tap(run)
            case commands.PickUp(run):
                yield from self._pick_up(run)
            case commands.PutDown(place) if self.held and self.held.place != place:
                yield from self._attempt(move_to(self.position, self.held, place))
            case commands.PutDown() if self.held:
                yield from self._let_go()
                yield events.PutBack()
            case commands.MakeMove(move):
                yield from self._attempt(move)
            case commands.Inspect(run):
                self.inspected = run
            case commands.LetGo():
                yield from self._let_go()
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
            case commands.AskHint() if self.hint:
                yield from self._attempt(self.hint.move)
            case commands.AskHint() if self.aim:
                yield from self._let_go()
                self.hint = self.aim
                yield events.HintReady(self.hint)
            case commands.AskHint() if self.waiting_for is not Want.HINT:
                yield from self._ask(Want.HINT)
            case commands.Rescue():
                yield from self._ask(Want.BLAME)
            case commands.Dismiss():
                self.dead_end = None

    def _let_go(self) -> Events:
        if self.held or self.inspected:
            self.held = self.inspected = None
            yield events.Released()

    def _pick_up(self, run: Run) -> Events:
        if reason := lift_refusal(self.position, *run):
            yield from self._refuse(run, reason)
        else:
            self.held, self.inspected = run, None
            yield events.PickedUp(run)

    def _tap(self, run: Run) -> Events:
        move = tapped_move(self.position, run, careful=self._settings().tap == "careful")
        return self._refuse(run, move) if isinstance(move, Refusal) else self._attempt(move)

    def _attempt(self, move: Move) -> Events:
        if reason := refusal(self.position, move):
            return self._refuse(Run(move.source, move.size), reason, move.target)
        is_hinted = self.hint is not None and self.hint.move == move
        return self._step(lambda: self.game.play(move, is_hinted=is_hinted))

    def _refuse(self, run: Run, reason: Refusal, target: Place | None = None) -> Events:
        yield from self._let_go()
        yield events.Refused(self.position, run, reason, target)

    def _step(self, take: Callable[[], object]) -> Events:
        before = self.position
        take()
        self._arrive()
        yield from self._let_go()
        yield events.Moved(before, self.game.history.now.moves)
        if self.position.is_won:
            yield events.Won()

    def _jump(self, command: Command, happened: bool) -> Events:
        yield from self._let_go()
        if happened:
            self._arrive()
        yield events.Jumped(command, self.position) if happened else events.NothingToDo(command)

    def _ask(self, want: Want) -> Events:
        yield from self._let_go()
        if not (self._has_told_cost or self._settings().knows_help_cost or self.game.assisted):
            self._has_told_cost = True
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
        self.dead_end = DeadEnd.TOO_FEW_CELLS if self.deal_is_lost else DEAD_ENDS[answer]
        return events.NoHint(self.dead_end)

    def _take_blame(self, blame: Blame) -> Events:
        self.waiting_for = Want.NOTHING
        last = blame.last_winnable
        steps = None if last is None else len(self.game.history.line) - 1 - last
        if steps:
            yield from self._carry_out(commands.Undo(steps))
        yield events.Rescued(steps, blame.is_sure)
