"""One player's settings and progress, and the choice of what to play."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from game.deals import LAST_DEAL
from game.play.deals import catalog
from game.play.deals.supply import Supply
from game.play.game import Game
from game.play.history import History
from game.play.records.daily import is_unwon_daily
from game.play.records.medals import Medal
from game.play.records.undecided import Undecided
from game.play.review.habits import Reviewer
from game.play.settings import SURPRISE, Settings
from game.play.setup import Kind, Setup
from game.rules import USUAL_CELLS
from game.storage.rows import Record, Result, SetupKey
from game.storage.store import Store

LEVELS = range(1, catalog.LEVEL_COUNT + 1)


class Player:
    def __init__(self, store: Store, today: Callable[[], date] = date.today) -> None:
        self.store = store
        self.today = today
        self.settings = Settings.from_stored(store.settings())
        self.random = random.Random()
        self.supply = Supply(store.deals, self.random)
        self.undecided = Undecided(store)
        self.reviewer = Reviewer(store)
        self._last_opened: Game | None = None

    def change(self, **changes: Any) -> None:
        for name, value in changes.items():
            if getattr(self.settings, name) != value:
                self.store.save_setting(name, value)
        self.settings = replace(self.settings, **changes)

    def open(self, setup: Setup) -> Game:
        """The unfinished game of this setup, or else a new one."""
        if self._last_opened:
            self._last_opened.save()  # Its clock may have run on since it was stored.
        setup = self._as_daily(setup)
        game = self._last_opened = self._game(setup)
        if saved := self.store.game(*setup.key):
            try:
                game.resume(saved)
            except ValueError:
                self.store.discard_damaged(saved)
        if setup.kind is Kind.DEAL:
            self.store.deals.meet(int(setup.id))
        game.save()
        self.undecided.look_again()
        return game

    def as_left(self, setup: Setup) -> Setup:
        """With the cells of its unfinished game, if it has one."""
        return Setup.named(setup.kind, setup.id, self.store.locked_in_play(setup.kind, setup.id))

    def first_setup(self, named: Setup | None, cells: int | None) -> Setup | None:
        """What the command line's choices open."""
        if cells is None:
            return named and self.as_left(named)
        if named:
            return named.with_cells(cells)
        if (unfinished := self.to_resume()) and unfinished.cells == cells:
            return unfinished
        return self._dealt_for(cells)

    def new_deal(self) -> Setup:
        """A winnable deal of the chosen difficulty that this player has not met."""
        needed = self.settings.difficulty
        locks = self.settings.only_needed_cells and needed != SURPRISE
        return self._dealt_for(needed if locks else USUAL_CELLS)

    def _dealt_for(self, cells: int) -> Setup:
        is_surprise = self.settings.difficulty == SURPRISE
        if is_surprise or not cells:
            number = self.supply.take_any(cells, as_surprise=is_surprise)
        else:
            number = self.supply.take(min(self.settings.difficulty, cells))
        return Setup.numbered(number).with_cells(cells)

    def concede_dead_end(self) -> Game | None:
        """Record the game last played as lost, if it is known to be over, and give it back."""
        if (
            (game := self._last_opened)
            and game.is_dead_end
            and not game.follow_other_copy()
            and not game.is_over
        ):
            game.give_up()
            return game if game.is_over else None
        return None

    def streak_at_stake(self, instead: Setup | None = None) -> int:
        """The streak that ends, for now, if the current game is left for another setup."""
        current = self.store.current_game()
        if current is None or (instead and instead.key == current.key):
            return 0
        return self.store.figures.streak_at_stake(current.key)

    def leaves_moves(self, instead: Setup | None) -> bool:
        """Whether going to another setup leaves behind a current game that has moves."""
        current = self.store.current_game()
        return bool(current and current.started and not (instead and instead.key == current.key))

    def recall(self, result: Result) -> Game:
        """A finished game, to review. Raises ValueError if its moves do not replay."""
        setup = Setup.named(*result.key)
        history = History.from_text(setup.start, result.history, result.cursor)
        in_play = self.open(setup) if is_unwon_daily(self.store, setup) else None
        game = self._game(setup)
        game.look_back(history, result, in_play)
        return game

    def study(self, setup: Setup, history: History, in_play: Game | None) -> Game:
        """Somebody else's moves as a finished game. They are help, now or in the next attempt."""
        setup = self._as_daily(setup)
        self.store.deals.note_help(setup.deal_id, self._attempts_at(setup))
        if in_play is None and is_unwon_daily(self.store, setup):
            in_play = self.open(setup)
        game, won, day = self._game(setup), history.position.is_won, self.today().isoformat()
        result = Result(setup.kind, setup.id, won, None, 0, history.now.moves_made, 0, True, 0, day)
        game.look_back(history, result, in_play)
        return game

    def _attempts_at(self, setup: Setup) -> list[SetupKey]:
        """The unfinished games with these cards, whatever they are called."""
        attempts = []
        for kind, id, locked in self.store.unfinished_keys():
            with suppress(ValueError):  # A damaged id names no setup.
                if (id if kind == Kind.DEAL else Setup.named(kind, id).deal_id) == setup.deal_id:
                    attempts.append((kind, id, locked))
        return attempts

    def _game(self, setup: Setup) -> Game:
        return Game(setup, self.store, self.today, lambda: self.settings)

    def _as_daily(self, setup: Setup) -> Setup:
        """Today's deal cannot be practised under its number."""
        today = Setup.daily(self.today())
        is_same = setup.kind is Kind.DEAL and setup.number == today.number
        if is_same and is_unwon_daily(self.store, today) and not self.store.game(*setup.key):
            return today.with_cells(setup.cells)
        return setup

    def give_up(self, game: Game) -> None:
        game.give_up()
        self.undecided.look_again()

    def start_afresh(self, game: Game) -> Game:
        """A game with a move is lost. An untouched one only sheds its clock and its help."""
        if game.started:
            self.give_up(game)
        elif not is_unwon_daily(self.store, game.setup):
            self._last_opened = None
            self.store.forget_untouched(game.setup.key)
        return self.open(game.setup)

    def unfinished(self, *, with_moves: bool = False) -> Setup | None:
        """The setup that Continue opens."""
        if saved := self.store.latest_game(with_moves=with_moves):
            try:
                return Setup.named(*saved.key)
            except ValueError:
                self.store.discard_damaged(saved)
        return None

    def to_resume(self) -> Setup | None:
        """What a start opens. A daily that was left is not, since its clock would run unasked."""
        setup = self.unfinished()
        is_left = setup and is_unwon_daily(self.store, setup) and not self.store.current_game()
        return None if is_left else setup

    def record(self, setup: Setup) -> Record:
        return self.store.record(*setup.key)

    def level_records(self) -> dict[int, Record]:
        """A win with fewer cells counts as a win. Its time, moves and par are its own."""
        merged = {}
        for level in LEVELS:
            records = self.store.records(Kind.LEVEL, str(level))
            whole = records.pop(0, Record())
            for wins, _seconds, _moves, medals in records.values():
                medals = whole.medals | medals & ~Medal.PAR.value
                whole = whole._replace(wins=whole.wins + wins, medals=medals)
            merged[level] = whole
        return merged

    def first_unwon_level(self) -> int | None:
        return next((level for level, best in self.level_records().items() if not best.wins), None)

    def random_deal(self, cells: int) -> Setup:
        """For a demonstration: it may have been met."""
        return Setup.numbered(self.random.choice(catalog.deals_needing(cells)))

    def next_setup(self, setup: Setup) -> Setup | None:
        """The level or deal that follows this one, unless it came from New game."""
        if setup.kind is Kind.LEVEL and int(setup.id) + 1 in LEVELS:
            level = Setup.level(int(setup.id) + 1)
            return level.with_cells(max(setup.cells, level.known_cells or 0))
        if setup.kind is Kind.DEAL and not self.supply.holds(int(setup.id)):
            return Setup.numbered(int(setup.id) % LAST_DEAL + 1).with_cells(setup.cells)
        return None
