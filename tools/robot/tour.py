"""A walk through every screen."""

from collections.abc import Iterator

from game.play.puzzle import Puzzle
from game.ui.screens.help import TOPICS
from game.ui.screens.settings import TABS
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser

_FROM_A_WON_DAILY = (
    *("Review", "Close", "Share", "Back", "Home", "Levels", "Back", "Daily", "Earlier", "Back"),
    *("Numbered deal", "7", "Back", "Statistics", "Back", "Settings", *TABS, "Back"),
    *("How to play", *["Next"] * (len(TOPICS) - 1), "Done", "Continue"),
    *("Menu", "Show me", "Stop", "Hint", "Hint"),
    *("Menu", "Give up", "Give up", "Home", "Statistics"),
)


def tour(rig: Rig) -> Iterator[str]:
    """Yields the name of each control just after it is pressed."""
    mouse = MouseUser(rig)
    rig.stage.play(Puzzle.numbered(2))
    KeyboardUser(rig).type("10")
    for puzzle in (Puzzle.level(1), Puzzle.daily(rig.today)):
        rig.stage.play(puzzle)
        KeyboardUser(rig).follow_hints()
        mouse.await_result()
    yield "Result"
    for name in _FROM_A_WON_DAILY:
        mouse.choose(name)
        yield name
