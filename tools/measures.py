"""Measures that the checks and benchmarks share."""

import math
import mmap
from collections.abc import Iterable
from pathlib import Path


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]


def resident_bytes() -> int:
    """This process's memory now. Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def peak_bytes() -> int:
    """The most that it has been. Linux only."""
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
