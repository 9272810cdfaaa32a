"""What is known about the positions of one game. All of them are settled positions."""

from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.play.history import Step
from game.play.lines import line_of, position_key, written_out
from game.play.scheduler import Steps
from game.rules import Move, Position, apply, auto_moves, is_free, next_home_move, replay, settled
from game.solver import Verdict

# A player soon leaves a line that was never shown, so only its first positions are worth memory.
_INDEXED_TURNS = 4
_STEPS_PER_SLICE = 50


class Blame(NamedTuple):
    """Where along a line the game was lost, as indices into it. None means there is none."""

    last_winnable: int | None
    first_lost: int | None
    is_sure: bool


@cache
def _shared(move: Move) -> Move:
    """Lines hold one object for each distinct move."""
    return move


class Verdicts:
    """A position counts as winnable only with its moves to a win, so a hint can always be found.

    A turn is a player's move without the safe cards that follow it home.
    """

    def __init__(self) -> None:
        # Turns that lead to a position which was known to be winnable earlier: they cannot loop.
        self._wins: dict[Position, tuple[Move, ...]] = {}
        # The turn to hint, after the number of turns that are left.
        self._advice: dict[Position, tuple[int, Move]] = {}
        # These two are by `position_key`, so a position that comes round again needs no search.
        self._failures: dict[Hashable, Verdict] = {}
        self._winnable: dict[Hashable, Position] = {}

    def verdict(self, position: Position) -> Verdict | None:
        """None until the position has been searched; "unknown" if that ran out of budget."""
        if position in self._wins or self.has_advice(position):
            return Verdict.WON
        key = position_key(position)
        return None if key in self._winnable else self._failures.get(key)

    def note_failure(self, position: Position, verdict: Verdict) -> None:
        if self._failures.get(key := position_key(position)) is not Verdict.LOST:
            self._failures[key] = verdict

    def borrow(self, position: Position) -> Steps:
        """Learn what is known of a winnable position that is the same but for its order."""
        same = self._winnable.get(position_key(position), position)
        if same != position:
            moves = []
            for turn in self.winning_turns(same):
                moves += turn
                yield
            learn = self.learn_advice if self.has_advice(same) else self.learn_win
            yield from learn(position, written_out(position, line_of(same, moves)))

    def learn_win(self, position: Position, moves: Iterable[Move]) -> Steps:
        """Take in a winning line that need not be short."""
        turns = yield from _gather_turns(position, moves)
        win: tuple[Move, ...] = ()
        for index, (position, move) in reversed(list(enumerate(turns))):
            win = (move, *win)
            if index < _INDEXED_TURNS:
                self._add_win(position, win)
                win = ()

    def learn_advice(self, position: Position, moves: Iterable[Move]) -> Steps:
        """Take in a line to hint. Where two meet, the shorter goes on, so hints cannot loop."""
        turns = yield from _gather_turns(position, moves)
        for left, (position, move) in enumerate(reversed(turns)):
            if position not in self._advice or left < self._advice[position][0]:
                self._advice[position] = left, move
                self._winnable[position_key(position)] = position

    def has_advice(self, position: Position) -> bool:
        return position.is_won or position in self._advice

    def winning_turns(self, position: Position) -> Iterator[list[Move]]:
        """The best known line from a winnable position, a turn and its safe cards at a time."""
        while not position.is_won:
            advice = self._advice.get(position)
            for move in advice[1:] if advice else self._wins[position]:
                turn, position = [move], apply(position, move)
                while safe := next_home_move(position, safe_only=True):
                    turn.append(safe)
                    position = apply(position, safe)
                yield turn

    def line_from(self, position: Position, turns: int) -> list[Move]:
        """The start of the best known line, from a position that need not be settled."""
        moves = auto_moves(position)
        for turn in islice(self.winning_turns(replay(position, moves)), turns):
            moves += turn
        return moves

    def survey(self, line: Sequence[Step]) -> Iterator[Blame | None]:
        """Everything before a winnable position is winnable; everything after a lost one, lost.

        It works in small steps, and the last one yields where that leaves the line.
        """
        winnable, lost = -1, len(line)
        for index, step in enumerate(line):
            if index > lost:
                self.note_failure(step.settled, Verdict.LOST)
            elif (verdict := self.verdict(step.settled)) is Verdict.WON:
                winnable = index
            elif verdict is Verdict.LOST:
                lost = index
            if index % _STEPS_PER_SLICE == 0:
                yield None
        for index in reversed(range(winnable)):
            before, is_new = line[index], self.verdict(line[index].settled) is not Verdict.WON
            if is_new:
                turns = _turns(before.position, line[index + 1].moves)
                self._add_win(before.settled, tuple(move for _, move in turns))
            if is_new or index % _STEPS_PER_SLICE == 0:
                yield None
        yield Blame(
            winnable if winnable >= 0 else None,
            lost if lost < len(line) else None,
            is_sure=lost == winnable + 1,
        )

    def _add_win(self, position: Position, win: tuple[Move, ...]) -> None:
        if self.verdict(position) is not Verdict.WON:
            self._wins[position] = win
            self._winnable.setdefault(position_key(position), position)


def _gather_turns(
    position: Position, moves: Iterable[Move]
) -> Generator[None, None, list[tuple[Position, Move]]]:
    turns = []
    for turn in _turns(position, moves):
        turns.append(turn)
        yield
    return turns


def _turns(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Position, Move]]:
    """A line as it would be with auto-play on: each settled position, and the move from it.

    A move can only lose cards that way, because no card in play is ever built on a safe one.
    """
    for move in moves:
        if not is_free(position, move):
            at_rest = settled(position)
            gone = len(position.pile(move.source)) - len(at_rest.pile(move.source))
            if move.size > gone:
                yield at_rest, _shared(move._replace(size=move.size - gone))
        position = apply(position, move)
