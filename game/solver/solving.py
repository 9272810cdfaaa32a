"""Solving a position, and shortening a line."""

from collections.abc import Generator, Iterable

from game.rules import Move, Position, settled
from game.solver.answers import Budget, Effort, Solution, Verdict
from game.solver.lines import as_steps, play_out
from game.solver.packed import Step, pack
from game.solver.search import BOLD, CAREFUL, beam, decide
from game.solver.tree import Tree

STEP_SIZE = 15
"""Moves tried in a step, which then takes up to about a millisecond."""

Solving = Generator[None, None, Solution]

_BEAM_WIDTHS = {Effort.ANY: (), Effort.NORMAL: (12,), Effort.SHORT: (20, 300)}

# Shortening costs several times as much as solving, so normal effort spends it on long lines only.
_USUAL_LENGTH = 64


def solve(
    position: Position,
    budget: Budget | None = None,
    effort: Effort = Effort.NORMAL,
    *,
    step_size: int = STEP_SIZE,
) -> Solving:
    """Win the position with the cells it has, prove it lost, or run out of budget."""
    job = _Job(position, budget or Budget(), step_size)
    verdict, steps = yield from decide(job.start, CAREFUL, job.budget, step_size)
    if verdict is not Verdict.WON:
        return Solution(verdict, (), job.nodes)
    is_short_enough = effort is Effort.NORMAL and len(steps) <= _USUAL_LENGTH
    return (yield from job.polish(steps, () if is_short_enough else _BEAM_WIDTHS[effort]))


def shorten(
    position: Position,
    moves: Iterable[Move],
    budget: Budget | None = None,
    effort: Effort | int = Effort.NORMAL,
    *,
    step_size: int = STEP_SIZE,
) -> Solving:
    """A win that takes no more of a player's moves than the given one.

    An effort that is a number is the width of one beam.
    """
    job = _Job(position, budget or Budget(), step_size)
    steps = yield from as_steps(position, moves)
    return (
        yield from job.polish(steps, [effort] if isinstance(effort, int) else _BEAM_WIDTHS[effort])
    )


class _Job:
    def __init__(self, position: Position, budget: Budget, step_size: int) -> None:
        self._position, self.budget, self._step_size = position, budget, step_size
        self.start = pack(settled(position))
        self._spent_before = budget.spent

    @property
    def nodes(self) -> int:
        return self.budget.spent - self._spent_before

    def polish(self, steps: list[Step], widths: Iterable[int]) -> Solving:
        """Shorten a win by a beam of each width, and replay it through the rules."""
        for width in widths:
            tree = Tree(self.start, BOLD)
            shorter = yield from beam(tree, width, len(steps) - 1, self.budget, self._step_size)
            yield from tree.release()
            steps = shorter or steps
        moves, positions = yield from play_out(self._position, steps)
        return Solution(Verdict.WON, moves, self.nodes, positions, len(steps))
