"""Kills a playing copy of the game, and compares the file with what the screen had shown."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from game.storage import files
from game.storage.database import Database
from game.storage.store import Store
from tools.check_saves.child import count_results, state_of

ROOT = Path(__file__).parents[2]
QUIET = {
    "BIRCH_NO_SPEECH": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEODRIVER": "dummy",
}
MOST_EVENTS = 80


class Kill(NamedTuple):
    fault: str | None
    saves: int
    was_mid_frame: bool


def spawn(*arguments: object, under: Sequence[str] = ()) -> Any:
    """Starts tools.check_saves.child."""
    command = [*under, sys.executable, "-m", "tools.check_saves.child", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, env=os.environ | QUIET, stdout=subprocess.PIPE)


def events_in(output: bytes) -> list[tuple[str, Any]]:
    *whole_lines, _ = output.split(b"\n")
    return [tuple(json.loads(line)) for line in whole_lines]


def stored_state(folder: Path) -> list[Any]:
    """Raises if the file is damaged. It leaves the log for the next copy to recover."""
    if (path := folder / files.FILE_NAME).exists():
        with closing(files.open_to_read(path)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with closing(Database.snapshot(folder)) as database:
        store = Store(database)
        return state_of(count_results(store), store.current_game())


def _play_until_killed(folder: Path, dice: random.Random) -> list[tuple[str, Any]]:
    """The moment is counted in the game's own events, so a busy machine reaches as far."""
    is_in_start_up = dice.random() < 0.1
    events = 1 if is_in_start_up else dice.randint(2, MOST_EVENTS)
    with spawn(folder, dice.randrange(2**32)) as child:
        output = b"".join(child.stdout.readline() for _ in range(events))
        time.sleep(dice.uniform(0, 0.05 if is_in_start_up else 0.01))
        assert child.poll() is None, "the game stopped by itself"
        child.kill()
        return events_in(output + child.stdout.read())


def _fault(before: list[Any], events: list[tuple[str, Any]], after: list[Any]) -> str | None:
    shown = [at for at, (event, _) in enumerate(events) if event == "shown"]
    if not shown:
        # Start-up opens a game only where there was none to resume.
        return None if after == before or before == [after[0], None] else "lost in start-up"
    if before[1] and events[shown[0]][1] != before:
        return "the game did not reopen at the move that was stored"
    allowed = [state for _, state in events[shown[-1] :]]
    return None if after in allowed else f"showed {allowed[0]}, stored {after}"


def kills(folder: Path, seed: int) -> Iterator[Kill]:
    """Each copy goes on from the file that the last one left."""
    dice = random.Random(seed)
    while True:
        before = stored_state(folder)
        events = _play_until_killed(folder, dice)
        fault = _fault(before, events, stored_state(folder))
        if any(folder.glob("damaged-*")):
            fault = "the file was set aside as damaged"
        saves = sum(event == "saving" for event, _ in events)
        yield Kill(fault, saves, was_mid_frame=events[-1][0] == "saving")
