"""The positions that a search has reached, and the line to each.

They are in arrays, or in dictionaries of bytes, which the garbage collector does not walk. No
dictionary is large, so none takes long to grow or to free.
"""

from array import array
from collections import defaultdict
from collections.abc import Generator

from game.solver.packed import MOVE_BITS, MOVE_MASK, PackedMove

_SHARDS = 251
FREED_AT_ONCE = 4096


class Nodes:
    """Nodes are numbered from 0 in the order reached."""

    def __init__(self, start: bytes) -> None:
        self._seen: defaultdict[int, dict[bytes, int]] = defaultdict(dict)
        self._keys = bytearray(start)
        self._key_starts = array("Q", [0, len(start)])
        self._ways_in = array("Q", [0])  # A node's parent, and then the bits of the move.
        self.count = 1

    def key(self, node: int) -> bytes:
        return bytes(self._keys[self._key_starts[node] : self._key_starts[node + 1]])

    def line_to_newest(self) -> list[PackedMove]:
        node, line = self.count - 1, []
        while node:
            line.append(self._ways_in[node] & MOVE_MASK)
            node = self._ways_in[node] >> MOVE_BITS
        return line[::-1]

    def _add(self, key: bytes, parent: int, move: PackedMove) -> None:
        self._keys += key
        self._key_starts.append(len(self._keys))
        self._ways_in.append(parent << MOVE_BITS | move)
        self.count += 1

    def _shard(self, name: bytes) -> dict[bytes, int]:
        """The dictionary that has this name if any has."""
        return self._seen[hash(name) % _SHARDS]

    def release(self) -> Generator[None, None, None]:
        """Free the memory of a large search a little at a time."""
        if self.count >= FREED_AT_ONCE:
            for shard in self._seen.values():
                shard.clear()
                yield
