"""Times the whole `solve` command, and measures its lines."""

import re
from statistics import mean, median

from tools.bench_solver.commands import Answer, fc_solve, ours, replays

# The second range holds the one deal that must be proved lost.
FIRST_DEALS = (1, 11_001, 500_001)


def against_fc_solve() -> bool:
    """Freecell Solver runs twice before and twice after, so that a busy spell slows both."""
    is_met = True
    for first in FIRST_DEALS:
        last = first + 999
        theirs = [fc_solve(first, last) for _ in range(2)]
        run = ours("solve", f"{first}-{last}")
        theirs += [fc_solve(first, last) for _ in range(2)]
        their_seconds = median(each.cpu_seconds for each in theirs)
        their_nodes = int(re.findall(r"total_num_iters=(\d+)", theirs[0].output)[-1]) / 1000
        ratio, nodes = run.cpu_seconds / their_seconds, mean(a["nodes"] for a in run.answers)
        print(
            f"  {first}-{last}: {run.cpu_seconds:.2f} s of CPU against {their_seconds:.2f}"
            f" ({ratio:.1f} times), {nodes:.0f} nodes a deal against {their_nodes:.0f}"
        )
        is_met &= ratio <= 20 and nodes < their_nodes
    return is_met


def two_cores_against_one() -> bool:
    one, two = (ours("solve", "1-5000", jobs=jobs) for jobs in (1, 2))
    is_same = list(map(_untimed, one.answers)) == list(map(_untimed, two.answers))
    gain = one.seconds / two.seconds
    print(f"  deals 1-5000: {one.seconds:.1f} s with one job, {two.seconds:.1f} s with two")
    print(f"  {gain:.2f} times as fast, with {'the same' if is_same else 'DIFFERENT'} answers")
    return is_same and gain >= 1.7


def _untimed(answer: Answer) -> Answer:
    return answer | {"seconds": None}


def line_lengths() -> bool:
    is_met = True
    for flags, target in (([], 48), (["--short"], 38)):
        answers = ours("solve", "1-100", *flags).answers
        length, seconds = mean(a["length"] for a in answers), [a["seconds"] for a in answers]
        print(
            f"  {' '.join(['solve 1-100', *flags])}: mean length {length:.2f},"
            f" {mean(seconds):.3f} s a deal, {max(seconds):.2f} s at most"
        )
        is_met &= length <= target and max(seconds) <= 2 and all(map(replays, answers))
    return is_met
