"""Rates every move of a game, and picks the few that are worth a look."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.play.coaching.bisection import QUICK_SEARCH_NODES
from game.play.history import History
from game.play.lines import Line, line_of, turn_back, walk, winning_part, written_out
from game.play.review.drawback import Drawback, drawback_of
from game.play.review.findings import Findings
from game.play.review.played import Played, moves_played
from game.play.review.why import MOST_POSITIONS, Why, explain
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, Search, search
from game.rules import Move, Position
from game.solver import Verdict, shorten

DEAREST = 3
MOST_UNDONE_DEAR, MOST_UNDONE_LOSSES = 1, 2
# Every position gets a narrow beam, narrower still in a game of more than `_USUAL_MOVES`.
NARROW, _USUAL_MOVES = 8, 80
# Wide beams then test the dearest moves, until those stand or the nodes are spent.
WIDE, WIDE_NODES = 50, 20_000
_TAIL_STARTS = range(8, 40, 8)


class Rating(NamedTuple):
    """`verdict` is that of the position after the move. None means not known."""

    verdict: Verdict | None
    cost: int | None
    loses: bool


class Analysis:
    """It fills in as `search` is worked on: the verdicts, the why, and then the costs.

    `known_win` is a line from the start, such as par's. `breadth` multiplies every beam's width.
    """

    def __init__(self, history: History, known_win: Iterable[Move] = (), breadth: int = 1) -> None:
        self.line = history.line
        self.played = moves_played(history)
        self.found = Findings()
        self.whys: dict[Position, Why | None] = {}
        self.has_verdict = False
        self.on_done: Callable[[], None] = lambda: None
        self._history, self._known_win, self._breadth = history, known_win, breadth
        self._carried: set[object] = set()
        # Positions whose lines were searched for in an earlier sitting.
        self.kept: set[Position] = set()
        self.search = Search(self._plan())

    @property
    def verdict(self) -> Verdict | None:
        return self.found.of(self.line[-1])

    @property
    def length(self) -> int:
        return self.line[-1].moves_made

    @property
    def shortest(self) -> int | None:
        """The shortest win found from the start."""
        return self.distance(self.line[0].settled)

    def distance(self, position: Position) -> int | None:
        line = self.found.lines.get(position)
        return None if line is None else len(line)

    def rating(self, played: Played) -> Rating:
        before, after = (self.distance(step.settled) for step in played[:2])
        cost = None if before is None or after is None else played.counts + after - before
        if cost is not None and cost < 0:
            cost = None  # The line after the move has yet to be carried back to before it.
        return Rating(self.found.of(played.after), cost, self.found.loses(played))

    def drawback(self, played: Played) -> Drawback | None:
        _verdict, cost, loses = self.rating(played)
        better = self.found.lines.get(played.before.settled)
        if better is None or played.after.is_hinted or not (cost or loses):
            return None
        return drawback_of(played.before.position, played.move, better)

    def losses(self) -> list[int]:
        """Indices of the losing moves: the one that stands, and then those that were undone."""
        indices = [n for n, played in enumerate(self.played) if self.found.loses(played)]
        firsts: dict[Position, int] = {}
        for index in sorted(indices, key=lambda index: self.played[index].is_undone):
            firsts.setdefault(self.played[index].after.settled, index)
        return list(firsts.values())

    def losing_move(self) -> int | None:
        return next((n for n in self.losses()[:1] if not self.played[n].is_undone), None)

    def dearest(self) -> list[int]:
        """Of equals the later comes first, because a shorter line is surer and easier to follow."""
        costs = [
            (self.rating(played).cost or 0, index)
            for index, played in enumerate(self.played)
            if not played.before.settled.is_won  # With only safe cards left, there is no line.
            and not played.after.is_hinted  # The player has nothing to learn from the coach's slip.
        ]
        dear = [index for cost, index in sorted(costs, reverse=True) if cost > 0]
        # The player has already thought better of those, so they must not crowd out the rest.
        spare = {*[index for index in dear if self.played[index].is_undone][MOST_UNDONE_DEAR:]}
        return [index for index in dear if index not in spare][:DEAREST]

    def chapters(self) -> list[int]:
        """The move that lost the game, and then the rest in the order of play."""
        losses = self._losses_to_explain()
        first = [n for n in losses if not self.played[n].is_undone]
        return first + sorted({*losses, *self.dearest()} - {*first})

    def _losses_to_explain(self) -> list[int]:
        return self.losses()[: MOST_UNDONE_LOSSES + (self.losing_move() is not None)]

    def _plan(self) -> Plan[None]:
        start = self.line[0].settled
        if line := line_of(self._history.start, self._known_win):
            yield None
            self.found.offer(start, winning_part(start, line))
        yield from self.found.decide(self.line)
        if self.found.known[start] is Verdict.WON and start not in self.found.lines:
            yield from self.found.search(start, QUICK_SEARCH_NODES)
        self.has_verdict = True
        yield from self._explain_losses()
        yield from self.found.decide_all(self._history)
        yield from self._explain_losses()
        if (yield from self._measure_all()):
            yield from self._test_dearest()
        self.on_done()

    def _explain_losses(self) -> Plan[None]:
        for index in self._losses_to_explain():
            if (position := self.played[index].after.settled) not in self.whys:
                why = yield from search(partial(explain, position), MOST_POSITIONS)
                self.whys[position] = why

    def _measure_all(self) -> Plan[bool]:
        """From the end backwards, so that each search has a line to beat. False if all was kept."""
        lines, measured = self.found.lines, set(self.kept)
        width = max(NARROW * _USUAL_MOVES // max(len(self.played), _USUAL_MOVES), 2)
        for played in reversed(self.played):
            for step in (played.after, played.before):
                if step is played.before and played.after.settled in lines:
                    yield from self._carry_back(played)
                if step.settled in lines and step.settled not in measured:
                    measured.add(step.settled)
                    yield from self._shorten(step.settled, width)
        yield from self._carry_all()
        return self.line[0].settled in lines and not (self.kept and measured == self.kept)

    def _test_dearest(self) -> Plan[None]:
        """A move looks dear when the search after it was unlucky. So look harder just there."""
        nodes, widened = WIDE_NODES * self._breadth, set()
        suspects = [self.line[0].settled]
        while suspects and nodes > 0:
            widened.add(suspects[0])
            nodes -= yield from self._shorten(suspects[0], WIDE)
            nodes -= yield from self._shorten_tails(suspects[0])
            yield from self._carry_all()
            chapters = [self.played[index] for index in (*self.dearest(), *self.losses()[:1])]
            ends = [it.after.settled for it in chapters] + [it.before.settled for it in chapters]
            suspects = [it for it in ends if it in self.found.lines and it not in widened]

    def _shorten_tails(self, position: Position) -> Plan[int]:
        """In a tight spot a beam finds no win at all. It does once the line has got out of it."""
        nodes = 0
        for kept in _TAIL_STARTS:
            if len(self.found.lines[position]) > max(self.shortest or 0, kept) + _TAIL_STARTS.step:
                nodes += yield from self._shorten(position, WIDE, kept)
        return nodes

    def _shorten(self, position: Position, width: int, kept: int = 0) -> Plan[int]:
        """Search from where the first `kept` turns of its line lead. Returns the nodes spent."""
        line = self.found.lines[position]
        start = next(islice(walk(position, line), kept, None))[0] if kept else position
        run = partial(shorten, start, written_out(start, line[kept:]), effort=width * self._breadth)
        found = yield from search(run, MOST_NODES * self._breadth)
        if kept + (found.length or 0) < len(line):
            yield None
            self.found.offer(position, line[:kept] + line_of(start, found.moves))
        return found.nodes

    def _carry_back(self, played: Played) -> Plan[bool]:
        """The move and the line after it win the position before. This keeps costs from below 0."""
        lines, before = self.found.lines, played.before.settled
        line = line_of(played.before.position, played.after.moves) + lines[played.after.settled]
        if before in lines and len(lines[before]) <= len(line):
            return False
        return (yield from self._try(before, line))

    def _carry_all(self) -> Plan[None]:
        """Try each position's line on its neighbours, until nothing gets shorter."""
        lines, has_changed = self.found.lines, True
        while has_changed:
            has_changed = False
            for index, played in [*enumerate(self.played), *reversed([*enumerate(self.played)])]:
                before, after = played.before.settled, played.after.settled
                if index % 50 == 0:
                    yield None
                if after not in lines:
                    continue
                if before not in lines or self._is_new(index, lines[before], lines[after]):
                    has_changed |= yield from self._carry_back(played)
                    has_changed |= yield from self._carry_across(played)

    def _is_new(self, *case: object) -> bool:
        is_new = case not in self._carried
        self._carried.add(case)
        return is_new

    def _carry_across(self, played: Played) -> Plan[bool]:
        """The move may have been needless, played early, or one that can be taken back."""
        lines, before, after = self.found.lines, played.before.settled, played.after.settled
        if before in self.kept and after in self.kept:
            return False
        has_changed, cost = False, self.rating(played).cost or 0
        if cost < 1 and played.counts:
            has_changed |= yield from self._try(before, lines[after])
        if cost > 0:
            has_changed |= yield from self._try(after, lines[before])
        if cost > 2:
            back = turn_back(played.before.position, played.move)
            has_changed |= yield from self._try(after, (back, *lines[before]))
        return has_changed

    def _try(self, position: Position, line: Line) -> Plan[bool]:
        yield None
        return self.found.offer(position, winning_part(position, line))
