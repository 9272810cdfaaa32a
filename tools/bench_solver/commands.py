"""Runs the real commands, ours and Freecell Solver's, and times them."""

import json
import resource
import shutil
import signal
import subprocess
import sys
import time
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from game import rules
from game.deals import deal
from game.notation import parse_line

Answer = dict[str, Any]

_TURN_SECONDS = 0.25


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


def _our_command(command: str, *arguments: object, jobs: int = 1) -> list[str]:
    words = (sys.executable, "-m", "game", command, *arguments, "--jobs", jobs, "--json")
    return list(map(str, words))


def ours(command: str, *arguments: object, jobs: int = 1) -> Run:
    return _run(*_our_command(command, *arguments, jobs=jobs))


def fc_solve(first: int, last: int) -> Run:
    """Freecell Solver's fast preset over a range of deals, in one process."""
    program = "freecell-solver-range-parallel-solve"
    if not shutil.which(program):
        sys.exit(f"{program} is missing: it comes with Freecell Solver")
    return _run(program, first, last, last, "-l", "lg")  # It reports at multiples of the third.


def taking_turns(first: int, last: int) -> tuple[Run, list[Run]]:
    """Our `solve`, paused every quarter of a second for a whole run of Freecell Solver.

    A shared machine's speed drifts from second to second, and this way both meet the same drift.
    """
    theirs, cpu_start = [], _children_cpu()
    with TemporaryFile("w+") as output:
        command = _our_command("solve", f"{first}-{last}")
        with subprocess.Popen(command, stdout=output) as process:
            while process.poll() is None:
                process.send_signal(signal.SIGSTOP)
                try:
                    theirs.append(fc_solve(first, last))
                finally:
                    process.send_signal(signal.SIGCONT)
                time.sleep(_TURN_SECONDS)
        if process.returncode:
            sys.exit(f"solve {first}-{last} ended with status {process.returncode}")
        output.seek(0)
        seconds = _children_cpu() - cpu_start - sum(run.cpu_seconds for run in theirs)
        return Run(output.read(), seconds, seconds), theirs


def replays(answer: Answer) -> bool:
    """Whether the printed line wins, in the printed number of moves."""
    position = deal(answer["deal"])
    moves = parse_line(position, answer["moves"])
    is_won = rules.replay(position, moves).is_won
    return is_won and rules.line_length(position, moves) == answer["length"]
