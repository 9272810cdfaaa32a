"""A virtual controller, plugged into SDL while the game runs."""

import pygame
import pytest
from pygame._sdl2 import controller

from game.play.puzzles.puzzle import shipped
from game.play.setup import Setup
from game.rules import CELLS, COLUMNS
from game.text.pads import Family, Pad
from game.ui.input.gamepad import Gamepads
from game.ui.input.intents import Device, Direction
from game.ui.pictures.pads import look_of
from game.ui.requests import Go, Learn, Solve
from game.ui.screens.menu import MenuScreen
from game.ui.screens.options.settings import SettingsScreen
from tests.ui.boards import RUNS
from tools import check_pad
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.pad import VirtualPad
from tools.robot.users import GamepadUser, MouseUser, StickUser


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


def test_unplugging_puts_held_cards_back_and_pauses_and_a_new_pad_works(
    player, user_of, assert_at_rest
):
    rig = player.rig
    player.press("A")
    player.pad.set_button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, True)
    rig.frame()
    player.pad.unplug()
    rig.frame()
    assert "unplugged" in rig.app.notices.showing
    rig.wait(1)
    assert rig.screen(MenuScreen).focus == ""
    user_of("gamepad", rig).press("A")
    assert_at_rest(rig)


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
    assert rig.controls["Undo"].key == Pad().symbol("LB")
    user_of("keyboard", rig).press("left")
    assert rig.controls["Undo"].key == "Z"
    MouseUser(rig).tap((1, 1))
    assert rig.controls["Undo"].key == ""


@pytest.fixture
def plug(start):
    """Starts a game, and plugs in the pad of a kind of user."""
    users = []

    def make(setup, kind=GamepadUser, *more):
        users.append(kind(start(setup, fps=10, reduced_motion=True), *more))
        return users[-1]

    yield make
    for user in users:
        user.pad.unplug()


def test_the_triggers_send_a_card_to_a_cell_and_home_or_say_why_not(plug):
    user = plug(RUNS)
    rig, cursor = user.rig, user.rig.table.cursor
    user.press("LT")
    assert rig.message == "The foundation needs the ace of clubs first."
    for place, trigger in ((COLUMNS[7], "RT"), (CELLS[0], "RT"), (CELLS[0], "LT")):
        cursor.go_to(place)
        user.press(trigger)
    assert [step.codes[0] for step in rig.game.history.line[1:]] == ["8a", "ah"]
    for _ in range(5):
        cursor.go_to(COLUMNS[6])
        user.press("RT")
    assert rig.message == "No cell is free."


def test_the_cursor_passes_over_places_with_nothing_to_lift(plug):
    user, stops = plug(LONGEST_COLUMN), []
    for name in ("LEFT", "LEFT", "UP", "RIGHT", "DOWN"):
        user.press(name)
        stops.append(user.rig.table.cursor.run.place)
    assert stops == [COLUMNS[7], COLUMNS[5], CELLS[0], CELLS[0], COLUMNS[0]]


def test_par_lines_take_few_presses(plug):
    user = plug(RUNS)
    counts = [check_pad.play_at_par(user, level) for level in (1, 2)]
    assert [moves for _, moves in counts] == [Setup.level(1).par, Setup.level(2).par]
    assert sum(presses for presses, _ in counts) <= 3 * sum(moves for _, moves in counts)


def test_a_held_undo_waits_half_a_second_and_starts_slowly(plug):
    user = plug(Setup.level(1))
    history = user.rig.game.history
    for _ in range(14):
        user.await_hint()
        user.hint()
    user.pad.set_button(pygame.CONTROLLER_BUTTON_LEFTSHOULDER, True)
    undone = []
    for seconds in (0.45, 0.4, 0.4, 1.0):
        user.rig.skip(seconds)
        undone.append(14 - history.cursor)
    assert undone[:3] == [1, 2, 4] and undone[3] > 8


@pytest.mark.parametrize(
    ("family", "marks"),
    [
        (Family.XBOX, ["LB", "RB", "Y"]),
        (Family.PLAYSTATION, ["L1", "R1", "M12 6l5.6 9.7H6.4z"]),
        (Family.NINTENDO, ["L", "R", "Y"]),
        (Family.STICK, ["5", "6", "4"]),
    ],
)
def test_the_first_prompts_are_those_of_a_pad_that_is_plugged_in(start, family, marks):
    start().close()
    pad = VirtualPad(family)
    try:
        rig = start(RUNS)
        assert rig.top.context.device is Device.GAMEPAD and rig.table.cursor.is_shown
        assert [look_of(rig.control(id).key)[0] for id in ("undo", "redo", "hint")] == marks
    finally:
        pad.unplug()


def test_unplugging_a_pad_that_is_not_in_use_pauses_nothing(plug):
    user, spare = plug(RUNS), VirtualPad(Family.NINTENDO)
    user.press("RIGHT")
    spare.unplug()
    user.press("RIGHT")
    assert user.rig.table.cursor.run.place == COLUMNS[2]


def test_an_unmapped_stick_wins_a_level_and_assigns_its_own_buttons(plug):
    user = plug(Setup.level(1), StickUser)
    rig = user.rig
    for tilt in (1, 0):
        user.pad.set_axis(0, tilt)
        rig.frame()
    assert rig.table.cursor.run.place == COLUMNS[1]
    user.play(rig.game.setup.entry.par_moves())
    assert user.await_result().result.won
    for id in ("home", "settings", "tab-controls", "stick_buttons"):
        user.choose(id)
    for number in (7, 3, 7, 0):
        user.push(number)
    for _ in range(6):
        user.steer(Direction.RIGHT)
    assert rig.settings.stick_buttons == "7 3 - 0 - - - - - -"
    assert isinstance(rig.top, SettingsScreen)
    user.push(3)
    assert "Levels" in rig.controls


def test_the_game_plays_on_if_sdl_cannot_start_its_joysticks_and_tries_again(start, monkeypatch):
    def fail():
        raise pygame.error("Unable to create Helper Window")

    controller.quit()
    pygame.joystick.quit()
    with monkeypatch.context() as broken:
        broken.setattr(pygame.joystick, "init", fail)
        rig = start(RUNS)
        for kind in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            rig.post(kind, device_index=0, instance_id=0)
        mouse = MouseUser(rig)
        mouse.tap(mouse.grip(COLUMNS[0]))
        assert rig.game.started
    rig.post(pygame.JOYDEVICEADDED, device_index=0)
    rig.frame()
    assert pygame.joystick.get_init() and controller.get_init()


def test_the_shoulder_buttons_page_through_tabs(start, user_of):
    rig = start(fps=5, reduced_motion=True)
    pad = user_of("gamepad", rig)
    for where, attribute, expected in (
        (Go.SETTINGS, "tab", ["look", "play", "controls"]),
        (Go.HELP, "topic", [1, 0, 0]),
    ):
        rig.screens.go(where)
        seen = []
        for side in ("RIGHT", "LEFT", "LEFT"):
            pad.press(f"{side}SHOULDER")
            seen.append(getattr(rig.top, attribute))
        assert seen == expected


@pytest.mark.parametrize("opening", [Solve(shipped(100)), Learn(9)])
def test_the_shoulder_buttons_undo_and_redo_in_a_puzzle_and_a_lesson(start, user_of, opening):
    rig = start(fps=5, reduced_motion=True)
    pad = user_of("gamepad", rig)
    rig.screens.go(opening)
    screen, before = rig.top, rig.top.table.position
    while (after := screen.table.position) == before:
        pad.hint()
    for side, position in (("LEFT", before), ("RIGHT", after)):
        pad.press(f"{side}SHOULDER")
        assert rig.top is screen and screen.table.position == position
