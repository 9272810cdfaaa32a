"""The table as plain logic: a command goes in, and events come out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache

from game.cards import suit_of
from game.play import commands, events
from game.play.coaching.coach import Hint, Want
from game.play.commands import Command
from game.play.events import DeadEnd, Event
from game.play.history import History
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
    fitting_size,
    is_idle,
    legal_targets,
    lift_refusal,
    next_home_move,
    refusal,
    run_length,
)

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


class Table(ABC):
    """Cards to move, with what is in the player's hand. A game and an exercise are played on it."""

    # Whether a hint may say what its move is for.
    gives_reasons = True

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self.held: Run | None = None
        self.inspected: Run | None = None
        self._settings = settings
        self._arrive()

    @property
    @abstractmethod
    def history(self) -> History: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def question(self) -> Question | None:
        """What the solver should think about next."""

    @abstractmethod
    def collect(self) -> list[Event]:
        """Act on any answer that the solver has found."""

    @abstractmethod
    def _play(self, move: Move) -> None: ...

    @property
    def position(self) -> Position:
        return self.history.position

    def can(self, command: Command) -> bool:
        """Whether a button for it would do anything."""
        history = self.history
        possible: dict[type[Command], bool] = {
            commands.Undo: history.can_undo,
            commands.Redo: history.can_redo,
            commands.Reset: not history.now.is_reset,
        }
        return not self.is_over and possible.get(type(command), True)

    def do(self, command: Command) -> list[Event]:
        return [] if self.is_over else [*self._carry_out(command), *self.collect()]

    def _arrive(self) -> None:
        """What was said of the last position does not hold for this one."""
        self.hint: Hint | None = None
        self.aim: Hint | None = None
        self.waiting_for = Want.NOTHING
        self.dead_end: DeadEnd | None = None
        self.can_finish = False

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
            case commands.SendAllHome() if home := next_home_move(self.position, safe_only=False):
                yield from self._carry_out(commands.MakeMove(home))
            case commands.SendAllHome():
                yield from self._jump(command, False)
            case commands.Inspect(run):
                self.inspected = run
            case commands.LetGo():
                yield from self._let_go()
            case commands.AskHint() if self.hint:
                yield from self._attempt(self.hint.move)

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
        return self._step(lambda: self._play(move))

    def _refuse(self, run: Run, reason: Refusal, target: Place | None = None) -> Events:
        yield from self._let_go()
        yield events.Refused(self.position, run, reason, target)

    def _step(self, take: Callable[[], object]) -> Events:
        before = self.position
        take()
        self._arrive()
        yield from self._let_go()
        yield events.Moved(before, self.history.now.moves)
        if self.position.is_won:
            yield events.Won()

    def _jump(self, command: Command, happened: bool) -> Events:
        yield from self._let_go()
        if happened:
            self._arrive()
        yield events.Jumped(command, self.position) if happened else events.NothingToDo(command)
