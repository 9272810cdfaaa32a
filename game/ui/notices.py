"""Short messages that float over any screen, one after another."""

from pygame import Rect, Surface

from game.ui import paint
from game.ui.table.layout import unit_of
from game.ui.theme import CREAM, INK, Face

SECONDS_A_LETTER = 0.09


class Notices:
    def __init__(self) -> None:
        self.showing = ""
        self._waiting: list[str] = []
        self._ends = 0.0

    @property
    def all(self) -> list[str]:
        """The one that is showing, and those that will follow it."""
        return [self.showing, *self._waiting] if self.showing else list(self._waiting)

    def add(self, words: str) -> None:
        self._waiting.append(words)

    def flash(self, words: str) -> None:
        """Replace whatever is showing."""
        self._waiting.insert(0, words)
        self._ends = 0.0

    def update(self, now: float) -> bool:
        """Returns whether what is showing has changed."""
        if now < self._ends or not (self.showing or self._waiting):
            return False
        self.showing = self._waiting.pop(0) if self._waiting else ""
        self._ends = now + len(self.showing) * SECONDS_A_LETTER
        return True

    def draw(self, surface: Surface) -> None:
        if self.showing:
            unit = unit_of(surface.size)
            wrap = round(surface.width - 80 * unit)
            words = paint.text(self.showing, round(17 * unit), INK, Face.STRONG)
            if words.width > wrap:
                words = paint.text(self.showing, round(17 * unit), INK, Face.STRONG, wrap, True)
            box = Rect(0, 0, words.width + 36 * unit, words.height + 18 * unit)
            box.midbottom = (surface.width // 2, round(surface.height - 136 * unit))
            paint.box(surface, box, 20 * unit, CREAM, INK)
            paint.put(surface, words, box.center)
