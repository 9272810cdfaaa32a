"""The searches of game/solver/search.py, compiled. They find wins, and prove nothing."""

from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from game.rules import Position
from game.solver.heuristic import OFFSET
from game.solver.ordering import Ordering
from game.solver.packed import MOVE_BITS, MOVE_MASK, PackedMove
from game.solver.tree import UNLIKELY_COST
from game.solver.weights import SCALE, Network
from tools.tune_solver.board import BOARD, is_won, make_move, misplaced_cards, pattern, set_up
from tools.tune_solver.compiled import Array, Record, compiled
from tools.tune_solver.moves import REMOVED, list_moves, numbers
from tools.tune_solver.network import add_up, estimate, rater_of

_MOST_KEPT = 24  # Of a position's moves.
NODE = np.dtype(
    [
        ("board", BOARD),
        ("parent", "i4"),
        ("choice", "i4"),  # Which of the parent's moves led here.
        ("depth", "i4"),
        ("group", "i8"),
        ("carried", "i4"),
        ("count", "i4"),
        ("moves", "i4", _MOST_KEPT),  # Best first: a cost, or 0 if it is not rated, and the move.
        ("targets", "i4", _MOST_KEPT),  # The node that each move reached, or -1 if it is not tried.
    ],
    align=True,
)

# An entry in the queue is a cost, a node, the penalties charged so far, and which of its moves.
_PENALTY_SHIFT, _NODE_SHIFT, _COST_SHIFT = 5, 11, 36
_BELOW_COST = (1 << _COST_SHIFT) - 1


class Outcome(NamedTuple):
    won: int  # The node, or -1.
    reached: int
    expanded: int


class Searcher:
    """Holds the nodes of its latest search, and ends a search that has no room for more."""

    def __init__(self, network: Network, ordering: Ordering, most_nodes: int) -> None:
        self.table, self.inputs, self.listing = rater_of(network)
        # With every field of one type, the search is compiled only once.
        self.ordering = Ordering._make(map(float, ordering))
        self.nodes = np.zeros(most_nodes, NODE)
        self._bonuses = np.zeros(REMOVED, int)
        for (cells, spaces), feature in np.ndenumerate(numbers("room")):
            self._bonuses[feature] = ordering.bonus(cells, spaces)

    def search(self, position: Position, widths: list[int] | None = None) -> Outcome:
        """A beam with these widths at each depth, or without them the best-first search."""
        set_up(self.nodes[0]["board"], position)
        tools = self.table, self.inputs, self.listing, self._bonuses
        return Outcome(*_grow(self.nodes, *tools, self.ordering, np.array(widths or [], int)))

    def line_to(self, node: int) -> list[PackedMove]:
        line = []
        while node:
            node, choice = self.nodes[node]["parent"], self.nodes[node]["choice"]
            line.append(int(self.nodes[node]["moves"][choice]) & MOVE_MASK)
        return line[::-1]


@compiled
def _rank(node: Record, inputs: Array, listing: Record, bonuses: Array) -> None:
    moves, count = node["moves"], 0
    for listed in range(listing["count"]):
        room = listing["features"][listing["starts"][listed + 1] - 1]
        cost = estimate(inputs, listed) + OFFSET - bonuses[room]
        move, at = cost << MOVE_BITS | listing["moves"][listed], count
        count = min(count + 1, _MOST_KEPT)
        while at and moves[at - 1] > move:
            if at < count:
                moves[at] = moves[at - 1]
            at -= 1
        if at < count:
            moves[at] = move
    for listed in range(min(listing["unlikely_count"], _MOST_KEPT - count)):
        moves[count] = listing["unlikely"][listed]
        count += 1
    node["count"] = count
    for at in range(count):
        node["targets"][at] = -1


@compiled
def _grow(
    nodes: Array,
    table: Array,
    inputs: Array,
    listing: Record,
    bonuses: Array,
    ordering: Ordering,
    widths: Array,
) -> tuple[int, int, int]:
    penalty = round(ordering.revisit_penalty * SCALE) << _COST_SHIFT | 1 << _PENALTY_SHIFT
    best_move_bonus = round(ordering.best_move_bonus * SCALE)
    move_cost = round(ordering.move_cost * SCALE)
    start = nodes[0]
    start["group"], start["carried"] = misplaced_cards(start["board"]), 0
    # These first items tell the compiler the types.
    seen, visits, queue = {pattern(start["board"]): 0}, {start["group"]: 0}, [0]
    queue.clear()
    won, reached, expanded = -1, 1, 0
    while won < 0 and expanded < reached:
        width = 1
        if len(widths):
            if nodes[expanded]["depth"] == len(widths):
                break
            width = widths[nodes[expanded]["depth"]]
            queue.clear()
        while expanded < reached:
            node = nodes[expanded]
            list_moves(node["board"], listing, ordering.rates_all > 0)
            add_up(table, inputs, listing)
            _rank(node, inputs, listing, bonuses)
            if node["count"]:
                cost = node["moves"][0] >> MOVE_BITS
                if cost:
                    node["carried"] -= int(ordering.detour_share * cost)
                    cost += node["carried"] - best_move_bonus
                elif queue:
                    cost = (queue[0] >> _COST_SHIFT) + UNLIKELY_COST
                heappush(queue, cost << _COST_SHIFT | expanded << _NODE_SHIFT)
            expanded += 1
        while queue and reached - expanded < width and reached < len(nodes):
            entry = heappop(queue)
            at = (entry & _BELOW_COST) >> _NODE_SHIFT
            parent, penalties, choice = nodes[at], entry >> _PENALTY_SHIFT & 63, entry & 31
            cost, move = parent["moves"][choice] >> MOVE_BITS, parent["moves"][choice] & MOVE_MASK
            if not penalties and choice + 1 < parent["count"]:
                if parent["moves"][choice + 1] > MOVE_MASK:
                    following = (parent["moves"][choice + 1] >> MOVE_BITS) + parent["carried"]
                else:
                    following = (entry >> _COST_SHIFT) + UNLIKELY_COST * (cost > 0)
                heappush(queue, following << _COST_SHIFT | entry + 1 & _BELOW_COST)
            group = parent["group"] & ~(1 << (move >> 6))
            visited, owed = visits.setdefault(group, 0), 0
            while visited >> penalties + owed:
                owed += 1
            if owed and queue and queue[0] < entry + owed * penalty:
                heappush(queue, entry + owed * penalty)
                continue
            node = nodes[reached]
            node["board"] = parent["board"]
            make_move(node["board"], move)
            parent["targets"][choice] = seen.setdefault(pattern(node["board"]), reached)
            if parent["targets"][choice] == reached:
                visits[group] = visited + 1
                node["parent"], node["choice"], node["group"] = at, choice, group
                node["depth"] = parent["depth"] + 1
                carried = parent["carried"] + ordering.detour_share * cost
                node["carried"] = int(ordering.memory * carried) + move_cost
                won = reached if is_won(node["board"]) else won
                reached += 1
    return won, reached, expanded
