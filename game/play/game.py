"""One attempt at a setup. Every change is saved as it is made."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from game.play.history import History
from game.play.records.achievements import Achievements, achievements_of, standing
from game.play.records.daily import is_unwon_daily
from game.play.records.medals import medals_for
from game.play.settings import Settings
from game.play.setup import Kind, Setup
from game.rules import Move, Position, apply, finishing_moves, home_moves
from game.storage.practice import is_practice
from game.storage.rows import Record, Result, SavedGame
from game.storage.store import Store

# What a kill can take off the clock, at most.
CLOCK_SAVE_SECONDS = 1


class Outcome(NamedTuple):
    result: Result
    record_before: Record


class Game:
    """Until its first win a daily has one clock and one count of help.

    So once it is given up, `tick`, `assist` and `save` go to the attempt that follows.
    """

    def __init__(
        self,
        setup: Setup,
        store: Store,
        today: Callable[[], date],
        settings: Callable[[], Settings] = Settings,
    ) -> None:
        self.setup = setup
        self._store, self._today, self._settings = store, today, settings
        self._deal()
        # How many the deal needs. The setup has how many there are.
        self.cells = setup.known_cells
        if self.cells is None and setup.number:
            self.cells = store.deals.cells_needed(setup.number)
        self.par = setup.par or store.deals.par(setup.key)
        self.outcome: Outcome | None = None
        self.achievements = Achievements()
        self._is_practice = is_practice(setup.kind, setup.id) or store.is_practice(setup.key)
        self._is_surprise = setup.kind is Kind.DEAL and store.deals.is_surprise(int(setup.id))
        self._next_attempt: Game | None = None

    def _deal(self) -> None:
        self.history = History(self.setup.start, self._opening())
        self.seconds = 0.0
        self.hints = 0
        self.undos: int | None = 0
        self.assisted = self._store.deals.is_helped(self.setup.deal_id)
        self.started = self.is_dead_end = self._has_warned = False
        self.begun = self._today()
        self._saved: SavedGame | None = None
        self._saved_moves = self._moves()
        self._since = self._store.last_result_number()

    def resume(self, saved: SavedGame) -> None:
        """Raises ValueError, and changes nothing, if the saved game is damaged."""
        self.history = History.from_text(self.setup.start, saved.history, saved.cursor)
        self._saved_moves = self._moves()
        self.seconds, self.hints, self.undos = saved.seconds, saved.hints, saved.undos
        self.cells = saved.cells if self.cells is None else self.cells
        begun = date.fromisoformat(saved.begun)
        self.assisted, self.started = self.assisted or bool(saved.assisted), bool(saved.started)
        # Looking at a daily does not book its day: only a move does.
        self.begun = begun if self.started else max(begun, self.begun)

    def follow_other_copy(self) -> bool:
        """Take up the game as another copy has left it. Returns whether one has played it on."""
        if self.is_over or not self.is_recorded:
            return False
        has_ended = self._store.has_ended(self.setup.key, self._since)
        if has_ended:
            self._deal()
        saved = self._store.game(*self.setup.key)
        if saved is None or not (has_ended or self._is_behind(saved)):
            return has_ended
        seconds = self.seconds
        try:
            self.resume(saved)
        except ValueError:
            return has_ended
        self.seconds = max(self.seconds, seconds)
        return True

    def look_back(self, history: History, result: Result, in_play: "Game | None") -> None:
        """Make this a finished game, to review. Time and help go to the game that is in play."""
        self.history, self._next_attempt = history, in_play
        self.outcome = Outcome(result, Record())

    def learn_par(self, par: int) -> None:
        self.par = par
        if self.is_recorded:
            self._store.deals.keep_par(self.setup.key, par)

    def learn_unwinnable(self) -> None:
        if not self._is_practice and self.is_recorded:
            self._store.decide(self.setup.key, is_practice=True)
        self._is_practice = True

    @property
    def is_practice(self) -> bool:
        return self._is_practice or (self.cells or 0) > self.setup.cells

    @property
    def is_surprise(self) -> bool:
        """Whether its difficulty and its par are still to be kept from the player."""
        return self._is_surprise and not self.is_over

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def is_recorded(self) -> bool:
        """A daily opened before its day leaves no trace."""
        return self.setup.day is None or self.setup.day <= self.begun

    @property
    def is_secret(self) -> bool:
        """Whether the cards may be shown only while `tick` is being called."""
        return self.setup.kind is Kind.DAILY and not (self.is_over and self._next_attempt is None)

    @property
    def is_timed(self) -> bool:
        """Whether its clock is under way, and could set a record or be shared."""
        return self.is_secret or (self.clock_runs and not (self.assisted or self.is_practice))

    @property
    def clock_runs(self) -> bool:
        begun = self.started or self.assisted or self.setup.kind is Kind.DAILY
        return begun and not self.is_over

    def tick(self, seconds: float) -> None:
        if self._next_attempt:
            self._next_attempt.tick(seconds)
        elif self.clock_runs:
            before, self.seconds = self.seconds, self.seconds + seconds
            if before // CLOCK_SAVE_SECONDS != self.seconds // CLOCK_SAVE_SECONDS:
                self.save()

    def play(self, move: Move, *, is_hinted: bool = False) -> None:
        """Raises IllegalMoveError, and changes nothing, if the rules refuse.

        Only safe cards follow a hinted move home: any other might spoil the win.
        """
        followers = self._auto_play(apply(self.position, move), safe_only=is_hinted)
        self._step([move, *followers], is_hinted=is_hinted)

    def follow(self, steps: Iterable[Sequence[Move]]) -> None:
        """Make the moves that Show me showed."""
        for moves in steps:
            self._step(moves, is_hinted=True)

    def finish(self) -> bool:
        """Send every card home, if that alone wins."""
        moves = finishing_moves(self.position)
        if moves:
            self._step(moves)
        return bool(moves)

    def send_all_home(self) -> None:
        """Every card that can go, as one step."""
        if moves := home_moves(self.position, safe_only=False):
            self._step(moves)

    def undo(self, steps: int = 1) -> bool:
        return self._go_to(self.history.cursor - steps)

    def redo(self) -> bool:
        return self._go_to(self.history.cursor + 1)

    def reset(self) -> bool:
        if self.is_over or self.history.now.is_reset:
            return False
        self.history.add(self._opening(), is_reset=True)
        self.save()
        return True

    def warns_of_help(self) -> bool:
        """Whether to ask before any kind of help is given. It is true at most once.

        Only a player who won their last game unaided is asked, so a stray press costs them nothing.
        """
        if self.assisted or self.is_over or self._has_warned:
            return False
        self._has_warned = True
        return self._store.last_was_unaided_win()

    def assist(self, *, hint: bool = False) -> None:
        if self._next_attempt:
            self._next_attempt.assist(hint=hint)
        elif not self.is_over and (hint or not self.assisted):
            self._catch_up()
            self.assisted = True
            self.hints += hint
            self._write()

    def give_up(self) -> None:
        """Lose the game. One that was only looked at, or that another copy ended, is not lost."""
        if self.is_over or self._store.has_ended(self.setup.key, self._since):
            return
        self.follow_other_copy()
        if self.started:
            self._end()

    def save(self) -> None:
        """Store the game, or its result once it is won."""
        if self._next_attempt:
            self._next_attempt.save()
        if self.is_over:
            return
        if self.position.is_won:
            self._end()
        elif self.is_recorded:
            self._catch_up()
            self._write()

    def _write(self) -> None:
        if not self.is_recorded:
            return
        if self.is_practice:
            self.learn_unwinnable()
        saved = self._as_saved()
        moves = saved.cursor, saved.history
        # Another copy of the game may have moved since. Only a move may replace its moves.
        if moves != self._saved_moves:
            self._since = self._store.last_result_number()
            self._store.save_moves(saved)
        elif saved != self._saved:
            self._store.save_clock_and_help(saved, self._since)
        self._saved, self._saved_moves = saved, moves

    def _catch_up(self) -> None:
        """Take on the time and help that another copy of the game has added to this attempt."""
        stored = self._store.clock_and_help(self.setup.key, self._since)
        for seconds, hints, assisted in stored:
            self.seconds, self.hints = max(self.seconds, seconds), max(self.hints, hints)
            self.assisted |= bool(assisted)

    def _is_behind(self, saved: SavedGame) -> bool:
        """A history's text only grows, so one that this game's has outgrown is no news."""
        is_older = self.history.to_text().startswith(f"{saved.history}\n")
        is_same = (saved.cursor, saved.history) == self._saved_moves
        return bool(saved.started) and not (is_older or is_same)

    def _practice(self) -> bool | None:
        """None while it is not known whether the deal can be won."""
        is_known = self.cells is not None or self.par is not None or self.position.is_won
        is_known |= self._is_surprise and not self.setup.locked
        return self.is_practice or (False if is_known else None)

    def _moves(self) -> tuple[int, str]:
        return self.history.cursor, self.history.to_text()

    def _as_saved(self) -> SavedGame:
        return SavedGame(
            kind=self.setup.kind.value,
            id=self.setup.id,
            started=self.started,
            # Statistics would give a surprise away.
            cells=None if self.is_surprise else self.cells,
            seconds=self.seconds,
            hints=self.hints,
            assisted=self.assisted,
            begun=self.begun.isoformat(),
            cursor=self.history.cursor,
            history=self.history.to_text(),
            locked=self.setup.locked,
            practice=self._practice(),
            undos=self.undos,
        )

    def _opening(self) -> list[Move]:
        """Undo cannot take these back, so they are only ever safe cards."""
        return self._auto_play(self.setup.start, safe_only=True)

    def _auto_play(self, position: Position, *, safe_only: bool) -> list[Move]:
        setting = self._settings().auto_play
        if setting == "off":
            return []
        return home_moves(position, safe_only=safe_only or setting == "safe")

    def _step(self, moves: Sequence[Move], *, is_hinted: bool = False) -> None:
        self.history.add(moves, is_hinted=is_hinted)
        if not (self.started or self.setup.day):
            self.begun = self._today()
        self.started = True
        self.save()

    def _go_to(self, cursor: int) -> bool:
        if self.is_over or not 0 <= cursor < len(self.history.steps):
            return False
        if self.undos is not None:
            self.undos += max(self.history.cursor - cursor, 0)
        self.history.cursor = cursor
        self.save()
        return True

    def _end(self) -> None:
        self._catch_up()
        last, setup = self.history.now, self.setup
        won = last.position.is_won
        self.assisted |= self._store.deals.is_helped(setup.deal_id)
        if self.is_practice:
            self.learn_unwinnable()
        medals = medals_for(
            self.history, assisted=self.assisted, par=self.par, cells=self.cells, undos=self.undos
        )
        result = Result(
            setup.kind.value,
            setup.id,
            won,
            self.cells,
            round(self.seconds, 1),
            last.moves_made,
            self.hints,
            self.assisted,
            int(medals) if won else 0,
            self.begun.isoformat(),
            setup.locked,
            cursor=self.history.cursor,
            history=self.history.to_text(),
            practice=self._practice(),
            undos=self.undos,
            par=self.par,
        )
        record = self._store.record(*setup.key)
        self.outcome = Outcome(result, record)
        if self.is_recorded and self.started:
            if not won and is_unwon_daily(self._store, setup):
                self._next_attempt = self._dealt_again()
            before = standing(self._store, result)
            self._store.add_result(
                result, self._next_attempt._saved if self._next_attempt else None
            )
            self._store.deals.forget_help(setup.deal_id)
            self.achievements = achievements_of(self._store, result, before)

    def _dealt_again(self) -> "Game":
        game = Game(self.setup, self._store, lambda: self.begun, self._settings)
        game.seconds, game.hints, game.assisted = self.seconds, self.hints, self.assisted
        game._saved = game._as_saved()
        return game
