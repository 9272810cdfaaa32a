"""SDL's queue of events. While a window is dragged or resized, Windows holds up SDL's pump."""

import ctypes
import sys
from collections.abc import Callable
from time import perf_counter

import pygame
from pygame import Event

from game.ui.shell.system import sdl

IS_EVER_HELD = sys.platform == "win32"
HELD_AFTER_SECONDS = 1 / 30
_WINDOW_EVENT, _EXPOSED = 0x200, 3
_Watch = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)


class Events:
    """A pump that is held up reports the window as exposed, on a timer, to any event watch.

    Each report calls `meanwhile`, to make a frame. Such a frame gets no events.
    """

    def __init__(self) -> None:
        self.meanwhile: Callable[[], object] = lambda: None
        self._watch = _Watch(self._on_event)
        self._pumping_since = 0.0
        self._is_held = False
        self._error: Exception | None = None

    @property
    def are_waiting(self) -> bool:
        self._pump()
        return bool(pygame.event.peek(pump=False))

    def take(self) -> list[Event]:
        if self._is_held:
            return []
        self._pump()
        return pygame.event.get(pump=False)

    def _pump(self) -> None:
        if not IS_EVER_HELD:
            pygame.event.pump()
            return
        # These calls let go of Python's lock, and pygame's do not. A watch that stayed would
        # deadlock with an event from another thread, such as one for a new pair of headphones.
        library, self._pumping_since = sdl.library(), perf_counter()
        library.SDL_AddEventWatch(self._watch, None)
        library.SDL_PumpEvents()
        library.SDL_DelEventWatch(self._watch, None)
        error, self._error = self._error, None
        if error:
            raise error

    def _on_event(self, _data: int, event: int) -> int:
        # SDL_WindowEvent: its type, a time, a window, and a byte for what happened.
        is_exposed = (
            ctypes.c_uint32.from_address(event).value == _WINDOW_EVENT
            and ctypes.c_uint8.from_address(event + 12).value == _EXPOSED
        )
        is_late = perf_counter() > self._pumping_since + HELD_AFTER_SECONDS
        if is_exposed and is_late and not (self._is_held or self._error):
            self._is_held = True
            try:
                self.meanwhile()
            except Exception as error:
                self._error = error  # It cannot pass through SDL.
            self._is_held = False
        return 0
