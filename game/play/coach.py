"""The solver as a teacher: hints, the light, the losing move, and the cells a deal needs."""

from enum import Flag, auto
from functools import partial
from typing import NamedTuple

from game.play.game import Game
from game.play.history import Step, settled
from game.play.knowledge import Blame, Knowledge
from game.play.reasons import PLAYED_WITHIN, Reason, reason_for
from game.play.scheduler import Question, Steps
from game.play.words import counted
from game.rules import Move, Position
from game.solver import Budget, Effort, Grade, Verdict, grade, shorten, solve

# One search of a position and one grading can be alive together, within the game's memory.
POSITION_NODES = 150_000
GRADING_NODES = 150_000
POLISHING_NODES = 1_000
PLAYERS_CELLS = 4


class Want(Flag):
    """What a screen is waiting for, the most urgent first."""

    NOTHING = 0
    HINT = auto()
    LIGHT = auto()
    BLAME = auto()
    GRADE = auto()


class Hint(NamedTuple):
    move: Move
    reason: Reason


class Coach:
    """Answers are None until `question` has been worked on for long enough."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._known = Knowledge()
        self._followed: Step | None = None
        self._line: list[Position] = []
        self._par_line_read = game.puzzle.entry is None
        self._no_hint: set[Position] = set()
        self._wins_with: int | None = None
        self._grade: Grade | None = None

    def light(self) -> Verdict | None:
        """Whether the position now can still be won."""
        return self._known.verdict(self._follow()[-1])

    def hint(self, position: Position) -> Hint | Verdict | None:
        """The next move of a winning line, or the verdict that explains why there is none."""
        self._follow()
        at_rest = settled(position)
        if self._known.has_line(at_rest):
            line = self._known.line_from(position, PLAYED_WITHIN)
            return Hint(line[0], reason_for(position, line)) if line else Verdict.WON
        if self._known.verdict(at_rest) is Verdict.LOST:
            return Verdict.LOST
        return Verdict.UNKNOWN if at_rest in self._no_hint else None

    def blame(self) -> Blame | None:
        """Where the game was lost, along the line since the last Reset."""
        line = self._follow()
        return None if self._known.next_probe(line) else self._known.blame(line)

    def cells_text(self) -> str:
        needed = self.game.cells
        if needed is not None and needed <= PLAYERS_CELLS:
            return f"Needs {counted(needed, 'cell')}" if needed else "Needs no cells"
        if needed is not None:
            return f"Cannot be won: needs {needed} cells"
        if self._known.verdict(self.game.history.steps[0].settled) is Verdict.LOST:
            return "Cannot be won"
        if self._wins_with is not None:
            return f"Can be won with {counted(self._wins_with, 'cell')} or fewer"
        return "Cells needed: not known" if self._grade else "Counting cells…"

    def question(self, wants: Want, hint_at: Position | None = None) -> Question | None:
        """What to think about next. A hint is for the position now, unless another is given."""
        line = self._follow()
        if not self._par_line_read:
            return Question((self, "par"), self._read_par_line, max_nodes=1)
        if Want.HINT in wants and self.hint(hint_at or self.game.position) is None:
            return self._search(settled(hint_at) if hint_at else line[-1], for_hints=True)
        if Want.LIGHT in wants and self.light() is None:
            return self._search(line[-1], for_hints=False)
        if Want.BLAME in wants and (probe := self._known.next_probe(line)):
            return self._search(probe, for_hints=False)
        if Want.GRADE in wants and self.game.cells is None and self._grade is None:
            return Question((self, "grade"), self._find_grade, GRADING_NODES, keeps_its_place=True)
        return None

    def _follow(self) -> list[Position]:
        history = self.game.history
        if history.now is not self._followed:
            self._followed = history.now
            self._line = [step.settled for step in history.line]
            self._known.spread(self._line)
        return self._line

    def _search(self, position: Position, *, for_hints: bool) -> Question:
        search = partial(self._decide, position, for_hints)
        return Question((self, position, for_hints), search, POSITION_NODES)

    def _decide(self, position: Position, for_hints: bool, budget: Budget) -> Steps:
        # Hints never borrow the light's lines: which of those exist depends on the frame rate.
        solution = yield from solve(position, budget, Effort.NORMAL if for_hints else Effort.ANY)
        if for_hints and solution.verdict is Verdict.WON and budget.limit:
            budget.limit = budget.spent + POLISHING_NODES
            solution = yield from shorten(position, solution.moves, budget, Effort.SHORT)
        if not budget.limit:  # Cancelled, so it proves nothing about the budget.
            return
        self._known.make_room()
        yield from self._known.learn_line(position, solution.moves, for_hints=for_hints)
        self._known.note(position, solution.verdict)
        if for_hints and solution.verdict is Verdict.UNKNOWN:
            self._no_hint.add(position)
        self._known.spread(self._line)

    def _read_par_line(self, _budget: Budget) -> Steps:
        puzzle = self.game.puzzle
        if puzzle.entry:
            moves = puzzle.entry.par_moves()
            yield
            yield from self._known.learn_line(puzzle.start, moves, for_hints=True)
        self._par_line_read = True

    def _find_grade(self, budget: Budget) -> Steps:
        start = self.game.puzzle.start
        steps = grade(start, budget)
        try:
            while True:
                cells = next(steps)
                if cells is not None and cells <= PLAYERS_CELLS:
                    self._wins_with = cells
                yield
        except StopIteration as stop:
            found: Grade = stop.value
        if not budget.limit:
            return
        self._grade = found
        self.game.cells = found.min_cells
        if found.at_least > PLAYERS_CELLS:
            self._known.note(settled(start), Verdict.LOST)
            self._known.spread(self._line)
        elif found.at_most is not None and found.at_most <= PLAYERS_CELLS:
            self._wins_with = found.at_most
