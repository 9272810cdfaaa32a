"""A*: tries every lazy move, in the order of the shortest win that it could be part of."""

from array import array
from collections import defaultdict
from collections.abc import Generator
from functools import partial

from game.solver.answers import Budget
from game.solver.nodes import Nodes
from game.solver.packed import MOVE_BITS, MOVE_MASK, PackedMove, is_won
from game.solver.proof.bound import Bound, lower_bound
from game.solver.proof.lazy import lazy_moves, make_lazy_move, spelled_out


class AStar(Nodes):
    """No win is shorter than `at_least`, which rises as the search goes on.

    A move waits in a queue under a length that no win through it can beat. It is queued by its
    waste alone, and is made, and its position's bound worked out, when its turn comes.
    """

    def __init__(self, start: bytes) -> None:
        super().__init__(start)
        bound = lower_bound(start)
        self.at_least = bound.moves
        self._shard(start)[start] = 0
        self._depths = array("I", [0])
        self._unexpanded: tuple[bytes, Bound] | None = start, bound
        self._queues: defaultdict[int, array[int]] = defaultdict(partial(array, "Q"))

    def beat(
        self, length: int, budget: Budget, nodes: int, step_size: int
    ) -> Generator[None, None, list[PackedMove] | None]:
        """Go on for up to so many nodes. Returns a shortest win, if it is shorter than `length`.

        `length` is that of a known win, and may only fall from one call to the next.
        """
        last, work = budget.spent + nodes, 0
        while self.at_least < length:
            if self._unexpanded:
                key, bound = self._unexpanded
                if is_won(key):
                    return spelled_out(self.key(0), self.line_to_newest())
                if budget.spent >= min(last, budget.limit):
                    break
                budget.spent += 1
                self._expand(key, bound, length)
            elif queue := self._queues[self.at_least]:
                self._try(queue.pop(), length)
            else:
                self.at_least += 1
            if (work := work + 1) % step_size == 0:
                yield
        return None

    def _expand(self, key: bytes, bound: Bound, length: int) -> None:
        self._unexpanded = None
        node, least = self.count - 1, self._depths[-1] + bound.moves
        for move, waste in lazy_moves(key, bound):
            if least + waste < length:
                self._queues[max(least + waste, self.at_least)].append(node << MOVE_BITS | move)

    def _try(self, entry: int, length: int) -> None:
        parent, move = entry >> MOVE_BITS, entry & MOVE_MASK
        key, moves = make_lazy_move(self.key(parent), move)
        made, shard = self._depths[parent] + len(moves), self._shard(key)
        # The bound can fall by more than one in a move, so a shorter way to a node may come later.
        if made < shard.get(key, length):
            bound = lower_bound(key)
            at_least = made + bound.moves
            if at_least <= self.at_least:
                shard[key] = made
                self._add(key, parent, move)
                self._depths.append(made)
                self._unexpanded = key, bound
            elif at_least < length:
                self._queues[at_least].append(entry)
