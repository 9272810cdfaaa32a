"""Remembers finished pieces of a long run, so that the run can be stopped and resumed."""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
Task = tuple[int, ...]


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._done: dict[str, Any] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for line in path.read_text().splitlines():
            with suppress(ValueError):  # A run that was killed may leave half a line.
                self._done.update(json.loads(line))

    def once(self, key: str, work: Callable[..., T], *arguments: Any) -> T:
        """The result of `work`, which runs only if no earlier run finished it."""
        if key not in self._done:
            self._keep(key, work(*arguments))
        result: T = self._done[key]
        return result

    def each(
        self, name: str, work: Callable[..., T], tasks: Sequence[Task], jobs: int
    ) -> Iterator[tuple[Task, T]]:
        """As `once` for each task's arguments, in so many processes. Results come as they end."""
        keys = {task: f"{name} {task}" for task in tasks}
        new = [task for task in tasks if keys[task] not in self._done]
        yield from ((task, self._done[key]) for task, key in keys.items() if key in self._done)
        for task, result in _run(work, new, jobs):
            self._keep(keys[task], result)
            yield task, result

    def _keep(self, key: str, result: Any) -> None:
        self._done[key] = result
        with self._path.open("a") as file:
            file.write("\n" + json.dumps({key: result}))


def _run(work: Callable[..., T], tasks: Sequence[Task], jobs: int) -> Iterator[tuple[Task, T]]:
    if min(jobs, len(tasks)) <= 1:
        yield from ((task, work(*task)) for task in tasks)
        return
    pool = ProcessPoolExecutor(min(jobs, len(tasks)))
    try:
        running = {pool.submit(work, *task): task for task in tasks}
        yield from ((running[done], done.result()) for done in as_completed(running))
    finally:
        pool.shutdown(cancel_futures=True)
