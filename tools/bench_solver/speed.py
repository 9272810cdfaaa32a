"""Times the whole `solve` command."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import mean, median

from game.deals import deal
from game.solver import finish, solve
from tools.bench_solver.commands import Answer, fc_solve, ours, taking_turns

FIRST_DEALS = (*range(1, 32_000, 1000), 500_001)
_IMPOSSIBLE = 11982


@contextmanager
def _on_one_core() -> Iterator[None]:
    """The cores of a virtual machine drift apart, too. Linux only."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def against_fc_solve() -> bool:
    ratios, is_leaner = [], True
    for first in FIRST_DEALS:
        last = first + 999
        with _on_one_core():
            run, theirs = taking_turns(first, last)
        their_seconds = mean(each.cpu_seconds for each in theirs)
        their_nodes = int(re.findall(r"total_num_iters=(\d+)", theirs[0].output)[-1]) / 1000
        nodes = mean(answer["nodes"] for answer in run.answers)
        ratios.append(run.cpu_seconds / their_seconds)
        is_leaner &= nodes < their_nodes
        print(
            f"  {first}-{last}: {run.cpu_seconds:.2f} s of CPU against {their_seconds:.2f}"
            f" ({ratios[-1]:.1f} times), {nodes:.0f} nodes a deal against {their_nodes:.0f}",
            flush=True,
        )
    print(f"  median {median(ratios):.1f} times, least {min(ratios):.1f}, most {max(ratios):.1f}")
    return is_leaner and max(ratios) <= 20


def loss_against_fc_solve() -> bool:
    """On the one deal of the first 32,000 that cannot be won. Python's start is not counted."""
    ratios = []
    for _ in range(5):
        with _on_one_core():
            start = time.process_time()
            solution = finish(solve(deal(_IMPOSSIBLE)))
            seconds = time.process_time() - start
            ratios.append(seconds / fc_solve(_IMPOSSIBLE, _IMPOSSIBLE).cpu_seconds)
    print(f"  deal {_IMPOSSIBLE}: {solution.verdict} in {solution.nodes} nodes and {seconds:.2f} s")
    print(f"  median {median(ratios):.1f} times, least {min(ratios):.1f}, most {max(ratios):.1f}")
    return median(ratios) <= 5


def two_cores_against_one() -> bool:
    one, two = (ours("solve", "1-5000", jobs=jobs) for jobs in (1, 2))
    is_same = list(map(_untimed, one.answers)) == list(map(_untimed, two.answers))
    gain = one.seconds / two.seconds
    print(f"  deals 1-5000: {one.seconds:.1f} s with one job, {two.seconds:.1f} s with two")
    print(f"  {gain:.2f} times as fast, with {'the same' if is_same else 'DIFFERENT'} answers")
    return is_same and gain >= 1.7


def _untimed(answer: Answer) -> Answer:
    return answer | {"seconds": None}
