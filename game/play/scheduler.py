"""Shares a frame's thinking time between searches."""

import time
from collections.abc import Callable, Generator, Hashable
from typing import NamedTuple

from game.solver import Budget

# No step starts after this long, which leaves room for the last one within 6 ms.
FRAME_SHARE_SECONDS = 0.0045

Steps = Generator[None, None, None]


class Question(NamedTuple):
    key: Hashable
    search: Callable[[Budget], Steps]
    max_nodes: int
    keeps_its_place: bool = False


class _Job(NamedTuple):
    question: Question
    budget: Budget
    steps: Steps


class Scheduler:
    """Works on whichever question matters most now.

    A search that is no longer the one asked for is cancelled, and stepped until it has freed
    its memory. Only a question that `keeps_its_place` waits instead, so at most two searches
    hold memory at once.
    """

    def __init__(self) -> None:
        self._jobs: dict[Hashable, _Job] = {}
        self._cancelled: list[Steps] = []

    def run(self, ask: Callable[[], Question | None]) -> bool:
        """Think for one frame's share. Returns whether there was anything to do."""
        deadline = time.perf_counter() + FRAME_SHARE_SECONDS
        worked = False
        while time.perf_counter() < deadline and (steps := self._choose(ask())):
            worked = True
            for _ in steps:
                if time.perf_counter() >= deadline:
                    return True
            self._jobs = {key: job for key, job in self._jobs.items() if job.steps is not steps}
            self._cancelled = [other for other in self._cancelled if other is not steps]
        return worked

    def cancel_all(self) -> None:
        for key in list(self._jobs):
            self._cancel(key)

    def _cancel(self, key: Hashable) -> None:
        job = self._jobs.pop(key)
        job.budget.cancel()
        self._cancelled.append(job.steps)

    def _choose(self, question: Question | None) -> Steps | None:
        for key, job in list(self._jobs.items()):
            if not (job.question.keeps_its_place or (question and key == question.key)):
                self._cancel(key)
        if self._cancelled:
            return self._cancelled[0]
        if question is None:
            return None
        if question.key not in self._jobs:
            budget = Budget(question.max_nodes)
            self._jobs[question.key] = _Job(question, budget, question.search(budget))
        return self._jobs[question.key].steps
