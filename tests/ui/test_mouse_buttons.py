"""The right, back and forward buttons, and a mouse's bounce."""

import pygame
import pytest

from game.boards import parse_board
from game.play.places import Run
from game.play.setup import Setup
from game.rules import COLUMNS
from game.text.help import topics
from tools.robot.users import KeyboardUser, MouseUser, TouchUser

# The hearts up to the nine can go home one after another, and none of them is safe.
HEARTS_READY = Setup.board(
    parse_board(
        "Foundations: H-6 C-3 D-3 S-3\n"
        ": 4C 4S 4D 5C 9H 8H 7H\n: 5S 5D 6C 6S 6D KH\n: 7C 7S 7D 8C QH\n: 8S 8D 9C 9S\n"
        ": TH 9D TC TS\n: TD JC JS JD\n: JH QC QS QD\n: KC KS KD\n"
    )
)


@pytest.fixture
def rig(start):
    rig = start(HEARTS_READY, reduced_motion=True)
    rig.wait(0.5)
    return rig


def hearts(rig):
    return rig.game.position.foundations[2]


def click(rig, at, button):
    mouse = MouseUser(rig)
    mouse.down(at, button)
    mouse.up(at, button)
    rig.frame()


def foot_of_column(rig):
    """A point that is on its last card for as long as a heart is."""
    return (
        rig.table.layout.pile_rect(COLUMNS[0], 7, 6).move(0, -rig.table.layout.card[1] / 4).center
    )


def bare_table(rig):
    return rig.table.layout.middle, rig.table.layout.footer.top - 4


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT])
@pytest.mark.parametrize(("pause", "top"), [(0.1, 7), (0.22, 8), (0.3, 8)])
def test_a_second_click_is_a_bounce_for_a_fifth_of_a_second(rig, button, pause, top):
    for _ in range(2):
        click(rig, foot_of_column(rig), button)
        rig.wait(pause)
    assert hearts(rig) == top


def test_a_finger_still_bounces_for_longer(rig):
    finger = TouchUser(rig)
    for _ in range(2):
        finger.down(foot_of_column(rig))
        finger.up(foot_of_column(rig))
        rig.wait(0.25)
    assert hearts(rig) == 7


def test_the_right_button_inspects_a_card_that_cannot_go_home(rig):
    mouse = MouseUser(rig)
    for run in (Run(COLUMNS[1], 1), Run(COLUMNS[0], 2)):
        mouse.down(mouse.grip(*run), pygame.BUTTON_RIGHT)
        rig.wait(0.3)
        assert rig.logic.inspected == run
        mouse.up(mouse.grip(*run), pygame.BUTTON_RIGHT)
        rig.wait(0.3)
    assert (hearts(rig), rig.logic.inspected) == (6, None)


def test_on_the_bare_table_it_sends_all_home_as_one_step(rig):
    click(rig, bare_table(rig), pygame.BUTTON_RIGHT)
    assert (hearts(rig), rig.game.history.now.moves_made) == (9, 3)
    rig.wait(1)
    click(rig, bare_table(rig), pygame.BUTTON_RIGHT)
    assert rig.message == "No card can go home."
    for button, top in ((pygame.BUTTON_X1, 6), (pygame.BUTTON_X2, 9)):
        click(rig, bare_table(rig), button)
        assert hearts(rig) == top


def test_it_moves_nothing_from_a_button_or_the_line_under_the_table(rig):
    for at in (rig.control("menu").rect.center, rig.table.layout.footer.center):
        click(rig, at, pygame.BUTTON_RIGHT)
        rig.wait(0.3)
    assert hearts(rig) == 6


def test_the_help_for_the_mouse_goes_on_to_the_keys(start):
    mouse = MouseUser(rig := start())
    rig.screens.go_home()
    for name in ("help", *["next"] * len(topics())):
        mouse.choose(name)
    assert rig.labels[rig.labels.index("Right button on a card") + 1].startswith("Send it home")
    mouse.choose("next")
    assert "Controls: keyboard" in rig.labels
    mouse.choose("next")
    KeyboardUser(rig).press("left")
    assert "Controls: speech" in rig.labels
