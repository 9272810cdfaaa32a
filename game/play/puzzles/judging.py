"""Whether the moves made so far can still reach a puzzle's goal."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.play.inquiry import Inquiry, Plan, search
from game.play.puzzles.puzzle import WAY_OUT_ROOM, Goal, Puzzle
from game.play.review.analysis import WIDE
from game.play.review.why import MOST_POSITIONS, Why, explain
from game.play.scheduler import MOST_NODES, Question
from game.play.ways import Way, look, room, way_of, winning_part, written_out
from game.rules import Position
from game.solver import Effort, Verdict, shorten, shortest, solve

# Nearly every slow move is proved so at once, long before its shortest win is known.
_SHORTEST_NODES = (300, 5_000, MOST_NODES)
_HINT_WIDTH = 12

Line = tuple[Position, ...]


class Mark(Enum):
    ON_TRACK = auto()
    SOLVED = auto()
    LOSES = auto()
    TOO_SLOW = auto()
    SAME = auto()
    UNSURE = auto()


class Judgement(NamedTuple):
    """`way` wins from here, and within the goal's moves if it has a number."""

    mark: Mark
    way: Way = ()

    @property
    def is_wrong(self) -> bool:
        return self.mark in (Mark.LOSES, Mark.TOO_SLOW, Mark.SAME)


def moves_made(puzzle: Puzzle, line: Sequence[Position]) -> int:
    """Shuffling cards back and forth does not keep a win for any longer."""
    if puzzle.goal is Goal.KEEP_WIN:
        return len(set(map(look, line))) - 1
    return len(line) - 1


def is_same_again(puzzle: Puzzle, line: Line) -> bool:
    """Whether the one move made is the one that the player made in their game."""
    return puzzle.tried is not None and len(line) == 2 and look(line[1]) == look(puzzle.tried)


def judge(puzzle: Puzzle, line: Line, known: Way) -> Plan[Judgement]:
    """`line` is the settled positions from the start to now. `known` is a way worth trying."""
    position, made, target = line[-1], moves_made(puzzle, line), puzzle.moves or 0
    if puzzle.goal is Goal.DO_BETTER and is_same_again(puzzle, line):
        return Judgement(Mark.SAME)
    way = winning_part(position, known)
    if puzzle.goal is Goal.WIN_IN:
        return (yield from _judge_speed(position, target - made, way))
    if way is None or (puzzle.is_second_try and made):
        if way is None:
            found = yield from search(partial(solve, position, effort=Effort.ANY), MOST_NODES)
            if found.verdict is not Verdict.WON:
                return Judgement(Mark.LOSES if found.verdict is Verdict.LOST else Mark.UNSURE)
        moves = list(found.moves) if way is None else written_out(position, way)
        width = WIDE if puzzle.is_second_try else _HINT_WIDTH
        found = yield from search(partial(shorten, position, moves, effort=width), MOST_NODES)
        way = way_of(position, found.moves)
    if puzzle.goal is Goal.WAY_OUT:
        return Judgement(Mark.SOLVED if room(position) >= WAY_OUT_ROOM else Mark.ON_TRACK, way)
    if puzzle.goal is Goal.DO_BETTER and made:
        return Judgement(Mark.SOLVED if made + len(way) < target else Mark.TOO_SLOW, way)
    return Judgement(Mark.SOLVED if made >= target or position.is_won else Mark.ON_TRACK, way)


def _judge_speed(position: Position, left: int, way: Way | None) -> Plan[Judgement]:
    if way is not None and len(way) <= left:
        return Judgement(Mark.ON_TRACK if way else Mark.SOLVED, way)
    if left <= 0:
        return Judgement(Mark.TOO_SLOW)
    for nodes in _SHORTEST_NODES:
        found = yield from search(partial(shortest, position), nodes)
        if found.length is not None and found.length <= left:
            return Judgement(Mark.ON_TRACK, way_of(position, found.moves))
        if found.verdict is Verdict.LOST:
            return Judgement(Mark.LOSES)
        if (found.at_least or 0) > left:
            return Judgement(Mark.TOO_SLOW)
    return Judgement(Mark.UNSURE)


class Judge:
    """Judges between frames whichever line it is asked about, and remembers."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.judgements: dict[Line, Judgement] = {}
        self.whys: dict[Line, Why | None] = {}
        self._inquiry: tuple[Line, Inquiry] | None = None

    def question(self, line: Line) -> Question | None:
        if self._inquiry is None or self._inquiry[0] != line:
            self._inquiry = line, Inquiry(self._plan(line))
        return self._inquiry[1].question()

    def decide(self, line: Line) -> Judgement:
        """Without waiting for frames."""
        Inquiry(self._judge(line)).finish()
        return self.judgements[line]

    def _judge(self, line: Line) -> Plan[None]:
        if line not in self.judgements:
            known = self.judgements.get(line[:-1], Judgement(Mark.UNSURE)).way or self.puzzle.way
            self.judgements[line] = yield from judge(self.puzzle, line, known)

    def _plan(self, line: Line) -> Plan[None]:
        yield from self._judge(line)
        if self.judgements[line].mark is Mark.LOSES and line not in self.whys:
            self.whys[line] = yield from search(partial(explain, line[-1]), MOST_POSITIONS)
