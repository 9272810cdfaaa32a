"""The danger in a position: its choices, and how many of them keep the win."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from game.play.lines import Line, after, line_of, tidied, turn_back, turn_of, walk, winning_part
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, search
from game.rules import Move, Position, legal_moves
from game.solver import Effort, Verdict, solve

# Nearly every choice is decided by the first. Those that are left get each of the others in turn.
ROUNDS = (400, 3_000, 20_000, MOST_NODES)


class Odds(NamedTuple):
    """`winning` is None unless every choice was decided."""

    choices: int
    winning: int | None

    @property
    def losing(self) -> int:
        return 0 if self.winning is None else self.choices - self.winning

    @property
    def danger(self) -> float:
        """The share of the choices that lose."""
        return self.losing / max(self.choices, 1)


@lru_cache(maxsize=8)
def choices_in(position: Position) -> dict[Position, Move]:
    """Each other position that one move reaches from a settled one, tidied, with such a move."""
    moves = {turn_of(position, move): move for move in reversed([*legal_moves(position)])}
    choices = {tidied(after(position, move)): move for move in reversed(moves.values())}
    choices.pop(tidied(position), None)
    return choices


def can_go_back(position: Position, move: Move) -> bool:
    """Whether a second move would put things as they were. Such a move never loses."""
    steps = walk(after(position, move), (turn_back(position, move),))
    return any(tidied(after(*step)) == tidied(position) for step in steps)


class Decider:
    """Decides the choices of winnable positions. `verdicts` is of tidied positions."""

    def __init__(self) -> None:
        self.verdicts: dict[Position, Verdict] = {}
        self.lines: dict[Position, Line] = {}
        self.odds: dict[Position, Odds] = {}

    def count(self, positions: Iterable[Position], spare_nodes: int) -> Plan[None]:
        """`spare_nodes` is for all that the first round leaves undecided."""
        waiting = list(positions)
        for position in waiting:
            yield from self._decide(position, ROUNDS[0])
        for nodes in ROUNDS[1:]:
            waiting = [it for it in waiting if self.odds[it].winning is None]
            for position in waiting:
                spare_nodes -= yield from self._decide(position, nodes, spare_nodes)

    def _decide(self, position: Position, nodes: int, most: int = MOST_NODES) -> Plan[int]:
        """Returns the nodes spent."""
        yield None
        choices, spent = choices_in(position), 0
        for choice, move in choices.items():
            if self.verdicts.get(choice, Verdict.UNKNOWN) is not Verdict.UNKNOWN or spent >= most:
                continue
            if can_go_back(position, move) or (yield from self._borrow(choice, position)):
                self.verdicts[choice] = Verdict.WON
                continue
            run = partial(solve, choice, effort=Effort.ANY)
            found = yield from search(run, min(nodes, most - spent))
            spent, self.verdicts[choice] = spent + found.nodes, found.verdict
            if found.verdict is Verdict.WON:
                self.lines[choice] = line_of(choice, found.moves)
        verdicts = [self.verdicts.get(choice, Verdict.UNKNOWN) for choice in choices]
        winning = None if Verdict.UNKNOWN in verdicts else verdicts.count(Verdict.WON)
        self.odds[position] = Odds(len(choices), winning)
        return spent

    def _borrow(self, choice: Position, position: Position) -> Plan[bool]:
        """A choice that a search has failed on may be won by the line of one of its neighbours."""
        for other in (position, *choices_in(position)) if choice in self.verdicts else ():
            if other in self.lines:
                yield None
                if line := winning_part(choice, self.lines[other]):
                    self.lines[choice] = line
                    return True
        return False
