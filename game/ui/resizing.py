"""Follows the window's size, though rendering is too slow to keep up with a dragged edge."""

import math

import pygame
from pygame import Surface

from game.ui.stage import Stage

SETTLING_SECONDS = 0.3


class Resizing:
    """A lone change is followed at once. While more keep coming, one picture is stretched."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._size = stage.scenery.size
        self._settles_at = -math.inf
        self._picture: Surface | None = None

    @property
    def is_behind(self) -> bool:
        return self._stage.window.surface.size != self._stage.scenery.size

    def is_due(self) -> bool:
        """Whether to render for the window's size now."""
        stage = self._stage
        has_settled = stage.time >= self._settles_at
        if (size := stage.window.surface.size) != self._size:
            self._size, self._settles_at = size, stage.time + SETTLING_SECONDS
        if not self.is_behind:
            self._picture = None
        return has_settled and self.is_behind

    def draw_stretched(self, surface: Surface) -> None:
        if self._picture is None:
            self._picture = Surface(self._stage.scenery.size, 0, surface)
            self._stage.top.draw(self._picture, 1)
        pygame.transform.smoothscale(self._picture, surface.size, surface)
