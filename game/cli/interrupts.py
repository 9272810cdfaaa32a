"""Keeps Ctrl-C out of code that cannot take it."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def ctrl_c_delayed() -> Iterator[None]:
    """Ctrl-C takes effect when the block ends.

    Inside an import or a fork, Python may print the KeyboardInterrupt and carry on.
    """
    with ExitStack() as after:

        def delay(number: int, _: object) -> None:
            after.callback(signal.raise_signal, number)

        usual = signal.signal(signal.SIGINT, delay)
        try:
            if sys.platform != "win32":
                # A new process inherits the mask, so it is safe before its first line has run.
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                after.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            yield
        finally:
            signal.signal(signal.SIGINT, usual)
