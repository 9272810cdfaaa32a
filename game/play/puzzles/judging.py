"""Whether the moves made so far can still reach a puzzle's goal."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.play.lines import Line, line_of, position_key, room, winning_part, written_out
from game.play.puzzles.puzzle import WAY_OUT_ROOM, Goal, Puzzle
from game.play.review.analysis import WIDE
from game.play.review.why import MOST_POSITIONS, Why, explain
from game.play.scheduler import MOST_NODES, Question
from game.play.searches import Plan, Search, search
from game.rules import Position
from game.solver import Effort, Verdict, shorten, shortest, solve

# Nearly every slow move is proved so at once, long before its shortest win is known.
_SHORTEST_NODES = (300, 5_000, MOST_NODES)
_HINT_WIDTH = 12

Positions = tuple[Position, ...]


class Mark(Enum):
    ON_TRACK = auto()
    SOLVED = auto()
    LOSES = auto()
    TOO_SLOW = auto()
    SAME = auto()
    UNSURE = auto()


class Judgement(NamedTuple):
    """`line` wins from here, and within the goal's moves if it has a number."""

    mark: Mark
    line: Line = ()

    @property
    def is_wrong(self) -> bool:
        return self.mark in (Mark.LOSES, Mark.TOO_SLOW, Mark.SAME)


def moves_made(puzzle: Puzzle, positions: Sequence[Position]) -> int:
    """Shuffling cards back and forth does not keep a win for any longer."""
    if puzzle.goal is Goal.KEEP_WIN:
        return len(set(map(position_key, positions))) - 1
    return len(positions) - 1


def is_same_again(puzzle: Puzzle, positions: Positions) -> bool:
    """Whether the one move made is the one that the player made in their game."""
    return (
        puzzle.tried is not None
        and len(positions) == 2
        and position_key(positions[1]) == position_key(puzzle.tried)
    )


def judge(puzzle: Puzzle, positions: Positions, known: Line) -> Plan[Judgement]:
    """`positions` are settled, from the start to now. `known` is a line worth trying."""
    position, made, target = positions[-1], moves_made(puzzle, positions), puzzle.moves or 0
    if puzzle.goal is Goal.DO_BETTER and is_same_again(puzzle, positions):
        return Judgement(Mark.SAME)
    line = winning_part(position, known)
    if puzzle.goal is Goal.WIN_IN:
        return (yield from _judge_speed(position, target - made, line))
    if line is None or (puzzle.is_second_try and made):
        if line is None:
            found = yield from search(partial(solve, position, effort=Effort.ANY), MOST_NODES)
            if found.verdict is not Verdict.WON:
                return Judgement(Mark.LOSES if found.verdict is Verdict.LOST else Mark.UNSURE)
        moves = list(found.moves) if line is None else written_out(position, line)
        width = WIDE if puzzle.is_second_try else _HINT_WIDTH
        found = yield from search(partial(shorten, position, moves, effort=width), MOST_NODES)
        line = line_of(position, found.moves)
    if puzzle.goal is Goal.WAY_OUT:
        return Judgement(Mark.SOLVED if room(position) >= WAY_OUT_ROOM else Mark.ON_TRACK, line)
    if puzzle.goal is Goal.DO_BETTER and made:
        return Judgement(Mark.SOLVED if made + len(line) < target else Mark.TOO_SLOW, line)
    return Judgement(Mark.SOLVED if made >= target or position.is_won else Mark.ON_TRACK, line)


def _judge_speed(position: Position, left: int, line: Line | None) -> Plan[Judgement]:
    if line is not None and len(line) <= left:
        return Judgement(Mark.ON_TRACK if line else Mark.SOLVED, line)
    if left <= 0:
        return Judgement(Mark.TOO_SLOW)
    for nodes in _SHORTEST_NODES:
        found = yield from search(partial(shortest, position), nodes)
        if found.length is not None and found.length <= left:
            return Judgement(Mark.ON_TRACK, line_of(position, found.moves))
        if found.verdict is Verdict.LOST:
            return Judgement(Mark.LOSES)
        if (found.at_least or 0) > left:
            return Judgement(Mark.TOO_SLOW)
    return Judgement(Mark.UNSURE)


class Judge:
    """Judges between frames whichever line it is asked about, and remembers."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.judgements: dict[Positions, Judgement] = {}
        self.whys: dict[Positions, Why | None] = {}
        self._search: tuple[Positions, Search] | None = None

    def question(self, positions: Positions) -> Question | None:
        if self._search is None or self._search[0] != positions:
            self._search = positions, Search(self._plan(positions))
        return self._search[1].question()

    def decide(self, positions: Positions) -> Judgement:
        """Without waiting for frames."""
        Search(self._judge(positions)).finish()
        return self.judgements[positions]

    def _judge(self, positions: Positions) -> Plan[None]:
        if positions not in self.judgements:
            known = (
                self.judgements.get(positions[:-1], Judgement(Mark.UNSURE)).line or self.puzzle.line
            )
            self.judgements[positions] = yield from judge(self.puzzle, positions, known)

    def _plan(self, positions: Positions) -> Plan[None]:
        yield from self._judge(positions)
        if self.judgements[positions].mark is Mark.LOSES and positions not in self.whys:
            self.whys[positions] = yield from search(
                partial(explain, positions[-1]), MOST_POSITIONS
            )
