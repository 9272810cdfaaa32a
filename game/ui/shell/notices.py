"""Short messages that float over any screen, one after another."""

import sys
from contextlib import suppress

from pygame import Rect

from game.text.terminal import printable
from game.ui.pictures import shapes, text
from game.ui.scene import Item, put
from game.ui.table.layout import Layout
from game.ui.theme import CREAM, INK, Face

SECONDS_A_LETTER = 0.09


class Notices:
    def __init__(self) -> None:
        self.showing = ""
        # How many have been shown, by which speech tells two alike from one.
        self.count = 0
        self._waiting: list[str] = []
        self._ends = 0.0

    @property
    def all(self) -> list[str]:
        """The one that is showing, and those that will follow it."""
        return [self.showing, *self._waiting] if self.showing else list(self._waiting)

    def report(self, trouble: str, *, at_once: bool = False) -> None:
        """It goes to standard error too."""
        with suppress(OSError):  # That may be on the disk that is full.
            print(printable(trouble), file=sys.stderr)
        (self.flash if at_once else self._waiting.append)(trouble)

    def flash(self, words: str) -> None:
        """Replace whatever is showing."""
        self._waiting.insert(0, words)
        self._ends = 0.0

    def update(self, now: float) -> None:
        if now >= self._ends:
            self.showing = self._waiting.pop(0) if self._waiting else ""
            self.count += bool(self.showing)
            self._ends = now + len(self.showing) * SECONDS_A_LETTER

    def items(self, layout: Layout) -> list[Item]:
        if not self.showing:
            return []
        size, unit, scale = layout.size, layout.unit, layout.text_scale
        room = round(size[0] - 80 * unit), round(160 * unit * scale)
        type_size = round(17 * unit * scale)
        words = text.line(self.showing, type_size, INK, Face.STRONG)
        if words.size[0] > room[0]:
            words = text.paragraph(self.showing, type_size, room, INK, Face.STRONG, True)
        rect = Rect((0, 0), words.size).inflate(36 * unit, 18 * unit)
        rect.midbottom = (
            size[0] // 2,
            round(min(size[1] - 136 * unit, layout.footer.top - 8 * unit)),
        )
        return [shapes.panel(rect, 20 * unit, CREAM, INK), put(words, rect.center)]
