"""The software painter repaints only what has changed, and gives the same picture for it."""

import random
from functools import partial

import pygame
import pytest
from pygame import Rect, Surface

from game.play.setup import Setup
from game.rules import COLUMNS
from game.ui.paint import software, surfaces
from game.ui.pictures import shapes
from game.ui.scene import Fill, Scene
from game.ui.screens.records.result import ResultScreen
from game.ui.theme import CREAM, HAIRLINE, NIGHT, PANEL
from tools.monkey import Monkey
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.users import KeyboardUser, MouseUser


@pytest.fixture
def start(start):
    return partial(start, paints_every=1)


def pixels(surface):
    return surface.get_buffer().raw


def check_patches(rig, monkeypatch):
    """Holds each frame to one painted from nothing. Returns the area that each repainted."""
    paint, areas = software.paint_layers, []

    def checked(canvas, layers, rects):
        paint(canvas, layers, rects)
        whole = Surface(canvas.size, 0, canvas)
        paint(whole, layers, [whole.get_rect()])
        areas.append(sum(rect.width * rect.height for rect in rects))
        is_same = pixels(canvas) == pixels(whole)
        assert is_same  # Named, or a failure would print both pictures.

    monkeypatch.setattr(software, "paint_layers", checked)
    return areas


@pytest.mark.parametrize("size", [(800, 480), (320, 320), (480, 800)])
def test_a_long_run_is_dragged_about_and_leaves_no_trace(start, monkeypatch, size):
    rig = start(LONGEST_COLUMN, size=size)
    rig.wait(2)
    areas, mouse = check_patches(rig, monkeypatch), MouseUser(rig)
    at = mouse.grip(COLUMNS[0], 12)
    for end in ((size[0] - 1, size[1] - 1), (0, 0), mouse.grip(COLUMNS[7], 1)):
        mouse.carry(at, end, frames=15)
        at = end
    mouse.up(at)
    rig.settle()
    assert sum(area < size[0] * size[1] for area in areas) > 30


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}, {"large_indices": True}])
def test_a_whole_game_is_patched_exactly(start, monkeypatch, settings):
    rig = start(Setup.level(1), fps=30, **settings)
    areas, keys = check_patches(rig, monkeypatch), KeyboardUser(rig)
    while not rig.game.is_over:
        rig.settle()
        keys.await_hint()
        rig.settle()
        keys.hint()
    rig.wait_for(ResultScreen)
    rig.wait(3.5)
    assert any(area < 800 * 480 / 10 for area in areas)


def test_the_solver_s_own_play_is_patched_exactly(start, monkeypatch):
    rig = start(Setup.level(1), fps=30)
    areas, mouse = check_patches(rig, monkeypatch), MouseUser(rig)
    mouse.choose("Menu")
    mouse.choose("Coach")
    mouse.choose("Show me")
    rig.wait(8)
    assert len(areas) > 30


def test_random_input_is_patched_exactly(start, monkeypatch):
    rig = start(Setup.level(1), fps=45)
    areas = check_patches(rig, monkeypatch)
    monkey = Monkey(rig, seed=3)
    for _ in range(150):
        monkey.run(8)
        rig.wait(0.15)
    assert len(areas) > 100


def test_items_that_only_change_their_order_are_repainted(start):
    painter = start().window.painter
    under, over = Fill((0, 0, 800, 480), NIGHT), Fill((0, 0, 800, 480), CREAM)
    for items in ((under, over), (over, under)):
        painter.show(Scene((800, 480), items))
        assert painter.screenshot().get_at((5, 5))[:3] == items[-1].colour


def test_a_stretched_panel_is_the_panel_drawn_whole(start):
    start()
    chance = random.Random(1)
    for _ in range(50):
        rect = Rect(0, 0, chance.randint(21, 200), chance.randint(21, 200))
        radius, line = chance.randint(3, 10), chance.randint(1, 3)
        stretched = surfaces.Surfaces().frame(shapes.panel(rect, radius, PANEL, HAIRLINE, line))
        whole = shapes.rasterise(
            shapes.rounded(rect.size, radius, PANEL, HAIRLINE, line), rect.size
        )
        alphas = (pygame.image.tobytes(it, "RGBA")[3::4] for it in (stretched, whole))
        assert max(abs(one - other) for one, other in zip(*alphas, strict=True)) < 48


def test_the_wreath_is_turned_a_little_at_a_time_and_follows_the_style(start, monkeypatch):
    rig, frames, turn = start(reduced_motion=True), [], pygame.transform.rotozoom

    def counted(*args):
        frames.append(rig.now)
        return turn(*args)

    def wreath_after_a_win():
        rig.screens.play(Setup.level(1))
        KeyboardUser(rig).follow_hints()
        rig.wait_for(ResultScreen)
        rig.until(lambda: rig.window.painter.is_finished)
        return pixels(rig.picture().subsurface(0, 0, 800, 70))

    monkeypatch.setattr("game.play.records.achievements.Achievements.is_finest", True)
    monkeypatch.setattr(pygame.transform, "rotozoom", counted)
    first = wreath_after_a_win()
    assert len(frames) >= 51 and max(map(frames.count, frames)) <= 10
    assert wreath_after_a_win() == first
    rig.player.change(four_colour=True)
    assert wreath_after_a_win() != first


def test_a_fade_ends_on_the_new_screen_exactly(start):
    rig = start()
    rig.wait(3)
    table = rig.picture()
    rig.screens.go_home()
    rig.wait(0.1)
    between = rig.picture()
    rig.wait(1)
    home = rig.picture()
    rig.window.painter.forget_window()
    rig.frame()
    assert pixels(home) == pixels(rig.picture())
    greens = [picture.get_at((400, 250)).g for picture in (home, between, table)]
    assert greens[0] < greens[1] < greens[2]
