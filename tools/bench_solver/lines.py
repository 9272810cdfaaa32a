"""Measures how short the lines are, and what it takes to prove one shortest."""

import time
from functools import cache
from statistics import mean, median

from game.deals import deal
from game.rules import is_free, line_length
from game.solver import Budget, Effort, Solution, finish, shortest, solve

DEALS = range(1, 101)
# The lengths of the lines at freecellgamesolutions.com, counted by our rules.
_PUBLISHED = {10913: 19, 31465: 52}


@cache
def short_line(number: int) -> tuple[Solution, float]:
    """What `solve --short` finds, and its seconds of CPU."""
    start = time.process_time()
    return finish(solve(deal(number), effort=Effort.SHORT)), time.process_time() - start


def line_lengths() -> bool:
    usual = mean(line_length(deal(n), finish(solve(deal(n))).moves) for n in DEALS)
    lengths = {n: line_length(deal(n), short_line(n)[0].moves) for n in (*DEALS, *_PUBLISHED)}
    short, seconds = mean(lengths[n] for n in DEALS), [short_line(n)[1] for n in DEALS]
    print(f"  deals 1-100: mean length {usual:.2f}, and {short:.2f} with --short")
    print(f"  --short takes {mean(seconds):.2f} s of CPU a deal, {max(seconds):.2f} s at most")
    for number, published in _PUBLISHED.items():
        found = f"{lengths[number]} moves in {short_line(number)[1]:.1f} s"
        print(f"  deal {number}: {found}, against {published} published")
    matches_published = all(lengths[number] <= most for number, most in _PUBLISHED.items())
    return max(seconds) <= 2 and matches_published


def proofs_ten_moves_out() -> bool:
    """From the position that is ten moves from the end of each short line."""
    nodes = []
    for number in DEALS:
        line, _ = short_line(number)
        turns = zip(line.positions, line.moves, strict=True)
        position = [position for position, move in turns if not is_free(position, move)][-10]
        found = finish(shortest(position, Budget(100_000)))
        nodes += [found.nodes] if found.length == found.at_least else []
    print(f"  {len(nodes)} of {len(DEALS)} proved within 100,000 nodes")
    print(f"  nodes: median {median(nodes)}, most {max(nodes)}")
    return len(nodes) >= 0.95 * len(DEALS)
