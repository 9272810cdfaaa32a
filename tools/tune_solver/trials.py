"""Tries a network and an ordering in the best-first search, and looks for a better one."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from game.deals import deal
from game.rules import Position
from game.solver.ordering import DECIDING, Ordering
from game.solver.weights import Network
from tools.tune_solver.search import Searcher

_DEALS = range(1_000_001, 1_020_001)  # Neither trained on nor benchmarked.
_MOST_NODES = 3000  # So that a few hard deals do not decide a trial.
_TUNED = ("revisit_penalty", "cell_bonus", "space_bonus", "best_move_bonus", "move_cost")


class Trial(NamedTuple):
    nodes: float
    length: float

    @property
    def cost(self) -> float:
        """A line that is a move shorter is worth a few more nodes."""
        return self.nodes + 3 * self.length


def trial(network: Network, ordering: Ordering, positions: Sequence[Position]) -> Trial:
    searcher = Searcher(network, ordering, _MOST_NODES)
    nodes, lengths = [], []
    for outcome in map(searcher.search, positions):
        nodes.append(outcome.expanded)
        if outcome.won >= 0:
            lengths.append(len(searcher.line_to(outcome.won)))
    return Trial(mean(nodes), mean(lengths))


def better_orderings(network: Network) -> Iterator[tuple[Ordering, Trial]]:
    """The present ordering, then each improvement from changing one amount by a quarter."""
    positions = list(map(deal, _DEALS))
    ordering, best = DECIDING, trial(network, DECIDING, positions)
    yield ordering, best
    for name in _TUNED:
        for factor in (0.8, 1.25):
            changed = ordering._replace(**{name: round(getattr(ordering, name) * factor, 2)})
            if (result := trial(network, changed, positions)).cost < best.cost:
                ordering, best = changed, result
                yield ordering, best
                break
