"""Play with one switch."""

from itertools import pairwise

import pygame
import pytest

from game.play.lines import line_of, written_out
from game.play.puzzles.puzzle import shipped
from game.play.setup import Setup
from game.rules import CELLS, COLUMNS, Move, legal_moves
from game.ui.access.scanner import ROUNDS
from game.ui.access.stops import stops_of, way_to
from game.ui.access.voice import seconds_to_say
from game.ui.screens.coaching.exercise import ExerciseScreen
from game.ui.screens.home import HomeScreen
from game.ui.screens.menu import MenuScreen
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.still_playing import StillPlaying
from tests.ui.boards import RUNS
from tools.robot.ear import Ear
from tools.robot.users import KeyboardUser, MouseUser, SwitchUser, TouchUser

QUICK = {"fps": 5, "reduced_motion": True, "speed": 2.5}


@pytest.fixture
def switch(start):
    def switch(setup=None, **options):
        rig = start(setup, **{"one_switch": 0.7, **QUICK, **options})
        return rig, SwitchUser(rig)

    return switch


def highlighted(rig):
    return rig.app.access.scanner.stop


def test_a_level_is_won_and_the_switch_is_turned_off_with_one_key(switch):
    rig, user = switch(Setup.level(1))
    game, level = rig.game, rig.game.setup
    way = line_of(level.start, level.entry.par_moves())
    for made in range(len(way)):
        user.move(written_out(game.position, way[made : made + 1])[0])
    assert user.await_result().result.won
    for id in ("home", "settings", "tab-controls"):
        user.choose(id)
    user.choose_stop("one_switch:off")
    assert rig.settings.one_switch == 0 and rig.app.access.scanner is None


@pytest.mark.parametrize("text_size", [100, 200])
def test_every_screen_from_home_can_be_entered_and_left(switch, text_size):
    rig, user = switch(text_size=text_size, size=(1280, 800))
    for id in ("menu", "home"):
        user.choose(id)
    for id in (
        "levels",
        "daily",
        "numbered",
        "learn",
        "history",
        "statistics",
        "settings",
        "help",
    ):
        user.choose(id)
        assert not isinstance(rig.top, HomeScreen)
        user.choose("back")
        rig.screen(HomeScreen)


def test_the_coachs_screens_are_played_and_left(switch, narrow_beams):
    rig, user = switch(Setup.numbered(1))
    for id in ("menu", "coach", "show-me"):
        user.choose(id)
    rig.until(lambda: rig.control("after").enabled)
    for id in ("after", "take-over"):
        user.choose(id)
    assert rig.game.started
    for id in ("menu", "coach", "review", "moves", "close", "back"):
        user.choose(id)
    assert rig.table
    rig.screens.solve(shipped(1))
    screen = rig.screen(ExerciseScreen)
    while not screen.table.is_solved:
        user.choose("hint")
        rig.until(lambda: screen.table.hint)
        user.move(screen.table.hint.move)
        rig.until(lambda: screen.table.judgement)
    assert highlighted(rig).id == "next"
    user.choose("close")
    assert not isinstance(rig.top, ExerciseScreen)


def test_only_cards_that_can_move_are_offered_and_a_dead_end_comes_first(switch):
    rig, user = switch(Setup.numbered(1), one_switch=0.0)
    KeyboardUser(rig).type("10203040z")
    rig.player.change(one_switch=0.7)
    rig.frame()
    cards = stops_of(rig.top)[:-1]
    assert {it.inside[0].move.source for it in cards} == {
        move.source for move in legal_moves(rig.game.position) if move.source in COLUMNS
    }
    assert not any(it.phrases[0].endswith("cell A") for it in cards)
    user.move(Move(COLUMNS[3], CELLS[3]))
    assert highlighted(rig).id == "dead-end-undo"
    assert len(stops_of(rig.top)) == 1


def test_the_highlight_keeps_its_pace_and_then_rests_so_that_the_game_can_doze(switch):
    rig, user = switch(RUNS, one_switch=1.0, fps=10)
    scanner, times = rig.app.access.scanner, {}
    while scanner.stop:
        times.setdefault(scanner.stop.id, rig.app.time)
        assert not rig.app.is_dozing
        rig.frame()
    began = list(times.values())
    assert [b - a for a, b in pairwise(began[1:])] == pytest.approx(
        [1.0] * (len(began) - 2), abs=0.11
    )
    assert rig.app.time == pytest.approx(ROUNDS * len(began), rel=0.15)
    rig.until(lambda: rig.app.is_dozing)
    user.press()
    assert scanner.stop and not scanner.stop.move


@pytest.mark.parametrize("device", ["keyboard", "mouse", "gamepad"])
def test_any_key_or_button_chooses_and_a_bounce_does_not(switch, user_of, device):
    rig, _user = switch(RUNS, fps=60)
    user = user_of(device, rig)
    press = {
        "keyboard": lambda: user.press("g"),
        "mouse": lambda: (user.down((1, 1), pygame.BUTTON_RIGHT), rig.frame()),
        "gamepad": lambda: user.press("LEFTSTICK"),
    }[device]
    press()
    press()
    assert highlighted(rig).move and not rig.game.started
    rig.skip(0.4)
    press()
    assert rig.game.started


def test_a_press_just_too_late_takes_the_stop_before(switch):
    rig, user = switch(RUNS, fps=60)
    first = highlighted(rig)
    user.wait_for(lambda stop: stop != first)
    KeyboardUser(rig).press("space")
    assert highlighted(rig).move == first.inside[0].move


def test_with_speech_the_highlight_waits_for_the_voice(switch):
    rig, user = switch(RUNS, lessons_done=3)
    ear = Ear(rig)
    KeyboardUser(rig).press("f4")
    user.wait_for(lambda stop: stop.phrases == ["ten of spades, column 2"])
    began = rig.app.time
    assert ear.hear()[-1] == "ten of spades, column 2"
    rig.until(lambda: ear.utterances)
    assert rig.app.time - began > seconds_to_say("ten of spades, column 2") + 0.5


def test_a_press_ends_the_reading_of_the_screen(switch):
    rig, user = switch(RUNS, lessons_done=3)
    ear = Ear(rig)
    KeyboardUser(rig).press("f4")
    user.choose_stop("read")
    assert "Column 8, 5 cards" in ear.hear()
    user.press()
    assert ear.utterances[0].interrupts and ear.hear() == ["nine of hearts, column 1, run of 4"]
    user.press()
    assert ear.hear() == ["onto ten of spades, column 2"] and not rig.game.started


@pytest.mark.parametrize(("pace", "arrow"), [(0.7, "next"), (5.0, "previous")])
def test_presses_past_the_last_pace_leave_the_switch_on(switch, pace, arrow):
    rig, user = switch(one_switch=pace)
    for id in ("menu", "settings", "tab-controls", f"one_switch:{arrow}"):
        user.choose(id)
    for _ in range(4):
        user.press()
    assert rig.settings.one_switch == pace


def test_hint_and_undo_come_before_reset_and_new(switch):
    rig, user = switch(Setup.numbered(1))
    user.move(Move(COLUMNS[0], CELLS[0]))
    buttons = [stop.id for stop in stops_of(rig.top)[-1].inside[:-1]]
    assert buttons == ["hint", "undo", "reset", "new-game", "menu"]


def test_a_click_turns_it_on_and_f5_turns_it_off(start):
    rig = start(**QUICK)
    for id in ("menu", "settings", "tab-controls", "one_switch"):
        MouseUser(rig).choose(id)
    assert highlighted(rig).id == "one_switch"
    assert rig.app.notices.all == ["One switch is on: any key or click chooses. F5 turns it off."]
    rig.frame()
    KeyboardUser(rig).press("f5")
    assert rig.app.notices.all == ["One switch is off."]
    MouseUser(rig).choose("back")
    rig.screen(MenuScreen)


def test_a_kiosk_with_a_switch(start):
    config = KioskConfig(idle=20, settings={"one_switch": 1.0}, locked=frozenset({"one_switch"}))
    rig = start(kiosk=config, **QUICK)
    user = SwitchUser(rig)
    for id in ("start", "settings", "tab-controls"):
        user.choose(id)
    assert not way_to(stops_of(rig.top), "one_switch")
    for id in ("back", "play"):
        user.choose(id)
    rig.wait(24)
    rig.screen(StillPlaying)
    user.press()
    TouchUser(rig).choose("menu")
    rig.screen(MenuScreen)
    rig.skip(36)
    rig.wait(20)
    rig.screen(AttractScreen)
    assert not rig.app.access.items()
