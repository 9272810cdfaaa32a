"""A virtual controller, plugged into SDL while the game runs."""

import pygame
import pytest

from game.rules import COLUMNS
from game.ui.input.gamepad import Gamepads
from tests.ui.boards import RUNS
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.users import MouseUser


@pytest.fixture
def player(start, user_of):
    return user_of("gamepad", start(RUNS))


def tilt(player, x, seconds=0.05):
    player.pad.set_axis(pygame.CONTROLLER_AXIS_LEFTX, x)
    player.rig.wait(seconds)
    return player.rig.table.cursor.run.place.number


def test_one_press_is_one_step_though_sdl_reports_it_twice(player):
    player.press("DPAD_RIGHT")
    assert player.rig.table.cursor.run.place == COLUMNS[1]


def test_the_stick_has_a_dead_zone_does_not_chatter_and_repeats(player):
    assert tilt(player, 0.3, seconds=1) == 0
    assert [tilt(player, x) for x in (0.6, 0.5, 0.6, 0.0)] == [1, 1, 1, 1]
    assert tilt(player, 1.0, seconds=0.65) == 5


def test_x_taps_the_shoulders_undo_and_redo_and_b_cancels(player):
    history = player.rig.game.history
    cursors = []
    for button in ("X", "LEFTSHOULDER", "RIGHTSHOULDER"):
        player.press(button)
        cursors.append(history.cursor)
    assert cursors == [1, 0, 1]
    player.press("A")
    assert player.rig.logic.held
    player.press("B")
    assert not player.rig.logic.held


def test_unplugging_puts_held_cards_back_and_a_new_pad_works(player, user_of, assert_at_rest):
    rig = player.rig
    player.press("A")
    player.pad.set_button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, True)
    rig.frame()
    player.pad.unplug()
    rig.frame()
    place = rig.table.cursor.run.place
    rig.wait(1)
    assert rig.table.cursor.run.place == place
    assert_at_rest(rig)
    user_of("gamepad", rig).press("START")
    assert "Resume" in rig.controls


def test_a_shake_rumbles_and_a_nudge_does_not(start, user_of, monkeypatch):
    rumbles, rumble = [], Gamepads.rumble
    monkeypatch.setattr(Gamepads, "rumble", lambda pads: rumbles.append(rumble(pads)))
    player = user_of("gamepad", start(LONGEST_COLUMN))
    for button in ("DPAD_UP",) * 5 + ("X",):
        player.press(button)
    assert len(rumbles) == 1
    player.press("LEFTSHOULDER")
    assert len(rumbles) == 1


def test_prompts_follow_the_device_last_used(player, user_of):
    rig = player.rig
    player.press("DPAD_LEFT")
    assert rig.controls["Undo"].key == "LB"
    user_of("keyboard", rig).press("left")
    assert rig.controls["Undo"].key == "Z"
    MouseUser(rig).tap((1, 1))
    assert rig.controls["Undo"].key == ""
