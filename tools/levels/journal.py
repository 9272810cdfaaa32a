"""Remembers finished pieces of a long run, so that the run can be stopped and resumed."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._done: dict[str, Any] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for line in path.read_text().splitlines():
            with suppress(ValueError):  # A run that was killed may leave half a line.
                self._done.update(json.loads(line))

    def once(self, key: str, work: Callable[..., T], *arguments: Any) -> T:
        """The result of `work`, which runs only if no earlier run finished it."""
        if key not in self._done:
            self._done[key] = work(*arguments)
            with self._path.open("a") as file:
                file.write("\n" + json.dumps({key: self._done[key]}))
        result: T = self._done[key]
        return result
