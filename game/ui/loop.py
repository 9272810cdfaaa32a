"""The fixed-timestep loop."""

import time
from collections.abc import Callable
from typing import Protocol

STEP = 1 / 120
FRAME = 1 / 60
DOZING_FRAME = 1 / 30
LONGEST_GAP = 0.25


class Program(Protocol):
    @property
    def is_dozing(self) -> bool: ...

    def take_input(self) -> None: ...

    def update(self) -> None:
        """Advance by one STEP."""

    def think(self) -> None: ...

    def draw(self, blend: float) -> None:
        """Show the moment that lies `blend` of the way from the step before to the last one."""


class Loop:
    def __init__(self, program: Program, clock: Callable[[], float] = time.perf_counter) -> None:
        self._program = program
        self._clock = clock
        self._last = clock()
        self._behind = 0.0

    def frame(self) -> None:
        now = self._clock()
        # A long gap, such as a suspend, is dropped rather than replayed.
        self._behind += min(now - self._last, LONGEST_GAP)
        self._last = now
        self._program.take_input()
        while self._behind >= STEP:
            self._behind -= STEP
            self._program.update()
        self._program.think()
        self._program.draw(self._behind / STEP)

    def rest(self) -> None:
        """Sleep until the next frame is due."""
        period = DOZING_FRAME if self._program.is_dozing else FRAME
        time.sleep(max(0.0, self._last + period - self._clock()))
