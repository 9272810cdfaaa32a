"""Deals for New game: first the shipped ones, then ones that were graded in idle moments."""

from functools import partial
from random import Random

from game.deals import deal
from game.play.deals import catalog, screening
from game.play.scheduler import Question, Steps
from game.rules import with_cells
from game.solver import Budget, Effort, Verdict, finish, solve
from game.storage.deals import Deals

KEPT_AHEAD = 100
# Above every shipped deal, so that none is a level or a daily. Half a million need four cells.
_DEALS = range(10_000_000, 100_000_000)
_CANDIDATES_A_QUESTION = 100
# Four cells win 99.99% of deals within this, and no more should hold up a frame.
_MOST_NODES_A_DEAL = 5_000


class Supply:
    def __init__(self, deals: Deals, random: Random) -> None:
        self._deals, self._random = deals, random
        # Every frame asks whether to grade more, so the count is remembered.
        self._left: dict[int, int] = {}

    def unmet(self, cells: int) -> list[int]:
        numbers = self._deals.unknown(catalog.deals_needing(cells))
        numbers += self._deals.graded_ahead(cells)
        self._left[cells] = len(numbers)
        return numbers

    def holds(self, number: int) -> bool:
        """Whether New game deals it, or has dealt it."""
        if number in _DEALS:
            return self._deals.cells_needed(number) is not None or self._deals.was_surprise(number)
        return any(number in catalog.deals_needing(cells) for cells in screening.CRITERIA)

    def take(self, cells: int) -> int:
        """A deal that needs exactly so many cells. If none is ready, this finds one first."""
        while not (numbers := self.unmet(cells)):
            finish(self._grade_some(cells, Budget()))
        number = self._random.choice(numbers)
        self._deals.meet(number)
        self._left[cells] -= 1
        return number

    def take_any(self, cells: int, *, as_surprise: bool = False) -> int:
        """A deal that so many cells win, each as likely as any other."""
        while True:
            number = self._random.choice(_DEALS)
            start = with_cells(deal(number), cells)
            verdict = finish(solve(start, Budget(_MOST_NODES_A_DEAL), Effort.ANY)).verdict
            if verdict is Verdict.WON and self._deals.unknown([number]):
                self._deals.meet(number, as_surprise=as_surprise)
                return number

    def question(self, cells: int) -> Question | None:
        if cells not in screening.CRITERIA:
            return None
        if cells not in self._left:
            self.unmet(cells)
        if self._left[cells] >= KEPT_AHEAD:
            return None
        return Question((self, cells), partial(self._grade_some, cells))

    def _grade_some(self, cells: int, budget: Budget) -> Steps:
        for number in self._random.sample(_DEALS, _CANDIDATES_A_QUESTION):
            if (
                yield from screening.passes(deal(number), cells, screening.CRITERIA[cells], budget)
            ):
                self._deals.add_graded(number, cells)
                self.unmet(cells)
                return
            if not budget.limit:
                return
            yield
