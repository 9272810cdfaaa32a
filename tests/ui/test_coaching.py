"""Hints, rescue, the light, the review and "Show me", as the table offers them."""

import pytest

from game.play.puzzle import Puzzle
from game.solver import Budget, Verdict
from game.text.events import reason_text
from game.ui.screens.demo import ShowMeScreen
from game.ui.screens.review import ReviewScreen
from tests.ui.boards import LAST_MOVE, NEARLY_STUCK
from tools.robot.users import KeyboardUser, MouseUser

# Freecell Solver wins deal 1 after the first three of these, and proves it lost after the fourth.
LOSING_KEYS = "10203040"


@pytest.fixture
def lost(start):
    keys = KeyboardUser(start(Puzzle.numbered(1)))
    keys.type(LOSING_KEYS)
    return keys.rig


def test_hint_shows_a_move_with_its_reason_and_hint_again_plays_it(start):
    rig = start(Puzzle.numbered(617))
    keys = KeyboardUser(rig)
    keys.await_hint()
    hint = rig.logic.hint
    assert rig.message.startswith(reason_text(hint.reason))
    assert not rig.game.started
    keys.hint()
    assert rig.game.history.now.moves[0] == hint.move
    assert (rig.game.hints, rig.game.assisted) == (1, True)


def test_a_move_cancels_a_search_and_hint_meanwhile_changes_nothing(start):
    rig = start(Puzzle.numbered(11982))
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
    rig = start(Puzzle.numbered(11982))
    KeyboardUser(rig).await_hint()
    assert rig.labels == ["No win was found. This position has probably gone wrong."]


def test_with_no_move_left_the_game_says_so(start):
    rig = start(NEARLY_STUCK)
    KeyboardUser(rig).type("10")
    assert rig.labels == ["There are no moves left."]
    assert not rig.game.assisted


def test_the_light_follows_the_moves_and_counts_as_help(start):
    rig = start(Puzzle.numbered(1), light=True)
    keys, lights = KeyboardUser(rig), []
    for move in ("10", "20", "30", "40", "z"):
        keys.type(move)
        rig.until(lambda: rig.logic.coach.light())
        lights.append(rig.logic.coach.light())
    assert lights == [Verdict.WON] * 3 + [Verdict.LOST, Verdict.WON]
    assert rig.game.assisted


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_the_review_of_a_loss_marks_the_move_and_shows_a_better_one(lost, user_of, device):
    user, game = user_of(device, lost), lost.game
    user.open_menu()
    for name in ("This deal", "Give up", "Give up", "Review"):
        user.choose(name)
    review = lost.screen(ReviewScreen)
    lost.until(lambda: review.better)
    assert (review.at, review.verdict()) == (3, "Step 4 lost the game.")
    assert review.better.move != game.history.now.moves[0]
    assert not game.assisted
    assert lost.player.store.totals()[:2] == (1, 0)


def test_a_review_in_mid_game_is_help_and_play_can_go_on_from_any_step(lost, assert_at_rest):
    mouse = MouseUser(lost)
    mouse.open_menu()
    mouse.choose("Coach")
    mouse.choose("Review")
    review = lost.screen(ReviewScreen)
    mouse.tap((400, 456))
    assert review.at == 2
    mouse.choose("Before")
    mouse.choose("Play here")
    assert (lost.game.history.cursor, lost.game.assisted) == (1, True)
    assert_at_rest(lost)


def test_the_review_of_a_win_says_that_no_move_lost_it(start):
    rig = start(LAST_MOVE)
    keys = KeyboardUser(rig)
    keys.type("20")
    keys.await_result()
    keys.choose("Review")
    review = rig.screen(ReviewScreen)
    rig.until(lambda: review.blame)
    assert review.verdict() == "No move lost this game: it was won."


@pytest.mark.parametrize("to_the_end", [True, False])
def test_show_me_plays_a_win_that_does_not_count(start, to_the_end):
    rig = start(Puzzle.level(1), fps=5, speed=2.5)
    mouse, before = MouseUser(rig), rig.game.position
    mouse.open_menu()
    mouse.choose("Coach")
    mouse.choose("Show me")
    demo = rig.screen(ShowMeScreen)
    rig.until(lambda: demo.position.is_won if to_the_end else demo.position != before)
    mouse.choose("Stop")
    assert (rig.game.position, rig.game.assisted) == (before, True)
    assert rig.player.store.totals().won == 0


def test_the_parts_of_the_coach_can_be_turned_off(start):
    rig = start(Puzzle.level(2), rescue=False, review=False, reasons=False)
    mouse = MouseUser(rig)
    mouse.await_hint()
    assert rig.message == "Hint again plays it."
    mouse.open_menu()
    mouse.choose("Coach")
    assert not {"Rescue", "Review"} & set(rig.controls)
