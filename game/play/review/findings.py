"""Which positions of a game could be won."""

from collections.abc import Sequence
from functools import partial

from game.play.coaching.bisection import QUICK_SEARCH_NODES, next_probe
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
        won, lost = -1, len(steps)
        for index, step in enumerate(steps):
            if (verdict := self.of(step)) is Verdict.WON:
                won = index
            elif verdict is Verdict.LOST:
                lost = min(lost, index)
            if index % _STEPS_PER_SLICE == 0:
                yield None
        positions = [step.settled for step in steps]
        verdicts = {it: Verdict.UNKNOWN for it in positions[won + 1 : lost] if it in self.known}
        resisted = set(verdicts)
        while probe := next_probe(
            positions[won + 1 : lost], resisted, verdicts.get, ends_line=lost == len(steps)
        ):
            position, is_quick = probe
            verdict = yield from self.search(
                position, QUICK_SEARCH_NODES if is_quick else MOST_NODES
            )
            resisted.add(position)
            if verdict is Verdict.WON:
                won = max(n for n in range(won + 1, lost) if positions[n] == position)
            elif verdict is Verdict.LOST:
                lost = positions.index(position, won + 1)
            elif not is_quick:
                verdicts[position] = verdict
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
