"""A plausible imperfect player, for measuring how hard a deal is and for making lost games.

The player imagines a few positions ahead, judges each by eye with some error, and plays toward
the best one. It never undoes a move, and gives up when it can only return to where it has been.
"""

import random
from collections.abc import Hashable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from game import rules
from game.cards import Card, rank_of
from game.play.lines import position_key
from game.play.options import options as options
from game.rules import Move, Position

USUAL_CARELESSNESS = 0.2
PATIENCE = 120  # Moves, after which the player gives up.
_MOST_FORESIGHT = 20  # Positions whose moves the most careful player considers for one plan.
_MOST_ERROR = 10.0  # The standard deviation of the most careless player's judgement.
_WORTH_OF_CELLS = (0, 8, 14, 19, 23, 26, 28, 29)  # The last empty cell is the dearest.
_WORTH_OF_COLUMN = 10


class _Plan(NamedTuple):
    trouble: float
    moves: tuple[Move, ...]
    position: Position


@lru_cache(maxsize=50_000)
def _disorder(column: tuple[Card, ...]) -> int:
    """Counts cards that cover a lower one, and breaks between runs."""
    covering = sum(rank_of(card) > rank_of(min(column[: i + 1])) for i, card in enumerate(column))
    breaks = sum(not rules.builds_on(card, base) for base, card in pairwise(column))
    return 2 * covering + 2 * breaks


def trouble(position: Position) -> int:
    """How bad a position looks at a glance."""
    room = _WORTH_OF_CELLS[position.empty_cells] + _WORTH_OF_COLUMN * position.empty_columns
    return sum(map(_disorder, position.columns)) - 2 * sum(position.foundations) - room


def _best_plan(
    position: Position, visited: set[Hashable], dice: random.Random, carelessness: float
) -> tuple[Move, ...]:
    foresight = max(1, round(_MOST_FORESIGHT * (1 - carelessness)))
    imagined = set(visited)
    frontier = [_Plan(0, (), position)]
    plans: list[_Plan] = []
    while frontier and foresight:
        foresight -= 1
        _, moves, here = heappop(frontier)
        for move in options(here):
            there = rules.settled(rules.apply(here, move))
            if there.is_won:
                return (*moves, move)
            if (seen := position_key(there)) not in imagined:
                imagined.add(seen)
                error = dice.gauss(0, _MOST_ERROR * carelessness)
                plans.append(_Plan(trouble(there) + error, (*moves, move), there))
                heappush(frontier, plans[-1])
    return min(plans).moves if plans else ()


def player_moves(
    position: Position, seed: int, carelessness: float = USUAL_CARELESSNESS
) -> Iterator[Move]:
    """The player's own moves, with auto-play assumed at the start and after each one.

    `carelessness` runs from 0, who makes no errors of judgement, to 1, who looks one move ahead
    and wins almost nothing. The moves end at a win or when the player gives up.
    """
    dice = random.Random(seed)
    position = rules.settled(position)
    visited = {position_key(position)}
    while len(visited) <= PATIENCE and (plan := _best_plan(position, visited, dice, carelessness)):
        for move in plan:
            yield move
            position = rules.settled(rules.apply(position, move))
            visited.add(position_key(position))


def player_positions(
    position: Position, seed: int, carelessness: float = USUAL_CARELESSNESS
) -> Iterator[Position]:
    """Each position of the player's game once auto-play has finished, the first one too."""
    yield (position := rules.settled(position))
    for move in player_moves(position, seed, carelessness):
        yield (position := rules.settled(rules.apply(position, move)))


def wins(position: Position, seeds: range) -> int:
    """How many of these games the usual player wins."""
    return sum(any(p.is_won for p in player_positions(position, seed)) for seed in seeds)
