"""Places widgets by units on an 800 by 480 page, or 480 by 800, in the middle of the window."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from pygame import FRect, Rect, Surface

from game.ui import paint
from game.ui.icons import icon, medal
from game.ui.input.intents import Point
from game.ui.table.layout import is_portrait, unit_of
from game.ui.theme import CREAM, HAIRLINE, PANEL, Colour, Face, Tint
from game.ui.widgets import Button, Control, Item, Label, Panel, Picture

Box = FRect | tuple[float, float, float, float]
ControlT = TypeVar("ControlT", bound=Control)


def grid(box: Box, columns: int, rows: int, gap: float = 8) -> Iterator[FRect]:
    """Equal parts of a box, in reading order."""
    x, y, width, height = box
    across, down = (width + gap) / columns, (height + gap) / rows
    for row in range(rows):
        for column in range(columns):
            yield FRect(x + column * across, y + row * down, across - gap, down - gap)


class Page:
    def __init__(self, size: tuple[int, int]) -> None:
        self.unit = unit_of(size)
        self.portrait = is_portrait(size)
        self.width, self.height = (480, 800) if self.portrait else (800, 480)
        self.middle = self.width / 2
        self._left = (size[0] - self.width * self.unit) / 2
        self._top = (size[1] - self.height * self.unit) / 2
        self.items: list[Item] = []
        self.controls: list[Control] = []

    def rect(self, box: Box) -> Rect:
        x, y, width, height = (value * self.unit for value in box)
        return Rect(round(self._left + x), round(self._top + y), round(width), round(height))

    def box_of(self, rect: Rect) -> FRect:
        """A rectangle of the window, in units."""
        corner = (rect.x - self._left) / self.unit, (rect.y - self._top) / self.unit
        return FRect(corner, (rect.width / self.unit, rect.height / self.unit))

    def draw(self, surface: Surface) -> None:
        for item in self.items:
            item.draw(surface)

    def panel(
        self, box: Box, fill: Tint = PANEL, radius: float = 14, edge: Tint | None = HAIRLINE
    ) -> None:
        self.items.append(Panel(self.rect(box), radius * self.unit, fill, edge))

    def picture(self, image: Surface, at: Point, anchor: str = "center") -> None:
        self.items.append(Picture(image, self._anchored(image, at, anchor)))

    def icon(self, name: str, at: Point, side: float, colour: Colour = CREAM) -> None:
        self.picture(icon(name, round(side * self.unit), colour), at)

    def medal(self, name: str, at: Point, side: float, earned: bool) -> None:
        self.picture(medal(name, round(side * self.unit), earned), at)

    def label(
        self,
        words: str,
        at: Point,
        size: float = 16,
        colour: Colour = CREAM,
        face: Face = Face.TEXT,
        anchor: str = "center",
        width: float = 760,
    ) -> None:
        """One line, in smaller type if it would pass `width`."""
        image = paint.fitted(words, size * self.unit, width * self.unit, colour, face)
        self.items.append(Label(image, self._anchored(image, at, anchor), words, colour))

    def paragraph(
        self, words: str, at: Point, width: float, size: float = 17, anchor: str = "topleft"
    ) -> None:
        pixels, wrap = round(size * self.unit), round(width * self.unit)
        image = paint.text(words, pixels, wrap=wrap, centred=anchor != "topleft")
        self.items.append(Label(image, self._anchored(image, at, anchor), words, CREAM))

    def control(
        self,
        kind: type[ControlT],
        name: str,
        box: Box,
        action: Callable[[], object],
        **details: Any,
    ) -> ControlT:
        control = kind(name, self.rect(box), self.unit, action, **details)
        self.items.append(control)
        self.controls.append(control)
        return control

    def button(self, name: str, box: Box, action: Callable[[], object], **details: Any) -> Button:
        return self.control(Button, name, box, action, **details)

    def _anchored(self, image: Surface, at: Point, anchor: str) -> Rect:
        return image.get_rect(**{anchor: self.rect((*at, 0, 0)).topleft})
