"""Finds the parts of the window in which two scenes differ."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from pygame import Rect

from game.ui.scene import Item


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
    """Rectangles that cover these. Two become one where that is less to paint."""
    result: list[Rect] = []
    for rect in rects:
        for index in reversed(rect.collidelistall(result)):
            other = result[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h:
                rect = both
                del result[index]
        result.append(rect)
    return result
