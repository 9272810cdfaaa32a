"""An ordered, lazy `map` over a pool of processes. `Executor.map` reads all of its input first."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TypeVar

from game.cli.interrupts import ctrl_c_delayed

Task = TypeVar("Task")
Result = TypeVar("Result")

# How far the workers may get past the result that is due, while a slow task holds it up.
_MOST_AHEAD = 10_000
# With its next task already queued, a worker never sleeps between two.
_TASKS_A_WORKER = 4
# Forking is quicker, and leaves no locks behind a killed parent. It is safe only on Linux.
_START = "fork" if sys.platform == "linux" else "spawn"


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    with ctrl_c_delayed():
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context(_START), _prepare_worker)
    try:
        yield pool
    except (BrokenProcessPool, MemoryError) as error:
        raise ChildProcessError(
            "a worker was killed or ran out of memory: try fewer --jobs or --max-nodes"
        ) from error
    finally:
        with ctrl_c_delayed():
            # Left alone, the pool would wait for searches that may take minutes.
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()


def parallel_map(
    function: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yields each result as soon as those before it are out. Closing it stops the workers."""
    tasks = iter(tasks)
    due: deque[Future[Result]] = deque()
    running: set[Future[Result]] = set()
    finished: SimpleQueue[Future[Result]] = SimpleQueue()
    with _pool(jobs) as pool:
        while True:
            room = min(jobs * _TASKS_A_WORKER - len(running), _MOST_AHEAD - len(due))
            with ctrl_c_delayed():  # Submitting starts the workers, and takes the pool's locks.
                for task in islice(tasks, room):
                    future = pool.submit(function, task)
                    future.add_done_callback(finished.put)
                    running.add(future)
                    due.append(future)
            if not due:
                return
            with suppress(Empty):  # Windows notices Ctrl-C only between waits.
                running.remove(finished.get(timeout=0.1))
            while due and due[0] not in running:
                yield due.popleft().result()
