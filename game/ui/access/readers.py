"""Finds the screen readers that Prism does not report: Narrator, VoiceOver, and Orca before 49."""

import ctypes
import os
import subprocess
import sys

_SYNCHRONIZE = 0x100000


def is_reader_running() -> bool:
    if sys.platform == "win32":
        # Narrator does not set the system's flag for a screen reader, but it holds this mutex.
        kernel = ctypes.WinDLL("kernel32")
        mutex = kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning")
        return bool(mutex and kernel.CloseHandle(mutex))
    name = "VoiceOver" if sys.platform == "darwin" else "orca"
    search = ["pgrep", "-x", "-u", str(os.getuid()), name]
    try:
        return subprocess.run(search, capture_output=True).returncode == 0
    except OSError:
        return False
