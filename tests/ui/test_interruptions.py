"""Whatever happens in mid-drag or mid-flight, every card ends in a legal place."""

import pygame
import pytest

from game.play.setup import Setup
from game.rules import COLUMNS
from game.ui.pictures.art import Index
from game.ui.table.layout import Layout
from game.ui.theme import NIGHT
from tests.ui.boards import RUNS
from tools.robot.users import KeyboardUser, TouchUser, grip

INTERRUPTIONS = {
    "losing focus": lambda rig: rig.post(pygame.WINDOWFOCUSLOST),
    "resizing": lambda rig: rig.window.resize((500, 700)),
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
    assert rig.table.layout.size == rig.window.size


@pytest.mark.parametrize("name", ["resizing", "fullscreen", "undo", "reset"])
def test_interrupted_flights_land(start, assert_at_rest, name):
    rig = start(Setup.numbered(1))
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


def drag_the_edge(rig):
    """Returns the sizes for which the cards were rendered."""
    rendered = set()
    for width in range(810, 1000, 10):
        rig.window.resize((width, 600))
        rig.frame()
        rendered.add(rig.top.context.size)
    return rendered


def test_a_dragged_edge_stretches_the_picture_until_it_rests(start):
    rig = start(RUNS, reduced_motion=True)
    assert drag_the_edge(rig) == {(810, 600)}
    assert rig.picture().get_at((985, 598))[:3] == pytest.approx(NIGHT, abs=2)
    rig.wait(0.4)
    assert rig.table.layout.size == (990, 600)
    assert rig.settings.window_width == 990


def test_a_press_straight_after_a_dragged_edge_meets_the_new_layout(start):
    rig = start(RUNS, reduced_motion=True)
    drag_the_edge(rig)
    layout = Layout((990, 600), left_handed=False, index=Index.REGULAR)
    TouchUser(rig).tap(grip(layout, RUNS.start, COLUMNS[7]))
    assert rig.game.history.now.codes[0] == "8h"
