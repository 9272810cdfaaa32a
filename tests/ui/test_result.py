"""The result: few buttons, and no card half under the panel."""

from itertools import pairwise

import pytest
from pygame import FRect, Rect, Vector2

from game.boards import parse_board
from game.play.settings import Settings
from game.play.setup import Setup
from game.ui.scene import box_of
from game.ui.table.celebration import Celebration, Stage, celebration_items
from game.ui.table.layout import deck_for, layout_for
from game.ui.widgets.page import Page
from tools.robot.users import KeyboardUser, MouseUser

ONE_MOVE_TO_GO = Setup.board(parse_board("Foundations: H-J C-K D-K S-K\n: QH KH\n" + ":\n" * 7))


def edges(card, pad):
    """Of the paper, without its shadow."""
    box = Rect(card.box)
    half = Vector2(box.size) / 2 - Vector2(pad * box.width / card.picture.size[0])
    steps = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    points = [box.center + Vector2(half.x * x, half.y * y).rotate(-card.angle) for x, y in steps]
    return pairwise(points)


@pytest.mark.parametrize("kind", Celebration)
@pytest.mark.parametrize("height", [232, 316, 385])
@pytest.mark.parametrize(
    "size",
    [(800, 480), (1024, 768), (1280, 720), (1920, 1080), (3440, 1440), (480, 800), (700, 700)],
)
def test_no_card_comes_to_rest_under_the_panel(kind, height, size):
    page, deck = Page(size, bool), deck_for(size, Settings())
    panel = page.rect(FRect(0, 0, 460, height).move_to(center=(page.middle, page.height / 2)))
    stage = Stage(deck, layout_for(size, Settings()), box_of(panel))
    _felt, *cards = celebration_items(kind, stage, kind.seconds + 1)
    assert len({card.box for card in cards}) == 52
    assert not [card for card in cards if any(panel.clipline(*it) for it in edges(card, deck.pad))]
    assert all(Rect((0, 0), size).collidepoint(Rect(card.box).center) for card in cards)


@pytest.mark.parametrize(
    ("setup", "main", "more"),
    [
        (Setup.level(1), "next", ["share", "replay", "new-game"]),
        (Setup.numbered(2), "new-game", ["share", "replay", "next"]),
    ],
)
def test_a_result_has_four_buttons_and_the_rest_behind_more(start, setup, main, more):
    rig = start(setup, reduced_motion=True, fps=5)
    KeyboardUser(rig).follow_hints()
    (mouse := MouseUser(rig)).await_result()

    def buttons():
        return [(it.id, it.primary) for it in rig.top.page().controls]

    usual = [("home", False), ("review", False), ("more", False), (main, True)]
    assert buttons() == usual
    mouse.choose("more")
    assert buttons() == [(id, False) for id in ("back", *more)]
    KeyboardUser(rig).press("escape")
    assert buttons() == usual


def test_large_text_leaves_no_cards_beside_its_panel(start):
    rig = start(ONE_MOVE_TO_GO, reduced_motion=True, text_size=150)
    (keys := KeyboardUser(rig)).type("10")
    keys.await_result()
    faces = deck_for((800, 480), rig.settings).faces
    assert not [it for it in rig.top.backdrop(1) if it.picture in faces]
