"""Times the game's own work in each frame, against a plain redraw in the same run.

Usage: python -m tools.bench_frames [WxH ...]
"""

import argparse
import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from game.cards import DECK
from game.play.puzzle import Puzzle
from game.play.scheduler import Question, Scheduler
from game.rules import COLUMNS
from game.ui import art
from game.ui.launch import warm_up
from game.ui.loop import FRAME
from tools.measures import peak_bytes, percentile
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.rig import Rig
from tools.robot.tour import tour
from tools.robot.users import MouseUser

# Grading it takes the game's whole budget of nodes.
HARD_DEAL = 982
IDLE_SECONDS = 10


class Sample(NamedTuple):
    scene: str
    screen: str
    work: float
    thinking: float


class TimedScheduler(Scheduler):
    spent = 0.0

    def run(self, ask: Callable[[], Question | None]) -> bool:
        began = time.thread_time()
        worked = super().run(ask)
        self.spent = time.thread_time() - began if worked else 0.0
        return worked


class TimedRig(Rig):
    """Times are the thread's CPU time, so that other programs do not show up as slow frames."""

    scene = ""

    def start_timing(self) -> None:
        self.samples: list[Sample] = []
        self._scheduler = self.stage.scheduler = TimedScheduler()
        warm_up(self.app)

    def frame(self) -> None:
        began = time.thread_time()
        super().frame()
        if self.scene:
            thinking = self._scheduler.spent
            work, screen = time.thread_time() - began - thinking, type(self.stage.top).__name__
            self.samples.append(Sample(self.scene, screen, work, thinking))


def plain_redraw(rig: Rig) -> float:
    """The median time to draw a background and 52 ready-made cards of the table's size."""
    surface, layout = rig.stage.window.surface, rig.stage.scenery.layout()
    cards = [art.render_card(card, layout.card).convert_alpha() for card in DECK]
    spots = [layout.corner(COLUMNS[card % 8], card // 8, 7) for card in DECK]
    times = []
    for _ in range(120):
        began = time.thread_time()
        surface.blit(rig.stage.scenery.felt)
        for card, spot in zip(cards, spots, strict=True):
            surface.blit(card, spot)
        times.append(time.thread_time() - began)
    return statistics.median(times)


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
    rig.stage.play(Puzzle.numbered(617))
    rig.scene, game = "deal", rig.game
    rig.settle()
    rig.scene = "hints"
    while not game.is_over:
        mouse.await_hint()
        rig.settle()
        mouse.hint()
        rig.until(lambda: game.is_over or not rig.stage.top.is_moving)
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
    rig.stage.play(Puzzle.numbered(HARD_DEAL))
    rig.wait(10)
    MouseUser(rig).await_hint()
    rig.until(lambda: rig.table.question() is None)


def idle_share(rig: Rig) -> float:
    """The share of a core that a table takes while only its clock runs."""
    rig.stage.play(Puzzle.daily(rig.today))
    rig.wait(8)
    began, started = time.process_time(), time.perf_counter()
    rig.run_in_real_time(IDLE_SECONDS)
    return (time.process_time() - began) / (time.perf_counter() - started)


def report(size: tuple[int, int]) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        TimedRig(LONGEST_COLUMN, Path(folder), size=size) as rig,
    ):
        rig.start_timing()
        rig.settle()
        rig.wait(2)
        before = plain_redraw(rig)
        play_game(rig)
        game = list(rig.samples)
        plain = (before + plain_redraw(rig)) / 2
        tour_screens(rig)
        search_hard(rig)
        rig.scene = ""
        idle = idle_share(rig)
    work = percentile([sample.work for sample in game], 99)
    thinking = percentile([sample.thinking for sample in rig.samples if sample.thinking], 99)
    slowest = max(rig.samples, key=lambda sample: sample.work + sample.thinking)
    late = [sample for sample in rig.samples if sample.work + sample.thinking > FRAME]
    print(f"{size[0]}x{size[1]}, {pygame.version.ver}, {len(rig.samples)} frames")
    print(f"  plain redraw      {plain * 1000:.2f} ms")
    print(f"  game, 99th        {work * 1000:.2f} ms, {work / plain:.2f} times the plain redraw")
    for scene in dict.fromkeys(sample.scene for sample in game):
        times = [sample.work * 1000 for sample in game if sample.scene == scene]
        median, high = statistics.median(times), percentile(times, 99)
        print(f"    {scene:6} median {median:.2f} ms, 99th {high:.2f} ms")
    print(f"  solver, 99th      {thinking * 1000:.2f} ms")
    print(
        f"  slowest frame     {(slowest.work + slowest.thinking) * 1000:.1f} ms ({slowest.screen})"
    )
    print(f"  over 1/60 s       {len(late)} {sorted({sample.screen for sample in late})}")
    print(f"  idle table        {idle:.2%} of a core")
    print(f"  peak memory       {peak_bytes() / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["1920x1080", "3840x2160"])
    for size in parser.parse_args().sizes:
        # A process for each size, so that each has its own peak of memory.
        run = multiprocessing.Process(target=report, args=(tuple(map(int, size.split("x"))),))
        run.start()
        run.join()


if __name__ == "__main__":
    main()
