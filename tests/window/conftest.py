import shutil
from contextlib import ExitStack

import pytest

from tests.window import wine
from tests.window.command import Command, is_linux_executable
from tests.window.game_window import GameWindow
from tools.xvfb import open_display

PROGRAMS = ("Xvfb", "openbox", "setxkbmap", "wmctrl", "xclip", "xdotool", "xprop", "xwininfo")
SCREEN = (1024, 640)

collect_ignore = [] if wine.IS_NEEDED else ["test_wine.py"]
collect_ignore += [] if is_linux_executable() else ["test_linux_executable.py"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "display" in getattr(item, "fixturenames", ()):
            item.add_marker("real_window")


@pytest.fixture
def command(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def display():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"needs X11's tools, to work a real window: {missing[0]} is missing")
    with open_display(SCREEN) as display:
        yield display


@pytest.fixture
def play(command, display):
    """Runs `play` with these words and environment variables, and waits for its cards."""
    with ExitStack() as games:

        def play(*words, **variables):
            started = command.play(words, DISPLAY=display.name, **variables)
            return GameWindow(display, command, games.enter_context(started))

        yield play
