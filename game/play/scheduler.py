"""Shares a frame's thinking time, and the game's memory, between searches."""

import time
from collections.abc import Callable, Generator, Hashable
from typing import NamedTuple

from game.solver import Budget

# While cards move, no step starts after this long, which leaves room for the last one within 6 ms.
FRAME_SHARE_SECONDS = 0.004
# What all live searches may have expanded between them, which bounds their memory.
MOST_NODES = 80_000

Steps = Generator[None, None, None]


class Question(NamedTuple):
    key: Hashable
    search: Callable[[Budget], Steps]
    max_nodes: int = MOST_NODES
    keeps_its_place: bool = False


class _Job(NamedTuple):
    question: Question
    budget: Budget
    steps: Steps


class Scheduler:
    """Works on whichever question matters most now.

    A search that is no longer the one asked for is cancelled, and stepped until it has freed
    its memory. A question that `keeps_its_place` waits instead, until its memory is needed.
    """

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._jobs: dict[Hashable, _Job] = {}
        self._cancelled: list[Steps] = []

    def run(self, ask: Callable[[], Question | None], seconds: float = FRAME_SHARE_SECONDS) -> bool:
        """Think for one frame's share. Returns whether there was anything to do."""
        deadline = self._clock() + seconds
        worked = False
        # It asks at least once, because a coarse clock can pass the deadline in one tick.
        while (not worked or self._clock() < deadline) and (steps := self._choose(ask())):
            worked = True
            # Asking may have taken time of its own, so the clock is read before every step.
            while self._clock() < deadline:
                try:
                    next(steps)
                except StopIteration:
                    self._forget(steps)
                    break
        return worked

    def cancel_all(self) -> None:
        for key in list(self._jobs):
            self._cancel(key)

    def _forget(self, steps: Steps) -> None:
        self._jobs = {key: job for key, job in self._jobs.items() if job.steps is not steps}
        self._cancelled = [other for other in self._cancelled if other is not steps]

    def _cancel(self, key: Hashable) -> None:
        job = self._jobs.pop(key)
        job.budget.cancel()
        self._cancelled.append(job.steps)

    def _choose(self, question: Question | None) -> Steps | None:
        has_room = sum(job.budget.spent for job in self._jobs.values()) <= MOST_NODES
        for key, job in list(self._jobs.items()):
            is_asked = question is not None and key == question.key
            if not (is_asked or (job.question.keeps_its_place and has_room)):
                self._cancel(key)
        if self._cancelled:
            return self._cancelled[0]
        if question is None:
            return None
        if question.key not in self._jobs:
            budget = Budget(question.max_nodes)
            self._jobs[question.key] = _Job(question, budget, question.search(budget))
        return self._jobs[question.key].steps
