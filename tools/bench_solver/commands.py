"""Runs the real commands, ours and Freecell Solver's, and times them."""

import json
import resource
import shutil
import subprocess
import sys
import time
from typing import Any, NamedTuple

from game import rules
from game.deals import deal
from game.notation import parse_line

Answer = dict[str, Any]


class Run(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float

    @property
    def answers(self) -> list[Answer]:
        return [json.loads(line) for line in self.output.splitlines()]


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _run(*command: object) -> Run:
    start, cpu_start = time.perf_counter(), _children_cpu()
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode not in (0, 3):  # 3 only says that some verdict is "unknown".
        sys.exit(f"{command[0]} failed: {done.stderr.strip()}")
    return Run(done.stdout, time.perf_counter() - start, _children_cpu() - cpu_start)


def ours(command: str, *arguments: object, jobs: int = 1) -> Run:
    return _run(sys.executable, "-m", "game", command, *arguments, "--jobs", jobs, "--json")


def fc_solve(first: int, last: int) -> Run:
    """Freecell Solver's fast preset over a range of deals, in one process."""
    program = "freecell-solver-range-parallel-solve"
    if not shutil.which(program):
        sys.exit(f"{program} is missing: it comes with Freecell Solver")
    return _run(program, first, last, last, "-l", "lg")  # It reports at multiples of the third.


def replays(answer: Answer) -> bool:
    """Whether the printed line wins, in the printed number of moves."""
    position = deal(answer["deal"])
    moves = parse_line(position, answer["moves"])
    is_won = rules.replay(position, moves).is_won
    return is_won and rules.line_length(position, moves) == answer["length"]
