"""Solving a position, shortening a line, and proving one shortest."""

import sys
from collections.abc import Generator, Iterable
from dataclasses import replace

from game.rules import Move, Position, settled
from game.solver.answers import Budget, Effort, Solution, Verdict
from game.solver.heuristic import heuristics
from game.solver.lines import pack_line, play_out
from game.solver.packed import PackedMove, pack
from game.solver.proof.astar import AStar
from game.solver.search import beam, decide, tapered
from game.solver.tree import Tree

STEP_SIZE = 15
"""Moves tried in a step, which then takes up to about a millisecond."""

Solving = Generator[None, None, Solution]

_NORMAL_WIDTH, _FIRST_WIDTH, _TIGHT_WIDTH = 12, 20, 2000
_SHORT_NODES = 15_000

# A line that the first beam leaves longer than this is one of a tight deal, with many dead ends.
_TIGHT_LENGTH = 48

# A beam's width, and then the nodes for A*.
_PROVING_TURNS = ((_FIRST_WIDTH, 1000), (100, 26_000), (600, 20_000), (5000, sys.maxsize))

# Shortening costs several times as much as solving, so normal effort spends it on long lines only.
_USUAL_LENGTH = 64


def solve(
    position: Position,
    budget: Budget | None = None,
    effort: Effort = Effort.NORMAL,
    *,
    step_size: int = STEP_SIZE,
) -> Solving:
    """Win the position with the cells it has, prove it lost, or run out of budget."""
    job = _Attempt(position, budget or Budget(), step_size)
    yield from job.decide()
    if effort is not Effort.NORMAL or len(job.line) > _USUAL_LENGTH:
        yield from job.shorten(effort)
    return (yield from job.solution())


def shorten(
    position: Position,
    moves: Iterable[Move],
    budget: Budget | None = None,
    effort: Effort | int = Effort.NORMAL,
    *,
    step_size: int = STEP_SIZE,
) -> Solving:
    """A win that takes no more of a player's moves than the given one.

    An effort that is a number is the width of one beam.
    """
    job = _Attempt(position, budget or Budget(), step_size)
    job.line = yield from pack_line(position, moves)
    yield from job.shorten(effort)
    return (yield from job.solution())


def shortest(
    position: Position,
    budget: Budget | None = None,
    moves: Iterable[Move] | None = None,
    *,
    step_size: int = STEP_SIZE,
) -> Solving:
    """The shortest win that the budget finds. It is proved shortest if `length` is `at_least`.

    `moves` is a win to start from, if one is known.
    """
    job = _Attempt(position, budget or Budget(), step_size)
    if moves is None:
        yield from job.decide()
    else:
        job.line = yield from pack_line(position, moves)
    at_least = yield from job.prove()
    return replace((yield from job.solution()), at_least=at_least)


def _second_width(length: int) -> int:
    """A longer line gets a narrower beam, so that every deal takes about the same time."""
    if length > _TIGHT_LENGTH:
        return _TIGHT_WIDTH
    nodes_of_widest = max(sum(tapered(_TIGHT_WIDTH, length)), _SHORT_NODES)
    return _TIGHT_WIDTH * _SHORT_NODES // nodes_of_widest


class _Attempt:
    """The searches for one answer. `line` is the shortest win that they have found."""

    def __init__(self, position: Position, budget: Budget, step_size: int) -> None:
        self._position, self._budget, self._step_size = position, budget, step_size
        self.start = pack(settled(position))
        self._spent_before = budget.spent
        self.verdict = Verdict.WON
        self.line: list[PackedMove] = []

    def decide(self) -> Generator[None, None, None]:
        self.verdict, self.line = yield from decide(
            self.start, heuristics().deciding, self._budget, self._step_size
        )

    def shorten(self, effort: Effort | int) -> Generator[None, None, None]:
        if effort is Effort.SHORT:
            yield from self._beam(_FIRST_WIDTH)
            yield from self._beam(_second_width(len(self.line)))
        elif effort is not Effort.ANY:
            yield from self._beam(_NORMAL_WIDTH if effort is Effort.NORMAL else effort)

    def _beam(self, width: int) -> Generator[None, None, None]:
        tree, widths = Tree(self.start, heuristics().shortening), tapered(width, len(self.line))
        shorter = yield from beam(tree, widths, self._budget, self._step_size)
        yield from tree.release()
        self.line = shorter or self.line

    def prove(self) -> Generator[None, None, int | None]:
        """Beams lower the line and A* raises the bound, in turns, until they meet.

        Returns the bound. A lost position has none.
        """
        if self.verdict is Verdict.LOST:
            return None
        proof, budget = AStar(self.start), self._budget
        for width, nodes in _PROVING_TURNS:
            if proof.at_least < len(self.line):
                # A beam that the budget cuts short finds nothing.
                yield from self._beam(min(width, budget.left // len(self.line)))
                shorter = yield from proof.beat(len(self.line), budget, nodes, self._step_size)
                self.line = shorter or self.line
        yield from proof.release()
        return proof.at_least

    def solution(self) -> Solving:
        """A win is replayed through the rules."""
        nodes = self._budget.spent - self._spent_before
        if self.verdict is not Verdict.WON:
            return Solution(self.verdict, (), nodes)
        moves, positions = yield from play_out(self._position, self.line)
        return Solution(Verdict.WON, moves, nodes, positions, len(self.line))
