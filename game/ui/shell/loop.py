"""The fixed-timestep loop."""

import ctypes
import sys
import time
from collections.abc import Callable
from typing import Protocol

from game.ui.scene import STEP

LONGEST_GAP = 0.25
# A dozing program is woken this often, and between those times if there is input.
DOZING_FRAME, DOZING_NAP = 1 / 10, 1 / 30
# The share of the error between the game's time and the clock that one frame corrects.
CATCH_UP = 0.1
# With vsync the display sets the pace, so our own limit must be a little quicker.
VSYNC_SLACK = 0.98


def time_asleep() -> float:
    """What `perf_counter` has counted while the machine slept. Only Windows' runs on then."""
    if sys.platform != "win32":
        return 0.0
    awake = ctypes.c_uint64()
    ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(awake))
    return time.perf_counter() - awake.value / 1e7


class Program(Protocol):
    @property
    def is_dozing(self) -> bool: ...

    @property
    def has_input(self) -> bool: ...

    @property
    def has_vsync(self) -> bool: ...

    @property
    def frame_rate(self) -> float: ...

    def take_input(self) -> None: ...

    def update(self) -> None:
        """Advance by one STEP."""

    def stall(self, seconds: float) -> None:
        """So much time has passed that no update will stand for."""

    def draw(self, blend: float) -> None:
        """Show the moment that lies `blend` of the way from the step before to the last one."""

    def think(self) -> None: ...


class Loop:
    def __init__(
        self,
        program: Program,
        clock: Callable[[], float] = time.perf_counter,
        slept: Callable[[], float] = time_asleep,
    ) -> None:
        self._program = program
        self._clock, self._slept = clock, slept
        self._had_slept = slept()
        self._shown = self._due = clock()
        self._behind = 0.0

    def frame(self) -> None:
        self._behind += self._advance()
        self._program.take_input()
        while self._behind >= STEP:
            self._behind -= STEP
            self._program.update()
        self._program.draw(self._behind / STEP)
        self._program.think()

    def rest(self) -> None:
        """Sleep until the next frame is due."""
        program, now = self._program, self._clock()
        if program.is_dozing:
            while self._clock() < now + DOZING_FRAME - DOZING_NAP / 2 and not program.has_input:
                time.sleep(DOZING_NAP)
            return
        period = (VSYNC_SLACK if program.has_vsync else 1) / program.frame_rate
        # Counting from when the last was due keeps a late wake-up from slowing the pace.
        self._due = max(self._due + period, now)
        time.sleep(self._due - now)

    def _advance(self) -> float:
        """Frames reach the screen evenly though they start unevenly, so each is one period on."""
        period, elapsed = 1 / self._program.frame_rate, self._clock() - self._shown
        if abs(elapsed - period) < period / 2:
            elapsed = period + CATCH_UP * (elapsed - period)
        elapsed = max(elapsed, 0)
        self._shown += elapsed
        # A long gap is not replayed, though the cards were showing all through it.
        if elapsed > LONGEST_GAP:
            had_slept, self._had_slept = self._had_slept, self._slept()
            asleep = max(self._had_slept - had_slept, 0)
            self._program.stall(max(elapsed - LONGEST_GAP - asleep, 0))
        return min(elapsed, LONGEST_GAP)
