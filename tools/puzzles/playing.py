"""Solves puzzles in the real game, through SDL's events."""

from collections.abc import Iterator, Sequence

from game.play.puzzles.puzzle import Puzzle
from game.ui.screens.coaching.exercise import PuzzleScreen
from tools.puzzles.proving import solution
from tools.robot.rig import Rig
from tools.robot.users import GamepadUser, KeyboardUser, MouseUser, TouchUser, User

# A finger is not heard in a screen's first moments, nor just after its last touch.
_PAUSE_SECONDS = 0.4


def solve_by_hand(user: User, puzzle: Puzzle) -> bool:
    """Whether the stored line solves it, with no move called wrong."""
    rig = user.rig
    rig.screens.solve(puzzle)
    screen = rig.screen(PuzzleScreen)
    for _, move in solution(puzzle):
        rig.wait(_PAUSE_SECONDS)
        rig.until(lambda: not screen.motion.is_waiting)
        user.move(move)
        rig.until(lambda: screen.table.mark)
    rig.frame()
    return screen.table.is_solved and not screen.table.has_missed


def device_faults(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    with Rig(fps=10, reduced_motion=True) as rig:
        for user in (MouseUser(rig), TouchUser(rig), KeyboardUser(rig), GamepadUser(rig)):
            for puzzle in puzzles:
                if not solve_by_hand(user, puzzle):
                    yield f"puzzle {puzzle.number}: {type(user).__name__} did not solve it"
