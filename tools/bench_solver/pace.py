"""Measures what the game feels: the time of a step, the time to an answer, and memory."""

import random
import time
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from game.cards import ACE, SPADES, make_card
from game.deals import deal
from game.rules import Position
from game.solver import DEFAULT_MAX_NODES, Budget, Effort, Verdict, finish, grade, shortest, solve
from tools.measures import percentile, resident_bytes
from tools.players import player_positions

_MOST_MS = 4
_MOST_BYTES_A_NODE = 400
_MOST_MB = 500


def _endless() -> Position:
    """A deal without one of its aces: it cannot be won, and it is too open to be exhausted."""
    ace = make_card(ACE, SPADES)
    columns = tuple(tuple(card for card in column if card != ace) for column in deal(2).columns)
    return Position(columns)


def _timed(steps: Iterator[object]) -> Iterator[float]:
    """The milliseconds of CPU in each step, the last one too."""
    start = time.thread_time()
    for _ in steps:
        yield (time.thread_time() - start) * 1000
        start = time.thread_time()
    yield (time.thread_time() - start) * 1000


def _report_steps(name: str, times: Sequence[float]) -> bool:
    high = percentile(times, 99.9)
    print(
        f"  {name}: {len(times)} steps, median {percentile(times, 50):.2f} ms,"
        f" 99.9th percentile {high:.2f} ms, longest {max(times):.2f} ms"
    )
    return high <= _MOST_MS


def step_times() -> bool:
    jobs: dict[str, list[Iterator[object]]] = {
        "deals 1-300": [solve(deal(number)) for number in range(1, 301)],
        "deals 1-3, short": [solve(deal(number), effort=Effort.SHORT) for number in (1, 2, 3)],
        "deal 1, shortest": [shortest(deal(1), Budget(50_000))],
        "grade of 11982": [grade(deal(11982))],
        "150,000 nodes": [solve(_endless(), Budget(150_000))],
    }
    results = [
        _report_steps(name, list(chain(*map(_timed, searches)))) for name, searches in jobs.items()
    ]
    return all(results)


def largest_search() -> bool:
    """Ten times the default budget. A node is one stored position."""
    budget, before = Budget(10 * DEFAULT_MAX_NODES), resident_bytes()
    times = array("f")
    held: list[int] = []
    for milliseconds in _timed(solve(_endless(), budget)):
        times.append(milliseconds)
        if budget.spent >= (len(held) + 1) * DEFAULT_MAX_NODES:
            held.append(resident_bytes())
            print(f"  {budget.spent} nodes: {held[-1] / 1e6:.0f} MB in the process,", end=" ")
            print(f"{(held[-1] - before) / budget.spent:.0f} bytes a node", flush=True)
    print(f"  {resident_bytes() / 1e6:.0f} MB afterwards")
    is_smooth = _report_steps("searching and freeing", times)
    most = _MOST_BYTES_A_NODE * DEFAULT_MAX_NODES
    is_linear = all(size - before <= most * count for count, size in enumerate(held, 1))
    return is_smooth and is_linear and len(held) == 10 and held[0] < _MOST_MB * 1e6


def midgame_times() -> bool:
    """One position from each of 500 careless games."""
    verdicts: Counter[str] = Counter()
    seconds = []
    for number in range(1, 501):
        dice = random.Random(number)
        position = dice.choice(list(player_positions(deal(number), number, carelessness=0.7)))
        start = time.process_time()
        verdicts[finish(solve(position, effort=Effort.ANY)).verdict.value] += 1
        seconds.append(time.process_time() - start)
    usual, rare = percentile(seconds, 95), percentile(seconds, 99)
    print(
        f"  {dict(verdicts)}: 95% in {usual:.3f} s, 99% in {rare:.2f}, all in {max(seconds):.1f} s"
    )
    return usual <= 0.35 and rare <= 3.5 and not verdicts[Verdict.UNKNOWN]
