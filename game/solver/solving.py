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

_BEAM_WIDTHS = {Effort.ANY: (), Effort.NORMAL: (12,), Effort.SHORT: (20, 300)}

# Shortening costs several times as much as solving, so normal effort spends it on long lines only.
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
    verdict, steps = yield from decide(pack(settled(position)), CAREFUL, budget, step_size)
    if verdict is not Verdict.WON:
        return Solution(verdict, (), budget.spent - spent_before)
    if effort is Effort.NORMAL and len(steps) <= _USUAL_LENGTH:
        effort = Effort.ANY
    line, positions = yield from _polish(position, steps, budget, effort, step_size)
    return Solution(Verdict.WON, line, budget.spent - spent_before, positions)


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
    line, positions = yield from _polish(position, steps, budget, effort, step_size)
    return Solution(Verdict.WON, line, budget.spent - spent_before, positions)


def _polish(
    position: Position, steps: list[Step], budget: Budget, effort: Effort, step_size: int
) -> Generator[None, None, tuple[tuple[Move, ...], tuple[Position, ...]]]:
    for width in _BEAM_WIDTHS[effort]:
        tree = Tree(pack(settled(position)), BOLD)
        shorter = yield from beam(tree, width, len(steps) - 1, budget, step_size)
        yield from tree.release()
        steps = shorter or steps
    positions: list[Position] = []
    moves = yield from play_out(position, steps, positions)
    return moves, tuple(positions)
