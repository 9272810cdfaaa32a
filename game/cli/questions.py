"""What `solve` and `grade` share: which positions to answer for, and printing the answers."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from game.boards import read_board
from game.cli.arguments import UsageError, deal_range, whole_number
from game.cli.interrupts import ctrl_c_delayed
from game.deals import deal
from game.rules import Position
from game.solver import DEFAULT_MAX_NODES

SOME_UNKNOWN = 3
MOST_JOBS = 60  # Windows can wait on little more than 60 processes.

Answer = dict[str, Any]


class Query(NamedTuple):
    """How a command answers for a position, and how it puts that answer in words."""

    answer: Callable[[Position], Answer]
    describe: Callable[[Answer], str]


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def add_question_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "deals", nargs="*", type=deal_range, metavar="N|A-B", help="deals, or ranges of deals"
    )
    parser.add_argument("--board", metavar="FILE", help="a board's file, or - for standard input")
    parser.add_argument(
        "--max-nodes",
        type=partial(whole_number, noun="a budget", lowest=1, highest=10**12),
        default=DEFAULT_MAX_NODES,
        metavar="N",
        help='answer "unknown" after expanding N positions for a deal (default: %(default)s)',
    )
    parser.add_argument(
        "--jobs",
        type=partial(whole_number, noun="a number of processes", lowest=1, highest=MOST_JOBS),
        default=_cores(),
        metavar="N",
        help="how many processes to use (default: one a core)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _timed(query: Query, position: Position, number: int | None) -> Answer:
    start = time.perf_counter()
    answer = query.answer(position)
    return {"deal": number, **answer, "seconds": round(time.perf_counter() - start, 4)}


def _answer_deal(query: Query, number: int) -> Answer:
    return _timed(query, deal(number), number)


def _answer_deals(query: Query, numbers: Iterable[int], jobs: int) -> Generator[Answer, None, None]:
    if jobs == 1:
        return (_answer_deal(query, number) for number in numbers)
    with ctrl_c_delayed():
        from game.cli.workers import parallel_map  # Slow to import.

    return parallel_map(partial(_answer_deal, query), numbers, jobs)


@contextmanager
def _printer(total: int) -> Iterator[Callable[[str], None]]:
    """Prints one result at a time, above a progress bar where somebody is watching."""
    if total == 1 or not sys.stderr.isatty():
        yield partial(print, flush=True)
        return
    with ctrl_c_delayed():
        from tqdm import tqdm  # Slow to import.

    with tqdm(total=total, unit="deal", leave=False) as bar:
        show = bar.write if sys.stdout and sys.stdout.isatty() else partial(print, flush=True)

        def show_and_count(text: str) -> None:
            show(text)
            bar.update()

        yield show_and_count


def _print_answers(query: Query, answers: Iterable[Answer], total: int, as_json: bool) -> int:
    status = 0
    with _printer(total) as show:
        for answer in answers:
            subject = f"Deal {answer['deal']}" if answer["deal"] else "Board"
            show(json.dumps(answer) if as_json else f"{subject}: {query.describe(answer)}")
            if answer["verdict"] == "unknown":
                status = SOME_UNKNOWN
    return status


def ask(query: Query, args: argparse.Namespace, board_cells: int) -> int:
    """Answers for the deals or the board on the command line, and returns the exit status."""
    if bool(args.deals) == (args.board is not None):
        raise UsageError("give either deals, such as 617 or 1-100, or --board FILE")
    if not args.deals:
        answer = _timed(query, read_board(args.board, board_cells), None)
        return _print_answers(query, [answer], 1, args.json)
    total = sum(numbers.stop - numbers.start for numbers in args.deals)
    with closing(_answer_deals(query, chain(*args.deals), min(args.jobs, total))) as answers:
        return _print_answers(query, answers, total, args.json)
