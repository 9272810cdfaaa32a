"""Searches for the shortest win from each position of a game, which gives each move its cost."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from game.play.lines import Line, line_of, turn_back, walk, winning_part, written_out
from game.play.review.findings import Findings
from game.play.review.played import Played
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, search
from game.rules import Position
from game.solver import shorten

DEAREST = 3
# Every position gets a narrow beam, narrower still in a game of more than `_USUAL_MOVES`.
NARROW, _USUAL_MOVES = 8, 80
# Wide beams then test the dearest moves, until those stand or the nodes are spent.
WIDE, WIDE_NODES = 50, 20_000
_LARGE_COST, _WIDER = 4, 4
_TAIL_STARTS = range(8, 40, 8)


def shortened(position: Position, line: Line, width: int) -> Plan[tuple[Line, int]]:
    """A win that is no longer than this one, and the nodes spent."""
    run = partial(shorten, position, written_out(position, line), effort=width)
    found = yield from search(run, MOST_NODES)
    yield None
    return line_of(position, found.moves), found.nodes


class Costs:
    """`breadth` multiplies every beam's width. A move that is repeated is measured once."""

    def __init__(self, found: Findings, moves: Iterable[Played], breadth: int) -> None:
        self._found, self._lines, self._breadth = found, found.lines, breadth
        self._moves = list({it.ends: it for it in moves if it.before != it.after}.values())
        self._carried: set[object] = set()

    def measure(self) -> Plan[None]:
        """From the end backwards, so that each search has a line to beat."""
        measured = set()
        width = max(NARROW * _USUAL_MOVES // max(len(self._moves), _USUAL_MOVES), 2)
        for played in reversed(self._moves):
            for position in (played.after, played.before):
                if position is played.before and played.after in self._lines:
                    yield from self._carry_back(played)
                if position in self._lines and position not in measured:
                    measured.add(position)
                    yield from self._shorten(position, width)
        yield from self._carry_all()

    def test_dearest(self, start: Position) -> Plan[None]:
        """A move looks dear when the search after it was unlucky. So look harder just there."""
        nodes, widened = WIDE_NODES * self._breadth, set()
        suspects = [start] if start in self._lines else []
        while suspects and nodes > 0:
            widened.add(suspects[0])
            nodes -= yield from self._shorten(suspects[0], WIDE)
            nodes -= yield from self._shorten_tails(suspects[0], len(self._lines[start]))
            yield from self._carry_all()
            dear = sorted(filter(self._found.cost, self._moves), key=self._cost)[::-1]
            moves = [*dear[:DEAREST], *filter(self._found.loses, self._moves)]
            ends = [it.after for it in moves] + [it.before for it in moves]
            suspects = [it for it in ends if it in self._lines and it not in widened]

    def test_large_costs(self) -> Plan[None]:
        """A cost of many moves is the likeliest to be false, and the most harm if it is."""
        tested: set[Position] = set()
        for _ in range(DEAREST):
            worst = max(self._moves, key=self._cost, default=None)
            if not worst or self._cost(worst) < _LARGE_COST or worst.after in tested:
                break
            tested.add(worst.after)
            yield from self._shorten(worst.after, _WIDER * WIDE)
            yield from self._carry_all()

    def _cost(self, played: Played) -> int:
        return self._found.cost(played) or 0

    def _shorten_tails(self, position: Position, shortest: int) -> Plan[int]:
        """In a tight spot a beam finds no win at all. It does once the line has got out of it."""
        nodes = 0
        for kept in _TAIL_STARTS:
            if len(self._lines[position]) > max(shortest, kept) + _TAIL_STARTS.step:
                nodes += yield from self._shorten(position, WIDE, kept)
        return nodes

    def _shorten(self, position: Position, width: int, kept: int = 0) -> Plan[int]:
        """Search from where the first `kept` turns of its line lead. Returns the nodes spent."""
        if position in self._found.final:
            return 0
        line = self._lines[position]
        start = next(islice(walk(position, line), kept, None))[0] if kept else position
        rest, nodes = yield from shortened(start, line[kept:], width * self._breadth)
        self._found.offer(position, line[:kept] + rest)
        return nodes

    def _carry_back(self, played: Played) -> Plan[bool]:
        """The move and the line after it win the position before, so no cost is below 0."""
        line, best = played.line + self._lines[played.after], self._lines.get(played.before)
        if best is not None and len(best) <= len(line):
            return False
        return (yield from self._try(played.before, line))

    def _carry_all(self) -> Plan[None]:
        """Try each position's line on its neighbours, until nothing gets shorter."""
        lines, has_changed = self._lines, True
        while has_changed:
            has_changed = False
            for index, played in enumerate([*self._moves, *reversed(self._moves)]):
                if index % 50 == 0:
                    yield None
                if played.after not in lines:
                    continue
                case = played.ends, lines.get(played.before), lines[played.after]
                if case not in self._carried:
                    self._carried.add(case)
                    has_changed |= yield from self._carry_back(played)
                    has_changed |= yield from self._carry_across(played)

    def _carry_across(self, played: Played) -> Plan[bool]:
        """The move may have been needless, played early, or one that can be taken back."""
        (before, after), lines, cost = played.ends, self._lines, self._cost(played)
        if cost < 1:
            return (yield from self._try(before, lines[after]))
        has_changed = yield from self._try(after, lines[before])
        if cost > 2:
            back = turn_back(played.position, played.move)
            has_changed |= yield from self._try(after, (back, *lines[before]))
        return has_changed

    def _try(self, position: Position, line: Line) -> Plan[bool]:
        yield None
        return self._found.offer(position, winning_part(position, line))
