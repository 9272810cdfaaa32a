"""Runs the programs that check our answers: Freecell Solver, its dealer and a QR reader.

Under Wine they are Linux's, and .ci/wine.sh names the drive that holds Linux's files.
"""

import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

_LINUX_DRIVE = os.environ.get("BIRCH_LINUX_DRIVE", "") if os.name == "nt" else ""


def is_installed(name: str) -> bool:
    if _LINUX_DRIVE:
        return Path(_LINUX_DRIVE, "/usr/bin", name).exists()
    return shutil.which(name) is not None


def output_of(command: Sequence[str], given: str | bytes = "") -> str:
    """What it prints, whatever its status, when it is given this on standard input."""
    data = given.encode() if isinstance(given, str) else given
    if _LINUX_DRIVE:
        return _from_linux(command, data).decode()
    return subprocess.run(command, input=data, capture_output=True).stdout.decode()


def _from_linux(command: Sequence[str], given: bytes) -> bytes:
    """Wine can start a Linux program, but cannot wait for it or give it a pipe."""
    with TemporaryDirectory(dir=Path(_LINUX_DRIVE, "/tmp")) as name:
        folder = Path(name)
        in_linux = folder.as_posix().removeprefix(_LINUX_DRIVE)
        (folder / "given").write_bytes(given)
        script = f"cd {in_linux}; {shlex.join(command)} <given >part 2>/dev/null; mv part whole"
        (folder / "script").write_text(script, "utf-8")
        subprocess.run(["start", "/unix", "/bin/sh", f"{in_linux}/script"], check=True)
        while not (folder / "whole").exists():
            time.sleep(0.005)
        return (folder / "whole").read_bytes()
