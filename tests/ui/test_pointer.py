"""Taps and drags, by mouse and by finger."""

import pygame
import pytest

from game.cards import card_code
from game.rules import CELLS, COLUMNS, FOUNDATIONS
from game.ui.pictures.outlines import outline
from game.ui.scene import Frame
from game.ui.table.marks.outlines import sought_cards
from game.ui.theme import MINT
from tests.ui.boards import LAST_MOVE, RUNS, setup
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.users import MouseUser, TouchUser


@pytest.fixture(params=["mouse", "touch"])
def pointer_on(request, start, user_of):
    def open_table(setup, **settings):
        rig = start(setup, **settings)
        rig.settle()
        return rig, user_of(request.param, rig)

    return open_table


def moves(rig):
    return [step.codes[0] for step in rig.game.history.line[1:]]


def test_a_tap_moves_the_card_with_the_run_on_it(pointer_on, assert_at_rest):
    rig, user = pointer_on(RUNS)
    user.tap(user.grip(COLUMNS[0], 4))
    assert moves(rig) == ["12"]
    assert len(rig.game.position.columns[1]) == 8
    assert_at_rest(rig)


@pytest.mark.parametrize(("setting", "move"), [("move", "8h"), ("careful", "87")])
def test_a_careful_tap_keeps_an_unsafe_card_in_play(pointer_on, setting, move):
    rig, user = pointer_on(RUNS, tap=setting)
    user.tap(user.grip(COLUMNS[7]))
    assert moves(rig) == [move]


def test_in_select_mode_the_second_tap_names_the_place(pointer_on):
    rig, user = pointer_on(RUNS, tap="select")
    user.tap(user.grip(COLUMNS[7]))
    assert moves(rig) == []
    user.tap(user.grip(CELLS[2]))
    assert moves(rig) == ["8c"]


def test_run_too_long_for_the_space_shakes_and_stays(pointer_on, assert_at_rest):
    rig, user = pointer_on(LONGEST_COLUMN)
    user.tap(user.grip(COLUMNS[0], 6))
    rig.wait(0.05)
    wobble = rig.table.motion.wobble
    assert wobble.is_shake and len(wobble.cards) == 6
    assert rig.table.motion.wobble_offset(wobble.cards[0])[0] != 0
    assert (
        rig.message
        == "The seven of spades heads a run of 6 cards; to an empty column there is room for 4."
    )
    assert moves(rig) == []
    assert_at_rest(rig)


def test_a_run_dropped_on_an_empty_column_is_never_split(pointer_on, assert_at_rest):
    rig, user = pointer_on(LONGEST_COLUMN)
    user.drag(user.grip(COLUMNS[0], 12), user.grip(COLUMNS[6]))
    assert rig.table.motion.wobble.is_shake
    assert (
        rig.message
        == "The king of spades heads a run of 12 cards; to an empty column there is room for 4."
    )
    assert_at_rest(rig)


@pytest.mark.parametrize(
    ("place", "size", "words"),
    [
        (COLUMNS[2], 4, "The king of clubs is covered: the queen of diamonds must move first."),
        (COLUMNS[0], 2, "Nowhere to go: the seven of diamonds goes on a black eight."),
        (FOUNDATIONS[2], 1, "The two of hearts is home, and a card that is home stays there."),
        (CELLS[0], 0, "There is no card there."),
    ],
)
def test_any_other_tap_that_cannot_move_gets_a_nudge_and_a_reason(pointer_on, place, size, words):
    rig, user = pointer_on(RUNS)
    user.tap(user.grip(place, size))
    assert rig.message == words
    assert not rig.table.motion.wobble.is_shake


def test_a_double_tap_moves_one_card_and_a_later_tap_moves_another(pointer_on):
    rig, user = pointer_on(RUNS)
    spot = user.grip(COLUMNS[3])
    user.tap(spot)
    for made in (1, 2):
        rig.wait(0.12 if isinstance(user, MouseUser) else 0.2)
        user.down(spot)
        user.up(spot)
        rig.frame()
        assert len(moves(rig)) == made


def test_quick_taps_on_different_cards_all_count(pointer_on):
    rig, user = pointer_on(RUNS)
    for column in (2, 4, 5):
        user.tap(user.grip(COLUMNS[column]))
    assert [move[0] for move in moves(rig)] == ["3", "5", "6"]


def test_a_tap_counts_while_the_cards_are_still_being_dealt(start, assert_at_rest):
    rig = start(RUNS)
    mouse = MouseUser(rig)
    mouse.tap(mouse.grip(COLUMNS[7]))
    assert moves(rig) == ["8h"]
    assert_at_rest(rig)


def test_the_top_card_follows_exactly_while_the_rest_trail_and_tilt(pointer_on):
    rig, user = pointer_on(RUNS)
    x, y = user.grip(COLUMNS[0], 4)
    lead, *_, last = (rig.table.motion.sprites[c] for c in rig.game.position.columns[0][-4:])
    began = lead.at.copy()
    user.carry((x, y), (x + 300, y + 20), frames=10)
    assert lead.at.distance_to(began + pygame.Vector2(300, 20)) < 0.01
    assert last.at.x < lead.at.x - 20
    assert last.tilt != 0
    lit = outline(rig.table.layout.slot(COLUMNS[1]), MINT)
    frames = [item for item in rig.app.scene(1).items if isinstance(item, Frame)]
    assert [item.box[0] for item in frames if item.picture is lit.picture] == [lit.box[0]]


def test_a_drop_lands_on_the_legal_target_that_it_overlaps_most(pointer_on):
    rig, user = pointer_on(RUNS)
    (left, y), (right, _) = user.grip(CELLS[1]), user.grip(CELLS[2])
    user.drag(user.grip(COLUMNS[2]), (left * 0.4 + right * 0.6, y))
    (legal, y), (illegal, _) = user.grip(COLUMNS[1]), user.grip(COLUMNS[2])
    user.drag(user.grip(COLUMNS[0], 4), (legal * 0.4 + illegal * 0.6, y))
    assert moves(rig) == ["3c", "12"]


def test_a_card_dropped_on_any_foundation_goes_to_its_own(pointer_on):
    rig, user = pointer_on(RUNS)
    user.drag(user.grip(COLUMNS[7]), user.grip(FOUNDATIONS[0]))
    assert moves(rig) == ["8h"]


def test_an_illegal_drop_springs_back_and_says_why(pointer_on, assert_at_rest):
    rig, user = pointer_on(RUNS)
    user.drag(user.grip(COLUMNS[2]), user.grip(COLUMNS[4]))
    assert rig.message == "The queen of diamonds goes on a black king."
    assert moves(rig) == []
    assert_at_rest(rig)


@pytest.mark.parametrize(("pause", "expected"), [(0, ["52"]), (0.3, [])])
def test_a_flick_carries_a_card_on_but_a_slow_drop_does_not(pointer_on, pause, expected):
    rig, user = pointer_on(setup_with_red_nine_free())
    start, goal = pygame.Vector2(user.grip(COLUMNS[4])), user.grip(COLUMNS[1])
    end = tuple(start.lerp(goal, 0.35))
    user.carry(tuple(start), end, frames=5)
    if pause:
        rig.wait(pause)
    user.up(end)
    rig.frame()
    assert moves(rig) == expected


def setup_with_red_nine_free():
    columns = list(RUNS.start.columns)
    columns[4] = (*columns[4][:-2], *columns[4][:-3:-1])
    return RUNS.board(RUNS.start._replace(columns=tuple(columns)))


def test_a_shaky_tap_is_still_a_tap(pointer_on):
    rig, user = pointer_on(RUNS)
    x, y = user.grip(COLUMNS[7])
    user.carry((x, y), (x + 9, y + 8))
    user.up((x + 9, y + 8))
    rig.frame()
    assert moves(rig) == ["8h"]


def test_holding_a_buried_card_marks_its_rank_and_moves_nothing(pointer_on):
    rig, user = pointer_on(RUNS)
    user.down(user.grip(COLUMNS[7], 2))
    rig.wait(0.6)
    sought = sought_cards(rig.game.position, rig.logic.inspected)
    assert sorted(map(card_code, sought)) == ["3C", "3D", "3H"]
    user.up(user.grip(COLUMNS[7], 2))
    rig.frame()
    assert (moves(rig), rig.logic.inspected) == ([], None)


def test_the_right_button_on_a_foundation_marks_the_card_it_needs(start):
    rig = start(RUNS)
    mouse = MouseUser(rig)
    mouse.down(mouse.grip(FOUNDATIONS[2]), pygame.BUTTON_RIGHT)
    rig.frame()
    assert list(map(card_code, sought_cards(RUNS.start, rig.logic.inspected))) == ["3H"]


@pytest.mark.parametrize("flagged", [True, False])
@pytest.mark.parametrize("mouse_first", [True, False])
def test_one_touch_is_one_tap_though_it_also_comes_as_a_click(start, flagged, mouse_first):
    rig = start(RUNS, tap="select")
    finger = TouchUser(rig)
    spot = finger.grip(COLUMNS[3])
    for touch, kind in ((finger.down, pygame.MOUSEBUTTONDOWN), (finger.up, pygame.MOUSEBUTTONUP)):
        if not mouse_first:
            touch(spot)
        rig.post(kind, pos=spot, button=1, touch=flagged)
        if mouse_first:
            touch(spot)
        rig.frame()
    assert rig.logic.held == (COLUMNS[3], 1)


def test_a_second_finger_never_disturbs_a_drag(start):
    rig = start(RUNS)
    first, second = TouchUser(rig, 1), TouchUser(rig, 2)
    goal = first.grip(COLUMNS[1])
    first.carry(first.grip(COLUMNS[0], 4), goal)
    rig.wait(2)
    second.tap(second.grip(COLUMNS[7]))
    second.choose("Menu")
    first.up(goal)
    rig.frame()
    assert moves(rig) == ["12"]


@pytest.mark.parametrize("on_a_card", [True, False])
def test_a_resting_palm_does_not_lock_a_finger_out(start, on_a_card):
    rig = start(RUNS)
    palm, finger = TouchUser(rig, 1), TouchUser(rig, 2)
    spot = palm.grip(COLUMNS[2]) if on_a_card else (5, 440)
    palm.down(spot)
    rig.wait(1.2)
    finger.drag(finger.grip(COLUMNS[0], 4), finger.grip(COLUMNS[1]))
    palm.up(spot)
    rig.frame()
    assert moves(rig) == ["12"]


def test_cards_fly_home_one_after_another_but_the_win_is_decided_at_once(start):
    rig = start(LAST_MOVE)
    rig.settle()
    mouse, motion = MouseUser(rig), rig.table.motion
    mouse.tap(mouse.grip(COLUMNS[1]))
    assert [it.state for it in rig.player.store.history(1)] == ["won"]
    waiting = []
    while motion.is_waiting:
        waiting.append(sum(sprite.home_at is not None for sprite in motion.sprites))
        rig.frame()
    assert sorted(set(waiting)) == list(range(1, waiting[0] + 1))
    assert waiting[0] > 8


def test_with_auto_play_off_finish_appears_once_foundation_moves_can_win(pointer_on):
    rig, user = pointer_on(LAST_MOVE, auto_play="off")
    assert "Finish" not in rig.controls
    user.tap(user.grip(COLUMNS[1]))
    user.choose("Finish")
    assert rig.game.outcome.result.won
    assert rig.game.outcome.result.moves == 1


def test_finish_says_when_it_counts_as_several_moves(pointer_on):
    rig, user = pointer_on(
        setup("Foundations: H-8 C-K D-K S-8\n: 9S QH JH TH 9H\n: KH KS QS JS TS" + "\n:" * 6)
    )
    user.choose("Finish  ·  3 moves")
    assert rig.game.outcome.result.moves == 3
