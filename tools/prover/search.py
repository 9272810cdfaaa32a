"""The A* of game/solver/proof/astar.py, compiled."""

from typing import NamedTuple

import numpy as np

from game.rules import Position, settled
from game.solver.packed import PackedMove, pack
from game.solver.proof.lazy import spelled_out
from tools.prover.keys import ALL_CARDS, Key, at_home, start_key
from tools.prover.layout import MOST_MOVES, WORKSPACE, lay_out
from tools.prover.machine import prefetch
from tools.prover.moves import list_moves
from tools.tune_solver.compiled import Array, Record, compiled

_NODE = np.dtype(
    [
        ("key", "i8", 3),
        ("parent", "i4"),
        ("next", "i4"),  # In its queue.
        ("move", "i2"),
        ("depth", "i2"),  # Or _REPLACED.
    ]
)
_REPLACED = -1
_NO_NODE = 0
_START = 1
_SLOTS_A_NODE = 1.5
_NODE_BITS = (1 << 31) - 1  # Of a slot. The others are those of the node's hash.

BYTES_A_NODE = _NODE.itemsize + int(8 * _SLOTS_A_NODE)
MOST_NODES = 10**9


class Proof(NamedTuple):
    at_least: int
    """No win is shorter than this."""
    line: list[PackedMove] | None
    """A shortest win, if one is shorter than the length to beat."""
    nodes: int


def prove(position: Position, length: int, most_nodes: int, *, lazy: bool = True) -> Proof:
    """Look for a win in under `length` moves, and hold no more than so many positions."""
    position = settled(position)
    space = np.zeros(1, WORKSPACE)[0]
    key, space["covers"] = start_key(position)
    space["cell_count"], space["is_lazy"] = len(position.cells), lazy
    nodes = np.zeros(min(most_nodes, MOST_NODES) + MOST_MOVES + _START + 1, _NODE)
    slots = np.zeros(int(len(nodes) * _SLOTS_A_NODE), np.int64)
    nodes[_START]["key"] = key
    queues = np.full(length + 1, _NO_NODE)
    at_least, won, count = _search(space, nodes, slots, queues)
    if won == _NO_NODE:
        return Proof(at_least, None, count)
    line = []
    while won != _START:
        line.append(int(nodes[won]["move"]))
        won = nodes[won]["parent"]
    return Proof(at_least, spelled_out(pack(position), reversed(line)), count)


@compiled
def _hashed(key: Key) -> int:
    mixed = key[0] * 0x2545F4914F6CDD1D
    mixed = (mixed ^ mixed >> 29 ^ key[1]) * 0x1B03738712FAD5C9
    mixed = (mixed ^ mixed >> 31 ^ key[2]) * 0x369DEA0F31A53F85
    return (mixed ^ mixed >> 32) * 0x2545F4914F6CDD1D


@compiled
def _first_slot(hashed: int, slots: int) -> int:
    return (hashed >> 32 & _NODE_BITS) * slots >> 31


@compiled
def _search(space: Record, nodes: Array, slots: Array, queues: Array) -> tuple[int, int, int]:
    """Returns the bound that was proved, the node that wins, and how many nodes there are."""
    length, count = len(queues) - 1, _START + 1
    address = np.int64(slots.ctypes.data)
    queues[0] = _START
    for at_least in range(length):
        while queues[at_least] != _NO_NODE:
            parent = queues[at_least]
            node = nodes[parent]
            queues[at_least], depth = node["next"], node["depth"]
            if depth == _REPLACED:
                continue
            key = node["key"][0], node["key"][1], node["key"][2]
            if at_home(key) == ALL_CARDS:
                return at_least, parent, count
            if count + MOST_MOVES > len(nodes):
                return at_least, _NO_NODE, count
            least = depth + lay_out(space, key)
            if least > at_least:
                if least < length:
                    node["next"], queues[least] = queues[least], parent
                continue

            list_moves(space, key, length - 1 - least)
            keys = space["keys"]
            for at in range(space["count"]):
                space["hashes"][at] = hashed = _hashed((keys[at, 0], keys[at, 1], keys[at, 2]))
                prefetch(address + 8 * _first_slot(hashed, len(slots)))
            for at in range(space["count"]):
                hashed, made = space["hashes"][at], depth + space["lengths"][at]
                slot, tag = _first_slot(hashed, len(slots)), hashed << 31
                is_new = True
                while slots[slot]:
                    held = slots[slot]
                    if held & ~_NODE_BITS == tag:
                        known = nodes[held & _NODE_BITS]
                        if (
                            known["key"][0] == keys[at, 0]
                            and known["key"][1] == keys[at, 1]
                            and known["key"][2] == keys[at, 2]
                        ):
                            is_new = made < known["depth"]
                            if is_new:
                                known["depth"] = _REPLACED
                            break
                    slot = slot + 1 if slot + 1 < len(slots) else 0
                queue = max(at_least, least + space["wastes"][at])
                if is_new:
                    slots[slot], child = tag | count, nodes[count]
                    for part in range(3):
                        child["key"][part] = keys[at, part]
                    child["parent"], child["move"] = parent, space["moves"][at]
                    child["depth"] = made
                    child["next"], queues[queue] = queues[queue], count
                    count += 1
    return length, _NO_NODE, count
