"""python -m tools.check_saves.syncs FOLDER: wins a level, and prints each stage as it begins.

`stages_that_sync` runs that under strace, to see when the game waits for the disk.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

from game.play.setup import Setup
from tools.check_saves.kills import QUIET, ROOT
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser

MOVING, IDLE, THINKING, WINNING = "moving", "idle", "thinking", "winning"
_CALL = re.compile(r'"stage (\w+)|f(?:data)?sync\(\d+<.*-wal>')


def stages_that_sync(folder: Path) -> set[str]:
    """Those in which the save file's log was sent to the disk."""
    trace = folder.with_suffix(".trace")
    tracing = ["strace", "-y", "-e", "trace=write,fsync,fdatasync", "-o", str(trace)]
    command = [*tracing, sys.executable, "-m", "tools.check_saves.syncs", str(folder)]
    subprocess.run(command, cwd=ROOT, env=os.environ | QUIET, check=True, capture_output=True)
    stage, stages = "", set()
    for began in _CALL.findall(trace.read_text()):
        stage = began or stage
        if not began:
            stages.add(stage)
    return stages & {MOVING, IDLE, THINKING, WINNING}


def _begin(stage: str) -> None:
    os.write(sys.stdout.fileno(), f"stage {stage}\n".encode())


def main(folder: str) -> None:
    setup = Setup.level(1)
    assert setup.entry
    with Rig(setup, Path(folder), fps=20, paints_every=100, reduced_motion=True) as rig:
        keys, game, show = KeyboardUser(rig), rig.game, rig.window.show
        rig.wait(1)
        _begin(MOVING)
        keys.type("1020")
        _begin(IDLE)
        rig.wait(1)
        _begin(THINKING)
        rig.wait(5)
        _begin("playing")
        keys.press("r")
        keys.play(setup.entry.par_moves()[:20])

        def showing(*scene: object) -> bool:
            _begin("celebrating" if game.position.is_won else WINNING)
            return show(*scene)  # type: ignore[arg-type]

        with (
            patch.object(rig.window, "show", showing),
            patch.object(rig.app.saves.database, "sync"),
        ):
            keys.follow_hints()


if __name__ == "__main__":
    main(*sys.argv[1:])
