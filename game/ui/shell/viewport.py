"""The part of the window that screens use: inside a television's margin, or within reach."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.ui.pictures.icons import icon
from game.ui.scene import Fill, Item, Point, Size, box_of, moved, put
from game.ui.sizes import WIDEST_SQUARE, is_portrait
from game.ui.theme import MOSS, NIGHT

LOWER_SHARE = 0.55


class Viewport(NamedTuple):
    window: Size
    corner: tuple[int, int]
    size: Size

    def inside(self, at: Point) -> Point:
        """A point of the window, as a screen measures it."""
        return at[0] - self.corner[0], at[1] - self.corner[1]

    def framed(self, items: Sequence[Item], *, is_black: bool) -> tuple[Item, ...]:
        """A screen's items in their place, with a border over whatever strays outside."""
        if self.size == self.window:
            return tuple(items)
        (width, height), rect = self.window, Rect(self.corner, self.size)
        sides = (
            Rect(0, 0, width, rect.top),
            Rect(0, rect.bottom, width, height - rect.bottom),
            Rect(0, rect.top, rect.left, rect.height),
            Rect(rect.right, rect.top, width - rect.right, rect.height),
        )
        colour = (0, 0, 0) if is_black else NIGHT
        border: list[Item] = [Fill(box_of(side), colour) for side in sides if side]
        if rect.top > height / 4 and not is_black:
            border.append(put(icon("leaf", min(width, rect.top) // 3, MOSS), sides[0].center))
        return *(moved(item, *self.corner) for item in items), *border


@lru_cache(maxsize=2)
def viewport_for(window: Size, margin: int, is_low: bool) -> Viewport:
    """`margin` is a percentage of the window, left clear on each side."""
    rect = Rect((0, 0), window)
    rect.inflate_ip(*(-2 * round(side * margin / 100) for side in window))
    if is_low and is_portrait(window):
        # Always a square, whose buttons stay large.
        lowest = math.ceil(rect.width / WIDEST_SQUARE)
        height = min(max(round(rect.height * LOWER_SHARE), lowest), rect.width, rect.height)
        rect = Rect(rect.left, rect.bottom - height, rect.width, height)
    return Viewport(window, rect.topleft, rect.size)
