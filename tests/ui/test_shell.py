"""The loop's pace, the solver's share, the audio device and the window's size."""

import random
from itertools import pairwise

import pygame
import pytest

from game.play.setup import Setup
from game.rules import CELLS, COLUMNS
from game.ui.scene import Image
from game.ui.shell import app
from game.ui.shell.system import speaker
from game.ui.shell.system.window import Window, fitted_size
from tests.ui.boards import RUNS
from tools.robot.users import KeyboardUser, MouseUser


def flight(start, fps, jitter):
    """How far the queen of diamonds has yet to go in each frame, on its way to a cell."""
    with start(RUNS, fps=fps, size=(1280, 800), speed=0.6, paints_every=1) as rig:
        rig.settle()
        chance, table = random.Random(1), rig.table
        face = table.deck.faces[RUNS.start.columns[2][-1]]
        goal = pygame.Vector2(table.layout.corner(CELLS[0])) - (table.deck.pad,) * 2
        KeyboardUser(rig).type("3a")
        left = []
        for _ in range(round(fps * 0.3)):
            # Frames are shown on the display's beat, but each begins a little late.
            late = chance.uniform(0, jitter) / fps
            rig.now += late
            rig.frame()
            rig.now -= late
            items = rig.window.painter.showing.items
            [card] = [it for it in items if isinstance(it, Image) and it.picture is face]
            left.append(goal.distance_to(card.box[:2]))
        return left


@pytest.mark.parametrize("jitter", [0, 0.3])
@pytest.mark.parametrize("fps", [60, 120, 144])
def test_motion_is_even_at_any_refresh_rate(start, fps, jitter):
    steps = [before - after for before, after in pairwise(flight(start, fps, jitter))]
    # Past its first rush a spring slows smoothly, so each step lies between its neighbours'.
    steps = steps[round(fps * 0.06) :]
    assert min(steps) > 0
    for before, step, after in zip(steps, steps[1:], steps[2:], strict=False):
        assert abs(step - (before + after) / 2) < 1.6 + 0.04 * step


def test_a_frame_is_shown_before_the_solver_thinks_and_it_thinks_longer_at_rest(start, monkeypatch):
    rig = start(Setup.numbered(11982))
    order, show, run = [], rig.window.show, rig.app.scheduler.run
    monkeypatch.setattr(rig.window, "show", lambda *args: order.append("show") or show(*args))
    monkeypatch.setattr(
        rig.app.scheduler, "run", lambda ask, seconds: order.append(seconds) or run(ask, 0.001)
    )
    rig.frame()
    rig.settle()
    rig.wait(0.1)
    assert order[:2] == ["show", pytest.approx(0.004)]
    assert order[-2:] == ["show", app.STILL_SECONDS]


def test_the_audio_device_opens_after_the_first_frame(start, monkeypatch):
    order, show, init = [], Window.show, pygame.mixer.init
    monkeypatch.setattr(Window, "show", lambda *args: order.append("show") or show(*args))
    monkeypatch.setattr(pygame.mixer, "init", lambda *args: order.append("open") or init(*args))
    start()
    assert order == ["show", "open"]
    assert pygame.mixer.get_busy()


def test_the_audio_device_is_closed_while_muted_or_long_idle(start):
    rig = start(RUNS, fps=5)
    keys, is_open = KeyboardUser(rig), []
    for act in (
        lambda: keys.press("m"),
        lambda: keys.press("m"),
        lambda: rig.wait(speaker.IDLE_SECONDS + 1),
        lambda: keys.type("12"),
    ):
        act()
        is_open.append(bool(pygame.mixer.get_init()))
    assert is_open == [False, True, False, True]
    assert pygame.mixer.get_busy()


def test_a_missing_audio_device_is_looked_for_once(start, monkeypatch):
    tries, init = [], pygame.mixer.init
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setattr(pygame.mixer, "init", lambda *args: tries.append(1) or init(*args))
    rig = start(RUNS)
    KeyboardUser(rig).type("1289")
    assert (len(tries), rig.game.history.cursor) == (1, 2)


@pytest.mark.parametrize(
    ("size", "desktop", "scale", "expected"),
    [
        ((1280, 800), (1366, 728), 1, (1280, 688)),
        ((1280, 800), (1920, 1040), 1, (1280, 800)),
        ((1280, 800), (3840, 2080), 2, (2560, 1600)),
        ((900, 700), (3840, 2080), 2, (900, 700)),
        ((3000, 1900), (1366, 728), 1, (1366, 688)),
    ],
)
def test_a_window_fits_its_desktop_and_its_scale(size, desktop, scale, expected):
    assert fitted_size(size, desktop, scale) == expected


def test_clicks_in_points_land_on_a_scene_in_pixels(start, monkeypatch):
    rig = start(RUNS, size=(1600, 960))
    monkeypatch.setattr(Window, "points", (800, 480))
    mouse = MouseUser(rig)
    x, y = mouse.grip(COLUMNS[7])
    mouse.tap((x / 2, y / 2))
    assert rig.game.history.now.codes[0] == "8h"


def test_a_gpu_that_will_not_start_leaves_the_software_painter_and_says_so(start, capsys):
    rig = start(RUNS, renderer="gpu")  # The dummy driver has no GPU.
    KeyboardUser(rig).type("12")
    assert rig.app.notices.showing.startswith("The GPU cannot be used (")
    assert "Drawing in software." in capsys.readouterr().err
    assert rig.game.started and not rig.window.painter.has_vsync
