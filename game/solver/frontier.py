"""What a search remembers: the positions it has yet to expand, and how it reached the others.

The garbage collector never walks an array, nor a dictionary that holds only bytes and integers.
No dictionary is large, so none takes long to grow.
"""

from array import array
from collections import defaultdict
from collections.abc import Generator, Iterable
from typing import Any

from game.cards import DECK
from game.solver.packed import STEP_BITS, Step

Link = int
"""How a position was reached: its parent's number on the trail, then the bits of the step."""

_GROUP_BITS = len(DECK)
_LEVEL_BITS = 6
_FREED_PER_STEP = 2000
_FREED_PER_TURN = 16


class Trail:
    """The expanded positions, numbered in order from the start, which is number 0."""

    def __init__(self) -> None:
        self._links = array("Q", [0])
        self.depths = array("I", [0])

    def add(self, link: Link) -> int:
        self._links.append(link)
        self.depths.append(self.depths[link >> STEP_BITS] + 1)
        return len(self._links) - 1

    def steps_to(self, link: Link) -> list[Step]:
        steps = []
        while True:
            parent, step = divmod(link, 1 << STEP_BITS)
            steps.append(step)
            if not parent:
                return steps[::-1]
            link = self._links[parent]


class Frontier:
    """A priority queue of positions that grows wary of a group which it keeps coming back to.

    A group is the positions with the same misplaced cards. A dead end is many such positions, all
    looking equally good. So each doubling of a group's visits adds `toll` to its members' cost.
    """

    def __init__(self, toll: int, visits: dict[int, int]) -> None:
        self._toll = toll
        self._visits = visits
        self.buckets: defaultdict[int, dict[bytes, int]] = defaultdict(dict)
        self._cheapest = 0
        self.size = 0

    def push(self, key: bytes, cost: int, group: int, link: Link) -> None:
        level = self._visits.get(group, 0).bit_length()
        cost += level * self._toll
        self.buckets[cost][key] = (link << _LEVEL_BITS | level) << _GROUP_BITS | group
        if cost < self._cheapest or not self.size:
            self._cheapest = cost
        self.size += 1

    def pop(self) -> tuple[bytes, Link] | None:
        """The cheapest position, or None if its toll had risen and it went back in the queue."""
        while not (bucket := self.buckets.get(self._cheapest)):
            self._cheapest += 1
        key, entry = bucket.popitem()
        if not bucket:
            del self.buckets[self._cheapest]
        self.size -= 1
        group = entry & (1 << _GROUP_BITS) - 1
        link, level = divmod(entry >> _GROUP_BITS, 1 << _LEVEL_BITS)
        visits = self._visits.get(group, 0)
        if visits.bit_length() > level:
            self.push(key, self._cheapest - level * self._toll, group, link)
            return None
        self._visits[group] = visits + 1
        return key, link


def release(tables: Iterable[dict[Any, Any]]) -> Generator[None, None, None]:
    """Empty the tables a little at a time.

    Taking the newest entries of each in turn returns memory to the system evenly. One table after
    another would free no page until the last table, and then all of them.
    """
    tables = [table for table in tables if table]
    if sum(map(len, tables)) <= _FREED_PER_STEP:
        return
    freed = 0
    while tables:
        for table in tables:
            if len(table) > _FREED_PER_TURN:
                for _ in range(_FREED_PER_TURN):
                    table.popitem()
                freed += _FREED_PER_TURN
            else:
                freed += len(table)
                table.clear()
            if freed >= _FREED_PER_STEP:
                freed = 0
                yield
        tables = [table for table in tables if table]
