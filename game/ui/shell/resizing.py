"""Follows the window's size, though rendering is too slow to keep up with a dragged edge."""

import math

from game.ui.scene import Size

SETTLING_SECONDS = 0.3


class Resizing:
    """`size` is what scenes are laid out for. A lone change is followed at once; while more
    keep coming it stays, and the painter stretches the scene."""

    def __init__(self, size: Size) -> None:
        self.size = self._seen = size
        self._settles_at = -math.inf

    def follow(self, window: Size, now: float, *, at_once: bool = False) -> bool:
        """Returns whether `size` has changed."""
        is_due = window != self.size and (at_once or now >= self._settles_at)
        if window != self._seen:
            self._seen, self._settles_at = window, now + SETTLING_SECONDS
        if is_due:
            self.size = window
        return is_due
