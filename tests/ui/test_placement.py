"""Whether the place where the window was left is still on a display."""

import pytest
from pygame import Rect

from game.play.settings import Settings
from game.ui.shell.system.placement import Placement

DISPLAYS = [Rect(0, 30, 1920, 1050), Rect(-1280, 0, 1280, 1024)]


@pytest.mark.parametrize(
    ("corner", "display"),
    [
        ((100, 100), 0),
        ((-700, 100), 1),
        ((-100, 100), 0),
        ((1900, 100), None),
        ((2500, 100), None),
        ((100, -300), None),
        ((100, 1070), None),
        (Placement.of(Settings()).corner, None),
    ],
)
def test_a_place_counts_only_if_the_top_of_the_window_can_be_reached(corner, display):
    assert Placement(corner, is_maximised=False).display(800, DISPLAYS) == display
