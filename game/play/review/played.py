"""A game's moves in the order in which they were made, those that were taken back too."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.play.history import History, Step
from game.play.lines import Line, line_of, tidied
from game.rules import Area, Move, Position, apply, finishing_moves, is_free


class Maker(Enum):
    """Who chose a move. Only the player's own are praised or blamed."""

    PLAYER = auto()
    HINT = auto()
    AUTO_PLAY = auto()
    # Also a move that Finish could have made, since a written line does not say which it was.
    FINISH = auto()


class Played(NamedTuple):
    """A move, with the safe cards that followed it home. `step` is the one that it followed.

    It was made in `position`. `before` and `after` are tidied, so they are equal when repeated.
    `number` is as the table counts, so a safe card going home has that of the move before it.
    """

    step: Step
    position: Position
    move: Move
    before: Position
    after: Position
    maker: Maker
    is_undone: bool
    number: int

    @property
    def line(self) -> Line:
        """Its turn, or none for a safe card going home, which is not counted."""
        return line_of(self.position, [self.move])

    @property
    def ends(self) -> tuple[Position, Position]:
        return self.before, self.after


def moves_played(history: History) -> Iterator[Played]:
    following: defaultdict[int, list[Step]] = defaultdict(list)
    for steps in (*([it.before, *it.steps] for it in history.detours), history.steps):
        for before, step in pairwise(steps):
            following[id(before)].append(step)
    standing = {id(step) for step in history.line}
    waiting = [(history.steps[0], history.steps[0])]
    while waiting:
        before, step = waiting.pop()
        if not step.is_reset:
            yield from _moves_of(before, step, id(step) not in standing)
        # What was undone from here had been played before the step that replaced it.
        waiting += [(step, later) for later in reversed(following[id(step)])]


def _moves_of(before: Step, step: Step, is_undone: bool) -> Iterator[Played]:
    """More than one where Finish or auto-play sent a card home that was not safe."""
    position, maker = before.position, Maker.HINT if step.is_hinted else Maker.PLAYER
    number = max(before.moves_made + (not is_free(position, step.moves[0])), 1)
    for index, move in enumerate(step.moves):
        then = apply(position, move)
        if index == 0 or not is_free(position, move):
            if move.target.area is Area.FOUNDATION and finishing_moves(position):
                maker = Maker.FINISH
            yield Played(
                before, position, move, tidied(position), tidied(then), maker, is_undone, number
            )
        position, maker = then, Maker.AUTO_PLAY


def branches(moves: Iterable[Played]) -> Iterator[list[Position]]:
    """The positions of each run of moves that follow one another, without repeats."""
    run: list[Position] = []
    for played in moves:
        if run and run[-1] != played.before:
            yield list(dict.fromkeys(run))
            run = []
        run += played.ends
    if run:
        yield list(dict.fromkeys(run))


def history_of(
    start: Position, opening: Sequence[Move], steps: Iterable[Sequence[Move]]
) -> History:
    history = History(start, opening)
    for moves in steps:
        history.add(moves)
    return history
