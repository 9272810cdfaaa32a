"""The network of game/solver/heuristic.py, with its gradient and Adam's rule for following it."""

from typing import NamedTuple

import numpy as np

from game.solver.weights import SCALE, Network
from tools.tune_solver.compiled import Array, Record, compiled
from tools.tune_solver.moves import LISTING, MOST_MOVES, REMOVED

_SIGNS = np.array([1, -1] * 64, np.int16)
_DECAY = 0.03
SQUARES_KEPT = 0.995


class Rater(NamedTuple):
    """Whole-number weights, and room to work. The table's second half is the first, negated."""

    table: Array
    inputs: Array  # Of the units: a row for each listed move, and a last row for what they share.
    listing: Record


def rater_of(network: Network) -> Rater:
    rows = np.frombuffer(b"".join(network), "<i2").reshape(len(network), -1)
    inputs = np.zeros((MOST_MOVES + 1, rows.shape[1]), np.int16)
    return Rater(np.concatenate([rows, -rows]), inputs, np.zeros(1, LISTING)[0])


def network_of(table: Array) -> Network:
    return [row.astype("<i2").tobytes() for row in table[:REMOVED]]


@compiled
def add_up(table: Array, inputs: Array, listing: Record) -> None:
    """Work out the units' inputs for every listed move."""
    features, starts, units = listing["features"], listing["starts"], table.shape[1]
    for unit in range(units):
        inputs[MOST_MOVES, unit] = 0
    for at in range(starts[0]):
        feature = features[at]
        for unit in range(units):
            inputs[MOST_MOVES, unit] += table[feature, unit]
    for move in range(np.uint64(listing["count"])):  # Unsigned indices are quicker.
        for unit in range(units):
            inputs[move, unit] = inputs[MOST_MOVES, unit]
        for at in range(starts[move], starts[np.int64(move) + 1]):
            feature = features[at]
            for unit in range(units):
                inputs[move, unit] += table[feature, unit]


@compiled
def estimate(inputs: Array, move: int) -> int:
    total, row = np.int32(0), np.uint64(move)
    for unit in range(inputs.shape[1]):
        total = np.int32(total + np.int16(max(inputs[row, unit], np.int16(0)) * _SIGNS[unit]))
    return int(total)


@compiled
def add_gradient(gradient: Array, inputs: Array, listing: Record, slopes: Array) -> None:
    """`slopes` says how the loss changes with each listed move's estimate."""
    features, starts, units = listing["features"], listing["starts"], gradient.shape[1]
    own, shared = np.zeros(units, np.float32), np.zeros(units, np.float32)
    for move in range(listing["count"]):
        slope = np.float32(slopes[move])
        if slope:
            for unit in range(units):
                own[unit] = slope * np.float32(_SIGNS[unit] * (inputs[move, unit] > 0))
                shared[unit] += own[unit]
            for at in range(starts[move], starts[move + 1]):
                feature = features[at]
                for unit in range(units):
                    gradient[feature, unit] += own[unit]
    for at in range(starts[0]):
        feature = features[at]
        for unit in range(units):
            gradient[feature, unit] += shared[unit]


@compiled
def descend(state: Array, gradient: Array, table: Array, rate: float, filled: float) -> None:
    """One step of Adam, which uses up the gradient and rounds the new weights into the table.

    `state` holds the exact weights, the mean gradient and the mean of its square. `filled` is how
    much of that last mean has been seen so far.
    """
    for row in range(REMOVED):
        for unit in range(table.shape[1]):
            slope = gradient[row, unit] - gradient[row + REMOVED, unit]
            mean = state[1, row, unit] = 0.9 * state[1, row, unit] + 0.1 * slope + 1e-30
            square = SQUARES_KEPT * state[2, row, unit] + (1 - SQUARES_KEPT) * slope * slope + 1e-30
            state[2, row, unit] = square
            step = mean / (np.sqrt(square / filled) + 0.01) + _DECAY * state[0, row, unit]
            state[0, row, unit] -= rate * step
        for unit in range(table.shape[1]):
            table[row, unit] = np.rint(state[0, row, unit] * SCALE)
            table[row + REMOVED, unit] = -table[row, unit]
            gradient[row, unit] = gradient[row + REMOVED, unit] = 0
