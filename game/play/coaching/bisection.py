"""Finds where along a line a game was lost, by quick searches: proving a loss is the dear part."""

from collections.abc import Callable, Container, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.rules import Position
from game.solver import Verdict

# A quick search wins nearly every position that can be won, and saves proving the others lost.
QUICK_SEARCH_NODES = 1_500
# How far past a position that no search can decide it looks for a winnable one.
LOOK_PAST_STEPS = 10


class Probe(NamedTuple):
    position: Position
    is_quick: bool


def next_probe(
    gap: Sequence[Position],
    resisted: Container[Position],
    verdict: Callable[[Position], Verdict | None],
    *,
    ends_line: bool,
) -> Probe | None:
    """`gap` lies between the last position known to be winnable and the first known to be lost.

    Only the first position that has `resisted` a quick search gets a full one.
    """
    if untried := list(takewhile(lambda position: position not in resisted, gap)):
        may_be_winnable = ends_line and len(untried) == len(gap)
        return Probe(untried[-1 if may_be_winnable else (len(untried) - 1) // 2], True)
    if gap and verdict(gap[0]) is None:
        return Probe(gap[0], False)
    return next((Probe(it, True) for it in gap[:LOOK_PAST_STEPS] if it not in resisted), None)
