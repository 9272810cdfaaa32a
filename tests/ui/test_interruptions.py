"""Whatever happens in mid-drag or mid-flight, every card ends in a legal place."""

import pygame
import pytest

from game.play.puzzle import Puzzle
from game.rules import COLUMNS
from tests.ui.boards import RUNS
from tools.robot.users import KeyboardUser, TouchUser

INTERRUPTIONS = {
    "losing focus": lambda rig: rig.post(pygame.WINDOWFOCUSLOST),
    "resizing": lambda rig: rig.stage.window.resize((500, 700)),
    "fullscreen": lambda rig: KeyboardUser(rig).press("f11"),
    "undo": lambda rig: KeyboardUser(rig).press("z"),
    "reset": lambda rig: KeyboardUser(rig).press("r"),
    "escape": lambda rig: KeyboardUser(rig).press("escape"),
    "pausing": lambda rig: KeyboardUser(rig).type("pp"),
}


@pytest.mark.parametrize("device", ["mouse", "touch"])
@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_an_interrupted_drag_moves_nothing(start, user_of, assert_at_rest, device, name):
    rig = start(RUNS)
    user = user_of(device, rig)
    user.tap(user.grip(COLUMNS[7]))
    goal = user.grip(COLUMNS[1])
    user.carry(user.grip(COLUMNS[0], 4), goal)
    assert rig.table.motion.carried
    INTERRUPTIONS[name](rig)
    rig.frame()
    user.up(goal)
    assert_at_rest(rig)
    assert rig.game.position.columns[0] == RUNS.start.columns[0]
    assert rig.table.layout.size == rig.stage.window.surface.size


@pytest.mark.parametrize("name", ["resizing", "fullscreen", "undo", "reset"])
def test_interrupted_flights_land(start, assert_at_rest, name):
    rig = start(Puzzle.numbered(1))
    rig.settle()
    KeyboardUser(rig).type("6060")
    rig.wait(0.25)
    assert rig.table.motion.is_waiting
    INTERRUPTIONS[name](rig)
    rig.frame()
    assert_at_rest(rig)


def test_pausing_in_mid_deal_leaves_no_card_hanging_behind_the_menu(start):
    rig = start(RUNS)
    table = rig.table
    assert table.motion.is_flying
    KeyboardUser(rig).press("p")
    assert not table.motion.is_flying


def test_a_finger_lifted_off_the_edge_drops_nothing(start, assert_at_rest):
    rig = start(RUNS)
    finger = TouchUser(rig)
    finger.drag(finger.grip(COLUMNS[0], 4), (-40, 520))
    assert_at_rest(rig)
    assert rig.game.position == RUNS.start
