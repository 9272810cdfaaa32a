"""Runs the coach in the game's own scheduler, a frame at a time, with no screen."""

import random
import time
from array import array
from collections.abc import Callable, Iterator
from datetime import date
from itertools import count
from typing import TypeVar

from game.play.coaching.coach import Coach, Hint, Want
from game.play.coaching.verdicts import Blame
from game.play.game import Game
from game.play.scheduler import Scheduler
from game.play.settings import Settings
from game.play.setup import Setup
from game.solver import Verdict
from game.storage.database import Database
from game.storage.store import Store
from game.text.deals import cells_text
from tools.players import player_moves

T = TypeVar("T")

FIRST_DEAL, LAST_DEAL = 1, 1_000_000


def new_game(setup: Setup, *, auto_play: bool = True) -> Game:
    settings = Settings(auto_play="safe" if auto_play else "off")
    return Game(setup, Store(Database()), date.today, lambda: settings)


def imperfect_games(seed: int, carelessness: tuple[float, float]) -> Iterator[Game]:
    """Random deals, each played until the player wins or gives up."""
    dice = random.Random(seed)
    for attempt in count():
        game = new_game(Setup.numbered(dice.randint(FIRST_DEAL, LAST_DEAL)))
        for move in player_moves(game.position, attempt, dice.uniform(*carelessness)):
            game.play(move)
        yield game


class Thinker:
    """Frames are shares of this thread's CPU time, so a busy machine does not change the count."""

    def __init__(self, game: Game) -> None:
        self.game, self.coach = game, Coach(game)
        self.scheduler = Scheduler(time.thread_time)
        self.frame_seconds = array("d")

    def frame(self, wants: Want) -> bool:
        began = time.thread_time()
        worked = self.scheduler.run(lambda: self.coach.question(wants))
        self.frame_seconds.append(time.thread_time() - began)
        return worked

    def until(self, wants: Want, answer: Callable[[], T | None]) -> T:
        while (found := answer()) is None:
            assert self.frame(wants), "the coach has no answer and nothing to think about"
        return found

    def light(self) -> Verdict:
        return self.until(Want.LIGHT, self.coach.light)

    def hint(self) -> Hint | Verdict:
        return self.until(Want.HINT, lambda: self.coach.hint(self.game.position))

    def blame(self) -> Blame:
        return self.until(Want.BLAME, self.coach.blame)

    def cells_text(self) -> str:
        while self.frame(Want.GRADE):
            pass
        return cells_text(self.coach.cells_needed())

    def follow_hints(self) -> list[Hint]:
        """Play to the win. Each hint is one more step of the game's history."""
        hints, seen = [], set()
        while not self.game.position.is_won:
            assert self.game.position not in seen, "the hints loop"
            seen.add(self.game.position)
            hint = self.hint()
            assert isinstance(hint, Hint), f"there is no hint: {hint}"
            hints.append(hint)
            self.game.play(hint.move)
        return hints
