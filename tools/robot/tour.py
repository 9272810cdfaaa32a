"""A walk through every screen."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.boards import parse_board
from game.notation import parse_move
from game.play.commands import MakeMove
from game.play.puzzles.puzzle import shipped
from game.play.settings import TABS
from game.play.setup import Setup
from game.storage.database import Database
from game.storage.store import Store
from game.text.help import topics
from game.ui.screens.coaching.exercise import ExerciseScreen
from game.ui.screens.coaching.lesson import LessonScreen
from game.ui.screens.coaching.summary import SummaryScreen
from game.ui.screens.unsaved import UnsavedScreen
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.kiosk import visit
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser, StickUser

_FROM_A_WON_DAILY = (
    *(
        "review",
        "moves",
        "close",
        "back",
        "more",
        "back",
        "share",
        "back",
        "home",
        "levels",
        "back",
        "daily",
        "earlier",
        "back",
    ),
    *("history", "game-0", "review", "back", "this-deal", "lost", "unfinished", "all"),
    *("back", "numbered", "7", "back", "statistics", "back", "settings"),
    *(*(f"tab-{tab}" for tab in TABS), "back", "help", *["next"] * (len(topics()) + 3), "play"),
    *(
        "menu",
        "deal",
        "cells",
        "back",
        "share",
        "back",
        "back",
        "coach",
        "show-me",
        "after",
        "close",
        "hint",
        "hint",
    ),
    *("menu", "deal", "give-up", "go", "home", "statistics"),
)
_ONE_MOVE_TO_GO = "Foundations: H-J C-K D-K S-K\n: QH KH\n" + ":\n" * 7
# Deal 1 cannot be won after these two-key moves.
_LOSING_KEYS = "10203040"


def tour(rig: Rig) -> Iterator[str]:
    """Yields a name for each sight, just after it has come up."""
    yield from _at_the_table(rig)
    yield from _with_a_stick(rig)
    mouse = MouseUser(rig)
    rig.screens.play(Setup.numbered(2))
    KeyboardUser(rig).type("10")
    for setup in (Setup.level(1), Setup.daily(rig.today)):
        rig.screens.play(setup)
        KeyboardUser(rig).follow_hints()
        mouse.await_result()
    yield "result"
    for id in _FROM_A_WON_DAILY:
        mouse.choose(id)
        yield id
    yield from _on_a_streak(rig)
    yield from _learning(rig)


def kiosk_tour(rig: Rig) -> Iterator[str]:
    """For a rig that is a kiosk, with `kiosk.LIBRARY` for its settings."""
    yield from visit(rig)


def _learning(rig: Rig) -> Iterator[str]:
    mouse = MouseUser(rig)
    rig.screens.go_home()
    for id in ("learn", "chapter-3", "chapter-1", "lesson-4"):
        mouse.choose(id)
        yield id
    KeyboardUser(rig).type("10")
    table = rig.screen(LessonScreen).table
    rig.until(lambda: table.is_wrong)
    yield "lesson-wrong"
    while not table.is_solved:
        mouse.hint()
    yield "lesson-finished"


def _on_a_streak(rig: Rig) -> Iterator[str]:
    keys = KeyboardUser(rig)
    rig.screens.play(Setup.board(parse_board(_ONE_MOVE_TO_GO)))
    keys.type("10")
    keys.await_result()
    yield "practice"
    rig.screens.play(setup := Setup.level(2))
    for code in setup.entry.par_line if setup.entry else ():
        rig.table.send(MakeMove(parse_move(rig.game.position, code)))
    keys.await_result()
    yield "news"
    keys.type("n10p")
    yield "streak-menu"
    keys.press("n")
    yield "leaving"
    # No folder can be made there.
    with closing(Database(Path(__file__))) as unwritable:
        Store(unwritable).save_setting("muted", True)
        rig.screens.show(rig.screens.open[0], UnsavedScreen(rig.top.context, unwritable, print))
        rig.frame()
        yield "unsaved"
    rig.screens.go_home()
    for id in ("statistics", "count-afresh"):
        keys.choose(id)
    rig.until(lambda: not rig.app.notices.all)
    yield "counted-afresh"


def _after_a_loss(rig: Rig) -> Iterator[str]:
    """From the review of deal 1 to the puzzle that its losing move sets, and a shipped one."""
    keys, mouse = KeyboardUser(rig), MouseUser(rig)
    rig.until(lambda: rig.screen(SummaryScreen).analysis.search.is_done)
    rig.frame()
    yield "summary"
    keys.choose("moves")
    yield "losing-move"
    keys.press("space")
    keys.type("30")
    rig.until(lambda: rig.screen(ExerciseScreen).table.why)
    yield "wrong-move"
    keys.press("h")
    yield "better-line"
    rig.screens.solve(shipped(1))
    yield "puzzle"
    screen = rig.screen(ExerciseScreen)
    while not screen.table.is_solved:
        mouse.hint()
    yield "solved"
    mouse.choose("close")
    rig.until(lambda: rig.control("own").enabled)
    yield "puzzles"
    mouse.choose("own")
    yield "own-puzzle"
    rig.screens.go_home()
    for id in ("statistics", "habits"):
        mouse.choose(id)
    rig.until(lambda: not rig.player.reviewer.is_busy)
    rig.frame()
    yield "habits"


def _at_the_table(rig: Rig) -> Iterator[str]:
    """By keyboard, so that its prompts show."""
    keys = KeyboardUser(rig)
    rig.screens.play(Setup.level(1))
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
    rig.screens.play(Setup.numbered(1))
    keys.type(_LOSING_KEYS)
    keys.await_hint()
    yield "dead-end"
    rig.player.change(light=False)
    keys.open_menu()
    for id in ("deal", "give-up", "go", "review"):
        keys.choose(id)
        yield f"lost-{id}"
    yield from _after_a_loss(rig)
    rig.screens.play(Setup.level(15).with_cells(1))
    rig.frame()
    yield "too-few-cells"


def _with_a_stick(rig: Rig) -> Iterator[str]:
    stick = StickUser(rig)
    rig.screens.go_home()
    for id in ("settings", "tab-controls", "stick_buttons"):
        stick.choose(id)
        yield f"stick-{id}"
    stick.push(2)
    yield "stick-assigned"
    stick.pad.unplug()
    rig.frame()
    rig.until(lambda: not rig.app.notices.all)
