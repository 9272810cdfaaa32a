"""Plays the levels' par lines on a virtual gamepad by the shortest routes, and counts the presses.

Usage: python -m tools.check_pad
"""

import sys

from game.play.player import LEVELS
from game.play.setup import Setup
from game.rules import apply, is_free
from tools.robot.rig import Rig
from tools.robot.routes import gist, shortest_route
from tools.robot.users import GamepadUser

MOST_PRESSES_A_MOVE = 3.0


def play_at_par(user: GamepadUser, level: int) -> tuple[int, int]:
    """The presses and the moves that won."""
    rig, setup = user.rig, Setup.level(level)
    assert setup.entry
    rig.screens.play(setup)
    table, position, presses = rig.table, setup.start, 0
    for move in setup.entry.par_moves():
        if not (is_free(position, move) or rig.game.is_over):
            route = shortest_route(
                table.layout, rig.game.position, table.cursor.run, gist(position, move)
            )
            for name in route:
                user.press(name)
            presses += len(route)
        position = apply(position, move)
    assert rig.game.position.is_won
    return presses, rig.game.history.now.moves_made


def main() -> None:
    with Rig(fps=10, reduced_motion=True, muted=True) as rig:
        user = GamepadUser(rig)
        counts = [play_at_par(user, level) for level in LEVELS]
    presses, moves = map(sum, zip(*counts, strict=True))
    each = sorted(pressed / moved for pressed, moved in counts)
    print(f"{presses:,} presses for {moves:,} moves: {presses / moves:.2f} a move")
    print(f"by level, from {each[0]:.2f} to {each[-1]:.2f}")
    sys.exit(presses / moves > MOST_PRESSES_A_MOVE)


if __name__ == "__main__":
    main()
