"""Plays the frame benchmark's game in real time on a real display, and counts its frames.

Usage: xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench_pace [WxH]
"""

import argparse
import os
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from game.ui.shell.loop import Loop
from tools.bench_frames import TimedRig, play_game
from tools.measures import peak_bytes, percentile
from tools.robot.boards import LONGEST_COLUMN


class PacedRig(TimedRig):
    def start_timing(self) -> None:
        super().start_timing()
        self.loop = Loop(self.app)
        self.starts: list[float] = []

    def frame(self) -> None:
        if self.scene:
            self.loop.rest()
            self.starts.append(time.perf_counter())
        super().frame()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs="?", default="1920x1080")
    width, height = map(int, parser.parse_args().size.split("x"))
    os.environ.setdefault("SDL_VIDEODRIVER", "")
    with (
        tempfile.TemporaryDirectory() as folder,
        PacedRig(LONGEST_COLUMN, Path(folder), size=(width, height), renderer="auto") as rig,
    ):
        rig.start_timing()
        play_game(rig)
        print(f"auto chose the {type(rig.window.painter).__name__}")
    gaps = [later - earlier for earlier, later in pairwise(rig.starts)]
    late = sum(gap > 1.5 / 60 for gap in gaps)
    print(f"  {len(gaps) / sum(gaps):.1f} frames a second, over {len(gaps)} frames")
    print(f"  99th percentile {percentile(gaps, 99) * 1000:.1f} ms; {late} over 25 ms")
    print(f"  peak memory {peak_bytes() / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
