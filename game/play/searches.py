"""A long piece of thinking, written as one function and done between frames."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from game.play.scheduler import Question, Steps
from game.solver import Budget, finish

T = TypeVar("T")


class SolverCall(NamedTuple):
    run: Callable[[Budget], Generator[None, None, Any]]
    max_nodes: int


# A plan yields a search and is sent its result. It yields None to let a frame be drawn.
Plan = Generator[SolverCall | None, Any, T]


def search(run: Callable[[Budget], Generator[None, None, T]], max_nodes: int) -> Plan[T]:
    found: T = yield SolverCall(run, max_nodes)
    return found


class Search:
    """A search that is cancelled is made again, so a plan's result never depends on the frames."""

    def __init__(self, plan: Plan[None]) -> None:
        self._plan = plan
        self._call: SolverCall | None = None
        self._asked = 0
        self.is_done = False

    def question(self) -> Question | None:
        if self.is_done:
            return None
        return Question((self, self._asked), self._work, self._call[1] if self._call else 1)

    def finish(self) -> None:
        """Do it all now."""
        answer_all(self.question)

    def _work(self, budget: Budget) -> Steps:
        found = (yield from self._call.run(budget)) if self._call else None
        if budget.limit:
            self._asked += 1
            try:
                self._call = self._plan.send(found)
            except StopIteration:
                self.is_done = True


def answer_all(ask: Callable[[], Question | None]) -> None:
    while question := ask():
        finish(question.search(Budget(question.max_nodes)))


def result_of(plan: Plan[T]) -> T:
    """Without waiting for frames."""
    results: list[T] = []

    def keep() -> Plan[None]:
        results.append((yield from plan))

    Search(keep()).finish()
    return results[0]
