"""An ordered, lazy `map` over several processes.

The standard pools do not fit: `Executor.map` reads all of its input first, and `Pool.imap` runs
ahead of a slow reader without limit and waits for ever on a worker that was killed.
"""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

# How far the workers may get past the result that is due, while a slow task holds it up.
_MOST_AHEAD = 10_000
# With its next task already in the pipe, a worker never sleeps between two.
_TASKS_IN_HAND = 2


def _serve(function: Callable[[Any], Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError, MemoryError):  # The other end sees the pipe close.
        while True:
            pipe.send(function(pipe.recv()))


@contextmanager
def _workers(function: Callable[[Any], Any], jobs: int) -> Iterator[list[Connection]]:
    context = multiprocessing.get_context("spawn")
    pipes, processes = [], []
    # Workers inherit this, so Ctrl-C cannot make one print a traceback while it starts.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        try:
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(function, theirs), daemon=True)
                process.start()
                theirs.close()
                pipes.append(ours)
                processes.append(process)
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        yield pipes
    finally:
        for process in processes:
            process.terminate()
            process.join()


def parallel_map(
    function: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yields each result as soon as those before it are out. Closing it stops the workers."""
    numbered = enumerate(tasks)
    ready: dict[int, Result] = {}
    with _workers(function, jobs) as pipes:
        in_hand: dict[Any, deque[int]] = {pipe: deque() for pipe in pipes}
        wanting = deque(pipes * _TASKS_IN_HAND)

        def hand_out() -> None:
            while wanting and len(ready) < _MOST_AHEAD and (task := next(numbered, None)):
                pipe = wanting.popleft()
                pipe.send(task[1])
                in_hand[pipe].append(task[0])

        try:
            for due in count():
                hand_out()
                while due not in ready:
                    if not (busy := [pipe for pipe, numbers in in_hand.items() if numbers]):
                        return
                    finished = wait(busy)
                    for pipe in [pipe for pipe in busy if pipe in finished]:
                        ready[in_hand[pipe].popleft()] = pipe.recv()
                        wanting.append(pipe)
                    hand_out()
                yield ready.pop(due)
        except (EOFError, OSError) as error:
            raise ChildProcessError(
                "a worker was killed or ran out of memory: try fewer --jobs or --max-nodes"
            ) from error
