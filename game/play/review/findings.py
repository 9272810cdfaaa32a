"""Which positions of a game could be won, and by what line."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.play.coaching.bisection import QUICK_SEARCH_NODES, next_probe
from game.play.lines import Line, line_of
from game.play.review.played import Played, branches
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, search
from game.rules import Position
from game.solver import Effort, Verdict, solve


class Findings:
    """Of tidied positions. One that is winnable by the player's own moves may have no line yet."""

    def __init__(self) -> None:
        self.known: dict[Position, Verdict] = {}
        self.lines: dict[Position, Line] = {}
        # Positions whose lines must not change any more.
        self.final: set[Position] = set()
        self._resisted: set[Position] = set()

    def loses(self, played: Played) -> bool:
        verdicts = self.known.get(played.before), self.known.get(played.after)
        return verdicts == (Verdict.WON, Verdict.LOST)

    def cost(self, played: Played) -> int | None:
        """None until the line after the move has been carried back to before it."""
        if played.before not in self.lines or played.after not in self.lines:
            return None
        cost = len(played.line) + len(self.lines[played.after]) - len(self.lines[played.before])
        return max(cost, 0) if cost >= 0 or played.before in self.final else None

    def offer(self, position: Position, line: Line | None) -> bool:
        """Keep a winning line if it is the shortest so far."""
        best = self.lines.get(position)
        if line is None or position in self.final or (best is not None and len(best) <= len(line)):
            return False
        self.known[position], self.lines[position] = Verdict.WON, line
        return True

    def decide_all(self, moves: Iterable[Played]) -> Plan[None]:
        for positions in branches(moves):
            yield from self.decide(positions)

    def decide(self, positions: Sequence[Position]) -> Plan[None]:
        """Each can be reached from those before it."""
        while True:
            yield None
            verdicts = [self.known.get(position) for position in positions]
            first = max((n + 1 for n, it in enumerate(verdicts) if it is Verdict.WON), default=0)
            lost = verdicts.index(Verdict.LOST) if Verdict.LOST in verdicts else len(positions)
            gap, is_open = positions[first:lost], lost == len(positions)
            if not (probe := next_probe(gap, self._resisted, self.known.get, ends_line=is_open)):
                break
            yield from self.search(*probe)
        self.known |= dict.fromkeys(positions[:first], Verdict.WON)
        self.known |= dict.fromkeys(gap, Verdict.UNKNOWN)
        self.known |= dict.fromkeys(positions[lost:], Verdict.LOST)

    def search(self, position: Position, is_quick: bool) -> Plan[None]:
        nodes = QUICK_SEARCH_NODES if is_quick else MOST_NODES
        found = yield from search(partial(solve, position, effort=Effort.ANY), nodes)
        self._resisted.add(position)
        if found.verdict is Verdict.WON:
            self.offer(position, line_of(position, found.moves))
        elif found.verdict is Verdict.LOST or not is_quick:
            self.known[position] = found.verdict
