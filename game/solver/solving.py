"""Solving a position, and shortening a line."""

from collections.abc import Generator, Iterable

from game.rules import Move, Position
from game.solver.answers import Budget, Effort, Solution, Verdict
from game.solver.beam import beam_search
from game.solver.lines import as_steps, play_out, settle
from game.solver.packed import Step, pack
from game.solver.search import search

STEP_SIZE = 150
"""Positions handled in a step, which is a little under a millisecond."""

_BEAM_WIDTHS = {Effort.ANY: (), Effort.NORMAL: (), Effort.SHORT: (20, 300)}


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
    start, moves = settle(position)
    if start.is_won:
        return Solution(Verdict.WON, tuple(moves), 0)
    verdict, steps = yield from search(pack(start), budget, step_size)
    if verdict is not Verdict.WON:
        return Solution(verdict, (), budget.spent - spent_before)
    line = yield from _polish(position, steps, budget, effort, step_size)
    return Solution(verdict, line, budget.spent - spent_before)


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
    return Solution(Verdict.WON, line, budget.spent - spent_before)


def _polish(
    position: Position, steps: list[Step], budget: Budget, effort: Effort, step_size: int
) -> Generator[None, None, tuple[Move, ...]]:
    for width in _BEAM_WIDTHS[effort]:
        start = pack(settle(position)[0])
        shorter = yield from beam_search(start, width, len(steps) - 1, budget, step_size)
        steps = shorter or steps
    return (yield from play_out(position, steps))
