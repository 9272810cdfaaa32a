import shutil
from contextlib import ExitStack

import pytest

from tests.window.command import Command
from tests.window.game_window import GameWindow
from tools.xvfb import open_display

PROGRAMS = ("Xvfb", "openbox", "setxkbmap", "wmctrl", "xclip", "xdotool", "xprop", "xwininfo")
SCREEN = (1024, 640)


@pytest.fixture
def command(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def display():
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"a real window needs {', '.join(missing)}")
    with open_display(SCREEN) as display:
        yield display


@pytest.fixture
def play(command, display, tmp_path):
    """Runs `play` with these words and environment variables, and waits for its cards."""
    with ExitStack() as games:

        def play(*words, **variables):
            path = tmp_path / "output"
            output = games.enter_context(path.open("w"))
            started = command.play(words, output, DISPLAY=display.name, **variables)
            return GameWindow(display, command, games.enter_context(started), path)

        yield play
