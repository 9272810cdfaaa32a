"""Measures the solver's lines and proofs against minimums that the compiled prover has proved."""

import os
from pathlib import Path
from statistics import mean

from game.deals import deal
from game.play.deals import catalog
from game.solver import Budget, finish, shortest
from tools.bench_solver.lines import DEALS, short_line
from tools.levels.journal import Journal

_JOURNAL = Path("build/minimum-journal.jsonl")
_MEMORY = 2 * 10**9
_LEVEL_NODES = 30_000


def short_against_minimum() -> bool:
    from tools.prover.rounds import Machine, results  # Here, as no other part needs numba.

    lengths = {number: short_line(number)[0].length or 0 for number in DEALS}
    found = dict(results(Journal(_JOURNAL), lengths, Machine(os.cpu_count() or 1, _MEMORY)))
    proved = [number for number, result in found.items() if result.is_proved(lengths[number])]
    short, least = mean(lengths[n] for n in proved), mean(found[n].at_least for n in proved)
    matched = sum(lengths[number] == found[number].at_least for number in proved)
    print(f"  {len(proved)} of {len(DEALS)} minimums proved, at a mean of {least:.2f} moves")
    print(f"  --short takes {short:.2f} on those, and finds the minimum on {matched}")
    print(f"  the mean over all is at least {mean(each.at_least for each in found.values()):.2f}")
    return short - least <= 0.3


def levels_proved_by_the_game() -> bool:
    proved = []
    for level in range(1, catalog.LEVEL_COUNT + 1):
        entry = catalog.level(level)
        found = finish(shortest(deal(entry.deal), Budget(_LEVEL_NODES)))
        if not (found.at_least or 0) <= entry.par <= (found.length or 0):
            print(f"  level {level}: {found.at_least} to {found.length}, but par is {entry.par}")
            return False
        proved += [level] * (found.at_least == found.length)
    print(f"  {len(proved)} levels proved within {_LEVEL_NODES:,} nodes: {proved}")
    return len(proved) >= 6
