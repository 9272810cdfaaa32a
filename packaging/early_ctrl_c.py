"""Runs before PyInstaller's own start-up scripts, in which Ctrl-C would print a traceback."""

import os
import signal
import sys


def _interrupt(number: int, _frame: object) -> None:
    if "game.cli.commands" in sys.modules:
        raise KeyboardInterrupt
    os._exit(128 + number)  # No command has begun, so there is nothing to tidy.


if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    signal.signal(signal.SIGINT, _interrupt)
