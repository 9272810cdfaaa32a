"""The file of the heuristic's weights: a line for each feature, a column for each unit."""

from collections.abc import Sequence
from pathlib import Path

from game.solver.features import FEATURES

Weights = Sequence[Sequence[int]]

UNITS = 32
SCALE = 256
"""A weight of this size is one move."""

WEIGHTS_FILE = Path(__file__).with_name("weights.txt")


def read_weights(path: Path = WEIGHTS_FILE) -> Weights:
    return [list(map(int, line.split()[1:])) for line in path.read_text("ascii").splitlines()]


def write_weights(weights: Weights, path: Path) -> None:
    labels = (".".join(map(str, feature)) for feature in FEATURES)
    rows = zip(labels, weights, strict=True)
    path.write_text("".join(f"{label} {' '.join(map(str, row))}\n" for label, row in rows), "ascii")
