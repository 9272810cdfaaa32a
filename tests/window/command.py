"""The command under test: this checkout, or the installed or bundled one in BIRCH_COMMAND."""

import io
import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path

from game.cli import main
from tests.window import wine
from tests.window.job import ending_its_children
from tools.xvfb import PATIENCE_SECONDS, running, without_desktop

ROOT = Path(__file__).parents[2]


def is_linux_executable():
    shipped = os.environ.get("BIRCH_COMMAND")
    return bool(shipped) and (ROOT / shipped).read_bytes().startswith(b"\x7fELF")


class Command:
    """Runs in an empty folder, with nothing on the PATH and a save file of its own."""

    def __init__(self, folder):
        self.saves, self.empty = folder / "saves", folder / "empty"
        self.empty.mkdir()
        self._environment = {
            name: value
            for name, value in without_desktop().items()
            if "PYTHON" not in name and name != "WINEPATH"
        } | {"PATH": str(self.empty), "HOME": str(folder), "SDL_AUDIODRIVER": "dummy"}
        if shipped := os.environ.get("BIRCH_COMMAND"):
            self._words = [*(wine.words() if wine.IS_NEEDED else ()), ROOT / shipped]
        else:
            self._words = [sys.executable, "-m", "game"]
            if sys.platform == "win32":  # There the PATH may lead to Python's own libraries.
                self._environment["PATH"] = os.environ["PATH"]
            self._environment["PYTHONPATH"] = str(ROOT)

    def run(self, *words, stderr=subprocess.PIPE, **variables):
        return subprocess.run(
            [*self._words, *map(str, words)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            **self._surroundings(variables),
        )

    @contextmanager
    def play(self, words, program=None, **variables):
        """Gives the process, and ends it. Its `communicate` then has all that it printed."""
        line = [*(program or self._words), "play", *words, "--data-dir", self.saves]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with (
            running([*map(str, line)], **streams, **self._surroundings(variables)) as process,
            ExitStack() as ending,
        ):
            # The pipe closes only when every process that the game started has gone too.
            ending.callback(process.communicate, timeout=PATIENCE_SECONDS)
            ending.callback(wine.stop if wine.IS_NEEDED else process.terminate)
            if sys.platform == "win32":
                ending.enter_context(ending_its_children(process))
            yield process

    def stats(self):
        """Read in this process, which is cheap enough to poll. Empty while the file is busy."""
        with redirect_stdout(io.StringIO()) as printed:
            main(["stats", "--json", "--data-dir", str(self.saves)])
        return json.loads(printed.getvalue() or "{}")

    def _surroundings(self, variables):
        return {"cwd": self.empty, "env": self._environment | variables}
