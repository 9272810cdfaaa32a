"""Searches a range of deals for those that need exactly so many cells."""

from collections.abc import Iterator
from itertools import islice
from math import inf

from game.deals import deal
from game.play.deals.screening import Criteria, passes
from game.rules import Position, with_cells
from game.solver import Budget, Effort, Verdict, finish, solve
from tools.levels.journal import Journal

_CHUNK = 100
_STRIDE = 104_729  # A prime, so that stepping by it visits a whole range in a scattered order.


LEVEL_CRITERIA = {
    1: Criteria(-inf, -40, 3_000),
    2: Criteria(-inf, inf, 3_000),
    3: Criteria(-33, inf, 8_000),
    4: Criteria(-28, inf, 16_000),
}
# The dailies are many and have a million deals to come from, so their search is choosier.
DAILY_CRITERIA = {
    1: Criteria(-inf, -40, 1_200),
    2: Criteria(-inf, inf, 1_000),
    3: Criteria(-31, inf, 1_600),
    4: Criteria(-27, inf, 6_000),
}


def _verdict(position: Position, cells: int, max_nodes: int) -> Verdict:
    return finish(solve(with_cells(position, cells), Budget(max_nodes), Effort.ANY)).verdict


def needs_exactly(position: Position, cells: int, max_nodes: int) -> bool:
    """Whether `cells` wins and one fewer is proved lost, each within the budget."""
    return (
        _verdict(position, cells - 1, max_nodes) is Verdict.LOST
        and _verdict(position, cells, max_nodes) is Verdict.WON
    )


def _search_chunk(numbers: range, start: int, cells: int, criteria: Criteria) -> list[int]:
    found = []
    for step in range(start, min(start + _CHUNK, len(numbers))):
        number = numbers[(step + cells * len(numbers) // 5) * _STRIDE % len(numbers)]
        if finish(passes(deal(number), cells, criteria, Budget())):
            found.append(number)
    return found


def find_deals(
    journal: Journal, numbers: range, cells: int, criteria: Criteria, count: int
) -> list[int]:
    """The first `count` deals in a scattered walk over `numbers` that need exactly `cells`."""

    def walk() -> Iterator[int]:
        for start in range(0, len(numbers), _CHUNK):
            key = f"search {numbers} {cells} {start}"
            yield from journal.once(key, _search_chunk, numbers, start, cells, criteria)
        raise LookupError(
            f"fewer than {count} deals in {numbers} were proved to need {cells} cells"
        )

    return list(islice(walk(), count))
