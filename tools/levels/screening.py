"""Finds deals that need exactly so many cells: a cheap guess first, then proof both ways."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from game.cards import DECK, SUITS
from game.deals import deal
from game.rules import Position, builds_on, with_cells
from game.solver import Budget, Effort, Verdict, finish, solve
from tools.levels.journal import Journal

_BUILDS = [(card, [base for base in DECK if builds_on(card, base)]) for card in DECK[:-4]]
_CHUNK = 100
_STRIDE = 104_729  # A prime, so that stepping by it visits a whole range in a scattered order.


class Screen(NamedTuple):
    """Which deals are worth a search, and when to give one up."""

    least_tightness: float
    most_tightness: float
    max_nodes: int


LEVEL_SCREENS = {
    1: Screen(-inf, -40, 3_000),
    2: Screen(-inf, inf, 3_000),
    3: Screen(-33, inf, 8_000),
    4: Screen(-28, inf, 16_000),
}
# The dailies are many and have a million deals to come from, so their search is choosier.
DAILY_SCREENS = {
    1: Screen(-inf, -40, 1_200),
    2: Screen(-inf, inf, 1_000),
    3: Screen(-31, inf, 1_600),
    4: Screen(-27, inf, 6_000),
}


def tightness(position: Position) -> float:
    """A guess at how many cells a deal needs: high for deep aces and few builds near the top."""
    depth = {card: i for column in position.columns for i, card in enumerate(reversed(column))}
    builds = sum(0.6 ** (depth[card] + min(depth[a], depth[b])) for card, (a, b) in _BUILDS)
    return sum(depth[ace] for ace in SUITS) - 5 * builds


def _verdict(position: Position, cells: int, max_nodes: int) -> Verdict:
    return finish(solve(with_cells(position, cells), Budget(max_nodes), Effort.ANY)).verdict


def needs_exactly(position: Position, cells: int, max_nodes: int) -> bool:
    """Whether `cells` wins and one fewer is proved lost, each within the budget."""
    return (
        _verdict(position, cells - 1, max_nodes) is Verdict.LOST
        and _verdict(position, cells, max_nodes) is Verdict.WON
    )


def _is_promising(position: Position, cells: int, screen: Screen) -> bool:
    """A deal whose proof will fit the budget nearly always dies at once with a cell fewer still."""
    return screen.least_tightness <= tightness(position) <= screen.most_tightness and (
        cells < 3 or _verdict(position, cells - 2, screen.max_nodes // 16) is Verdict.LOST
    )


def _search_chunk(numbers: range, start: int, cells: int, screen: Screen) -> list[int]:
    found = []
    for step in range(start, min(start + _CHUNK, len(numbers))):
        number = numbers[(step + cells * len(numbers) // 5) * _STRIDE % len(numbers)]
        position = deal(number)
        if _is_promising(position, cells, screen) and needs_exactly(
            position, cells, screen.max_nodes
        ):
            found.append(number)
    return found


def find_deals(
    journal: Journal, numbers: range, cells: int, screen: Screen, count: int
) -> list[int]:
    """The first `count` deals in a scattered walk over `numbers` that need exactly `cells`."""

    def walk() -> Iterator[int]:
        for start in range(0, len(numbers), _CHUNK):
            key = f"search {numbers} {cells} {start}"
            yield from journal.once(key, _search_chunk, numbers, start, cells, screen)
        raise LookupError(
            f"fewer than {count} deals in {numbers} were proved to need {cells} cells"
        )

    return list(islice(walk(), count))
