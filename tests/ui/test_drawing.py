"""The short cuts in drawing give the same picture."""


import pytest

from game.play.puzzle import Puzzle
from game.rules import COLUMNS
from game.ui.damage import Damage
from game.ui.screens.cards import CardsScreen
from game.ui.screens.result import ResultScreen
from game.ui.table.still import StillLife
from tools.monkey import Monkey
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.users import KeyboardUser, MouseUser


def pixels(surface):
    return surface.get_buffer().raw


def check_patches(rig, monkeypatch):
    """Holds each patched frame to one drawn from nothing. Returns the list of their clips."""
    patch, clips = Damage.patch, []

    def checked(damage, surface, draw):
        def noting_clip(target):
            draw(target)
            clips.append(target.get_clip())

        patch(damage, surface, noting_clip)
        if isinstance(rig.stage.top, CardsScreen):
            scenery, whole = rig.stage.scenery, surface.copy()
            with monkeypatch.context() as fresh:
                fresh.setattr(scenery, "still", StillLife(scenery.felt, scenery.deck))
                fresh.setattr(scenery, "damage", Damage())
                draw(whole)
            is_same = pixels(surface) == pixels(whole)
            assert is_same  # Named, or a failure would print both pictures.

    monkeypatch.setattr(Damage, "patch", checked)
    return clips


@pytest.mark.parametrize("size", [(800, 480), (320, 320), (480, 800)])
def test_a_long_run_is_dragged_about_and_leaves_no_trace(start, monkeypatch, size):
    rig = start(LONGEST_COLUMN, size=size)
    rig.wait(2)
    clips, mouse = check_patches(rig, monkeypatch), MouseUser(rig)
    at = mouse.grip(COLUMNS[0], 12)
    for end in ((size[0] - 1, size[1] - 1), (0, 0), mouse.grip(COLUMNS[7], 1)):
        mouse.carry(at, end, frames=15)
        at = end
    mouse.up(at)
    rig.settle()
    assert sum(clip.size != size for clip in clips) > 30


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}, {"large_indices": True}])
def test_a_whole_game_is_patched_exactly(start, monkeypatch, settings):
    rig = start(Puzzle.level(1), fps=30, **settings)
    clips, keys = check_patches(rig, monkeypatch), KeyboardUser(rig)
    while not rig.game.is_over:
        rig.settle()
        keys.await_hint()
        rig.settle()
        keys.hint()
    rig.wait_for(ResultScreen)
    assert any(clip.width * clip.height < 800 * 480 / 10 for clip in clips)


def test_the_solver_s_own_play_is_patched_exactly(start, monkeypatch):
    rig = start(Puzzle.level(1), fps=30)
    clips, mouse = check_patches(rig, monkeypatch), MouseUser(rig)
    mouse.choose("Menu")
    mouse.choose("Show me")
    rig.wait(8)
    assert len(clips) > 30


def test_random_input_is_patched_exactly(start, monkeypatch):
    rig = start(Puzzle.level(1), fps=45)
    clips = check_patches(rig, monkeypatch)
    monkey = Monkey(rig, seed=3)
    for _ in range(150):
        monkey.run(8)
        rig.wait(0.15)
    assert len(clips) > 100
