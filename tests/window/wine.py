"""Runs a Windows executable from Linux, in the prefix that `.ci/wine.sh` names."""

import os
import shutil
import subprocess
import sys

from tools.xvfb import PATIENCE_SECONDS

IS_NEEDED = sys.platform == "linux" and os.environ.get("BIRCH_COMMAND", "").endswith(".exe")


def words():
    """They go before the executable's name."""
    assert "WINEPREFIX" in os.environ, "run `source .ci/wine.sh` first"
    return [shutil.which("wine")]


def stop():
    """Ends all that runs in the prefix. Wine's desktop would stay on the display that it had."""
    for option in ("--kill", "--wait"):
        subprocess.run(["wineserver", option], timeout=PATIENCE_SECONDS)


def set_dpi(dpi):
    for name, value in (("LogPixels", dpi), ("DpiScalingVer", 4096)):
        _set(r"HKCU\Control Panel\Desktop", name, "REG_DWORD", value)
    stop()


def draw_own_frames(is_wanted):
    """Then a window's edge is Wine's, and dragging it holds up the program as on Windows."""
    _set(r"HKCU\Software\Wine\X11 Driver", "Decorated", "REG_SZ", "N" if is_wanted else "Y")
    stop()


def _set(key, name, kind, value):
    line = [*words(), "reg", "add", key, "/v", name, "/t", kind, "/d", str(value), "/f"]
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE_SECONDS)
