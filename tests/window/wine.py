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
    key = r"HKCU\Control Panel\Desktop"
    for name, value in (("LogPixels", dpi), ("DpiScalingVer", 4096)):
        line = [*words(), "reg", "add", key, "/v", name, "/t", "REG_DWORD", "/d", str(value), "/f"]
        subprocess.run(line, check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE_SECONDS)
    stop()
