"""The fewest free cells that win a position, proved both ways."""

from collections.abc import Generator

from game.rules import CELLS, USUAL_CELLS, Move, Position, with_cells
from game.solver.answers import Budget, Effort, Grade, Solution, Verdict
from game.solver.solving import solve


def grade(position: Position, budget: Budget | None = None) -> Generator[int | None, None, Grade]:
    """Each step yields the fewest cells known to win so far."""
    budget = budget or Budget()
    spent_before = budget.spent
    at_least = len(position.cells) - position.empty_cells
    at_most: int | None = None
    moves: tuple[Move, ...] = ()
    cells = max(at_least, USUAL_CELLS)
    while at_least <= cells <= len(CELLS):
        solution = yield from _attempt(with_cells(position, cells), budget, at_most)
        if solution.verdict is Verdict.UNKNOWN:
            break
        if solution.verdict is Verdict.WON:
            at_most, moves = cells, solution.moves
            cells -= 1
        elif at_most is None:
            at_least = cells = cells + 1
        else:
            at_least = at_most
    min_cells = at_most if at_most == at_least else None
    return Grade(min_cells, budget.spent - spent_before, moves, at_most, at_least)


def _attempt(
    position: Position, budget: Budget, known: int | None
) -> Generator[int | None, None, Solution]:
    steps = solve(position, budget, Effort.ANY)
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            solution: Solution = stop.value
            return solution
        yield known
