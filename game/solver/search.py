"""The complete search: best first, until it wins or has seen every position within reach."""

from collections.abc import Generator

from game.solver.answers import Budget, Verdict
from game.solver.frontier import Frontier, Trail, release
from game.solver.heuristic import TICKS, TUNED, Heuristic
from game.solver.packed import ALL_HOME, SEPARATOR, STEP_BITS, Step, successors

MOVE_COST = 6
TOLL = 24
_SHARDS = 256


def search(
    start: bytes, budget: Budget, step_size: int, heuristic: Heuristic = TUNED
) -> Generator[None, None, tuple[Verdict, list[Step]]]:
    seen: list[dict[bytes, None]] = [{} for _ in range(_SHARDS)]
    seen[hash(start) % _SHARDS][start] = None
    visits: dict[int, int] = {}
    frontier, trail = Frontier(TOLL, visits), Trail()
    assess, push, join = heuristic.assess, frontier.push, SEPARATOR.join

    def explore():
        key, number = start, 0
        work = 0
        while budget.spent < budget.limit:
            budget.spent += 1
            cost = trail.depths[number] * MOVE_COST
            parent = number << STEP_BITS
            for step, piles in successors(key):
                work += 1
                child = join(piles)
                shard = seen[hash(child) % _SHARDS]
                if child not in shard:
                    if piles[-1] == ALL_HOME:
                        return Verdict.WON, trail.steps_to(parent | step)
                    shard[child] = None
                    estimate, group = assess(piles)
                    push(child, cost + estimate, group, parent | step)
            entry = None
            while entry is None:
                if not frontier.size:
                    return Verdict.LOST, []
                work += 1
                if work >= step_size:
                    work = 0
                    yield
                entry = frontier.pop()
            key, link = entry
            number = trail.add(link)
        return Verdict.UNKNOWN, []

    outcome = yield from explore()
    yield from release([*frontier.buckets.values(), *seen, visits])
    return outcome
