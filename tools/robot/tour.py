"""A walk through every screen."""

from collections.abc import Iterator

from game.play.puzzle import Puzzle
from game.text.help import topics
from game.ui.screens.dialog import Dialog
from game.ui.screens.review import ReviewScreen
from game.ui.screens.settings import TABS
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser, TouchUser

_FROM_A_WON_DAILY = (
    *("review", "close", "share", "back", "home", "levels", "back", "daily", "earlier", "back"),
    *("numbered", "7", "back", "statistics", "back", "settings"),
    *(*(f"tab-{tab}" for tab in TABS), "back", "help", *["next"] * (len(topics()) + 1), "play"),
    *("menu", "show-me", "stop", "hint", "hint"),
    *("menu", "give-up", "go", "home", "statistics"),
)
# Deal 1 cannot be won after these two-key moves.
_LOSING_KEYS = "10203040"


def tour(rig: Rig) -> Iterator[str]:
    """Yields a name for each sight, just after it has come up."""
    yield from _at_the_table(rig)
    mouse = MouseUser(rig)
    rig.screens.play(Puzzle.numbered(2))
    KeyboardUser(rig).type("10")
    for puzzle in (Puzzle.level(1), Puzzle.daily(rig.today)):
        rig.screens.play(puzzle)
        KeyboardUser(rig).follow_hints()
        mouse.await_result()
    yield "result"
    for id in _FROM_A_WON_DAILY:
        mouse.choose(id)
        yield id


def kiosk_tour(rig: Rig) -> Iterator[str]:
    """For a rig that is a kiosk."""
    yield "attract"
    finger = TouchUser(rig)
    finger.tap((5, 5))
    yield "kiosk-home"
    finger.choose("daily")
    yield "kiosk-daily"
    rig.wait_for(Dialog)
    yield "still-playing"


def _at_the_table(rig: Rig) -> Iterator[str]:
    """By keyboard, so that its prompts show."""
    keys = KeyboardUser(rig)
    rig.screens.play(Puzzle.level(1))
    rig.settle()
    for key in ("space", "escape", "h", "p", "f1", "escape", "p"):
        keys.press(key)
        yield f"lesson-{key}"
    rig.screens.play(LONGEST_COLUMN)
    for key in ("1", "5", "f", "up", "m"):
        keys.press(key)
        yield f"long-{key}"
    keys.press("m")
    rig.until(lambda: not rig.app.notices.all)
    rig.player.change(light=True)
    rig.screens.play(Puzzle.numbered(1))
    keys.type(_LOSING_KEYS)
    keys.await_hint()
    yield "dead-end"
    rig.player.change(light=False)
    keys.open_menu()
    for id in ("give-up", "go", "review"):
        keys.choose(id)
        yield f"lost-{id}"
    rig.until(lambda: rig.screen(ReviewScreen).better)
    yield "losing-move"
