"""What the solver is asked with, and what it answers."""

from collections.abc import Generator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, TypeVar

from game.rules import Move, Position

T = TypeVar("T")

DEFAULT_MAX_NODES = 1_000_000


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


class Effort(Enum):
    """How hard to work at making a winning line short."""

    ANY = auto()
    NORMAL = auto()
    SHORT = auto()


class Budget:
    """How many positions may be expanded, and how many have been, by all phases together."""

    def __init__(self, limit: int = DEFAULT_MAX_NODES) -> None:
        self.limit = limit
        self.spent = 0

    @property
    def left(self) -> int:
        return max(0, self.limit - self.spent)

    def cancel(self) -> None:
        """Make the search stop at its next step, free its memory in small steps, and return."""
        self.limit = 0


@dataclass(frozen=True)
class Solution:
    """`moves` wins if the verdict is "won". It lists the automatic moves too.

    `length` counts a player's moves in it, and `positions` has the position before each move.
    Only `shortest` gives `at_least`: no win is shorter than that.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int
    positions: tuple[Position, ...] = field(default=(), compare=False, repr=False)
    length: int | None = field(default=None, compare=False)
    at_least: int | None = None


@dataclass(frozen=True)
class Grade:
    """`moves` wins with `at_most` cells, and every number below `at_least` is proved lost.

    `min_cells` is None unless the two meet.
    """

    min_cells: int | None
    nodes: int
    moves: tuple[Move, ...]
    at_most: int | None
    at_least: int


def finish(steps: Generator[Any, None, T]) -> T:
    """Run a stepwise job to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
