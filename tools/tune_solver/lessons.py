"""Makes training data: a beam search finds a short win, and each of its moves is a lesson."""

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.deals import deal
from game.rules import settled, with_cells
from game.solver import Budget, finish
from game.solver.features import FEATURES
from game.solver.heuristic import Heuristic
from game.solver.moves import MoveLister
from game.solver.packed import STEP_BITS, Step, is_won, pack, take_step
from game.solver.search import BOLD, beam
from game.solver.tree import Guide, Tree
from game.solver.weights import Weights

CHOICES = 16
_SIBLINGS = 6
_LONGEST = 70
_CELLS = (4, 4, 4, 4, 4, 4, 3, 3, 2, 2)  # Fewer cells teach more about dead ends.

# With a byte for each feature in place of the weights, the solver's own sums count the features.
_COUNTER = MoveLister({feature: 1 << 8 * row for row, feature in enumerate(FEATURES)})


class Lesson(NamedTuple):
    """The features of a move that leads to the win, then of rivals from the same depth."""

    counts: NDArray[np.uint8]
    moves_left: int


class _Edge(NamedTuple):
    cost: int
    source: bytes
    step: Step
    target: bytes


def lessons(weights: Weights, numbers: range, width: int) -> Iterator[Lesson]:
    guide = Guide(Heuristic(weights), BOLD.toll)
    for number in numbers:
        start = pack(settled(with_cells(deal(number), _CELLS[number % len(_CELLS)])))
        tree = Tree(start, guide)
        if steps := finish(beam(tree, width, _LONGEST, Budget(), step_size=1000)):
            yield from _read_backwards(tree, len(steps), guide.heuristic, random.Random(number))


def _read_backwards(
    tree: Tree, length: int, heuristic: Heuristic, dice: random.Random
) -> Iterator[Lesson]:
    layers = defaultdict(list)
    for node, depth in enumerate(tree.depths):
        layers[depth].append(tree.key(node))
    winning = set(filter(is_won, layers[length]))
    for moves_left in range(length):
        edges = sorted(_edges(layers[length - 1 - moves_left], heuristic))
        good = [edge for edge in edges if edge.target in winning]
        rivals = [edge for edge in edges if edge.target not in winning and edge.cost]
        winning = {edge.source for edge in good}
        if rated := [edge for edge in good if edge.cost]:
            chosen = dice.choice(rated)
            siblings = [edge for edge in rivals if edge.source == chosen.source][:_SIBLINGS]
            others = [edge for edge in rivals if edge.source != chosen.source]
            yield Lesson(_count_features([chosen, *siblings, *others][:CHOICES]), moves_left)


def _edges(layer: list[bytes], heuristic: Heuristic) -> Iterator[_Edge]:
    for key in layer:
        for move in heuristic.rank(key):
            cost, step = divmod(move, 1 << STEP_BITS)
            yield _Edge(cost, key, step, take_step(key, step))


def _count_features(edges: list[_Edge]) -> NDArray[np.uint8]:
    sums = {key: dict(_COUNTER.list_moves(key)[0]) for key in {edge.source for edge in edges}}
    counts = b"".join(sums[e.source][e.step].to_bytes(len(FEATURES), "little") for e in edges)
    return np.frombuffer(counts, np.uint8).reshape(len(edges), len(FEATURES))
