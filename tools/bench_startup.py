"""Times the executable from the start of its process until the table is on a 1920×1080 screen.

It takes turns with a stripped one-file bundle of pygame alone, and may take twice as long. Both
are watched from outside, through the X server's own frame buffer. Linux only.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.play.player import Player
from game.play.puzzle import Puzzle
from game.rules import CELLS, COLUMNS, Move
from game.storage.database import Database
from game.storage.store import Store
from tools.xvfb import Display, open_display, running, wait_for

ROOT = Path(__file__).parent.parent
SCREEN = (1920, 1080)
ALLOWED_RATIO = 2
BARE = "pygame alone"


def _pyinstaller(folder: Path, *words: object) -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm"]
    command += ["--distpath", str(folder), "--workpath", str(folder / "work"), *map(str, words)]
    build = subprocess.run(command, capture_output=True, text=True)
    if build.returncode:
        sys.exit(build.stderr)


def _build(folder: Path) -> tuple[Path, Path]:
    """The bare bundle and the game. numpy is left out, as if it were not installed."""
    bare = ["--onefile", "--strip", "--exclude-module", "numpy", "--specpath", folder]
    _pyinstaller(folder, *bare, ROOT / "packaging" / "bare_pygame.py")
    _pyinstaller(folder, ROOT / "build.spec")
    return folder / "bare_pygame", folder / "birch-freecell"


def _is_drawn(display: Display) -> bool:
    """The last row of pixels is the last to arrive."""
    return any(display.colour_at(SCREEN[0] // 2, SCREEN[1] - 1))


def _seconds_to_show(display: Display, command: list[str]) -> float:
    wait_for(lambda: not _is_drawn(display), "an empty screen")
    start = time.perf_counter()
    with running(command, env=display.environment, stdout=subprocess.DEVNULL):
        wait_for(lambda: _is_drawn(display), f"{command[0]} to draw", pause=0.002)
        return time.perf_counter() - start


def _save_a_game(folder: Path) -> None:
    """A resumed game is not dealt, so its first frame has the faces of all its cards."""
    with closing(Database(folder)) as database:
        game = Player(Store(database)).open(Puzzle.numbered(1))
        game.play(Move(COLUMNS[1], CELLS[0], 1))


def _measure(bare: Path, game: Path, runs: int) -> dict[str, list[float]]:
    times = defaultdict(list)
    with TemporaryDirectory() as saves, open_display(SCREEN) as display:
        _save_a_game(Path(saves, "resumed"))
        for run in range(runs + 1):
            commands = {
                BARE: [str(bare)],
                "first start": [str(game), "--data-dir", str(Path(saves, str(run)))],
                "resumed game": [str(game), "--data-dir", str(Path(saves, "resumed"))],
            }
            for name, command in commands.items():
                times[name].append(_seconds_to_show(display, command))
    # The first round only warms the disk cache.
    return {name: seconds[1:] for name, seconds in times.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="of each (default: %(default)s)")
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build" / "startup", help="where to build both"
    )
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    bare, game = _build(args.folder.absolute())
    times = _measure(bare, game, args.runs)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    print(f"{'':14}{'MB':>6}{'median s':>10}{'least':>8}{'most':>8}{'ratio':>8}")
    for name, seconds in times.items():
        megabytes = (bare if name == BARE else game).stat().st_size / 1e6
        print(
            f"{name:14}{megabytes:6.1f}{medians[name]:10.3f}{min(seconds):8.3f}"
            f"{max(seconds):8.3f}{medians[name] / medians[BARE]:8.2f}"
        )
    return int(max(medians.values()) > ALLOWED_RATIO * medians[BARE])


if __name__ == "__main__":
    sys.exit(main())
