"""The GPU painter on real OpenGL, which Mesa's llvmpipe runs with no GPU."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.window.opening import AFTER, DEAL, START, TO_CELL


@pytest.fixture
def check(display):
    def run(name):
        variables = {"SDL_VIDEODRIVER": "x11", "LIBGL_ALWAYS_SOFTWARE": "1"}
        done = subprocess.run(
            [sys.executable, "-m", "tests.window.painters", name],
            cwd=Path(__file__).parents[2],
            env=display.environment | variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return run


def test_both_painters_give_the_same_picture_of_every_screen(check):
    device, sights = check("compare")
    assert "llvmpipe" in device and len(sights) > 50
    # The two filter a turned or scaled card differently, within a pixel.
    assert [sight for sight in sights if sight[1] > 32 or sight[2] > 3] == []


def test_no_texture_is_made_during_a_drag_a_deal_or_the_win(check):
    before, after = check("count_textures")
    assert before == after > 52


def test_text_stays_right_when_the_shared_texture_fills_up(check):
    worst, painter = check("fill_the_atlas")
    assert worst <= 4 and painter == "GpuPainter"


def test_a_scene_may_hold_more_than_one_shared_texture_does(check):
    worst, painter = check("overfill_the_atlas")
    assert worst <= 4 and painter == "GpuPainter"


def test_a_lost_device_is_restarted_and_in_the_end_given_up(check):
    assert check("lose_the_device") == [["GpuPainter", True]] * 3 + [["SoftwarePainter", True]]


def test_an_error_in_mid_game_leaves_the_software_painter_and_the_move(check):
    notice = "The GPU cannot be used (the device is gone). Drawing in software."
    assert check("fail_in_mid_game") == ["SoftwarePainter", True, True, notice]


def test_auto_takes_a_gpu_but_never_software_opengl(check):
    assert check("choose_by_itself") == [["SoftwarePainter", True], ["GpuPainter", True]]


def test_the_gpu_painter_plays_in_a_window_and_in_fullscreen(play, display):
    window = play("--deal", DEAL, "--windowed", "800x480", "--renderer", "gpu")
    window.press("F11")
    window.await_size(display.size)
    window.drag(START, TO_CELL)
    window.await_position(AFTER)
    window.wait_for(lambda: window.shows_card(AFTER, TO_CELL.target), "the move")
    window.quit()
