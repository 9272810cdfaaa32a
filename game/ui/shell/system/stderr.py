"""Keeps the complaints of system libraries from the player."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def stderr_hidden() -> Iterator[None]:
    """ALSA and Wayland write straight to standard error when SDL tries them in vain."""
    if sys.__stderr__ is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
