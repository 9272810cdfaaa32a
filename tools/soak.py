"""Runs a kiosk through many visits over simulated weeks, and watches its memory. Linux only.

Usage: python -m tools.soak [--visits N]
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from game.play import catalog
from game.rules import legal_moves
from game.ui.screens.attract import AttractScreen
from tools.measures import resident_bytes
from tools.robot.rig import Rig
from tools.robot.users import TouchUser

IDLE_SECONDS = 10
VISITS_A_DAY = 25
WARM_UP_VISITS = 50
ALLOWED_GROWTH = 0.1
_ERRANDS = (
    ("Levels", "Level 9"),
    ("New game",),
    ("Settings", "Look", "Large indices", "Back", "Play"),
    ("How to play", "Next", "Back", "Statistics", "Back", "Play"),
)


def visits(rig: Rig, count: int, visits_a_day: int = VISITS_A_DAY) -> Iterator[int]:
    """Every other visitor opens the daily, and the day's first wins it. All just walk away."""
    chance, finger = random.Random(0), TouchUser(rig)
    for visit in range(count):
        is_new_day = visit % visits_a_day == 0
        rig.today += timedelta(is_new_day)
        rig.frame()
        finger.tap((400, 200))
        wants_daily = is_new_day or visit % 2
        for name in ("Daily", "Play") if wants_daily else chance.choice(_ERRANDS):
            finger.choose(name)
        game = rig.game
        assert not game.started, "a visitor got another's game"
        assert not wants_daily or game.puzzle.number == catalog.daily(rig.today).deal
        if is_new_day:
            finger.play(catalog.daily(rig.today).par_moves())
            finger.await_result()
            assert len(rig.app.saves.kiosk_times(rig.today.isoformat())) == 1
        else:
            finger.move(chance.choice(list(legal_moves(game.position))))
            finger.hint()
        rig.wait_for(AttractScreen)
        rig.wait(chance.uniform(0, 4))
        yield visit + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=1000)
    count = max(parser.parse_args().visits, WARM_UP_VISITS)
    with (
        tempfile.TemporaryDirectory() as folder,
        Rig(folder=Path(folder), fps=4, kiosk_idle_seconds=IDLE_SECONDS) as rig,
    ):
        memory = {visit: resident_bytes() / 1e6 for visit in visits(rig, count)}
    for visit in (WARM_UP_VISITS, *range(200, count + 1, 200)):
        print(f"after {visit:5} visits: {memory[visit]:.1f} MB")
    growth = memory[count] / memory[WARM_UP_VISITS] - 1
    print(f"{growth:+.1%} over {count // VISITS_A_DAY} days, each with the right daily")
    sys.exit(growth > ALLOWED_GROWTH)


if __name__ == "__main__":
    main()
