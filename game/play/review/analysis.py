"""Rates every move of a game: first by its danger, and then by its length."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.play.deals.catalog import known_entry
from game.play.history import History
from game.play.lines import Line, line_of, tidied, winning_part
from game.play.review import costs
from game.play.review.choices import Decider, Odds, can_go_back, choices_in
from game.play.review.drawback import Drawback, drawback_of
from game.play.review.findings import Findings
from game.play.review.mistakes import Mistake
from game.play.review.naming import Named, name_by, name_loss
from game.play.review.played import Maker, Played, branches, moves_played
from game.play.review.why import MOST_POSITIONS, Why, explain
from game.play.searches import Plan, Search, search
from game.rules import USUAL_CELLS, Position
from game.solver import Verdict

MOST_UNDONE_LOSSES = 2
# A position is dangerous if this share of its choices lose.
DANGER = 0.25
# Choices are counted in the latest positions, with so many nodes to spare for the hard ones.
MOST_COUNTED, SPARE_NODES = 300, 100_000
# The name of a loss is shown early, so it waits for fewer.
_SPARE_NODES_TO_NAME = 6_000
_MOVES_PER_SLICE = 20


class Rating(NamedTuple):
    """`verdict` is that of the position after the move. None means not known."""

    verdict: Verdict | None
    cost: int | None
    loses: bool


class Analysis:
    """It fills in as `search` is worked on: the verdicts, the loss, the danger and the costs.

    The moves that stand are rated before any that were undone, and by themselves. So they are
    rated alike whether or not the others are known.
    A `deal` that has a stored par line starts from it. `breadth` multiplies every beam's width.
    """

    def __init__(self, history: History, deal: int | None, breadth: int = 1) -> None:
        self.history, self._deal, self._breadth = history, deal, breadth
        self.line = history.line
        self.start = tidied(history.start)
        self.played = list(moves_played(history))
        self.standing = [played for played in self.played if not played.is_undone]
        self.found, self.choices = Findings(), Decider()
        self.whys: dict[Position, Why | None] = {}
        self.names: dict[tuple[Position, Position], Named | None] = {}
        self.has_verdict = self.is_shortest_proved = False
        self.on_done: Callable[[], None] = lambda: None
        self.search = Search(self.plan())

    @property
    def verdict(self) -> Verdict | None:
        return self.found.known.get(self.standing[-1].after if self.standing else self.start)

    @property
    def is_won(self) -> bool:
        return self.line[-1].position.is_won

    @property
    def length(self) -> int:
        return self.line[-1].moves_made

    @property
    def shortest(self) -> int | None:
        """The shortest win found from the start."""
        return len(self.found.lines[self.start]) if self.start in self.found.lines else None

    def rating(self, played: Played) -> Rating:
        found = self.found
        return Rating(found.known.get(played.after), found.cost(played), found.loses(played))

    def odds(self, position: Position) -> Odds:
        if position not in self.choices.odds:
            self.choices.odds[position] = Odds(len(choices_in(position)), None)
        odds = self.choices.odds[position]
        return odds._replace(winning=0) if self.found.known.get(position) is Verdict.LOST else odds

    def danger(self, position: Position) -> float:
        """The share of a winnable position's choices that lose, or 0 if that is not known."""
        return self.choices.odds.get(position, Odds(0, None)).danger

    def is_danger_unknown(self, position: Position) -> bool:
        """Whether the review ended without deciding all its choices, though it is not lost."""
        odds, verdict = self.choices.odds.get(position), self.found.known.get(position)
        is_counted = odds is not None and odds.winning is not None
        return self.search.is_done and not is_counted and verdict is not Verdict.LOST

    def named(self, played: Played) -> Named | None:
        return self.names.get(played.ends) if played.maker is Maker.PLAYER else None

    def mistake(self, played: Played) -> Mistake | None:
        return named.mistake if (named := self.named(played)) else None

    def better(self, played: Played) -> Line | None:
        """A win from before a move that costs or loses."""
        if named := self.named(played):
            return named.better
        _verdict, cost, loses = self.rating(played)
        # With only safe cards left, there is no line.
        return (self.found.lines.get(played.before) or None) if cost or loses else None

    def drawback(self, played: Played) -> Drawback | None:
        if played.maker is not Maker.PLAYER or not (better := self.better(played)):
            return None
        return drawback_of(played.position, played.move, better)

    def is_praised(self, played: Played) -> bool:
        """It kept the win where most choices lost, or alone, and did not merely mark time."""
        if played.maker is not Maker.PLAYER or self.danger(played.before) < 1 / 2:
            return False
        odds, (verdict, cost, _loses) = self.odds(played.before), self.rating(played)
        if verdict is not Verdict.WON or played.before == played.after or cost is None:
            return False
        is_rare = odds.winning == 1 or odds.danger > 1 / 2
        return is_rare and not (cost and can_go_back(played.position, played.move))

    def losses(self) -> list[int]:
        """Indices of the losing moves: the one that stands, and then those that were undone."""
        indices = [n for n, played in enumerate(self.played) if self.found.loses(played)]
        firsts: dict[Position, int] = {}
        for index in sorted(indices, key=lambda index: self.played[index].is_undone):
            firsts.setdefault(self.played[index].after, index)
        return list(firsts.values())

    def losing_move(self) -> int | None:
        moves = enumerate(self.played)
        return next((n for n, it in moves if not it.is_undone and self.found.loses(it)), None)

    def losses_to_explain(self) -> list[int]:
        return self.losses()[: MOST_UNDONE_LOSSES + (self.losing_move() is not None)]

    def plan(self) -> Plan[None]:
        yield from self._read_par_line()
        yield from self.found.decide(next(branches(self.standing), [self.start]))
        if self.found.known[self.start] is Verdict.WON and self.shortest is None:
            yield from self.found.search(self.start, is_quick=True)
        self.has_verdict = True
        yield from self._explain(filter(self.found.loses, self.standing))
        positions = [self.start, *(played.after for played in self.standing)]
        yield from self._count(positions, SPARE_NODES)
        yield from (measured := costs.Costs(self.found, self.standing, self._breadth)).measure()
        yield from measured.test_dearest(self.start)
        yield from measured.test_large_costs()
        self.found.final = set(self.found.lines)
        undone = [played for played in self.played if played.is_undone]
        yield from self.found.decide_all(undone)
        yield from self._explain([self.played[it] for it in self.losses_to_explain()])
        yield from costs.Costs(self.found, undone, self._breadth).measure()
        yield from self._name_the_rest()
        self.on_done()

    def _read_par_line(self) -> Plan[None]:
        start = self.history.start
        if entry := self._deal and known_entry(self._deal):
            yield None
            line = line_of(start, entry.lazy_moves_with(len(start.cells)))
            self.found.offer(self.start, winning_part(self.start, line))
            if entry.par_is_shortest and len(start.cells) == USUAL_CELLS:
                self.is_shortest_proved = True
                self.found.final.add(self.start)

    def _count(self, positions: Iterable[Position], spare_nodes: int) -> Plan[None]:
        known = self.found.known
        winnable = [it for it in dict.fromkeys(positions) if known.get(it) is Verdict.WON]
        self.choices.verdicts |= {it: known[it] for it in known if known[it] is not Verdict.UNKNOWN}
        self.choices.lines |= self.found.lines
        yield from self.choices.count(winnable[::-1][:MOST_COUNTED], spare_nodes)

    def _explain(self, losses: Iterable[Played]) -> Plan[None]:
        for played in losses:
            if played.ends in self.names:
                continue
            before, lines = played.before, self.found.lines
            why = yield from search(partial(explain, played.after), MOST_POSITIONS)
            self.whys[played.after] = why
            if before not in lines:
                yield from self.found.search(before, is_quick=False)
            if before in lines:
                line, _nodes = yield from costs.shortened(before, lines[before], costs.NARROW)
                self.found.offer(before, line)
                yield from self._count([before], _SPARE_NODES_TO_NAME)
                self.names[played.ends] = yield from name_loss(played, line, self.choices, why)

    def _name_the_rest(self) -> Plan[None]:
        """A loss keeps the name that it was shown with. A dear move into danger gets one too."""
        for index, played in enumerate({it.ends: it for it in self.played}.values()):
            if index % _MOVES_PER_SLICE == 0:
                yield None
            _verdict, cost, loses = self.rating(played)
            danger = self.danger(played.after) if cost else 0
            if not (loses or danger):
                continue
            old, new = (
                self.names.get(played.ends),
                name_by(played, self.found.lines.get(played.before, ())),
            )
            if not new or (old and old.mistake is not new.mistake):
                continue
            # Most cards that are parked have no place to go at first, so that takes real danger.
            if loses or danger >= DANGER or new.mistake is not Mistake.NO_WAY_OUT:
                self.names[played.ends] = new
