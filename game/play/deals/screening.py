"""Finds deals that need exactly so many cells: a cheap guess first, then proof both ways."""

from collections.abc import Generator
from math import inf
from typing import NamedTuple

from game.cards import DECK, SUITS
from game.rules import Position, builds_on, with_cells
from game.solver import Budget, Effort, Verdict, solve

_BUILDS = [(card, [base for base in DECK if builds_on(card, base)]) for card in DECK[:-4]]


class Criteria(NamedTuple):
    """Which deals are worth a search, and when to give one up."""

    least_tightness: float
    most_tightness: float
    max_nodes: int


# For New game, by cells needed. They are choosy, for there is no shortage of deals.
CRITERIA = {
    1: Criteria(-inf, -45, 400),
    2: Criteria(-inf, -36, 400),
    3: Criteria(-31, inf, 1_600),
    4: Criteria(-22.5, inf, 3_000),
}


def tightness(position: Position) -> float:
    """A guess at how many cells a deal needs: high for deep aces and few builds near the top."""
    depth = {card: i for column in position.columns for i, card in enumerate(reversed(column))}
    builds = sum(0.6 ** (depth[card] + min(depth[a], depth[b])) for card, (a, b) in _BUILDS)
    return sum(depth[ace] for ace in SUITS) - 5 * builds


def passes(
    position: Position, cells: int, criteria: Criteria, budget: Budget
) -> Generator[None, None, bool]:
    """Whether a deal looks promising, wins with `cells`, and is proved lost with one fewer."""
    if not criteria.least_tightness <= tightness(position) <= criteria.most_tightness:
        return False
    trials = [
        (cells - 1, criteria.max_nodes, Verdict.LOST),
        (cells, criteria.max_nodes, Verdict.WON),
    ]
    if cells >= 3:
        # A deal whose proof will fit the budget nearly always dies at once with a cell fewer still.
        trials.insert(0, (cells - 2, criteria.max_nodes // 16, Verdict.LOST))
    for count, max_nodes, wanted in trials:
        if not budget.limit:  # Cancelled.
            return False
        budget.limit = budget.spent + max_nodes
        solution = yield from solve(with_cells(position, count), budget, Effort.ANY)
        if solution.verdict is not wanted:
            return False
    return True
