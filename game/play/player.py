"""One player's settings and progress, and the choice of what to play."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from game.deals import LAST_DEAL
from game.play import catalog
from game.play.game import Game
from game.play.puzzle import Kind, Puzzle
from game.play.settings import Settings
from game.storage.rows import Record
from game.storage.store import Store

LEVELS = range(1, catalog.LEVEL_COUNT + 1)
LAST_RANDOM_DEAL = 1_000_000


class Player:
    def __init__(self, store: Store, today: Callable[[], date] = date.today) -> None:
        self.store = store
        self.today = today
        self.settings = Settings.from_stored(store.settings())
        self.random = random.Random()
        self._last_opened: Game | None = None

    def change(self, **changes: Any) -> None:
        for name, value in changes.items():
            if getattr(self.settings, name) != value:
                self.store.save_setting(name, value)
        self.settings = replace(self.settings, **changes)

    def open(self, puzzle: Puzzle) -> Game:
        """The unfinished game of this puzzle, or else a new one."""
        if self._last_opened:
            self._last_opened.save()  # Its clock may have run on since it was stored.
        game = self._last_opened = Game(
            puzzle, self.store, self.today, auto_play=self.settings.auto_play
        )
        if saved := self.store.game(puzzle.kind, puzzle.id):
            try:
                game.resume(saved)
            except ValueError:
                self.store.discard_damaged(saved)
        game.save()
        return game

    def give_up(self, game: Game) -> None:
        game.give_up()

    def start_afresh(self, game: Game) -> Game:
        if not game.is_over:
            self.give_up(game)
        return self.open(game.puzzle)

    def unfinished(self) -> Puzzle | None:
        """The puzzle that Continue opens."""
        if saved := self.store.latest_game():
            try:
                return Puzzle.named(saved.kind, saved.id)
            except ValueError:
                self.store.discard_damaged(saved)
        return None

    def record(self, puzzle: Puzzle) -> Record:
        return self.store.record(puzzle.kind, puzzle.id)

    def level_records(self) -> dict[int, Record]:
        return {level: self.store.record(Kind.LEVEL, str(level)) for level in LEVELS}

    def first_unwon_level(self) -> int | None:
        return next((level for level, best in self.level_records().items() if not best.wins), None)

    def random_deal(self, cells: int | None = None) -> Puzzle:
        if cells is None:
            return Puzzle.numbered(self.random.randint(1, LAST_RANDOM_DEAL))
        return Puzzle.numbered(self.random.choice(catalog.deals_needing(cells)))

    def next_puzzle(self, puzzle: Puzzle) -> Puzzle | None:
        """The level or deal that follows this one."""
        if puzzle.kind is Kind.LEVEL and int(puzzle.id) + 1 in LEVELS:
            return Puzzle.level(int(puzzle.id) + 1)
        if puzzle.kind is Kind.DEAL:
            return Puzzle.numbered(int(puzzle.id) % LAST_DEAL + 1)
        return None
