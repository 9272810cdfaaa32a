"""A cache for the inner loop, where `functools.lru_cache` would take twice as long."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Memo(dict[bytes, T]):
    """Works out each value when it is first asked for, and forgets them all when it is full."""

    def __init__(self, work_out: Callable[[bytes], T], capacity: int) -> None:
        self._work_out, self._capacity = work_out, capacity

    def __missing__(self, key: bytes) -> T:
        if len(self) >= self._capacity:
            self.clear()
        self[key] = value = self._work_out(key)
        return value
