"""A*: tries every legal move, in the order of the shortest win that it could be part of."""

from array import array
from collections import defaultdict
from collections.abc import Generator, Iterator
from functools import partial

from game import rules
from game.solver.answers import Budget
from game.solver.bound import lower_bound, read_column
from game.solver.nodes import Nodes
from game.solver.packed import (
    BASES,
    CELL,
    EMPTY_CELL,
    HOME,
    MOVE_BITS,
    MOVE_MASK,
    SEPARATOR,
    SPACE,
    PackedMove,
    home_ranks,
    is_won,
    make_move,
)


def every_move(key: bytes) -> Iterator[tuple[PackedMove, int]]:
    """Each move that changes the position, and how many runs are blocking after it."""
    *piles, home = key.split(SEPARATOR)
    spaces, cells = piles.count(b""), piles.count(EMPTY_CELL)
    limit = cells + 1 << spaces
    wanted = rules.wanted_cards(home_ranks(home), safe_only=False)
    columns = {pile: read_column(pile) for pile in piles if pile and pile != EMPTY_CELL}
    tops = {pile[-1]: pile for pile in columns if pile[0] != CELL}
    blocking = sum(column.blocking for column in columns.values())
    for pile, column in columns.items():
        for size in range(1, min(column.top_size, limit) + 1):
            card = pile[-size]
            targets = [base for base in BASES[card] if base in tops]
            if spaces and size < len(pile) and 2 * size <= limit:
                targets.append(SPACE)
            if size == 1 and cells and pile[0] != CELL:
                targets.append(CELL)
            if size == 1 and card in wanted:
                targets.append(HOME)
            if targets:
                lifted = blocking - column.blocking + read_column(pile[:-size]).blocking
                for target in targets:
                    added = 0
                    if onto := tops.get(target):
                        added = read_column(onto + pile[-size:]).blocking - columns[onto].blocking
                    yield card << 6 | target, lifted + added


class AStar(Nodes):
    """No win is shorter than `at_least`, which rises as the search goes on.

    A move waits in a queue under a length that no win through it can beat. It is queued by its
    blocking runs alone, and the dearer count of deadlocks is made when its turn comes.
    """

    def __init__(self, start: bytes) -> None:
        super().__init__(start)
        self.at_least = lower_bound(start)
        self._shard(start)[start] = 0
        self._depths = array("I", [0])
        self._unexpanded: bytes | None = start
        self._queues: defaultdict[int, array[int]] = defaultdict(partial(array, "Q"))

    def beat(
        self, length: int, budget: Budget, nodes: int, step_size: int
    ) -> Generator[None, None, list[PackedMove] | None]:
        """Go on for up to so many nodes. Returns a shortest win, if it is shorter than `length`.

        `length` is that of a known win, and may only fall from one call to the next.
        """
        last, work = budget.spent + nodes, 0
        while self.at_least < length:
            if key := self._unexpanded:
                if is_won(key):
                    return self.line_to_newest()
                if budget.spent >= min(last, budget.limit):
                    break
                budget.spent += 1
                self._expand(key, length)
            elif queue := self._queues[self.at_least]:
                self._try(queue.pop(), length)
            else:
                self.at_least += 1
            if (work := work + 1) % step_size == 0:
                yield
        return None

    def _expand(self, key: bytes, length: int) -> None:
        self._unexpanded = None
        node, made = self.count - 1, self._depths[-1] + 1
        for move, blocking in every_move(key):
            if made + blocking < length:
                self._queues[max(made + blocking, self.at_least)].append(node << MOVE_BITS | move)

    def _try(self, entry: int, length: int) -> None:
        parent, move = entry >> MOVE_BITS, entry & MOVE_MASK
        key, made = make_move(self.key(parent), move), self._depths[parent] + 1
        shard = self._shard(key)
        # The bound can fall by more than one in a move, so a shorter way to a node may come later.
        if made < shard.get(key, length):
            at_least = made + lower_bound(key)
            if at_least <= self.at_least:
                shard[key] = made
                self._add(key, parent, move)
                self._depths.append(made)
                self._unexpanded = key
            elif at_least < length:
                self._queues[at_least].append(entry)
