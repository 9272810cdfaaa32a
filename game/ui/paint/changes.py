"""Finds the parts of the window in which two scenes differ."""

import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from pygame import Rect

from game.ui.paint.surfaces import STAND_IN_PIXELS
from game.ui.scene import Image, Item


def reach(item: Item) -> Rect:
    """Every pixel that an item can touch."""
    rect = Rect(item.box)
    if isinstance(item, Image) and item.angle:
        turn, slack = math.radians(item.angle), 2 * STAND_IN_PIXELS + 6
        cos, sin, (width, height) = abs(math.cos(turn)), abs(math.sin(turn)), rect.size
        wider, taller = width * (cos - 1) + height * sin, height * (cos - 1) + width * sin
        return rect.inflate(wider + slack, taller + slack)
    return rect


def changed_items(old: Sequence[Item], new: Sequence[Item]) -> set[Item]:
    """Those that have come, gone, or changed their order."""
    changed = set(old).symmetric_difference(new)
    before, after = ([item for item in items if item not in changed] for items in (old, new))
    if before != after:
        for pair in zip_longest(before, after):
            if pair[0] != pair[1]:
                changed.update(item for item in pair if item)
    return changed


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap."""
    result: list[Rect] = []
    for rect in rects:
        while (other := rect.collidelist(result)) >= 0:
            rect = rect.union(result.pop(other))
        result.append(rect)
    return result
