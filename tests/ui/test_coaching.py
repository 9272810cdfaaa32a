"""Hints, rescue, the light and "Show me", as the table offers them."""

import pytest
from pygame import Rect

from game.play.coaching.reasons import Purpose
from game.play.setup import Setup
from game.solver import Budget, Verdict
from game.text.events import aim_text, reason_text
from game.ui.pictures.text import Text
from game.ui.screens.coaching.demo import ShowMeScreen
from tests.ui.boards import LAST_MOVE, NEARLY_STUCK
from tools.robot.users import KeyboardUser, MouseUser

# Freecell Solver wins deal 6 after the first three of these, and proves it lost after the fourth.
LOSING_KEYS = "10308060"


@pytest.fixture
def lost(start):
    keys = KeyboardUser(start(Setup.numbered(6)))
    keys.type(LOSING_KEYS)
    return keys.rig


def show_me(rig):
    mouse = MouseUser(rig)
    for name in ("menu", "Coach", "Show me"):
        mouse.choose(name)
    return rig.screen(ShowMeScreen)


def words_on_the_table(rig):
    texts = (it for it in rig.app.scene(1).items if isinstance(getattr(it, "picture", None), Text))
    return [it.picture.words for it in texts if it.box[1] < rig.table.layout.footer.top]


def test_a_setting_makes_the_first_hint_an_aim_with_no_move(start):
    rig = start(Setup.level(1), aim_first=True)
    keys = KeyboardUser(rig)
    keys.await_hint()
    aim = rig.logic.aim
    assert aim_text(aim.reason) in words_on_the_table(rig) and rig.logic.hint is None
    keys.type("hh")
    assert (rig.game.history.now.moves[0], rig.game.hints, rig.logic.aim) == (aim.move, 1, None)


def test_hint_shows_a_move_with_its_reason_and_hint_again_plays_it(start):
    rig = start(Setup.numbered(617))
    keys = KeyboardUser(rig)
    keys.await_hint()
    hint = rig.logic.hint
    assert reason_text(hint.reason) not in words_on_the_table(rig)
    rig.settle()
    assert reason_text(hint.reason) in words_on_the_table(rig)
    assert not rig.game.started
    keys.hint()
    assert rig.game.history.now.moves[0] == hint.move
    assert (rig.game.hints, rig.game.assisted) == (1, True)


def test_with_reduced_motion_a_reason_shows_at_once(start):
    rig = start(Setup.numbered(617), reduced_motion=True)
    KeyboardUser(rig).await_hint()
    assert reason_text(rig.logic.hint.reason) in words_on_the_table(rig)


def test_the_reason_for_a_move_from_a_cell_lies_by_the_column_that_it_goes_to(start):
    rig = start(Setup.level(1))
    keys = KeyboardUser(rig)
    keys.await_hint()
    while rig.logic.hint.reason.purpose is not Purpose.FREES_CELL:
        keys.hint()
        keys.await_hint()
    rig.settle()
    hint, layout = rig.logic.hint, rig.table.layout
    texts = (it for it in rig.app.scene(1).items if isinstance(getattr(it, "picture", None), Text))
    [box] = [Rect(it.box) for it in texts if it.picture.words == reason_text(hint.reason)]
    assert abs(box.centerx - layout.slot(hint.move.target).centerx) < 1.5 * layout.card[0]


def test_a_move_cancels_a_search_and_hint_meanwhile_changes_nothing(start):
    rig = start(Setup.numbered(11982))
    keys = KeyboardUser(rig)
    keys.type("hhh")
    assert rig.logic.waiting_for and not rig.game.assisted
    keys.type("10")
    assert rig.game.started and not rig.logic.waiting_for
    assert rig.message == ""


def test_after_a_win_hint_does_nothing(start):
    rig = start(LAST_MOVE)
    KeyboardUser(rig).type("20hh")
    assert rig.game.is_over and rig.game.hints == 0


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_a_lost_position_offers_a_rescue_that_leads_to_a_win(lost, user_of, device):
    user = user_of(device, lost)
    user.await_hint()
    assert lost.labels == ["This position cannot be won."]
    assert {"Undo", "Reset", "Rescue"} <= set(lost.controls)
    user.choose("Rescue")
    lost.until(lambda: lost.game.history.cursor == 3)
    lost.frame()
    assert lost.message == "Back 1 move, to the last position that can be won."
    user.follow_hints()


def test_a_search_that_runs_out_of_budget_never_says_lost(start, monkeypatch):
    monkeypatch.setattr("game.play.scheduler.Budget", lambda _limit: Budget(50))
    rig = start(Setup.numbered(11982))
    KeyboardUser(rig).await_hint()
    assert rig.labels == ["No win was found. This position has probably gone wrong."]


def test_with_no_move_left_the_game_says_so(start):
    rig = start(NEARLY_STUCK)
    KeyboardUser(rig).type("10")
    assert rig.labels == ["There are no moves left."]
    assert not rig.game.assisted


def test_the_light_follows_the_moves_and_counts_as_help(start):
    rig = start(Setup.numbered(1), light=True)
    keys, lights = KeyboardUser(rig), []
    for move in ("10", "20", "30", "40", "z"):
        keys.type(move)
        rig.until(lambda: rig.logic.coach.light())
        lights.append(rig.logic.coach.light())
    assert lights == [Verdict.WON] * 3 + [Verdict.LOST, Verdict.WON]
    assert rig.game.assisted


@pytest.mark.parametrize("to_the_end", [True, False])
def test_show_me_plays_a_win_that_does_not_count(start, to_the_end):
    rig = start(Setup.level(1), fps=5, speed=2.5)
    before, demo = rig.game.position, show_me(rig)
    for _ in range(2):
        KeyboardUser(rig).press("up")
    rig.until(lambda: demo.position.is_won if to_the_end else demo.position != before)
    assert rig.control("take-over").enabled != to_the_end
    MouseUser(rig).choose("Close")
    assert (rig.game.position, rig.game.assisted) == (before, True)
    assert rig.player.store.figures.totals().won == 0


@pytest.mark.parametrize("auto_play", ["off", "safe", "all"])
def test_show_me_can_be_paused_stepped_and_taken_over(start, auto_play, assert_at_rest):
    rig = start(Setup.level(1), fps=10, auto_play=auto_play)
    mouse, demo = MouseUser(rig), show_me(rig)
    rig.until(lambda: demo.answer)
    for name in ("Pause", *["After"] * 6, "Before"):
        mouse.choose(name)
    shown = demo.position
    rig.wait(3)
    assert (demo.position, len(demo.taken)) == (shown, 5)
    assert demo.caption().title.startswith("Move 6: ")
    mouse.choose("Take over")
    assert (rig.game.position, rig.game.history.cursor) == (shown, 5)
    assert_at_rest(rig)


def test_the_parts_of_the_coach_can_be_turned_off(start):
    rig = start(Setup.level(2), rescue=False, review=False, reasons=False)
    mouse = MouseUser(rig)
    mouse.await_hint()
    assert reason_text(rig.logic.hint.reason) not in words_on_the_table(rig)
    mouse.open_menu()
    mouse.choose("Coach")
    assert not {"Rescue", "Review"} & set(rig.controls)
