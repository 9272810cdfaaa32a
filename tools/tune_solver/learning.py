"""What a beam's win teaches: at each depth, the moves that lead to it should come first."""

from math import exp

import numpy as np

from game.solver.heuristic import OFFSET
from game.solver.ordering import Ordering
from game.solver.packed import MOVE_BITS, MOVE_MASK
from game.solver.weights import SCALE
from tools.tune_solver.compiled import Array, Record, compiled
from tools.tune_solver.moves import MOST_MOVES, list_moves
from tools.tune_solver.network import add_gradient, add_up

# By how much more a move costs than the best. Single precision hides how a machine rounds `exp`.
_ODDS = np.array([exp(-more / SCALE) for more in range(8 * SCALE)] + [0], np.float32)
_LEAST_SLOPE = 0.04


@compiled
def _odds(more: int) -> float:
    return float(_ODDS[min(more, len(_ODDS) - 1)])


@compiled
def slopes_of_loss(
    nodes: Array, won: int, reached: int, ordering: Ordering, length_weight: float
) -> Array:
    """How the loss changes with the estimate of each node's each move.

    The loss of a depth is the cross-entropy between a softmax of its moves' costs and the moves
    that lead to the win, plus the squared error in the moves left after those.
    """
    slopes = np.zeros((reached, nodes[0]["moves"].size))
    carried_slopes, leads_to_win = np.zeros(reached), np.zeros(reached, np.bool_)
    leads_to_win[won], end = True, reached
    while nodes[end - 1]["depth"] == nodes[won]["depth"]:
        end -= 1
    for moves_left in range(nodes[won]["depth"]):
        start, least = end, 1 << 30
        while start and nodes[start - 1]["depth"] == nodes[end - 1]["depth"]:
            start -= 1
            node = nodes[start]
            if node["count"] and node["moves"][0] > MOVE_MASK:
                least = min(least, (node["moves"][0] >> MOVE_BITS) + node["carried"])
        all_odds, winners = 0.0, 0
        for at in range(start, end):
            node = nodes[at]
            for choice in range(node["count"]):
                cost, target = node["moves"][choice] >> MOVE_BITS, node["targets"][choice]
                wins = target >= end and leads_to_win[target]
                leads_to_win[at] |= wins
                if cost:
                    all_odds += _odds(cost + node["carried"] - least)
                    winners += wins
        for at in range(start, end):
            node, shared = nodes[at], 0.0
            for choice in range(node["count"]):
                cost, target = node["moves"][choice] >> MOVE_BITS, node["targets"][choice]
                if not cost:
                    break
                wins = target >= end and leads_to_win[target]
                slope = 0.0
                if winners:
                    slope = wins / winners - _odds(cost + node["carried"] - least) / all_odds
                shared += slope
                if wins:
                    slope += length_weight * ((cost - OFFSET) / SCALE - moves_left) / winners
                if target >= end and nodes[target]["parent"] == at:
                    inherited = ordering.memory * carried_slopes[target]
                    shared += inherited
                    slope += ordering.detour_share * inherited
                slopes[at, choice] = slope
            # All the node's moves pay what it carries, less a share of its best move's cost.
            carried_slopes[at] = shared
            slopes[at, 0] -= ordering.detour_share * shared
        end = start
    return slopes


@compiled
def add_gradients(
    gradient: Array,
    slopes: Array,
    nodes: Array,
    table: Array,
    inputs: Array,
    listing: Record,
    rates_all: bool,
) -> None:
    """Most slopes are tiny. Those are pooled, and the move that fills the pool stands for them."""
    listed_slopes, pool = np.zeros(MOST_MOVES), 0.0
    for at in range(len(slopes)):
        node, is_listed = nodes[at], False
        for choice in range(slopes.shape[1]):
            slope = slopes[at, choice]
            if abs(slope) < _LEAST_SLOPE:
                pool += abs(slope)
                if pool < _LEAST_SLOPE:
                    continue
                slope, pool = _LEAST_SLOPE if slope > 0 else -_LEAST_SLOPE, pool - _LEAST_SLOPE
            if not is_listed:
                list_moves(node["board"], listing, rates_all)
                add_up(table, inputs, listing)
                listed_slopes[: listing["count"]], is_listed = 0, True
            for listed in range(listing["count"]):
                if listing["moves"][listed] == node["moves"][choice] & MOVE_MASK:
                    listed_slopes[listed] = slope
        if is_listed:
            add_gradient(gradient, inputs, listing, listed_slopes)
