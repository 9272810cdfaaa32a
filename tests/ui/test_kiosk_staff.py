"""A kiosk as a library runs it: its visitors' games, its limits, its hours and its panel."""

from dataclasses import replace
from datetime import time

import numpy
import pygame
import pytest

from game.play.player import Player
from game.play.setup import Setup
from game.rules import COLUMNS
from game.storage.database import Database
from game.storage.store import Store
from game.ui.pictures.icons import hand
from game.ui.scene import STEP
from game.ui.screens.home import HomeScreen
from game.ui.screens.table import TableScreen
from game.ui.shell.kiosk.attract import STAY_SECONDS, AttractScreen
from game.ui.shell.kiosk.closed import ClosedScreen
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.hours import Hours
from game.ui.shell.kiosk.operator import OperatorScreen
from game.ui.shell.kiosk.pin import PinScreen
from game.ui.shell.kiosk.still_playing import StillPlaying
from game.ui.shell.kiosk.visitors import Visitor
from tools.robot.kiosk import LIBRARY, give_pin, hold_corner
from tools.robot.users import KeyboardUser, TouchUser


@pytest.fixture
def visitor(start):
    """Makes a finger at a kiosk, and presses these buttons with it."""

    def make(*choices, size=(800, 480), **config):
        rig = start(size=size, fps=5, reduced_motion=True, kiosk=replace(LIBRARY, **config))
        finger = TouchUser(rig)
        for name in choices:
            finger.choose(name)
        return finger

    return make


def make_a_move(finger):
    finger.tap(finger.grip(COLUMNS[0]))
    assert finger.rig.game.started
    return finger.rig.game.position


def test_a_visitor_who_is_back_in_five_minutes_gets_the_game_and_a_later_one_does_not(visitor):
    finger = visitor("steady_hands", "play")
    rig, position = finger.rig, make_a_move(finger)
    rig.skip(300)
    finger.tap((5, 240))
    assert "Somebody left a game. Choose a button." in rig.labels
    finger.choose("Carry on")
    assert (rig.game.position, rig.settings.steady_hands) == (position, True)
    rig.skip(35 + 595)
    assert "Carry on" in rig.controls
    rig.skip(10)
    assert "Carry on" not in rig.controls
    finger.tap((5, 240))
    assert rig.player.unfinished() is None and not rig.settings.steady_hands


def test_new_player_is_on_the_table_and_starts_clean(visitor):
    finger = visitor("steady_hands", "play")
    make_a_move(finger)
    for name in ("new-player", "go", "start"):
        finger.choose(name)
    rig = finger.rig
    assert isinstance(rig.top, HomeScreen)
    assert rig.player.unfinished() is None and not rig.settings.steady_hands


def test_any_touch_answers_and_moves_nothing_but_a_stuck_one_is_no_visitor(visitor):
    finger = visitor("start", "play")
    rig, stuck = finger.rig, TouchUser(finger.rig, 2)
    spot = finger.grip(COLUMNS[0])
    rig.skip(21)
    assert isinstance(rig.top, StillPlaying)
    finger.tap(spot)
    assert not rig.game.started
    rig.skip(1)
    stuck.down((300, 440))
    for second in range(40):
        stuck.slide((300 + second % 2, 440))
        rig.skip(1)
    assert isinstance(rig.top, AttractScreen)


def test_show_me_is_never_interrupted(visitor):
    finger = visitor("start", "play", idle=3)
    rig = finger.rig
    for name in ("menu", "coach", "show-me"):
        finger.choose(name)
    showing = rig.top
    rig.wait(12)
    assert rig.top is showing and not isinstance(showing, TableScreen)


def test_a_visitor_cannot_change_a_locked_setting_or_pass_the_loudest_volume(visitor):
    finger = visitor("start", "settings", "tap", "tab-effects", "muted", "volume", "volume")
    rig = finger.rig
    assert "as loud" in rig.app.notices.showing
    KeyboardUser(rig).press("m")
    assert (rig.settings.tap, rig.settings.muted, rig.settings.volume) == ("move", False, 40)
    assert rig.app.speaker.volume == pytest.approx(0.4**1.6)


def test_outside_its_hours_it_is_black_and_silent_and_a_touch_shows_them(visitor):
    finger = visitor("start", "play", settings={"margin": 4}, hours=Hours.daily("9:00-18:00"))
    rig = finger.rig
    rig.time_of_day = time(18)
    rig.wait(1)
    KeyboardUser(rig).press("f1")
    rig.skip(7)
    rig.frame()
    assert isinstance(rig.top, ClosedScreen) and not rig.app.speaker.volume
    assert not pygame.surfarray.array3d(rig.picture()).any()
    finger.tap((400, 200))
    assert rig.labels == ["Open from 09:00 to 18:00"]
    rig.time_of_day = time(9)
    rig.frame()
    assert isinstance(rig.top, AttractScreen)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_nothing_bright_stays_on_one_pixel_of_the_attract_screen(visitor, size):
    rig, was_bright = visitor(size=size).rig, False
    for _ in range(5):
        rig.frame()
        bright = pygame.surfarray.array3d(rig.picture()).max(axis=2) > 128
        assert bright.any() and not numpy.any(bright & was_bright)
        was_bright, spot, began = bright, rig.top.spot, rig.app.time
        # A new deal moves the sign early, so a fixed wait could see it go and come back.
        while rig.top.spot == spot:
            assert rig.app.time < began + STAY_SECONDS + 0.1
            rig.skip(STEP)


def test_the_panel_needs_the_pin_and_wrong_ones_are_slowed(visitor):
    finger = visitor()
    rig = finger.rig
    hold_corner(finger)
    for wait in (2, 4, 8):
        give_pin(finger, "1234")
        assert f"Wrong PIN. Wait {wait} seconds." in rig.labels
        rig.skip(wait if wait < 8 else 0)
    give_pin(finger, "4711")
    assert isinstance(rig.top, PinScreen)
    rig.skip(8)
    finger.choose("ok")
    assert isinstance(rig.top, OperatorScreen)
    rig.skip(121)
    assert isinstance(rig.top, AttractScreen) and rig.player is not rig.app.mode.operator


def test_a_palm_that_rests_in_a_corner_during_play_opens_nothing(visitor):
    finger = visitor("start", "play")
    finger.rig.skip(1)
    TouchUser(finger.rig, 2).down((4, 476))
    finger.rig.skip(1)
    make_a_move(finger)
    finger.rig.skip(6)
    assert isinstance(finger.rig.top, TableScreen)


def test_keys_reach_new_player_through_the_menu(visitor):
    keys = KeyboardUser(visitor("start", "play").rig)
    keys.open_menu()
    keys.choose("New player")
    keys.choose("go")
    assert isinstance(keys.rig.top, AttractScreen)


def test_with_no_pin_there_is_no_panel(visitor):
    finger = visitor("start", pin="")
    hold_corner(finger)
    assert isinstance(finger.rig.top, HomeScreen)


def test_the_operator_reads_the_counts_clears_the_times_changes_a_setting_and_quits(visitor):
    finger = visitor("start", "daily", idle=100)
    rig, today = finger.rig, finger.rig.today.isoformat()
    rig.skip(90)
    finger.play(Setup.daily(rig.today).entry.par_moves())
    finger.await_result()
    hold_corner(finger)
    give_pin(finger, "4711")
    row = rig.labels.index("18 Mar 2026")
    assert rig.labels[row + 1 : row + 5] == ["1", "1", "1", "2"]
    finger.choose("clear")
    assert rig.app.saves.kiosk_times(today)
    for name in ("clear", "settings", "left_handed", "back", "done", "start"):
        finger.choose(name)
    assert not rig.app.saves.kiosk_times(today)
    assert rig.settings.left_handed and rig.app.saves.settings()["left_handed"]
    hold_corner(finger)
    give_pin(finger, "4711")
    for name in ("quit", "quit"):
        finger.choose(name)
    assert not rig.app.running
    assert rig.app.saves.kiosk_days()[today][:3] == (2, 1, 1)


def test_in_portrait_a_visitor_can_bring_everything_low(visitor):
    finger = visitor(size=(480, 800))
    rig = finger.rig
    assert all(control.rect.top > 400 for control in rig.controls.values())
    for name in ("low_screen", "play"):
        finger.choose(name)
    make_a_move(finger)
    assert rig.app.viewport.corner == (0, 360)


def test_the_first_lesson_is_a_hand_that_taps_and_then_drags(start):
    rig = start(fps=5)
    rig.settle()
    picture, spots = hand(round(rig.table.layout.card[0] * 1.1)), []
    rig.skip(1)
    for _ in range(2):
        for seconds in (0.9, 1.0):
            rig.skip(seconds)
            items = rig.app.scene(1).items
            spots += [it.box[:2] for it in items if getattr(it, "picture", None) is picture]
        rig.skip(1.7)
    tap, tapped, drag, dragged = map(pygame.Vector2, spots)
    assert tap.distance_to(tapped) < 20 < 50 < drag.distance_to(dragged)


def test_keys_reach_the_aids_on_the_sign(visitor):
    rig = visitor().rig
    KeyboardUser(rig).choose("steady_hands")
    assert isinstance(rig.top, HomeScreen) and rig.settings.steady_hands


def test_a_visitor_is_warned_before_closing_time_and_then_told_the_hours(visitor):
    rig, said = visitor("start", "play", hours=Hours.daily("9:00-18:00")).rig, []
    for minute in (54, 55, 59):
        rig.time_of_day = time(17, minute)
        rig.frame()
        said.append(rig.app.notices.showing)
    assert said == ["", *(f"This kiosk closes within {it}." for it in ("5 minutes", "1 minute"))]
    rig.time_of_day = time(18)
    rig.frame()
    assert rig.labels == ["Open from 09:00 to 18:00"]


def test_a_slow_press_on_a_button_in_the_corner_does_not_ask_for_the_pin(visitor):
    finger = visitor("start", "play")
    finger.down(finger.rig.control("menu").rect.center)
    finger.rig.wait(6)
    assert not isinstance(finger.rig.top, PinScreen)


def test_a_visitor_cannot_change_a_locked_setting_by_any_way():
    visitor = Visitor(Player(Store(Database())), KioskConfig(locked=frozenset({"steady_hands"})))
    visitor.change(steady_hands=True, left_handed=True)
    assert (visitor.settings.steady_hands, visitor.settings.left_handed) == (False, True)
