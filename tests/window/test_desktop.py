"""What the game asks of the desktop around it, as the X server sees it."""

import subprocess
import sys

import pytest

from tests.window.command import ROOT
from tests.window.opening import DEAL
from tests.window.saver import screensaver

BYPASS = "_NET_WM_BYPASS_COMPOSITOR"


def test_the_screen_sleeps_and_the_compositor_stays_in_fullscreen_a_window_and_an_icon(
    play, display
):
    window = play("--deal", DEAL)
    with screensaver(display.name) as saver:
        assert window.is_fullscreen and saver.comes_on()
        window.press("F11")
        window.wait_for(lambda: not window.is_fullscreen, "a window")
        assert saver.comes_on() and "=" not in window.x_property(BYPASS)
        display.do("xdotool", "mousemove", 1, 1, "windowminimize", "--sync", window.id)
        assert saver.comes_on()


@pytest.mark.parametrize("check", ["gamepad", "kiosk"])
def test_the_screen_stays_awake_only_for_a_pad_a_switch_and_a_kiosks_hours(display, check):
    line, variables = [sys.executable, "-m", "tests.window.awake", check], display.environment
    variables = variables | {"SDL_VIDEODRIVER": "x11"}
    done = subprocess.run(line, cwd=ROOT, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
