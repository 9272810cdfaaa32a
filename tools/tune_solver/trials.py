"""Tries weights and settings in the real search, and looks for better settings."""

from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from game.deals import deal
from game.rules import settled
from game.solver import Budget, finish
from game.solver.packed import pack
from game.solver.search import CARE, Care, careful_guide, decide
from game.solver.weights import Weights

_MOST_NODES = 1500  # So that a few hard deals do not decide a trial.


class Trial(NamedTuple):
    nodes: float
    length: float

    @property
    def cost(self) -> float:
        """Replaying a move takes about half as long as expanding a node."""
        return self.nodes + self.length / 2


def trial(weights: Weights, numbers: range, care: Care = CARE) -> Trial:
    guide = careful_guide(weights, care)
    nodes, lengths = [], []
    for number in numbers:
        budget = Budget(_MOST_NODES)
        _, steps = finish(decide(pack(settled(deal(number))), guide, budget, step_size=1000))
        nodes.append(budget.spent)
        lengths += [len(steps)] if steps else []
    return Trial(mean(nodes), mean(lengths or [0]))


def better_settings(weights: Weights, numbers: range) -> Iterator[tuple[Care, Trial]]:
    """The present settings, then each improvement from changing one of them by a quarter."""
    care, best = CARE, trial(weights, numbers)
    yield care, best
    for name in Care._fields:
        for factor in (0.8, 1.25):
            changed = care._replace(**{name: round(getattr(care, name) * factor, 2)})
            if (result := trial(weights, numbers, changed)).cost < best.cost:
                care, best = changed, result
                yield care, best
                break
