"""Compiles with numba. Its arithmetic is not reordered, so every machine gets the same results."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])

Array = NDArray[Any]
Record = Any
"""One element of a structured array. Compiled code passes it as cheaply as a pointer."""


def compiled(function: F) -> F:
    return cast(F, numba.njit(function, error_model="numpy"))
