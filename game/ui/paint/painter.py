"""What the two painters share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import SRCALPHA, Surface

from game.ui.scene import Box, Picture, Scene, Size


class Painter(ABC):
    """It remembers the scene that is showing, so nobody has to ask for a redraw."""

    has_vsync = False

    def __init__(self) -> None:
        self.showing: Scene | None = None
        self._prerendered: Sequence[Picture] = ()
        self._unprepared: list[Picture] = []

    @property
    @abstractmethod
    def size(self) -> Size:
        """The window's, in pixels."""

    @abstractmethod
    def show(self, scene: Scene) -> bool:
        """Returns whether the window had to change."""

    @abstractmethod
    def screenshot(self) -> Surface: ...

    @property
    def is_finished(self) -> bool:
        """Whether showing the same scene again would change nothing."""
        return True

    def forget_window(self) -> None:
        """The system has lost what the window showed."""
        self.showing = None

    def keep(self, prerendered: Sequence[Picture]) -> None:
        """Name the pictures that are too dear to render twice, the most urgent first."""
        if prerendered is not self._prerendered:
            self._prerendered, self._unprepared = prerendered, list(reversed(prerendered))
            self._restock(prerendered)

    def prepare_next(self) -> None:
        """Render one of the prerendered pictures before it is needed."""
        if self._unprepared:
            self._prepare(self._unprepared.pop())

    @abstractmethod
    def _restock(self, prerendered: Sequence[Picture]) -> None: ...

    @abstractmethod
    def _prepare(self, picture: Picture) -> None: ...


def pixels_of(picture: Picture) -> Surface:
    """In the byte order that SDL blends fastest."""
    rendered = picture.render()
    pixels = Surface(picture.size, rendered.get_flags() & SRCALPHA, 32)
    pixels.blit(rendered)
    return pixels


def frame_parts(source: Box, box: Box) -> list[tuple[Box, Box]]:
    """The corners, edges and middle of some pixels, each with the part of a box that it fills."""
    columns, rows = _thirds(*source[::2], *box[::2]), _thirds(*source[1::2], *box[1::2])
    return [
        ((x, y, width, height), (to_x, to_y, to_width, to_height))
        for x, width, to_x, to_width in columns
        for y, height, to_y, to_height in rows
    ]


def _thirds(start: int, whole: int, to: int, length: int) -> list[tuple[int, int, int, int]]:
    first, last = whole // 2, whole - whole // 2 - 1
    parts = (
        (start, first, to, first),
        (start + first, 1, to + first, length - first - last),
        (start + first + 1, last, to + length - last, last),
    )
    return [part for part in parts if part[1] > 0 and part[3] > 0]
