"""What a search remembers: the positions that it has reached, and the moves that it has yet to try.

Apart from the queue, it is all in arrays, or in dictionaries of bytes, which the garbage collector
does not walk. No dictionary is large, so none takes long to grow or to free.
"""

from array import array
from collections.abc import Generator
from dataclasses import dataclass
from heapq import heappop, heappush

from game.cards import DECK, Card
from game.solver.heuristic import Heuristic
from game.solver.packed import SEPARATOR, STEP_BITS, Step, misplaced_cards, take_step
from game.solver.twins import outline_table, stand_in_steps
from game.solver.weights import SCALE

# An entry in the queue is a cost, a node, the tolls charged so far, and which of the node's moves.
_CHOICE_BITS, _TOLL_BITS = 8, 6
_NODE_SHIFT = _TOLL_BITS + _CHOICE_BITS
_COST_SHIFT = 32 + _NODE_SHIFT
_BELOW_COST = (1 << _COST_SHIFT) - 1
_NODE_MASK = (1 << 32) - 1
_CHOICE_MASK = (1 << _CHOICE_BITS) - 1
_TOLL_MASK = (1 << _TOLL_BITS) - 1
_STEP_MASK = (1 << STEP_BITS) - 1

_UNLIKELY_COST = 6 * SCALE
# A toll lengthens the queue by one. Waiving tolls keeps it within this of one entry a node.
_MOST_DEFERRED = 150_000
_WITHOUT = [(1 << len(DECK)) - 1 - (1 << card) for card in DECK]
_SHARDS = 251
_FREED_AT_ONCE = 4096


@dataclass(frozen=True)
class Guide:
    """The order in which moves are tried. Costs are in moves. No order changes a verdict."""

    heuristic: Heuristic
    toll: float
    """Added each time that the visits to a move's group double."""
    move_cost: float = 0
    """Added for each move made so far."""
    favourite_bonus: float = 0
    """Taken off the best move of each position, so that a line is followed through."""


class Tree:
    """Nodes are positions, numbered from 0 in the order reached. No two have the same outline.

    A group is the nodes whose lines have moved the same ones of the start's misplaced cards. A dead
    end is one group of many positions that all look good, so a group costs more as it is visited.
    """

    def __init__(
        self, start: bytes, guide: Guide, told_apart: frozenset[Card] = frozenset()
    ) -> None:
        self._rank = guide.heuristic.rank
        self._toll_charge = round(guide.toll * SCALE) << _COST_SHIFT | 1 << _CHOICE_BITS
        self._move_cost = round(guide.move_cost * SCALE)
        self._favourite_bonus = round(guide.favourite_bonus * SCALE)
        self._told_apart = told_apart
        self._outline_table = outline_table(told_apart)
        self._seen: list[dict[bytes, None]] = [{} for _ in range(_SHARDS)]
        self._note_outline(start)
        self._keys = bytearray(start)
        self._newest = start
        self._key_starts = array("Q", [0, len(start)])
        self._parents = array("I", [0])
        self._steps_in = array("H", [0])
        self.depths = array("I", [0])
        self._groups = array("Q", [misplaced_cards(start)])
        self._visits: dict[int, int] = {}
        self._moves = array("I")  # Each expanded node's ranked moves, then 0.
        self._first_move = array("Q")
        self._checked_for_stand_ins = 0
        self.queue: list[int] = []

    def key(self, node: int) -> bytes:
        return bytes(self._keys[self._key_starts[node] : self._key_starts[node + 1]])

    def steps_to_newest(self) -> list[Step]:
        node, steps = len(self.depths) - 1, []
        while node:
            steps.append(self._steps_in[node])
            node = self._parents[node]
        return steps[::-1]

    def expand(self, key: bytes) -> None:
        """Rank the moves of the first node not yet expanded, and queue the best.

        Each of the others is queued when the one before it is taken up.
        """
        node = len(self._first_move)
        self._first_move.append(len(self._moves))
        if ranked := self._rank(key):
            if cost := ranked[0] >> STEP_BITS:
                cost += self.depths[node] * self._move_cost - self._favourite_bonus
            elif self.queue:
                cost = (self.queue[0] >> _COST_SHIFT) + _UNLIKELY_COST
            heappush(self.queue, cost << _COST_SHIFT | node << _NODE_SHIFT)
            ranked.append(0)
            self._moves.fromlist(ranked)

    def queue_stand_ins(self) -> bool:
        """With the queue empty, queue one more node's stand-ins. False if no node is left."""
        node = self._checked_for_stand_ins
        if node == len(self.depths):
            return False
        self._checked_for_stand_ins += 1
        if steps := stand_in_steps(self.key(node), self._told_apart):
            self._first_move[node] = len(self._moves)
            self._moves.fromlist([*steps, 0])
            self.queue.append(node << _NODE_SHIFT)
        return True

    def try_cheapest(self) -> bytes | None:
        """Take up the cheapest move in the queue. If that adds a node, return its key."""
        queue = self.queue
        entry = heappop(queue)
        parent, tolls = entry >> _NODE_SHIFT & _NODE_MASK, entry >> _CHOICE_BITS & _TOLL_MASK
        at = self._first_move[parent] + (entry & _CHOICE_MASK)
        move, depth = self._moves[at], self.depths[parent]
        if not tolls and (following := self._moves[at + 1]):
            if following > _STEP_MASK:
                cost = (following >> STEP_BITS) + depth * self._move_cost
            else:
                cost = (entry >> _COST_SHIFT) + _UNLIKELY_COST * (move > _STEP_MASK)
            heappush(queue, cost << _COST_SHIFT | entry + 1 & _BELOW_COST)

        step, nodes = move & _STEP_MASK, len(self.depths)
        group = self._groups[parent] & _WITHOUT[step >> 6]
        visits = self._visits.get(group, 0)
        if owed := visits.bit_length() - tolls:
            entry += owed * self._toll_charge
            if queue and queue[0] < entry and len(queue) < nodes + _MOST_DEFERRED:
                heappush(queue, entry)
                return None
        key = take_step(self._newest if parent == nodes - 1 else self.key(parent), step)
        if not self._note_outline(key):
            return None
        self._visits[group] = visits + 1
        self._newest = key
        self._keys += key
        self._key_starts.append(len(self._keys))
        self._parents.append(parent)
        self._steps_in.append(step)
        self._groups.append(group)
        self.depths.append(depth + 1)
        return key

    def _note_outline(self, key: bytes) -> bool:
        """Remember a position's outline. Returns whether it is new."""
        piles = key.translate(self._outline_table).split(SEPARATOR)
        piles.sort()
        outline = SEPARATOR.join(piles)
        shard = self._seen[hash(outline) % _SHARDS]
        if outline in shard:
            return False
        shard[outline] = None
        return True

    def release(self) -> Generator[None, None, None]:
        """Free the memory of a large tree a little at a time."""
        if len(self.depths) < _FREED_AT_ONCE:
            return
        for shard in self._seen:
            shard.clear()
            yield
        while self.queue:
            del self.queue[-_FREED_AT_ONCE:]
            yield
