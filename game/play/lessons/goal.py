"""A lesson's goal: a few cards in their places, within a few moves."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from functools import partial

from game.cards import ACE, Card, rank_of, suit_of
from game.language import ngettext
from game.play.exercises.goals import Goal, Judgement, Mark, Positions, WinIn
from game.play.lines import Line, after, find, position_key, room, turn_of
from game.play.options import options
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, search
from game.rules import Move, Position, apply, builds_on, is_idle
from game.solver import Budget

_MOVES_PER_STEP = 30


def _is_built_on(position: Position, card: Card) -> bool:
    place, size = find(position, card) or (None, 0)
    under = position.pile(place)[:-size] if place else ()
    return bool(under) and builds_on(card, under[-1])


# By its name in the lessons' file, whether a goal holds.
KINDS: dict[str, Callable[[Position, "Reach"], bool]] = {
    "win": lambda it, _goal: it.is_won,
    "home": lambda it, goal: all(it.foundations[suit_of(c)] >= rank_of(c) for c in goal.cards),
    "build": lambda it, goal: all(_is_built_on(it, card) for card in goal.cards),
    "aces": lambda it, goal: sum(top >= ACE for top in it.foundations) >= goal.count,
    "room": lambda it, goal: room(it) >= goal.count,
}


@dataclass(frozen=True)
class Reach(Goal):
    """With `auto_play` off, the player sends every card home, and each counts as a move."""

    kind: str
    limit: int
    cards: tuple[Card, ...] = ()
    count: int = 0
    auto_play: bool = True

    def holds(self, position: Position) -> bool:
        return KINDS[self.kind](position, self)

    def after(self, position: Position, move: Move) -> Position:
        return (after if self.auto_play else apply)(position, move)

    def move_for(self, position: Position, turn: int) -> Move | None:
        return next((it for it in options(position) if turn_of(position, it) == turn), None)

    def judge(self, positions: Positions, known: Line) -> Plan[Judgement]:
        position, left = positions[-1], self.limit + 1 - len(positions)
        if self.holds(position):
            return Judgement(Mark.SOLVED)
        for line in (known[1:], known):
            if len(line) <= left and self._is_reached_by(position, line):
                return Judgement(Mark.ON_TRACK, line)
        if self.kind == "win" and self.auto_play:  # Too far for a plain search.
            return (yield from WinIn(self.limit).judge(positions, known))
        found = yield from search(partial(self._shortest, position, left), MOST_NODES)
        return Judgement(Mark.ON_TRACK, found) if found else Judgement(Mark.TOO_SLOW)

    def _is_reached_by(self, position: Position, line: Line) -> bool:
        for turn in line:
            if (move := self.move_for(position, turn)) is None:
                return False
            position = self.after(position, move)
        return self.holds(position)

    def _shortest(self, start: Position, most: int, budget: Budget) -> Generator[None, None, Line]:
        """Breadth first, and complete. A lesson is small enough for that."""
        queue: list[tuple[Position, Line]] = [(start, ())] if most > 0 else []
        seen: set[Hashable] = {position_key(start)}
        for position, line in queue:
            for move in options(position) if budget.limit else ():
                if is_idle(position, move):
                    continue
                reached, longer = self.after(position, move), (*line, turn_of(position, move))
                if self.holds(reached):
                    return longer
                if len(longer) < most and (key := position_key(reached)) not in seen:
                    seen.add(key)
                    queue.append((reached, longer))
                budget.spent += 1
                if budget.spent % _MOVES_PER_STEP == 0:
                    yield
        return ()

    def is_spent(self, positions: Positions) -> bool:
        return len(positions) > self.limit

    def task(self) -> str:
        return ""  # Each lesson has its own sentence.

    def progress(self, positions: Positions) -> str:
        left = self.limit + 1 - len(positions)
        return ngettext("{n} move left", "{n} moves left", left)
