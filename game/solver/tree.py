"""What a search that follows the heuristic remembers: its nodes, and its untried moves."""

from array import array
from collections.abc import Generator
from heapq import heappop, heappush

from game.cards import DECK, Card
from game.solver.heuristic import Heuristic
from game.solver.nodes import FREED_AT_ONCE, Nodes
from game.solver.packed import MOVE_BITS, MOVE_MASK, SEPARATOR, make_move, misplaced_cards
from game.solver.twins import pattern_table, twin_swaps
from game.solver.weights import SCALE

# An entry in the queue is a cost, a node, the penalties charged so far, and which of its moves.
_CHOICE_BITS, _PENALTY_BITS = 8, 6
_NODE_SHIFT = _PENALTY_BITS + _CHOICE_BITS
_COST_SHIFT = 32 + _NODE_SHIFT
_BELOW_COST = (1 << _COST_SHIFT) - 1
_NODE_MASK = (1 << 32) - 1
_CHOICE_MASK = (1 << _CHOICE_BITS) - 1
_PENALTY_MASK = (1 << _PENALTY_BITS) - 1

UNLIKELY_COST = 6 * SCALE
# A penalty lengthens the queue by one. Waiving them keeps it within this of one entry a node.
_MOST_DEFERRED = 150_000
_WITHOUT = [(1 << len(DECK)) - 1 - (1 << card) for card in DECK]


class Tree(Nodes):
    """No two nodes have the same pattern.

    A group is the nodes whose lines have moved the same ones of the start's misplaced cards. A dead
    end is one group of many positions that all look good, so a group costs more as it is visited.
    """

    def __init__(
        self, start: bytes, heuristic: Heuristic, told_apart: frozenset[Card] = frozenset()
    ) -> None:
        super().__init__(start)
        ordering = heuristic.ordering
        self._rank = heuristic.rank
        self._penalty = round(ordering.revisit_penalty * SCALE) << _COST_SHIFT | 1 << _CHOICE_BITS
        self._move_cost = round(ordering.move_cost * SCALE)
        self._best_move_bonus = round(ordering.best_move_bonus * SCALE)
        self._detour_share, self._memory = ordering.detour_share, ordering.memory
        self._told_apart = told_apart
        self._pattern_table = pattern_table(told_apart)
        self._note_pattern(start)
        self._newest = start
        self._groups = array("Q", [misplaced_cards(start)])
        self._carried = array("i", [0])  # What each node adds to the costs of its moves.
        self._visits: dict[int, int] = {}
        self._moves = array("I")  # Each expanded node's ranked moves, then 0.
        self._first_move = array("Q")
        self._checked_for_swaps = 0
        self.queue: list[int] = []

    def expand(self, key: bytes) -> None:
        """Rank the moves of the first node not yet expanded, and queue the best.

        Each of the others is queued when the one before it is taken up.
        """
        node = len(self._first_move)
        self._first_move.append(len(self._moves))
        if ranked := self._rank(key):
            if cost := ranked[0] >> MOVE_BITS:
                if self._detour_share:
                    self._carried[node] -= int(self._detour_share * cost)
                cost += self._carried[node] - self._best_move_bonus
            elif self.queue:
                cost = (self.queue[0] >> _COST_SHIFT) + UNLIKELY_COST
            heappush(self.queue, cost << _COST_SHIFT | node << _NODE_SHIFT)
            ranked.append(0)
            self._moves.fromlist(ranked)

    def queue_twin_swaps(self) -> bool:
        """With the queue empty, queue one more node's twin swaps. False if no node is left."""
        node = self._checked_for_swaps
        if node == self.count:
            return False
        self._checked_for_swaps += 1
        if swaps := twin_swaps(self.key(node), self._told_apart):
            self._first_move[node] = len(self._moves)
            self._moves.fromlist([*swaps, 0])
            self.queue.append(node << _NODE_SHIFT)
        return True

    def try_cheapest(self) -> bytes | None:
        """Take up the cheapest move in the queue. If that adds a node, return its key."""
        queue = self.queue
        entry = heappop(queue)
        parent, penalties = entry >> _NODE_SHIFT & _NODE_MASK, entry >> _CHOICE_BITS & _PENALTY_MASK
        at = self._first_move[parent] + (entry & _CHOICE_MASK)
        rated, carried = self._moves[at], self._carried[parent]
        if not penalties and (following := self._moves[at + 1]):
            if following > MOVE_MASK:
                cost = (following >> MOVE_BITS) + carried
            else:
                cost = (entry >> _COST_SHIFT) + UNLIKELY_COST * (rated > MOVE_MASK)
            heappush(queue, cost << _COST_SHIFT | entry + 1 & _BELOW_COST)

        move, nodes = rated & MOVE_MASK, self.count
        group = self._groups[parent] & _WITHOUT[move >> 6]
        visits = self._visits.get(group, 0)
        if owed := visits.bit_length() - penalties:
            entry += owed * self._penalty
            if queue and queue[0] < entry and len(queue) < nodes + _MOST_DEFERRED:
                heappush(queue, entry)
                return None
        key = make_move(self._newest if parent == nodes - 1 else self.key(parent), move)
        if not self._note_pattern(key):
            return None
        self._visits[group] = visits + 1
        self._newest = key
        self._add(key, parent, move)
        self._groups.append(group)
        if self._detour_share:
            carried = int(self._memory * (carried + self._detour_share * (rated >> MOVE_BITS)))
        self._carried.append(carried + self._move_cost)
        return key

    def _note_pattern(self, key: bytes) -> bool:
        """Remember a position's pattern. Returns whether it is new."""
        piles = key.translate(self._pattern_table).split(SEPARATOR)
        piles.sort()
        pattern = SEPARATOR.join(piles)
        shard = self._shard(pattern)
        if pattern in shard:
            return False
        shard[pattern] = 0
        return True

    def release(self) -> Generator[None, None, None]:
        yield from super().release()
        while self.queue and self.count >= FREED_AT_ONCE:
            del self.queue[-FREED_AT_ONCE:]
            yield
