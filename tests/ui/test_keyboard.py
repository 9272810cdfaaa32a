"""The cursor, the two-key moves and the action keys."""

import pygame
import pytest

from game.play.setup import Kind
from game.rules import CELLS, COLUMNS, FOUNDATIONS
from game.ui.screens.help import HelpScreen
from game.ui.screens.menu import MenuScreen
from tests.ui.boards import RUNS
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.users import KeyboardUser


@pytest.fixture
def keys(start):
    return KeyboardUser(start(RUNS))


def last_move(keys):
    return keys.rig.game.history.now.codes[:1]


@pytest.mark.parametrize(
    ("typed", "move"),
    [("12", "12"), ("10", "1a"), ("1c", "1c"), ("89", "8h"), ("3a30", "3b"), ("8ba9b9", "bh")],
)
def test_two_keys_make_a_move(keys, typed, move):
    keys.type(typed)
    assert last_move(keys) == (move,)


@pytest.mark.parametrize(("typed", "move"), [("17", "17v4"), ("117", "17v3"), ("11117", "17")])
def test_each_extra_press_takes_one_card_fewer_into_an_empty_column(start, typed, move):
    keys = KeyboardUser(start(LONGEST_COLUMN))
    keys.type(typed)
    assert last_move(keys) == (move,)


def test_a_two_key_move_that_fails_says_why(start):
    keys = KeyboardUser(start(LONGEST_COLUMN))
    keys.type("4a")
    assert keys.rig.message == "A cell holds one card, and the nine of spades is in that one."
    keys.type("15")
    assert keys.rig.message == "The five of spades goes on a red six."
    keys.type("12")
    assert last_move(keys) == ()


def test_digits_go_by_position_so_azerty_and_the_keypad_work(keys):
    keys.press(ord("&"), scancode=pygame.KSCAN_1)
    keys.press(pygame.K_KP_2, scancode=pygame.KSCAN_KP_2)
    assert last_move(keys) == ("12",)


def test_letters_follow_the_layout_unless_it_has_no_latin_ones(keys):
    keys.type("12")
    keys.press("z", scancode=pygame.KSCAN_W)
    assert last_move(keys) == ()
    keys.press(ord("н"), scancode=pygame.KSCAN_Y)
    assert last_move(keys) == ("12",)


@pytest.mark.parametrize(
    ("undo", "redo"),
    [
        (("z", 0), ("y", 0)),
        (("z", pygame.KMOD_LCTRL), ("y", pygame.KMOD_RCTRL)),
        (("z", pygame.KMOD_CAPS), ("z", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)),
    ],
)
def test_undo_restores_exactly_and_redo_repeats(keys, undo, redo, assert_at_rest):
    keys.type("12")
    after = keys.rig.game.position
    keys.press(*undo)
    assert keys.rig.game.position == RUNS.start
    keys.press(*redo)
    assert keys.rig.game.position == after
    assert_at_rest(keys.rig)


def test_reset_returns_to_the_deal_and_can_be_undone(keys):
    keys.type("1289")
    after = keys.rig.game.position
    keys.press("r")
    assert keys.rig.game.position == RUNS.start
    keys.press("z")
    assert keys.rig.game.position == after


def test_up_and_down_choose_how_much_of_the_run(keys):
    cursor = keys.rig.table.cursor
    for key in ("up", "up", "up", "down"):
        keys.press(key)
    assert cursor.run == (COLUMNS[0], 3)
    keys.press("up")
    keys.press("return")
    assert last_move(keys) == ("12",)


def test_a_held_card_jumps_between_the_places_that_take_it(keys):
    keys.press("left")
    keys.select()
    stops = []
    for _ in range(7):
        keys.press("right")
        stops.append(keys.rig.table.cursor.run.place)
    assert stops == [*CELLS[:4], FOUNDATIONS[2], COLUMNS[6], COLUMNS[7]]
    keys.press("up")
    keys.select()
    assert last_move(keys) == ("8h",)


def test_escape_puts_the_cards_back_and_then_opens_the_menu(keys):
    keys.select()
    keys.press("escape")
    assert keys.rig.logic.held is None
    keys.press("escape")
    assert isinstance(keys.rig.top, MenuScreen)


def test_looking_under_cards_lets_the_cursor_pass_the_run(keys):
    keys.press("f")
    for _ in range(6):
        keys.press("up")
    assert keys.rig.logic.inspected == (COLUMNS[0], 7)


def test_a_held_arrow_repeats_but_a_held_hint_does_not(keys):
    rig = keys.rig
    rig.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    rig.wait(0.65)
    assert rig.table.cursor.run.place == COLUMNS[4]
    rig.post(pygame.KEYDOWN, key=pygame.K_h)
    rig.wait(2)
    assert not rig.game.started


def test_the_action_keys(keys):
    rig = keys.rig
    keys.press("m")
    assert rig.app.speaker.volume == 0
    keys.press("f1")
    assert isinstance(rig.top, HelpScreen)
    keys.press("escape")
    keys.press("p")
    assert isinstance(rig.top, MenuScreen)
    keys.type("pn")
    assert rig.game.setup.kind is Kind.DEAL
    keys.press("return", pygame.KMOD_LALT)
    assert rig.settings.fullscreen and rig.window.is_fullscreen
    keys.press("q", pygame.KMOD_LCTRL)
    assert not rig.app.running
