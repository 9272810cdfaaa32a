"""Times the executable from the start of its process until the table is on a 1920×1080 screen.

It takes turns with a stripped one-file bundle of pygame alone, and may take twice as long. Both
are watched from outside, through the X server's own frame buffer. Linux only.
With --against, another build of the game takes its turns too, and this one may take 10% longer.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.xvfb import Display, open_display, running, wait_for

ROOT = Path(__file__).parent.parent
SCREEN = (1920, 1080)
ALLOWED_RATIO, ALLOWED_AGAINST_OTHER = 2, 1.1
BARE, GAME, OTHER = "pygame alone", "the game", "the other"
FIRST, RESUMED = "first start", "resumed game"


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


def _save_a_game(display: Display, program: Path, folder: Path) -> None:
    """A resumed game is not dealt, so its first frame has the faces of all its cards.

    Each build saves its own, because an older one cannot open a newer one's file.
    """
    place = ["--data-dir", str(folder)]

    def has_moved() -> bool:
        display.do("xdotool", "key", "2", "a")
        return bool(json.loads(display.ask(program, "stats", "--json", *place))["played"])

    with running([str(program), "--deal", "1", *place], env=display.environment):
        wait_for(lambda: _is_drawn(display), f"{program} to draw")
        wait_for(has_moved, "a saved move")
    wait_for(lambda: not _is_drawn(display), "an empty screen")


def _measure(programs: dict[str, Path], runs: int) -> dict[tuple[str, str], list[float]]:
    """Seconds, for each program and kind of start."""
    times = defaultdict(list)
    with TemporaryDirectory() as saves, open_display(SCREEN) as display:
        for name in programs.keys() - {BARE}:
            _save_a_game(display, programs[name], Path(saves, name))
        for run in range(runs + 1):
            for name, program in programs.items():
                folders = {FIRST: f"{name} {run}", RESUMED: name} if name != BARE else {"": name}
                for start, folder in folders.items():
                    command = [str(program), "--data-dir", str(Path(saves, folder))]
                    times[name, start].append(_seconds_to_show(display, command))
    # The first round only warms the disk cache.
    return {key: seconds[1:] for key, seconds in times.items()}


def _report(programs: dict[str, Path], times: dict[tuple[str, str], list[float]]) -> bool:
    """Returns whether the game is quick enough."""
    medians = {key: statistics.median(seconds) for key, seconds in times.items()}
    bare = medians[BARE, ""]
    print(f"{'':26}{'MB':>6}{'median s':>10}{'least':>8}{'most':>8}{'ratio':>8}")
    for (name, start), seconds in times.items():
        median, megabytes = medians[name, start], programs[name].stat().st_size / 1e6
        print(
            f"{name:13}{start:13}{megabytes:6.1f}{median:10.3f}{min(seconds):8.3f}"
            f"{max(seconds):8.3f}{median / bare:8.2f}"
        )
    is_quick = max(medians[GAME, FIRST], medians[GAME, RESUMED]) <= ALLOWED_RATIO * bare
    for start in (FIRST, RESUMED) if OTHER in programs else ():
        ratio = medians[GAME, start] / medians[OTHER, start]
        print(f"{start}: {ratio:.2f} times the other")
        is_quick &= ratio <= ALLOWED_AGAINST_OTHER
    return is_quick


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="of each (default: %(default)s)")
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build" / "startup", help="where to build both"
    )
    parser.add_argument("--against", type=Path, metavar="FILE", help="another build's executable")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    if args.against and not args.against.is_file():
        parser.error(f"{args.against} is not a file")
    programs = dict(zip((BARE, GAME), _build(args.folder.absolute()), strict=True))
    if args.against:
        programs[OTHER] = args.against.absolute()
    return int(not _report(programs, _measure(programs, args.runs)))


if __name__ == "__main__":
    sys.exit(main())
