"""Finds deals that need exactly so many cells: a cheap guess first, then proof both ways."""

from collections.abc import Generator
from math import inf
from typing import NamedTuple

from game.cards import DECK, SUITS
from game.rules import Position, builds_on, with_cells
from game.solver import Budget, Effort, Verdict, solve

_BUILDS = [(card, [base for base in DECK if builds_on(card, base)]) for card in DECK[:-4]]


class Screen(NamedTuple):
    """Which deals are worth a search, and when to give one up."""

    least_tightness: float
    most_tightness: float
    max_nodes: int


# For New game, by cells needed. They are choosy, for there is no shortage of deals.
SCREENS = {
    1: Screen(-inf, -45, 400),
    2: Screen(-inf, -36, 400),
    3: Screen(-31, inf, 1_600),
    4: Screen(-22.5, inf, 3_000),
}


def tightness(position: Position) -> float:
    """A guess at how many cells a deal needs: high for deep aces and few builds near the top."""
    depth = {card: i for column in position.columns for i, card in enumerate(reversed(column))}
    builds = sum(0.6 ** (depth[card] + min(depth[a], depth[b])) for card, (a, b) in _BUILDS)
    return sum(depth[ace] for ace in SUITS) - 5 * builds


def passes(
    position: Position, cells: int, screen: Screen, budget: Budget
) -> Generator[None, None, bool]:
    """Whether a deal looks promising, wins with `cells`, and is proved lost with one fewer."""
    if not screen.least_tightness <= tightness(position) <= screen.most_tightness:
        return False
    trials = [(cells - 1, screen.max_nodes, Verdict.LOST), (cells, screen.max_nodes, Verdict.WON)]
    if cells >= 3:
        # A deal whose proof will fit the budget nearly always dies at once with a cell fewer still.
        trials.insert(0, (cells - 2, screen.max_nodes // 16, Verdict.LOST))
    for count, max_nodes, wanted in trials:
        if not budget.limit:  # Cancelled.
            return False
        budget.limit = budget.spent + max_nodes
        solution = yield from solve(with_cells(position, count), budget, Effort.ANY)
        if solution.verdict is not wanted:
            return False
    return True
