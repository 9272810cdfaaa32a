"""How long saving, start-up and Statistics take."""

import random
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from game.play.player import Player
from game.play.setup import Setup
from game.storage.database import WRITES_PER_CHECKPOINT, Database
from game.storage.rows import Result
from game.storage.store import Store
from game.ui.requests import Go
from game.ui.screens.home import HomeScreen
from tools.robot.rig import Rig
from tools.wandering import idle_move, wander

TODAY = date(2040, 1, 1)
_SCHEDULING = Path("/proc/thread-self/schedstat")


def _now() -> float:
    """Milliseconds, with waits for the disk but, on Linux, without waits for a busy core."""
    if not _SCHEDULING.exists():
        return time.perf_counter() * 1000
    while True:
        queued, now = _SCHEDULING.read_text().split()[1], time.perf_counter()
        if queued == _SCHEDULING.read_text().split()[1]:
            return now * 1000 - int(queued) / 1e6


def _milliseconds(action: Callable[[], object]) -> float:
    began = _now()
    action()
    return _now() - began


def move_times(folder: Path, games: int, moves: int) -> dict[str, list[float]]:
    """Each move with its saving, each checkpoint between moves, and each game's reopening."""
    times: dict[str, list[float]] = {"a move": [], "an idle checkpoint": [], "reopening": []}
    dice = random.Random(0)
    with closing(Database(folder)) as database:
        player = Player(Store(database))
        for number in range(1, games + 1):
            game = player.open(Setup.numbered(number))
            for made in range(1, moves + 1):
                times["a move"].append(_milliseconds(partial(game.play, idle_move(game, dice))))
                if made % WRITES_PER_CHECKPOINT == 0:
                    times["an idle checkpoint"].append(_milliseconds(database.tidy))
            times["reopening"].append(_milliseconds(partial(player.open, game.setup)))
    return times


def fill(folder: Path, games: int) -> None:
    """Half of the games are dailies, in one streak that ends today."""
    dice = random.Random(0)
    with closing(Database(folder)) as database:
        store = Store(database)
        for number in reversed(range(games - 1)):
            day = (TODAY - timedelta(number // 2)).isoformat()
            name = dice.choice([("level", dice.randint(1, 30)), ("deal", number + 1)])
            kind, id = name if number % 2 else ("daily", day)
            won, cells = kind == "daily" or dice.random() < 0.8, dice.randint(1, 4)
            seconds = dice.uniform(60, 600)
            store.add_result(Result(kind, str(id), won, cells, seconds, 50, 0, False, won, day))
        player = Player(store)
        game = player.open(Setup.numbered(games + 1))
        wander(game, 1, dice)
        player.give_up(game)


def opening_times(folder: Path) -> dict[str, float]:
    """From opening the file to the first frame of Home, then to the first frame of Statistics."""
    began = _now()
    with Rig(None, folder, today=TODAY) as rig:
        start_up = _now() - began
        rig.screen(HomeScreen)
        statistics = _milliseconds(lambda: rig.screens.go(Go.STATISTICS))
        return {"start-up": start_up, "Statistics": statistics + _milliseconds(rig.frame)}
