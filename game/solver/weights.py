"""The file of the two networks' weights.

A line has a feature's name, then its row in each network in hexadecimal. A row is a weight for each
unit, as a little-endian integer of 16 bits.
"""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from game.solver.features import FEATURES

Network = Sequence[bytes]
"""A row for each feature."""

SCALE = 256
"""A weight of this size is one move."""

WEIGHTS_FILE = Path(__file__).with_name("weights.txt")

_NAMES = [".".join(map(str, feature)) for feature in FEATURES]


class Weights(NamedTuple):
    deciding: Network
    shortening: Network


def read_weights(path: Path = WEIGHTS_FILE) -> Weights:
    lines = [line.split() for line in path.read_text("ascii").splitlines()]
    for number, (name, words) in enumerate(zip_longest(_NAMES, lines), 1):
        if not words or words[0] != name or len(words) != 3:
            wanted = f"the two rows of {name}" if name else "nothing more"
            raise ValueError(
                f"{path} does not fit the solver's features: line {number} should have {wanted}."
                " 'python -m tools.tune_solver weights' makes the file anew"
            )
    return Weights(*([bytes.fromhex(words[at]) for words in lines] for at in (1, 2)))


def write_weights(weights: Weights, path: Path) -> None:
    rows = zip(_NAMES, *weights, strict=True)
    text = "".join(f"{name} {one.hex()} {other.hex()}\n" for name, one, other in rows)
    path.write_text(text, "ascii", newline="\n")
