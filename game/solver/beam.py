"""Looks for a short win: a beam search, which follows only the best few lines of each length."""

from collections.abc import Generator

from game.solver.answers import Budget
from game.solver.frontier import Frontier, Trail, release
from game.solver.heuristic import TICKS, TUNED, Heuristic
from game.solver.packed import ALL_HOME, SEPARATOR, STEP_BITS, Step, successors

_TOLL = TICKS // 2


def beam_search(
    start: bytes, width: int, longest: int, budget: Budget, step_size: int
) -> Generator[None, None, list[Step] | None]:
    """A win in at most `longest` steps, if the beam meets one. Finding none proves nothing."""
    trail = Trail()
    visits: dict[int, int] = {}
    expanded = {start: None}
    layer = {start: 0}
    work = 0
    for _ in range(longest):
        frontier = Frontier(_TOLL, visits)
        offered: dict[bytes, None] = {}
        for key, number in layer.items():
            if not budget.left:
                return None
            budget.spent += 1
            for step, piles in successors(key):
                work += 1
                link = number << STEP_BITS | step
                if piles[-1] == ALL_HOME:
                    return trail.steps_to(link)
                child = SEPARATOR.join(piles)
                if child not in offered and child not in expanded:
                    offered[child] = None
                    frontier.push(child, *TUNED.assess(piles), link)
            if work >= step_size:
                work = 0
                yield
        layer = {}
        while frontier.size and len(layer) < width:
            if entry := frontier.pop():
                key, link = entry
                layer[key] = trail.add(link)
                expanded[key] = None
            work += 1
            if work >= step_size:
                work = 0
                yield
    return None
