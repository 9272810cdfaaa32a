"""Melts one screen into the next."""

from collections.abc import Callable

from pygame import Surface

SECONDS = 0.16


class Fade:
    """The first frame only builds the new screen and the second only draws it, out of sight.

    That spreads the cost of its fresh text and icons, so that neither frame is late.
    """

    def __init__(self, began: float) -> None:
        self._began = began
        self._frames = 0
        self._shown = 0.0

    def draw(
        self, surface: Surface, spare: Surface, draw: Callable[[Surface], None], now: float
    ) -> bool:
        """Returns whether there is more to do."""
        self._frames += 1
        share = (now - self._began) / SECONDS
        if share >= 1:
            draw(surface)
            return False
        if self._frames > 1:
            draw(spare)
        if self._frames > 2:
            # The window still holds the last frame, so only what is missing is mixed in.
            spare.set_alpha(round(255 * (share - self._shown) / (1 - self._shown)))
            surface.blit(spare)
            self._shown = share
        return True
