"""Finds out, in idle moments, whether games that were left early could be won at all."""

from functools import partial

from game.play.scheduler import Question, Steps
from game.play.setup import Setup
from game.solver import Budget, Effort, Verdict, solve
from game.storage.rows import SetupKey
from game.storage.store import Store


class Undecided:
    """Such a game counts until a search proves it unwinnable, and is practice from then on."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # Every frame asks, so the answer is remembered.
        self._next: SetupKey | None = None
        self._has_looked = False

    def look_again(self) -> None:
        self._has_looked = False

    def question(self) -> Question | None:
        if not self._has_looked:
            self._next, self._has_looked = self._store.undecided(), True
        return self._next and Question((self, self._next), partial(self._decide, self._next))

    def _decide(self, key: SetupKey, budget: Budget) -> Steps:
        try:
            verdict = (yield from solve(Setup.named(*key).start, budget, Effort.ANY)).verdict
        except ValueError:  # A damaged id names no setup.
            verdict = Verdict.UNKNOWN
        if budget.limit:
            self._store.decide(key, is_practice=verdict is Verdict.LOST)
            self.look_again()
