"""A game's moves in the order in which they were made, those that were taken back too."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.play.history import History, Step
from game.rules import Move, Position


class Played(NamedTuple):
    """One step of a game. Its number is its depth, so a move and its replacement share one."""

    before: Step
    after: Step
    is_undone: bool

    @property
    def move(self) -> Move:
        return self.after.moves[0]

    @property
    def number(self) -> int:
        return self.after.depth

    @property
    def counts(self) -> int:
        """How many moves it adds to the count: none for a safe card going home."""
        return self.after.moves_made - self.before.moves_made


def branches(history: History) -> list[Sequence[Step]]:
    """Runs of steps that follow one another. The first is the line that the game stands on."""
    runs: list[Sequence[Step]] = [history.line]
    detours = [[detour.before, *detour.steps] for detour in reversed(history.detours)]
    for steps in (history.steps, *detours):
        resets = [index for index, step in enumerate(steps) if step.is_reset or not index]
        runs += [steps[a:b] for a, b in zip(resets, [*resets[1:], None], strict=True)]
    return runs


def moves_played(history: History) -> list[Played]:
    following: defaultdict[int, list[Step]] = defaultdict(list)
    for steps in (*([it.before, *it.steps] for it in history.detours), history.steps):
        for before, step in pairwise(steps):
            following[id(before)].append(step)
    standing = {id(step) for step in history.line}
    played = []
    waiting = [(history.steps[0], history.steps[0])]
    while waiting:
        before, step = waiting.pop()
        if not step.is_reset:
            played.append(Played(before, step, id(step) not in standing))
        # What was undone from here had been played before the step that replaced it.
        waiting += [(step, later) for later in reversed(following[id(step)])]
    return played


def history_of(
    start: Position, opening: Sequence[Move], steps: Iterable[Sequence[Move]]
) -> History:
    history = History(start, opening)
    for moves in steps:
        history.add(moves)
    return history
