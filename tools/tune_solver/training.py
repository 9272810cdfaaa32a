"""Fits the network to lessons by gradient descent (Adam)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.solver.features import FEATURES
from game.solver.weights import SCALE, UNITS, Weights
from tools.tune_solver.lessons import Lesson

Matrix = NDArray[np.float32]

_SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)
_BATCH = 64
_DECAY = 0.02
_LENGTH_WEIGHT = 0.006  # Ranking the choices matters far more than the number of moves left.


def rough_weights() -> Weights:
    """A crude start: the first unit counts disorder, and the others are noise."""
    weights = np.random.default_rng(0).normal(0, 0.02, (len(FEATURES), UNITS))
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
    return _rounded(weights.astype(np.float32))


def _rounded(weights: Matrix) -> Weights:
    rows: Weights = np.rint(weights * SCALE).astype(int).tolist()
    return rows


def _gradient(weights: Matrix, batch: Sequence[Lesson]) -> Matrix:
    """Of a softmax loss on each lesson's first choice, plus its squared error in moves left."""
    counts = np.concatenate([lesson.counts for lesson in batch]).astype(np.float32)
    sizes = np.array([len(lesson.counts) for lesson in batch])
    firsts = np.cumsum(sizes) - sizes
    inputs = counts @ weights
    estimates = np.maximum(inputs, 0) @ _SIGNS
    odds = np.exp(np.repeat(np.minimum.reduceat(estimates, firsts), sizes) - estimates)
    slopes = -odds / np.repeat(np.add.reduceat(odds, firsts), sizes)
    errors = estimates[firsts] - [lesson.moves_left for lesson in batch]
    slopes[firsts] += 1 + _LENGTH_WEIGHT * errors
    gradient: Matrix = counts.T @ (np.outer(slopes, _SIGNS) * (inputs > 0))
    return gradient


def train(start: Weights, lessons: Sequence[Lesson], passes: int, rate: float) -> Weights:
    weights: Matrix = (np.array(start) / SCALE).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    dice = np.random.default_rng(len(lessons))
    order = np.concatenate([dice.permutation(len(lessons)) for _ in range(passes)])
    batches = np.array_split(order, max(1, len(order) // _BATCH))
    for done, batch in enumerate(batches):
        gradient = _gradient(weights, [lessons[index] for index in batch])
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient**2 - square)
        spread = np.sqrt(square / (1 - 0.995 ** (done + 1))) + 0.01
        weights -= rate * (1 - done / len(batches)) * (mean / spread + _DECAY * weights)
    return _rounded(weights)
