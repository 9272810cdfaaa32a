"""What the executable runs."""

import os
import sys
from contextlib import suppress

from game.cli import main

MOST_LINES_SHOWN = 40

if sys.platform == "linux" and (unpacked := getattr(sys, "_MEIPASS", None)):
    import fcntl

    # systemd clears old files out of the temporary folder, but passes over a folder that is locked.
    with suppress(OSError):
        fcntl.flock(os.open(unpacked, os.O_RDONLY), fcntl.LOCK_SH | fcntl.LOCK_NB)

if sys.platform == "win32":

    def main_with_no_console() -> int:
        """After a double-click nothing reads what is printed, so a message box shows it."""
        import ctypes
        import io
        import multiprocessing

        multiprocessing.freeze_support()  # A worker branches off here, and shows no box.
        sys.stdout, sys.stderr = output, errors = io.StringIO(), io.StringIO()
        status = 0
        try:
            status = main()
            return status
        finally:  # --help and --version leave by SystemExit.
            # A game that ends well has shown its warnings in its own window.
            printed = output.getvalue() + (errors.getvalue() if status else "")
            if lines := printed.splitlines()[:MOST_LINES_SHOWN]:
                ctypes.windll.user32.MessageBoxW(None, "\n".join(lines), "Birch FreeCell", 0)

    if sys.stdout is None and sys.stderr is None:
        sys.exit(main_with_no_console())

sys.exit(main())
