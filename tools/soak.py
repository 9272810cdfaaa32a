"""Runs a kiosk through weeks of simulated visits, and watches its memory. For glibc only.

Usage: python -m tools.soak [--visits N]
"""

import argparse
import ctypes
import gc
import random
import sys
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from game.play.deals import catalog
from game.play.lessons import progress
from game.rules import legal_moves
from game.ui.screens.coaching.lesson import LessonScreen
from game.ui.shell.kiosk.offer import OfferScreen
from tools.measures import resident_bytes
from tools.robot.rig import Rig
from tools.robot.users import TouchUser

IDLE_SECONDS = 10
VISITS_A_DAY = 25
WARM_UP_VISITS = 200
ALLOWED_GROWTH = 0.02
_ERRANDS = (
    ("play",),
    ("play", "new-game"),
    ("settings", "tab-reading", "large_indices", "back", "play"),
    ("play", "menu", "help", "next", "back", "resume"),
)


def _learn(finger: TouchUser, chance: random.Random) -> None:
    """One lesson, by hints, and back to Home."""
    rig = finger.rig
    finger.choose("learn")
    assert not any(progress.finished(rig.player.store).values()), "a visitor got another's lessons"
    finger.choose(f"chapter-{chance.randint(1, 3)}")
    finger.choose(chance.choice([it.id for it in rig.controls.values() if "lesson-" in it.id]))
    while not rig.screen(LessonScreen).table.is_solved:
        finger.hint()
    for name in ("close", "back"):
        finger.choose(name)


def visits(rig: Rig, count: int, visits_a_day: int = VISITS_A_DAY) -> Iterator[int]:
    """Every other visitor opens the daily, and the day's first wins it. All just walk away.

    One in four takes a lesson first.
    """
    chance, finger = random.Random(0), TouchUser(rig)
    for visit in range(count):
        is_new_day = visit % visits_a_day == 0
        rig.today += timedelta(is_new_day)
        rig.frame()
        if isinstance(rig.top, OfferScreen):
            finger.choose("new-player")
        finger.choose("start")
        if visit % 4 == 2:
            _learn(finger, chance)
        wants_daily = is_new_day or visit % 2
        for name in ("daily",) if wants_daily else chance.choice(_ERRANDS):
            finger.choose(name)
        game = rig.game
        assert not game.started, "a visitor got another's game"
        assert not wants_daily or game.setup.number == catalog.daily(rig.today).deal
        if is_new_day:
            finger.play(catalog.daily(rig.today).par_moves())
            finger.await_result()
            assert len(rig.app.saves.kiosk_times(rig.today.isoformat())) == 1
        else:
            finger.move(chance.choice(list(legal_moves(game.position))))
            finger.hint()
            finger.hint()
        rig.wait(1)
        rig.skip(IDLE_SECONDS)
        rig.wait(1)
        rig.skip(IDLE_SECONDS - 1)
        rig.until(lambda: rig.top.awaits_visitor)
        rig.wait(chance.uniform(0, 4))
        yield visit + 1


class Memory(NamedTuple):
    """In megabytes. `kept` is what stays once freed heap has been given back to the system."""

    resident: float
    kept: float
    objects: int


def measure(rig: Rig) -> Memory:
    """Between visits, with no search under way: one can hold many megabytes for a moment."""
    assert rig.app.kiosk
    rig.app.kiosk.welcome()
    rig.app.kiosk.end_visit()
    resident = resident_bytes()
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    return Memory(resident / 1e6, resident_bytes() / 1e6, sys.getallocatedblocks())


def cache_sizes() -> dict[str, tuple[int, int]]:
    """How full each of the game's caches is, and how full it may get."""
    modules = {name: it for name, it in sys.modules.items() if name.startswith("game.")}
    caches = {
        f"{module_name}.{name}": value.cache_info()
        for module_name, module in modules.items()
        for name, value in vars(module).items()
        if hasattr(value, "cache_info") and value.__module__ == module_name
    }
    return {name: (it.currsize, it.maxsize) for name, it in caches.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=1000)
    count = max(parser.parse_args().visits, WARM_UP_VISITS)
    with (
        tempfile.TemporaryDirectory() as folder,
        Rig(folder=Path(folder), fps=4, kiosk_idle_seconds=IDLE_SECONDS) as rig,
    ):
        print("visits  resident MB  less freed heap  Python objects")
        for visit in visits(rig, count):
            if visit in (50, count) or visit % 100 == 0:
                now, caches = measure(rig), cache_sizes()
                print(
                    f"{visit:6} {now.resident:12.1f} {now.kept:16.1f} {now.objects:15,}", flush=True
                )
            if visit == WARM_UP_VISITS:
                warm, warm_caches = now, caches
    for name, (size, most) in caches.items():
        if size > (before := warm_caches.get(name, (0, 0))[0]):
            print(f"{name} grew from {before:,} entries to {size:,}, of at most {most}")
    growth = now.kept / warm.kept - 1
    print(f"{growth:+.1%} once warm, over {count // VISITS_A_DAY} days, each with the right daily")
    sys.exit(growth > ALLOWED_GROWTH)


if __name__ == "__main__":
    main()
