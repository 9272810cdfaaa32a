"""The command under test: this checkout, or the installed or bundled one in BIRCH_COMMAND."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

from game.cli import main
from tools.xvfb import PATIENCE_SECONDS, running, without_desktop

ROOT = Path(__file__).parents[2]


class Command:
    """Runs in an empty folder, with nothing on the PATH and a save file of its own."""

    def __init__(self, folder):
        self.saves, self.empty = folder / "saves", folder / "empty"
        self.empty.mkdir()
        self._environment = {
            name: value for name, value in without_desktop().items() if "PYTHON" not in name
        } | {"PATH": str(self.empty), "HOME": str(folder), "SDL_AUDIODRIVER": "dummy"}
        if shipped := os.environ.get("BIRCH_COMMAND"):
            self._words = [str(ROOT / shipped)]
        else:
            self._words = [sys.executable, "-m", "game"]
            self._environment["PYTHONPATH"] = str(ROOT)

    def run(self, *words, stderr=subprocess.PIPE, **variables):
        return subprocess.run(
            self._line(words),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            timeout=PATIENCE_SECONDS,
            **self._surroundings(variables),
        )

    def play(self, words, output, **variables):
        line = self._line(["play", *words, "--data-dir", self.saves])
        return running(line, stdout=output, stderr=output, **self._surroundings(variables))

    def stats(self):
        """Read in this process, which is cheap enough to poll. Empty while the file is busy."""
        with redirect_stdout(io.StringIO()) as printed:
            main(["stats", "--json", "--data-dir", str(self.saves)])
        return json.loads(printed.getvalue() or "{}")

    def _line(self, words):
        return [*self._words, *map(str, words)]

    def _surroundings(self, variables):
        return {"cwd": self.empty, "env": self._environment | variables}
