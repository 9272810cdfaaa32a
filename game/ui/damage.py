"""Confines a frame to the part of the window in which something stirs."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface


class Damage:
    """A screen draws everything as usual, and a clip makes all but that part cost nothing."""

    def __init__(self) -> None:
        self._may_confine = False
        self._moving: Sequence[Rect] = ()
        self._fixed: object = None

    def patch(self, surface: Surface, draw: Callable[[Surface], None]) -> None:
        """Draw on a surface that holds the last frame, when only motion has happened since."""
        self._may_confine = True
        try:
            draw(surface)
        finally:
            self._may_confine = False
            surface.set_clip(None)

    def report(self, surface: Surface, moving: Sequence[Rect], fixed: object) -> None:
        """Say what a frame holds before drawing it. A change in `fixed` redraws all."""
        if self._may_confine and fixed == self._fixed:
            first, *others = [*moving, *self._moving] or [Rect()]
            surface.set_clip(first.unionall(others))
        self._moving, self._fixed = moving, fixed
