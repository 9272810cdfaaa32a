"""How a visit begins and ends: the sign, Home, the questions, and the offer to resume."""

import pytest

from game.play.puzzles.puzzle import shipped
from game.rules import COLUMNS
from game.ui.screens.dialog import Dialog
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.home import KioskHome
from game.ui.shell.kiosk.offer import OfferScreen
from game.ui.shell.kiosk.visits import LANGUAGE_SECONDS
from game.ui.table.board import board_items
from game.ui.table.motion import Motion
from tools.robot.ear import Ear
from tools.robot.users import KeyboardUser, TouchUser

IDLE = 3


@pytest.fixture
def rig(start):
    return start(kiosk=KioskConfig(idle=IDLE), fps=5, reduced_motion=True, paints_every=100)


def touch(rig, *names):
    for name in names:
        TouchUser(rig).choose(name)


def make_a_move(rig):
    finger = TouchUser(rig)
    finger.tap(finger.grip(COLUMNS[0]))
    assert rig.game.started
    return rig.game.position


def walk_away(rig):
    rig.skip(2 * IDLE + 1)
    rig.frame()


def test_home_has_four_choices_and_the_sign_has_larger_text(rig):
    touch(rig, "Larger text")
    assert rig.settings.text_size == 150
    labels = [it.label for it in rig.screen(KioskHome).page().reading_order]
    assert labels == ["Play", "Today's deal", "Learn", "Settings"]


def test_new_player_on_still_playing_asks_first(rig):
    touch(rig, "start", "play")
    position = make_a_move(rig)
    rig.skip(IDLE + 0.5)
    assert "Still playing?" in rig.labels
    touch(rig, "New player")
    assert "New player?" in rig.labels
    touch(rig, "Keep playing")
    assert rig.game.position == position


@pytest.mark.parametrize(
    "way", [("new-game",), ("menu", "new-game", "needs-2"), ("menu", "home", "daily")]
)
def test_a_game_with_moves_is_replaced_only_after_a_question(rig, way):
    touch(rig, "start", "play")
    make_a_move(rig)
    setup = rig.game.setup
    touch(rig, *way)
    assert isinstance(rig.top, Dialog) and rig.player.unfinished() == setup
    touch(rig, "Leave")
    assert rig.game.setup != setup
    touch(rig, "new-game")
    assert not rig.game.started


def test_the_offer_shows_that_game_in_that_visitors_language(rig):
    touch(rig, "Deutsch", "start", "play")
    position, table = make_a_move(rig), rig.table
    _felt, *cards = board_items(table.deck, Motion(table.layout, position), 1, ())
    walk_away(rig)
    assert rig.labels == ["Ist das Ihre Partie?", "Level 1"]
    assert rig.controls["Neuer Spieler"].note == "New player"
    assert all(card in rig.app.scene(1).items for card in cards)
    touch(rig, "Weiterspielen")
    assert rig.game.position == position and "Menü" in rig.controls


def test_the_next_visitor_gets_the_sign_and_a_slip_loses_nothing(rig):
    touch(rig, "Deutsch", "text_size", "play")
    make_a_move(rig)
    walk_away(rig)
    touch(rig, "new-player")
    assert "Touch to play" in rig.controls and rig.settings.text_size == 100
    rig.skip(LANGUAGE_SECONDS + 1)
    rig.screen(OfferScreen)
    touch(rig, "new-player", "start")
    assert rig.player.unfinished() is None and rig.app.mode.absent is None


def test_f4_reads_the_offer_and_opens_nobodys_game(rig):
    ear, keys = Ear(rig), KeyboardUser(rig)
    touch(rig, "start", "play")
    make_a_move(rig)
    walk_away(rig)
    keys.press("f4")
    assert {"Is this your game?", "Level 1", "Carry on"} <= set(ear.hear())
    keys.choose("new-player")
    assert "Press a button to play" in ear.hear()
    keys.choose("start")
    assert rig.settings.speech == "on" and rig.player.unfinished() is None


def test_a_visitor_is_not_told_to_install_a_voice(rig):
    KeyboardUser(rig).press("f4")
    rig.frame()
    assert rig.app.notices.all == ["This kiosk cannot speak. Please ask the staff."]


def test_a_listener_who_ran_out_of_time_hears_the_offer(rig):
    ear, keys = Ear(rig), KeyboardUser(rig)
    keys.press("f4")
    keys.choose("play")
    keys.type("10")
    rig.wait_for(OfferScreen)
    assert "Is this your game?" in ear.hear()


def test_a_puzzle_is_offered_back_where_it_stood(rig):
    touch(rig, "start")
    rig.screens.solve(shipped(100))
    puzzle = rig.top
    while puzzle.table.history.now.is_reset:
        touch(rig, "hint")
    rig.settle()
    position = puzzle.table.position
    walk_away(rig)
    touch(rig, "Carry on")
    assert rig.top is puzzle and puzzle.table.position == position
    touch(rig, "close")
    assert rig.app.kiosk.is_visited


def test_a_lesson_is_offered_back_with_those_that_were_finished(rig):
    touch(rig, "start", "learn", "lesson-1")
    while not rig.top.table.is_solved:
        touch(rig, "hint")
    touch(rig, "next")
    rig.settle()
    walk_away(rig)
    assert rig.labels[1].startswith("Lesson 2")
    touch(rig, "Carry on", "close")
    assert any(words.startswith("1 of ") for words in rig.labels)


def test_a_game_with_no_move_is_not_offered(rig):
    touch(rig, "start", "play")
    walk_away(rig)
    assert isinstance(rig.top, AttractScreen)


def test_a_daily_in_play_is_the_main_choice_and_is_offered_back_after_a_look_at_another(rig):
    touch(rig, "start", "daily")
    position = make_a_move(rig)
    touch(rig, "menu", "home")
    assert (rig.control("daily").note, rig.control("daily").primary) == ("Continue", True)
    touch(rig, "play", "Leave")
    walk_away(rig)
    touch(rig, "Carry on")
    assert rig.game.position == position


def test_somebody_who_stops_between_lessons_is_offered_the_next(rig):
    touch(rig, "start", "learn", "lesson-1")
    while not rig.top.table.is_solved:
        touch(rig, "hint")
    touch(rig, "close")
    walk_away(rig)
    assert rig.labels[1].startswith("Lesson 2")


def test_new_player_is_asked_only_once_at_a_time(rig):
    touch(rig, "start", "play", "New player")
    rig.skip(IDLE + 0.5)
    touch(rig, "New player", "Keep playing")
    assert rig.top.table
