"""Which positions of a game could be won."""

from collections.abc import Sequence
from functools import partial

from game.play.coaching.coach import QUICK_SEARCH_NODES
from game.play.history import History, Step
from game.play.lines import Line, line_of
from game.play.review.played import Played, branches
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, search
from game.rules import Position
from game.solver import Effort, Verdict, solve

_STEPS_PER_SLICE = 200


class Findings:
    """Of settled positions. One that is winnable by the player's own moves may have no line yet."""

    def __init__(self) -> None:
        self.known: dict[Position, Verdict] = {}
        self.lines: dict[Position, Line] = {}

    def of(self, step: Step) -> Verdict | None:
        return self.known.get(step.settled)

    def loses(self, played: Played) -> bool:
        return self.of(played.before) is Verdict.WON and self.of(played.after) is Verdict.LOST

    def offer(self, position: Position, line: Line | None) -> bool:
        """Keep a winning line if it is the shortest so far."""
        if line is None or (position in self.lines and len(self.lines[position]) <= len(line)):
            return False
        self.known[position], self.lines[position] = Verdict.WON, line
        return True

    def decide_all(self, history: History) -> Plan[None]:
        for steps in branches(history):
            yield from self.decide(steps)

    def decide(self, steps: Sequence[Step]) -> Plan[None]:
        """A bisection by quick searches. Only the first position that resists gets a full one."""
        won, lost = -1, len(steps)
        for index, step in enumerate(steps):
            if (verdict := self.of(step)) is Verdict.WON:
                won = index
            elif verdict is Verdict.LOST:
                lost = min(lost, index)
            if index % _STEPS_PER_SLICE == 0:
                yield None
        resists = lost
        while lost - won > 1:
            is_full = resists - won == 1
            at = resists if is_full else (won + resists) // 2
            at = at if resists < len(steps) else resists - 1
            if is_full and self.of(steps[at]) is Verdict.UNKNOWN:
                break
            nodes = MOST_NODES if is_full else QUICK_SEARCH_NODES
            verdict = yield from self.search(steps[at].settled, nodes)
            if verdict is Verdict.WON:
                won, resists = at, lost if is_full else resists
            elif verdict is Verdict.LOST:
                lost = resists = at
            elif is_full:
                break
            else:
                resists = at
        for index, step in enumerate(steps):
            verdict = Verdict.LOST if index >= lost else Verdict.UNKNOWN
            self.known[step.settled] = Verdict.WON if index <= won else verdict
            if index % _STEPS_PER_SLICE == 0:
                yield None

    def search(self, position: Position, nodes: int) -> Plan[Verdict]:
        found = yield from search(partial(solve, position, effort=Effort.ANY), nodes)
        if found.verdict is Verdict.WON:
            self.offer(position, line_of(position, found.moves))
        return found.verdict
