"""Elo ratings. A puzzle's is fixed by how often the imperfect player solves it."""

from collections.abc import Iterable
from math import log10

from game.play.puzzles.puzzle import TRIES, times_solved

FIRST, LOWEST = 800, 100
# That of a puzzle which the imperfect player solves half of the time.
_MIDDLE = 1000
# A puzzle this far below the player is solved two times in three.
_EASIER_BY = 120
# The most that one try changes: much at first, so that a rating soon finds its level.
_FIRST_STEP, _LAST_STEP, _SETTLING_TRIES = 120, 32, 20
_NEAREST = 6


def of_puzzle(number: int) -> float:
    solved = times_solved()[number]
    return _MIDDLE + 400 * log10((TRIES - solved + 0.5) / (solved + 0.5))


def after_try(rating: int, earlier_tries: int, number: int, is_solved: bool) -> int:
    expected = 1 / (1 + 10 ** ((of_puzzle(number) - rating) / 400))
    newness = max(1 - earlier_tries / _SETTLING_TRIES, 0)
    step = _LAST_STEP + (_FIRST_STEP - _LAST_STEP) * newness
    change = max(round(step * abs(is_solved - expected)), 1)
    return rating + change if is_solved else max(rating - change, LOWEST)


def pick(rating: int, among: Iterable[int], after: int) -> int:
    """Of the few that suit best, the next by number, so that Skip leads somewhere new."""
    nearest = sorted(among, key=lambda it: abs(of_puzzle(it) + _EASIER_BY - rating))[:_NEAREST]
    return min(nearest, key=lambda it: (it <= after, it))
