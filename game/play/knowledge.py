"""What is known about the positions of one game. All of them are settled positions."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.history import with_auto_play
from game.play.scheduler import Steps
from game.rules import Move, Position, apply, auto_moves, is_free, replay
from game.solver import Verdict

MOST_REMEMBERED = 20_000
MOST_UNDECIDED_PROBES = 3


class Blame(NamedTuple):
    """Where along a line the game was lost, as indices into it. None means there is none."""

    last_winnable: int | None
    first_lost: int | None
    is_sure: bool


class Knowledge:
    def __init__(self) -> None:
        self._verdicts: dict[Position, Verdict] = {}
        self._next_moves: dict[Position, tuple[int, Move]] = {}

    def verdict(self, position: Position) -> Verdict | None:
        """None until the position has been searched; "unknown" if that ran out of budget."""
        return Verdict.WON if position.is_won else self._verdicts.get(position)

    def note(self, position: Position, verdict: Verdict) -> None:
        if self.verdict(position) in (None, Verdict.UNKNOWN):
            self._verdicts[position] = verdict

    def make_room(self) -> None:
        for table in (self._verdicts, self._next_moves):
            if len(table) > MOST_REMEMBERED:
                table.clear()

    def learn_line(self, position: Position, moves: Sequence[Move], *, for_hints: bool) -> Steps:
        """Take in a winning line, all at once in the last step.

        Where two lines meet, hints keep the one nearer to the win, so they cannot loop.
        """
        turns = []
        for move in moves:
            if not is_free(position, move):
                turns.append((position, move))
                yield
            position = apply(position, move)
        for distance, (position, move) in enumerate(reversed(turns)):
            self.note(position, Verdict.WON)
            known = self._next_moves.get(position)
            if for_hints and (known is None or distance < known[0]):
                self._next_moves[position] = distance, move

    def has_line(self, position: Position) -> bool:
        return position.is_won or position in self._next_moves

    def line_from(self, position: Position, turns: int) -> list[Move]:
        """The start of the hinted line from any position, safe cards included."""
        moves = auto_moves(position)
        position = replay(position, moves)
        for _ in range(turns):
            if position not in self._next_moves:
                break
            turn = with_auto_play(position, self._next_moves[position][1])
            position = replay(position, turn)
            moves += turn
        return moves

    def spread(self, line: Sequence[Position]) -> None:
        """Everything before a winnable position is winnable; everything after a lost one, lost."""
        last_winnable, first_lost = self._bounds(line)
        for position in line[: last_winnable + 1]:
            self.note(position, Verdict.WON)
        for position in line[first_lost:]:
            self.note(position, Verdict.LOST)

    def next_probe(self, line: Sequence[Position]) -> Position | None:
        """The position that a binary search for the losing move should decide next."""
        last_winnable, first_lost = self._bounds(line)
        gap = line[last_winnable + 1 : first_lost]
        untried = [position for position in gap if self.verdict(position) is None]
        if not untried or len(gap) - len(untried) >= MOST_UNDECIDED_PROBES:
            return None
        return untried[-1] if untried[-1] == line[-1] else untried[len(untried) // 2]

    def blame(self, line: Sequence[Position]) -> Blame:
        last_winnable, first_lost = self._bounds(line)
        return Blame(
            last_winnable if last_winnable >= 0 else None,
            first_lost if first_lost < len(line) else None,
            is_sure=first_lost == last_winnable + 1,
        )

    def _bounds(self, line: Sequence[Position]) -> tuple[int, int]:
        verdicts = list(enumerate(map(self.verdict, line)))
        return (
            max((at for at, verdict in verdicts if verdict is Verdict.WON), default=-1),
            min((at for at, verdict in verdicts if verdict is Verdict.LOST), default=len(line)),
        )
