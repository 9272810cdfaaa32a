"""The solver as a teacher: hints, the light, the losing move, and the cells a deal needs."""

from enum import Flag, auto
from functools import partial
from typing import NamedTuple

from game.play.coaching.bisection import QUICK_SEARCH_NODES, next_probe
from game.play.coaching.reasons import PLAYED_WITHIN, Reason, reason_for
from game.play.coaching.verdicts import Blame, Verdicts
from game.play.game import Game
from game.play.history import Step
from game.play.scheduler import Question, Steps
from game.rules import USUAL_CELLS, Move, Position, settled
from game.solver import Budget, Effort, Grade, Verdict, grade, shorten, solve

POLISHING_NODES = 1_500
# As for the dailies, so that every par is about as hard to reach.
PAR_BEAM_WIDTH = 60
# Choosing a probe is one step of a frame's thinking, however long the game.
WIDEST_PROBED_GAP = 256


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


class CellsNeeded(NamedTuple):
    """What is known so far of the fewest cells that win a deal."""

    exactly: int | None
    at_most: int | None
    is_lost: bool
    is_final: bool


class _Survey(NamedTuple):
    """What is known along the line that ends at a step, and what to ask to know more."""

    step: Step
    blame: Blame
    probe: Question | None


class Coach:
    """Answers are None until `question` has been worked on for long enough."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._known = Verdicts()
        self._survey: _Survey | None = None
        self._par_line_read = game.setup.entry is None
        self._tried_quickly: set[Position] = set()
        self._wins_with: int | None = None
        self._has_sought_par = game.par is not None
        self._is_graded = game.cells is not None
        if (game.cells or 0) > game.setup.cells:
            self._known.note_failure(self._deal, Verdict.LOST)

    def light(self) -> Verdict | None:
        """Whether the position now can still be won."""
        return self._known.verdict(self.game.history.now.settled)

    def hint(self, position: Position) -> Hint | Verdict | None:
        """The next move of a winning line, or the verdict that explains why there is none."""
        at_rest = settled(position)
        if self._known.has_advice(at_rest):
            line = self._known.line_from(position, PLAYED_WITHIN)
            return Hint(line[0], reason_for(position, line)) if line else Verdict.WON
        verdict = self._known.verdict(at_rest)
        is_final = verdict is Verdict.LOST or (verdict is Verdict.UNKNOWN and self._surveyed)
        return verdict if is_final else None

    def blame(self) -> Blame | None:
        """Where the game was lost, along the line since the last Reset."""
        survey = self._surveyed
        return survey.blame if survey and survey.probe is None else None

    def cells_needed(self) -> CellsNeeded:
        is_lost = self._known.verdict(self._deal) is Verdict.LOST
        return CellsNeeded(self.game.cells, self._wins_with, is_lost, self._is_graded)

    def question(self, wants: Want, hint_at: Position | None = None) -> Question | None:
        """What to think about next. A hint is for the position now, unless another is given."""
        now, survey = self.game.history.now, self._surveyed
        if not self._par_line_read:
            return Question((self, "par"), self._read_par_line)
        if survey is None:
            return Question((self, "survey", id(now)), self._survey_line)
        # A hint needs the light's answer too, so that search is never started over.
        if Want.LIGHT in wants and self.light() is None:
            return self._search(now.settled)
        if Want.HINT in wants and (question := self._for_hint(settled(hint_at or now.position))):
            return question
        if Want.BLAME in wants and survey.probe:
            return survey.probe
        if Want.GRADE in wants and not self._is_graded:
            return Question((self, "grade"), self._find_grade, keeps_its_place=True)
        if Want.GRADE in wants and not (self._has_sought_par or self.cells_needed().is_lost):
            return Question((self, "find par"), self._find_par, keeps_its_place=True)
        return None

    @property
    def _deal(self) -> Position:
        return self.game.history.steps[0].settled

    @property
    def _surveyed(self) -> _Survey | None:
        survey = self._survey
        return survey if survey and survey.step is self.game.history.now else None

    def _for_hint(self, position: Position) -> Question | None:
        verdict = self._known.verdict(position)
        if self._known.has_advice(position) or verdict in (Verdict.LOST, Verdict.UNKNOWN):
            return None
        if verdict is None and position in self._tried_quickly:
            return self._search(position)
        return Question(
            (self, "hint", position), partial(self._advise, position), QUICK_SEARCH_NODES
        )

    def _search(self, position: Position) -> Question:
        return Question((self, "search", position), partial(self._decide, position, False))

    def _quick_search(self, position: Position) -> Question:
        search = partial(self._decide, position, True)
        return Question((self, "quick", position), search, QUICK_SEARCH_NODES)

    def _decide(self, position: Position, is_quick: bool, budget: Budget) -> Steps:
        yield from self._known.borrow(position)
        if self._known.verdict(position) is Verdict.WON:
            self._survey = None
            return
        solution = yield from solve(position, budget, Effort.ANY)
        if solution.verdict is Verdict.WON:
            yield from self._known.learn_win(position, solution.moves)
            self._survey = None
        elif budget.limit:
            self._note_failure(position, solution.verdict, is_quick)

    def _advise(self, position: Position, budget: Budget) -> Steps:
        yield from self._known.borrow(position)
        if self._known.has_advice(position):
            self._survey = None
            return
        # A fresh search comes first, because what else is known depends on the frame rate.
        found = yield from solve(position, budget, Effort.ANY)
        moves = list(found.moves)
        if not moves and self._known.verdict(position) is Verdict.WON:
            for turn in self._known.winning_turns(position):
                moves += turn
                yield
        if moves and budget.limit:
            budget.limit = budget.spent + POLISHING_NODES
            found = yield from shorten(position, moves, budget)
        if not budget.limit:  # Cancelled: a line would be half polished, a failure prove nothing.
            return
        if moves:
            yield from self._known.learn_advice(position, found.moves)
            self._survey = None
        else:
            self._note_failure(position, found.verdict, is_quick=True)

    def _note_failure(self, position: Position, verdict: Verdict, is_quick: bool) -> None:
        self._tried_quickly.add(position)
        if verdict is Verdict.LOST or not is_quick:
            self._known.note_failure(position, verdict)
        self._survey = None

    def _survey_line(self, budget: Budget) -> Steps:
        line = self.game.history.line
        for blame in self._known.survey(line):
            if not budget.limit:
                return
            if blame is None:
                yield
            else:
                self._survey = _Survey(line[-1], blame, self._next_probe(line, blame))

    def _next_probe(self, line: list[Step], blame: Blame) -> Question | None:
        first = 0 if blame.last_winnable is None else blame.last_winnable + 1
        gap = [step.settled for step in line[first : blame.first_lost][:WIDEST_PROBED_GAP]]
        ends_line = first + len(gap) == len(line)
        probe = next_probe(gap, self._tried_quickly, self._known.verdict, ends_line=ends_line)
        return probe and (self._quick_search if probe.is_quick else self._search)(probe.position)

    def _read_par_line(self, _budget: Budget) -> Steps:
        setup = self.game.setup
        if setup.entry:
            yield from self._known.learn_advice(
                setup.start, setup.entry.lazy_moves_with(setup.cells)
            )
        self._par_line_read = True

    def _find_grade(self, budget: Budget) -> Steps:
        steps = grade(self.game.setup.start, budget)
        try:
            while True:
                self._note_win_with(next(steps))
                yield
        except StopIteration as stop:
            found: Grade = stop.value
        self._note_win_with(found.at_most)
        if found.at_least > self.game.setup.cells:
            self._note_failure(self._deal, Verdict.LOST, is_quick=False)
        if budget.limit:
            self._is_graded, self.game.cells = True, found.min_cells

    def _find_par(self, budget: Budget) -> Steps:
        start = self.game.setup.start
        found = yield from solve(start, budget)
        if found.verdict is Verdict.WON:
            found = yield from shorten(start, found.moves, budget, PAR_BEAM_WIDTH)
        if budget.limit:
            self._has_sought_par = True
            if found.length:
                self.game.learn_par(found.length)
            elif found.verdict is Verdict.LOST:
                self._note_failure(self._deal, Verdict.LOST, is_quick=False)

    def _note_win_with(self, cells: int | None) -> None:
        if cells is not None and cells <= (self._wins_with or USUAL_CELLS):
            self._wins_with = cells
