"""What only the Windows executables can show. `.ci/check-windows` runs these."""

import re

import pefile
import pytest

from game import __version__
from game.resources import resource
from game.ui.pictures.packs import Pack
from game.ui.shell.system.window import TITLE, USUAL_SIZE
from tests.window import wine
from tests.window.command import ROOT
from tests.window.game_window import GameWindow
from tests.window.opening import AFTER, DEAL, START, TO_CELL
from tools.xvfb import open_display, wait_for

pytestmark = pytest.mark.real_window

GAME, COMMAND = ROOT / "dist" / f"{TITLE}.exe", ROOT / "dist" / "birch-freecell.exe"


def double_click(command, display, *words):
    """`start` hands on no console and no pipes, as the Explorer does not."""
    opener = [*wine.words(), "start", "/wait", "/unix", GAME]
    return command.play(words, program=opener, DISPLAY=display.name)


def titles(display):
    return re.findall(r"^\S+ +\S+ +\S+ +(.*)", display.ask("wmctrl", "-l"), re.MULTILINE)


def test_a_double_click_opens_the_game_and_no_console(command, display):
    with double_click(command, display, "--deal", DEAL) as process:
        window = GameWindow(display, command, process)
        window.await_stillness()
        window.drag(START, TO_CELL)
        window.await_position(AFTER)
        [title] = titles(display)
        assert title.startswith(TITLE)
        window.quit()


def test_with_no_console_an_error_is_shown_in_a_box(command, display):
    with double_click(command, display, "--level", 31) as process:
        wait_for(lambda: titles(display) == [TITLE], "the box")

        def dismiss():
            display.do("xdotool", "key", "Return")
            return process.poll() is not None

        wait_for(dismiss, "the box to close", pause=0.2)
        assert process.returncode == 2


@pytest.fixture
def double_scale():
    wine.set_dpi(192)
    yield
    wine.set_dpi(96)


def test_at_192_dpi_the_window_is_twice_as_large_and_clicks_land(double_scale, command):
    with (
        open_display((2880, 1800)) as display,
        command.play(["--deal", DEAL, "--windowed"], DISPLAY=display.name) as process,
    ):
        window = GameWindow(display, command, process)
        window.await_size(tuple(2 * side for side in USUAL_SIZE))
        window.drag(START, TO_CELL)
        window.await_position(AFTER)
        window.quit()


@pytest.fixture
def own_frames():
    wine.draw_own_frames(True)
    yield
    wine.draw_own_frames(False)


def test_the_table_is_drawn_while_the_windows_edge_is_held(own_frames, play, display):
    window = play("--deal", DEAL, "--windowed", "640x400", "--renderer", "software")
    window.await_stillness()
    before, corner = window.share_of_screen(Pack.BIRCH.paper), window.rect.move(-2, -2).bottomright
    display.do("xdotool", "mousemove", *corner, "mousedown", 1)

    def pull():
        for by in (120, 130):
            display.do("xdotool", "mousemove", corner[0] + by, corner[1] + 80)
        return window.rect.width > 720

    window.wait_for(pull, "a larger window")
    window.wait_for(
        lambda: window.share_of_screen(Pack.BIRCH.paper) > 1.25 * before, "larger cards"
    )
    display.do("xdotool", "mouseup", 1)
    window.quit()


@pytest.mark.parametrize(
    ("path", "kind"), [(GAME, "GUI"), (COMMAND, "CUI")], ids=["game", "command"]
)
def test_an_executable_has_its_kind_version_and_icon(path, kind):
    with pefile.PE(path) as file:
        subsystem = pefile.SUBSYSTEM_TYPE[file.OPTIONAL_HEADER.Subsystem]
        details = file.FileInfo[0][0].StringTable[0].entries
    assert subsystem == f"IMAGE_SUBSYSTEM_WINDOWS_{kind}"
    assert details[b"ProductName"].decode() == TITLE
    assert details[b"ProductVersion"].decode() == __version__
    assert resource("assets", "icon.ico").read_bytes()[-1000:] in path.read_bytes()
