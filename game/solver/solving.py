"""Solving a position, and shortening a line."""

from collections.abc import Generator, Iterable

from game.rules import Move, Position
from game.solver.answers import Budget, Effort, Solution, Verdict
from game.solver.lines import Line, as_steps, play_out, settle
from game.solver.packed import Step, pack
from game.solver.search import BOLD, CAREFUL, beam, best_first
from game.solver.tree import Tree

STEP_SIZE = 15
"""Moves tried in a step, which then takes up to about a millisecond."""

_BEAM_WIDTHS = {Effort.ANY: (), Effort.NORMAL: (12,), Effort.SHORT: (20, 300)}

# A usual first line is within about ten moves of the shortest, and takes a tenth of the time.
_USUAL_LENGTH = 64


def solve(
    position: Position,
    budget: Budget | None = None,
    effort: Effort = Effort.NORMAL,
    *,
    step_size: int = STEP_SIZE,
) -> Generator[None, None, Solution]:
    """Win the position with the cells it has, prove it lost, or run out of budget."""
    budget = budget or Budget()
    spent_before = budget.spent
    tree = Tree(pack(settle(position)), CAREFUL)
    verdict, steps = yield from best_first(tree, budget, step_size)
    yield from tree.release()
    if verdict is not Verdict.WON:
        return Solution(verdict, (), budget.spent - spent_before)
    if effort is Effort.NORMAL and len(steps) <= _USUAL_LENGTH:
        effort = Effort.ANY
    line = yield from _polish(position, steps, budget, effort, step_size)
    return _won(line, budget.spent - spent_before)


def shorten(
    position: Position,
    moves: Iterable[Move],
    budget: Budget | None = None,
    effort: Effort = Effort.NORMAL,
    *,
    step_size: int = STEP_SIZE,
) -> Generator[None, None, Solution]:
    """A win that takes no more of a player's moves than the given one."""
    budget = budget or Budget()
    spent_before = budget.spent
    steps = yield from as_steps(position, moves)
    line = yield from _polish(position, steps, budget, effort, step_size)
    return _won(line, budget.spent - spent_before)


def _polish(
    position: Position, steps: list[Step], budget: Budget, effort: Effort, step_size: int
) -> Generator[None, None, Line]:
    for width in _BEAM_WIDTHS[effort]:
        tree = Tree(pack(settle(position)), BOLD)
        shorter = yield from beam(tree, width, len(steps) - 1, budget, step_size)
        yield from tree.release()
        steps = shorter or steps
    return (yield from play_out(position, steps))


def _won(line: Line, nodes: int) -> Solution:
    positions, moves = zip(*line, strict=True) if line else ((), ())
    return Solution(Verdict.WON, moves, nodes, positions)
