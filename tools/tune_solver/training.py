"""Trains a network from nothing, on the wins of a beam that the network itself guides."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.deals import deal
from game.rules import with_cells
from game.solver.features import FEATURES
from game.solver.ordering import Ordering
from game.solver.weights import SCALE, Network
from tools.tune_solver.compiled import Array
from tools.tune_solver.learning import add_gradients, slopes_of_loss
from tools.tune_solver.network import SQUARES_KEPT, descend, network_of
from tools.tune_solver.search import Searcher

_LONGEST = 70
_FIRST_RATE = 0.01


class Plan(NamedTuple):
    units: int
    ordering: Ordering  # Of the beam. The game's own can be tuned without training anew.
    first_deal: int  # Above a million, where no benchmark or table has a deal.
    steps: int
    cells: tuple[int, ...]  # A step learns from one deal with each. Few teach about dead ends.
    widths: tuple[int, int]  # Of the beam, at the first step and at the last.
    length_weight: float  # The more of it, the better moves of different depths compare.


PLANS = {
    "deciding": Plan(
        units=48,
        ordering=Ordering(revisit_penalty=1, detour_share=0.3, memory=0.8),
        first_deal=2_000_001,
        steps=4000,
        cells=(4, 3, 3, 2, 2, 1) * 2,
        widths=(10, 10),
        length_weight=0.002,
    ),
    "shortening": Plan(
        units=64,
        ordering=Ordering(revisit_penalty=0.75, detour_share=0.3, memory=0.8, rates_all=True),
        first_deal=3_000_001,
        steps=3200,
        cells=(4, 4, 4, 3, 3, 2, 2, 1),
        widths=(12, 32),
        length_weight=0.0004,
    ),
}


def rough_weights(units: int) -> Array:
    """A crude start: the first unit counts disorder, and the others are noise."""
    dice = random.Random(0)
    weights = np.array([[(dice.random() - 0.5) * 0.06 for _ in range(units)] for _ in FEATURES])
    for row, feature in enumerate(FEATURES):
        match feature:
            case ("misplaced", int(rank), int(lowest), _):
                weights[row, 0] = 1.3 if rank > lowest else 0.7
            case ("built", int(rank), int(lowest)):
                weights[row, 0] = 0.5 if rank > lowest else 0.3
            case ("bottom", _):
                weights[row, 0] = 1.5
            case ("cell", _):
                weights[row, 0] = 1.2
    return weights


def train(plan: Plan, steps: Iterable[int]) -> Network:
    """`steps` counts up to the plan's, and may show progress as it does."""
    state = np.zeros((3, len(FEATURES), plan.units), np.float32)
    state[0] = rough_weights(plan.units)
    first_width, last_width = plan.widths
    beam = Searcher(network_of(np.rint(state[0] * SCALE)), plan.ordering, last_width * _LONGEST + 1)
    gradient, unfilled = np.zeros(beam.table.shape, np.float32), 1.0
    tools = beam.nodes, beam.table, beam.inputs, beam.listing
    for step in steps:
        width = first_width + (last_width - first_width) * step // plan.steps
        for number, cells in enumerate(plan.cells, plan.first_deal + step * len(plan.cells)):
            won, reached, _ = beam.search(with_cells(deal(number), cells), [width] * _LONGEST)
            if won > 0:
                slopes = slopes_of_loss(beam.nodes, won, reached, beam.ordering, plan.length_weight)
                add_gradients(gradient, slopes, *tools, plan.ordering.rates_all)
        unfilled *= SQUARES_KEPT
        descend(state, gradient, beam.table, _FIRST_RATE * (1 - step / plan.steps), 1 - unfilled)
    return network_of(beam.table)
