"""What a search remembers: the positions that it has reached, and the moves that it has yet to try.

All of it is in arrays, or in tuples and dictionaries of bytes and integers, which the garbage
collector does not walk. No tuple or dictionary is large, so none takes long to grow or to free.
"""

from array import array
from collections import defaultdict
from collections.abc import Generator
from dataclasses import dataclass
from functools import partial

from game.solver.heuristic import TICKS, Heuristic
from game.solver.packed import STEP_BITS, Step, misplaced_cards, take_step

# An edge is a move from a node: the node's number, the tolls charged so far, then the step.
_TOLL_BITS = 6
_NODE_SHIFT = _TOLL_BITS + STEP_BITS
_STEP_MASK = (1 << STEP_BITS) - 1
_TOLL_MASK = (1 << _TOLL_BITS) - 1

_UNLIKELY_COST = 6 * TICKS
_SHARDS = 251
_PAGE_SIZE = 4096


@dataclass(frozen=True)
class Guide:
    """The order in which moves are tried. Costs are in ticks. No order changes a verdict."""

    heuristic: Heuristic
    toll: int
    """Added each time that the visits to a move's group double."""
    move_cost: int = 0
    """Added for each move made so far."""
    favourite_bonus: int = 0
    """Taken off the best move of each position, so that a line is followed through."""


class Tree:
    """Nodes are positions, numbered from 0 in the order reached. None is reached twice.

    A group is the nodes whose lines have moved the same ones of the start's misplaced cards. A dead
    end is one group of many positions that all look good, so a group costs more as it is visited.
    """

    def __init__(self, start: bytes, guide: Guide) -> None:
        self._guide = guide
        self._seen: list[dict[bytes, None]] = [{} for _ in range(_SHARDS)]
        self._seen[hash(start) % _SHARDS][start] = None
        self._full_pages: list[tuple[bytes, ...]] = []
        self._page = [start]
        self._edges_in = array("Q", [0])
        self.depths = array("I", [0])
        self._groups = array("Q", [misplaced_cards(start)])
        self._visits: dict[int, int] = {}
        self._buckets: defaultdict[int, array[int]] = defaultdict(partial(array, "Q"))
        self._cheapest = 0
        self.untried = 0

    def key(self, node: int) -> bytes:
        page, index = divmod(node, _PAGE_SIZE)
        return self._page[index] if page == len(self._full_pages) else self._full_pages[page][index]

    def steps_to(self, node: int) -> list[Step]:
        steps = []
        while node:
            edge = self._edges_in[node]
            steps.append(edge & _STEP_MASK)
            node = edge >> _NODE_SHIFT
        return steps[::-1]

    def expand(self, node: int, key: bytes) -> None:
        """Queue a node's moves."""
        guide, buckets = self._guide, self._buckets
        steps, costs, unlikely = guide.heuristic.rate(key)
        so_far = self.depths[node] * guide.move_cost
        edge = node << _NODE_SHIFT
        if steps:
            best = min(costs)
            costs[costs.index(best)] = favourite = best - guide.favourite_bonus
            for step, cost in zip(steps, costs, strict=True):
                buckets[so_far + cost].append(edge + step)
            best += so_far
            lowest = so_far + favourite
        else:
            best = lowest = self._cheapest
        for step in unlikely:
            buckets[best + _UNLIKELY_COST].append(edge + step)
        if lowest < self._cheapest or not self.untried:
            self._cheapest = lowest
        self.untried += len(steps) + len(unlikely)

    def try_cheapest(self) -> tuple[int, bytes] | None:
        """Take up the cheapest untried move, and return the node and key if that adds a node."""
        cost = self._cheapest
        while not (bucket := self._buckets.get(cost)):
            cost += 1
        self._cheapest = cost
        edge = bucket.pop()
        parent, step = edge >> _NODE_SHIFT, edge & _STEP_MASK
        group = self._groups[parent] & ~(1 << (step >> 6))
        visits = self._visits.get(group, 0)
        if owed := visits.bit_length() - (edge >> STEP_BITS & _TOLL_MASK):
            self._buckets[cost + owed * self._guide.toll].append(edge + (owed << STEP_BITS))
            return None
        self.untried -= 1
        key = take_step(self.key(parent), step)
        shard = self._seen[hash(key) % _SHARDS]
        if key in shard:
            return None
        shard[key] = None
        self._visits[group] = visits + 1
        self._page.append(key)
        if len(self._page) == _PAGE_SIZE:
            self._full_pages.append(tuple(self._page))
            self._page.clear()
        self._edges_in.append(edge)
        self._groups.append(group)
        self.depths.append(self.depths[parent] + 1)
        return len(self.depths) - 1, key

    def forget_untried(self) -> None:
        self._buckets.clear()
        self.untried = 0

    def release(self) -> Generator[None, None, None]:
        """Free the memory of a large tree a little at a time."""
        if not self._full_pages:
            return
        for shard in self._seen:
            shard.clear()
            yield
        while self._buckets:
            self._buckets.popitem()
            yield
        # The pages hold the last references to the keys, and in the order of their addresses.
        while self._full_pages:
            self._full_pages.pop()
            yield
