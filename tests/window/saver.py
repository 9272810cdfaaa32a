"""The X server's own screensaver, set to come on after one idle second."""

import ctypes
import time
from contextlib import contextmanager

from tools.xvfb import wait_for

IDLE_SECONDS = 1


class Saver:
    def __init__(self, x, connection):
        self._x, self._connection = x, connection

    @property
    def is_on(self):
        # XScreenSaverInfo: a window, and then the state.
        info, root = (ctypes.c_long * 6)(), self._x.XDefaultRootWindow(self._connection)
        self._x.XScreenSaverQueryInfo(self._connection, ctypes.c_ulong(root), info)
        return info[1] & 0xFF == 1

    def comes_on(self):
        return wait_for(lambda: self.is_on, "the screensaver")

    def goes_and_stays_off(self):
        wait_for(lambda: not self.is_on, "the screen to wake")
        time.sleep(IDLE_SECONDS + 0.5)
        return not self.is_on


@contextmanager
def screensaver(display_name):
    x = ctypes.CDLL("libXss.so.1")
    x.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(x.XOpenDisplay(display_name.encode()))
    x.XSetScreenSaver(connection, IDLE_SECONDS, 0, True, True)
    x.XFlush(connection)
    try:
        yield Saver(x, connection)
    finally:
        x.XCloseDisplay(connection)
