"""Times New game from a result, and History and Statistics with 10 and 100,000 finished games.

Usage: python -m tools.bench_games [--games N] [--history N]
"""

import argparse
import random
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from game.deals import deal
from game.play.settings import DIFFICULTIES, SURPRISE
from game.rules import USUAL_CELLS
from game.solver import finish, grade
from game.storage.database import Database
from game.storage.files import FILE_NAME
from game.storage.results import insert_result
from game.storage.rows import Result
from game.ui.requests import ForGame, GameStep, Go
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser

SAMPLED = 5


def _milliseconds(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return (time.process_time() - began) * 1000


def new_games(folder: Path, cells: int, count: int) -> None:
    """From the press on a result to the first frame of the next game."""
    with Rig(None, folder, difficulty=cells) as rig:
        keys, times, numbers = KeyboardUser(rig), [], []
        keys.press("n")
        for _ in range(count):
            rig.game.started = True
            rig.screens.go(ForGame(GameStep.GIVE_UP, rig.coach))
            times.append(_milliseconds(keys.select))
            numbers.append(rig.game.setup.number or 0)
    name = "surprise" if cells == SURPRISE else f"needs {cells}"
    wanted = range(USUAL_CELLS + 1) if cells == SURPRISE else (cells,)
    sample = [*random.Random(0).sample(numbers, SAMPLED - 1), max(numbers)]
    right = sum(finish(grade(deal(number))).min_cells in wanted for number in sample)
    print(
        f"{name}: {len(set(numbers))} different deals in {count}, median "
        f"{median(times):.0f} ms, longest {max(times):.0f} ms; {right} of {SAMPLED} graded right",
        flush=True,
    )


def _fill(folder: Path, count: int) -> None:
    dice, moves = random.Random(0), "=" + "\n1a 2h" * 100
    results = (
        Result(
            "deal",
            str(deal),
            dice.random() < 0.8,
            2,
            99,
            50,
            0,
            False,
            3,
            # Ten a day, up to the rig's today.
            (date(2026, 3, 18) - timedelta((count - n) // 10)).isoformat(),
            0,
            n,
            0,
            moves,
        )
        for n, deal in enumerate(dice.sample(range(10**7, 10**8), count), 1)
    )

    def insert(db: sqlite3.Connection) -> None:
        for result in results:
            insert_result(db, result)

    with closing(Database(folder)) as database:
        database.write(insert)


def openings(folder: Path, count: int) -> None:
    for games in (10, count):
        _fill(place := folder / str(games), games)
        size = (place / FILE_NAME).stat().st_size
        with Rig(None, place, reduced_motion=True) as rig:

            def show(screen: Go) -> None:
                rig.screens.go(screen)
                rig.frame()

            for screen in (Go.HISTORY, Go.STATISTICS):
                times = []
                for _ in range(5):
                    show(Go.HOME)
                    times.append(_milliseconds(partial(show, screen)))
                print(f"{games:,} games: {screen.name.lower()} opens in {median(times):.1f} ms")
    print(f"{size / count:.0f} bytes a game of 100 moves")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--history", type=int, default=100_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        openings(Path(folder), args.history)
        for cells in DIFFICULTIES:
            new_games(Path(folder, f"needs-{cells}"), cells, args.games)


if __name__ == "__main__":
    main()
