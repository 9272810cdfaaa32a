"""Slow, trembling, bouncing, leaning and quick hands."""

import pytest

from game.play.places import Run
from game.play.setup import Setup
from game.play.taps import tapped_move
from game.rules import CELLS, COLUMNS, Move, apply, tap_move
from game.ui.screens.menu import MenuScreen
from game.ui.screens.table import TableScreen
from game.ui.theme import NIGHT
from tests.ui.boards import RUNS
from tools import check_hands
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.flaws import (
    FLAWS,
    UNSTEADY,
    UNSTEADY_MOUSE,
    VERY_UNSTEADY,
    FlawedUser,
    Palm,
    QuickUser,
)
from tools.robot.users import MouseUser, TouchUser


@pytest.fixture
def table(start):
    return lambda setup=RUNS, **more: start(setup, fps=10, reduced_motion=True, **more)


def moves(rig):
    return [step.codes[0] for step in rig.game.history.line[1:]]


def test_flawed_taps_make_the_move_that_was_meant(table):
    rig = table(auto_play="off")
    trials = [(TouchUser, UNSTEADY), (TouchUser, VERY_UNSTEADY)]
    trials += [(MouseUser, UNSTEADY_MOUSE), (MouseUser, VERY_UNSTEADY)]
    trials += [(TouchUser, FLAWS["palm first"]), (TouchUser, FLAWS["palm after"])]
    for seed, (kind, flaws) in enumerate(trials):
        rig.player.change(steady_hands=flaws is VERY_UNSTEADY)
        counts = check_hands.taps(FlawedUser(kind(rig), flaws, seed), 12, seed)
        assert counts == {check_hands.MEANT: 12}, (kind, flaws)
    rig.player.change(steady_hands=False)
    assert check_hands.quick_taps(rig, 12, 1) == {check_hands.MEANT: 12}
    too_shaky = check_hands.taps(FlawedUser(TouchUser(rig), VERY_UNSTEADY), 8, 1)
    assert too_shaky[check_hands.MEANT] < 8


@pytest.mark.parametrize("name", [*FLAWS, "quick"])
def test_a_flawed_hand_wins_a_level_and_finds_its_way_about(table, name):
    rig = table(Setup.level(1))
    user = QuickUser(rig) if name == "quick" else FlawedUser(TouchUser(rig), FLAWS[name])
    user.play(rig.game.setup.entry.par_moves())
    assert user.await_result().result.moves == Setup.level(1).par
    for id in ("home", "settings", "tab-controls", "steady_hands"):
        user.choose(id)
    assert rig.settings.steady_hands


def test_a_drag_that_went_far_and_came_back_is_put_back(table):
    rig = table()
    finger = TouchUser(rig)
    x, y = finger.grip(COLUMNS[7])
    finger.carry((x, y), (x, y + rig.table.layout.card[0] * 0.4))
    finger.slide((x, y))
    rig.skip(0.2)
    finger.up((x, y))
    rig.frame()
    assert (moves(rig), rig.logic.held) == ([], None)


def test_a_drag_starts_at_once_even_where_a_tap_would_be_a_bounce(table):
    rig = table()
    finger = TouchUser(rig)
    x, y = finger.grip(COLUMNS[3])
    finger.tap((x, y))
    finger.down((x, y))
    finger.slide((x + 40, y))
    rig.app.take_input()
    assert len(rig.table.motion.carried) == 1


def test_a_touch_that_is_too_early_for_a_screen_or_rests_on_a_button_does_nothing(table):
    rig = table()
    finger = TouchUser(rig)
    for seconds, screen in ((3.2, TableScreen), (2.5, MenuScreen)):
        finger.down(spot := rig.control("menu").rect.center)
        rig.skip(seconds)
        finger.up(spot)
        rig.skip(0.1)
        assert isinstance(rig.top, screen)
    finger.down(spot := rig.control("resume").rect.center)
    rig.skip(0.5)
    finger.up(spot)
    rig.frame()
    assert isinstance(rig.top, MenuScreen)


def test_a_palm_that_smeared_a_card_blocks_nothing(table):
    rig = table()
    palm, finger = TouchUser(rig, 1), TouchUser(rig, 2)
    x, y = palm.grip(COLUMNS[2])
    palm.carry((x, y), (x + 40, y))
    rig.skip(0.6)
    finger.tap(finger.grip(COLUMNS[7]))
    palm.up((x + 40, y))
    rig.frame()
    assert moves(rig) == ["8h"]


def test_a_palm_alone_moves_nothing(table):
    assert check_hands.palms_alone(table(auto_play="off"), 16, 1) == {check_hands.MEANT: 16}


def test_a_finger_plays_beside_a_palm_of_many_contacts_but_not_among_them(table):
    rig = table()
    palm, finger = Palm(rig), TouchUser(rig)
    finger.pause(spot := finger.grip(COLUMNS[2]))
    palm.land(spot)
    rig.skip(1)
    finger.tap(spot)
    finger.tap(finger.grip(COLUMNS[7]))
    palm.lift()
    assert moves(rig) == ["8h"]


@pytest.mark.parametrize(("steady_hands", "limit"), [(False, 4), (True, 8)])
def test_a_finger_that_rests_too_long_lets_its_card_settle_back(table, steady_hands, limit):
    rig = table(steady_hands=steady_hands)
    finger = TouchUser(rig)
    for more, made in ((0.3, []), (0, ["8h"])):
        finger.pause(spot := finger.grip(COLUMNS[7]))
        finger.down(spot)
        rig.skip(limit - 0.1)
        assert rig.table.motion.carried
        rig.skip(more)
        assert bool(rig.table.motion.carried) == bool(made)
        finger.up(spot)
        rig.frame()
        assert moves(rig) == made


def test_a_finger_that_has_rested_can_still_look_under_cards_and_drag(table):
    rig = table()
    finger = TouchUser(rig)
    rig.screens.play(Setup.numbered(1))
    finger.pause(spot := finger.grip(COLUMNS[0], 4))
    finger.down(spot)
    rig.skip(6)
    assert rig.logic.inspected
    finger.up(spot)
    rig.frame()
    assert not rig.logic.inspected
    finger.down(finger.grip(COLUMNS[0]))
    rig.skip(6)
    finger.slide(cell := finger.grip(CELLS[2]))
    rig.skip(6)
    finger.up(cell)
    rig.frame()
    assert moves(rig) == ["1c"]


def test_a_mouse_can_click_undo_as_fast_as_it_likes(table):
    rig = table()
    mouse = MouseUser(rig)
    for column in (2, 4, 5):
        mouse.tap(mouse.grip(COLUMNS[column]))
    for _ in range(3):
        mouse.down(spot := rig.control("undo").rect.center)
        mouse.up(spot)
        rig.frame()
    assert rig.game.position == RUNS.start


def test_a_trembling_hand_selects_a_card_and_then_its_place(table):
    rig = table(tap="select")
    user = FlawedUser(TouchUser(rig), UNSTEADY._replace(press=(1, 2)))
    user.tap(user.grip(COLUMNS[7]))
    user.tap(user.grip(COLUMNS[6]))
    assert moves(rig) == ["87"]


def test_a_careful_tap_spends_a_cell_before_the_last_empty_column():
    position, one = LONGEST_COLUMN.start, Run(COLUMNS[7], 1)
    assert tapped_move(position, one, careful=True).target == CELLS[1]
    assert tapped_move(position, one, careful=False).target == COLUMNS[6]
    assert tap_move(position, *one, careful=True).target == COLUMNS[6]
    assert tapped_move(position, Run(COLUMNS[0], 2), careful=True).target == COLUMNS[6]
    parked = apply(position, Move(COLUMNS[7], CELLS[1]))
    assert tapped_move(parked, Run(CELLS[1], 1), careful=True).target == COLUMNS[6]


@pytest.mark.parametrize(
    ("settings", "clear"), [({"margin": 8}, (38, 64)), ({"low_screen": True}, (0, 360))]
)
def test_a_margin_or_a_low_screen_moves_the_picture_and_the_touches(table, settings, clear):
    rig = table(size=(480, 800), **settings)
    assert rig.app.viewport.corner == clear
    finger = TouchUser(rig)
    x, y = finger.grip(COLUMNS[7])
    assert min(rig.picture().get_at((x + clear[0], y + clear[1]))) > 200
    assert rig.picture().get_at((20, clear[1] - 1))[:3] == NIGHT
    finger.tap((x, y))
    assert moves(rig) == ["8h"]
