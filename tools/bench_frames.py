"""Times the game's own work in each frame, against a plain redraw in the same run.

Usage: python -m tools.bench_frames [--renderer gpu] [--quick] [WxH ...]

The GPU painter needs a display, such as `xvfb-run -s "-screen 0 3840x2160x24"`. It is compared
with a plain redraw at 1920x1080 whatever its size, and the driver's time to present is left out.
"""

import argparse
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.cards import DECK
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules import COLUMNS
from game.ui.paint.gpu import GpuPainter
from game.ui.paint.painter import pixels_of
from game.ui.pictures import art
from game.ui.pictures.scenery import render_felt
from game.ui.scene import Picture
from game.ui.shell.launch import warm_up
from game.ui.shell.system import sdl
from game.ui.table.layout import layout_for
from tools.measures import peak_bytes, percentile
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.rig import Rig
from tools.robot.tour import tour
from tools.robot.users import MouseUser

# Grading it takes the game's whole budget of nodes.
HARD_DEAL = 982
IDLE_SECONDS = 10
FULL_HD = (1920, 1080)


class Sample(NamedTuple):
    scene: str
    screen: str
    work: float
    thinking: float
    textures: int


class Stopwatch:
    """Adds up the thread's CPU time in a method, and counts its calls."""

    def __init__(self, owner: object, name: str) -> None:
        self.spent, self.calls = 0.0, 0
        method = getattr(owner, name)

        def timed(*args: object, **options: object) -> object:
            began = time.thread_time()
            result = method(*args, **options)
            self.spent += time.thread_time() - began
            self.calls += 1
            return result

        setattr(owner, name, timed)

    def take(self) -> tuple[float, int]:
        taken, self.spent, self.calls = (self.spent, self.calls), 0.0, 0
        return taken


class TimedRig(Rig):
    """Times are the thread's CPU time, so that other programs do not show up as slow frames."""

    scene = ""
    _watches: tuple[Stopwatch, ...] = ()

    def start_timing(self) -> None:
        self.samples: list[Sample] = []
        warm_up(self.app)
        self._watches = (Stopwatch(self.app, "think"),)
        if isinstance(painter := self.window.painter, GpuPainter):
            self._watches += (Stopwatch(painter, "present"), Stopwatch(painter, "_texture"))

    def thinking_clock(self) -> float:
        return time.perf_counter()

    def frame(self) -> None:
        began = time.thread_time()
        super().frame()
        spent = time.thread_time() - began
        taken = [watch.take() for watch in self._watches] + [(0.0, 0)] * 3
        (thinking, _), (presenting, _), (_, textures) = taken[:3]
        if self.scene:
            work, screen = spent - thinking - presenting, type(self.top).__name__
            self.samples.append(Sample(self.scene, screen, work, thinking, textures))


def plain_redraw(size: tuple[int, int]) -> float:
    """The median time to draw a background and 52 ready-made cards of the table's size."""
    surface, layout = pygame.Surface(size, depth=32), layout_for(size, Settings())
    felt = render_felt(size)
    cards = [
        pixels_of(Picture(layout.card, partial(art.render_card, card, layout.card)))
        for card in DECK
    ]
    spots = [layout.corner(COLUMNS[card % 8], card // 8, 7) for card in DECK]
    times = []
    for _ in range(120):
        began = time.thread_time()
        surface.blit(felt)
        for card, spot in zip(cards, spots, strict=True):
            surface.blit(card, spot)
        times.append(time.thread_time() - began)
    return statistics.median(times)


def plain_redraw_apart(size: tuple[int, int]) -> float:
    """In a process of its own, so that its pictures do not count as the game's memory."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(plain_redraw, (size,))


def play_game(rig: TimedRig) -> None:
    """No frame is idle: the next move follows as soon as the last has landed."""
    mouse = MouseUser(rig)
    rig.scene = "drag"
    at = mouse.grip(COLUMNS[0], 12)
    for column in (7, 1, 5, 0):
        end = mouse.grip(COLUMNS[column], 4 if column else 12)
        mouse.carry(at, end, frames=40)
        at = end
    mouse.up(at)
    rig.settle()
    rig.screens.play(Setup.numbered(617))
    rig.scene, game = "deal", rig.game
    rig.settle()
    rig.scene = "hints"
    while not game.is_over:
        mouse.await_hint()
        rig.settle()
        mouse.hint()
        rig.until(lambda: game.is_over or not rig.top.is_moving)
    rig.scene = "win"
    mouse.await_result()
    rig.settle()


def tour_screens(rig: TimedRig) -> None:
    rig.scene = ""
    for _ in tour(rig):
        rig.scene = "tour"
        rig.wait(0.3)


def search_hard(rig: TimedRig) -> None:
    rig.scene = "search"
    rig.screens.play(Setup.numbered(HARD_DEAL))
    rig.wait(10)
    MouseUser(rig).await_hint()
    rig.until(lambda: rig.table.question() is None)


def idle_share(rig: Rig) -> float:
    """The share of a core that a table takes while only its clock runs."""
    rig.screens.play(Setup.daily(rig.today))
    rig.wait(8)
    began, started = time.process_time(), time.perf_counter()
    rig.run_in_real_time(IDLE_SECONDS)
    return (time.process_time() - began) / (time.perf_counter() - started)


def report(size: tuple[int, int], renderer: str, is_quick: bool) -> None:
    plain_size = FULL_HD if renderer == "gpu" else size
    if renderer == "gpu":
        os.environ.setdefault("SDL_VIDEODRIVER", "")
    with (
        tempfile.TemporaryDirectory() as folder,
        TimedRig(LONGEST_COLUMN, Path(folder), size=size, renderer=renderer) as rig,
    ):
        if rig.window.painter.has_vsync != (renderer == "gpu") or rig.window.size != size:
            sys.exit(f"there is no {renderer} window of {size[0]}x{size[1]}")
        rig.start_timing()
        rig.settle()
        rig.wait(2)
        before = plain_redraw_apart(plain_size)
        play_game(rig)
        plain = (before + plain_redraw_apart(plain_size)) / 2
        print(f"{size[0]}x{size[1]}, {renderer} {sdl.opengl_device()}, {len(rig.samples)} frames")
        _report_game(rig.samples, plain)
        if not is_quick:
            tour_screens(rig)
            search_hard(rig)
            rig.scene = ""
            _report_rest(rig.samples, idle_share(rig))


def _report_game(samples: list[Sample], plain: float) -> None:
    work = percentile([sample.work for sample in samples], 99)
    print(f"  plain redraw      {plain * 1000:.2f} ms")
    print(f"  game, 99th        {work * 1000:.2f} ms, {work / plain:.2f} times the plain redraw")
    for scene in dict.fromkeys(sample.scene for sample in samples):
        times = [sample.work * 1000 for sample in samples if sample.scene == scene]
        median, high = statistics.median(times), percentile(times, 99)
        print(f"    {scene:6} median {median:.2f} ms, 99th {high:.2f} ms")
    print(f"  textures made     {sum(sample.textures for sample in samples)}")


def _report_rest(samples: list[Sample], idle: float) -> None:
    slowest = max(samples, key=lambda sample: sample.work)
    late = [sample for sample in samples if sample.work + sample.thinking > 1 / 60]
    print(f"  slowest frame     {slowest.work * 1000:.1f} ms ({slowest.screen})")
    print(f"  over 1/60 s       {len(late)} of {len(samples)}, thinking included")
    print(f"  idle table        {idle:.2%} of a core")
    print(f"  peak memory       {peak_bytes() / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["1920x1080", "3840x2160"])
    parser.add_argument("--renderer", choices=("software", "gpu"), default="software")
    parser.add_argument("--quick", action="store_true", help="stop after the win")
    args = parser.parse_args()
    for text in args.sizes:
        # A process for each size, so that each has its own peak of memory.
        size = tuple(map(int, text.split("x")))
        run = multiprocessing.Process(target=report, args=(size, args.renderer, args.quick))
        run.start()
        run.join()


if __name__ == "__main__":
    main()
