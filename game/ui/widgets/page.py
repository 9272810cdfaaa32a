"""Places things by units on an 800 by 480 page, or 480 by 800, in the middle of the window.

On a square the units are taller than they are wide, so that the page fills it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.language import _
from game.ui.pictures import shapes, text
from game.ui.pictures.icons import icon, medal
from game.ui.scene import Box, Item, Picture, Point, Size, box_of, put, turned
from game.ui.sizes import button_unit_of, is_portrait, is_square, unit_of
from game.ui.theme import CREAM, HAIRLINE, PANEL, Colour, Face, Tint
from game.ui.widgets.controls import Control, control_items
from game.ui.widgets.focus import focusable

Bounds = FRect | tuple[float, float, float, float]
Action = Callable[[], object]


class Role(Enum):
    PLAIN = auto()
    TITLE = auto()
    PROMPTS = auto()


class Words(NamedTuple):
    words: str
    size: float = 17
    colour: Colour = CREAM
    face: Face = Face.TEXT
    is_centred: bool = True
    role: Role = Role.PLAIN


class Illustration(NamedTuple):
    """A picture that large text keeps."""

    box: Box
    items: tuple[Item, ...]


class Tab(NamedTuple):
    id: str
    action: Action
    is_chosen: bool


Part = Words | Illustration | Control


def grid(area: Bounds, columns: int, rows: int, gap: float = 8) -> Iterator[FRect]:
    """Equal parts of an area, in reading order."""
    x, y, width, height = area
    across, down = (width + gap) / columns, (height + gap) / rows
    for row in range(rows):
        for column in range(columns):
            yield FRect(x + column * across, y + row * down, across - gap, down - gap)


class Page:
    def __init__(self, size: Size, is_lit: Callable[[Control], bool]) -> None:
        self.unit, self._button_unit = unit_of(size), button_unit_of(size)
        self._down = size[1] / 480 if is_square(size) else self.unit
        self.portrait = is_portrait(size)
        self.width, self.height = (480, 800) if self.portrait else (800, 480)
        self.middle = self.width / 2
        self._left = (size[0] - self.width * self.unit) / 2
        self._top = (size[1] - self.height * self._down) / 2
        self._is_lit = is_lit
        # From back to front. A page that is built only to be pressed never draws its controls.
        self.layers: list[Item | Control] = []
        self.controls: list[Control] = []
        # What it holds, in reading order, for large text and for speech.
        self.parts: list[Part] = []
        # By a control's id: what pressing it does, and for a setting what stepping back does.
        self.actions: dict[str, Action] = {}
        self.back_actions: dict[str, Action] = {}
        self.tabs: list[Tab] = []

    def take_full_height(self) -> None:
        """For a list, before anything is placed."""
        self.height += int(2 * self._top / self.unit)
        self._top = 0

    @property
    def items(self) -> list[Item]:
        return self._items_from(0)

    def _items_from(self, first: int) -> list[Item]:
        items: list[Item] = []
        for it in self.layers[first:]:
            items += control_items(it, self._is_lit(it)) if isinstance(it, Control) else (it,)
        return items

    @property
    def words(self) -> list[str]:
        """What there is to read outside the controls."""
        words = (part for part in self.parts if isinstance(part, Words))
        return [part.words for part in words if part.role is not Role.PROMPTS]

    @property
    def reading_order(self) -> list[Control]:
        """The controls that the focus can reach, on all sheets."""
        return focusable([part for part in self.parts if isinstance(part, Control)])

    @contextmanager
    def read_as(self, *words: Words | str) -> Iterator[None]:
        """For labels that make sense only where they stand, as in a table: these replace them."""
        first = len(self.parts)
        yield
        kept = [part for part in self.parts[first:] if not isinstance(part, Words)]
        self.parts[first:] = [Words(it) if isinstance(it, str) else it for it in words if it] + kept

    @contextmanager
    def illustration(self, area: Bounds) -> Iterator[None]:
        first = len(self.layers)
        yield
        self.parts.append(Illustration(box_of(self.rect(area)), tuple(self._items_from(first))))

    def point(self, at: Point) -> Point:
        return self._left + at[0] * self.unit, self._top + at[1] * self._down

    def rect(self, area: Bounds) -> Rect:
        x, y = self.point((area[0], area[1]))
        return Rect(round(x), round(y), round(area[2] * self.unit), round(area[3] * self._down))

    def area_of(self, rect: Rect) -> FRect:
        """A rectangle of the window, in units."""
        corner = (rect.x - self._left) / self.unit, (rect.y - self._top) / self._down
        return FRect(corner, (rect.width / self.unit, rect.height / self._down))

    def panel(
        self, area: Bounds, fill: Tint = PANEL, radius: float = 14, edge: Tint | None = HAIRLINE
    ) -> None:
        self.layers.append(shapes.panel(self.rect(area), radius * self.unit, fill, edge))

    def picture(self, picture: Picture, at: Point, angle: float = 0, scale: float = 1) -> None:
        self.layers.append(turned(picture, self.point(at), angle, scale))

    def icon(self, name: str, at: Point, side: float, colour: Colour = CREAM) -> None:
        self.layers.append(put(icon(name, round(side * self.unit), colour), self.point(at)))

    def medal(self, name: str, at: Point, side: float, earned: bool) -> None:
        self.layers.append(put(medal(name, round(side * self.unit), earned), self.point(at)))

    def label(
        self,
        words: str,
        at: Point,
        size: float = 16,
        colour: Colour = CREAM,
        face: Face = Face.TEXT,
        anchor: str = "center",
        width: float | None = None,
        role: Role = Role.PLAIN,
    ) -> None:
        """One line, in smaller type if it would pass `width`."""
        if words:
            self.parts.append(Words(words, size, colour, face, anchor == "center", role))
            room = (width or self.width - 40) * self.unit
            line = text.fitted(words, size * self.unit, room, colour, face)
            self.layers.append(put(line, self.point(at), anchor))

    def paragraph(
        self,
        words: str,
        area: FRect,
        size: float = 17,
        *,
        centred: bool = False,
        colour: Colour = CREAM,
        face: Face = Face.TEXT,
    ) -> None:
        """In smaller type if it would not fit the area."""
        self.parts.append(Words(words, size, colour, face, centred))
        lines = text.paragraph(
            words, round(size * self.unit), self.rect(area).size, colour, face, centred
        )
        at, anchor = (area.center, "center") if centred else (area.topleft, "topleft")
        self.layers.append(put(lines, self.point(at), anchor))

    def button(self, id: str, label: str, area: Bounds, action: Action, **details: Any) -> Control:
        box = box_of(self.rect(area))
        return self.add(Control(id, label, box, self._button_unit, **details), action)

    def add(self, control: Control, action: Action) -> Control:
        self.layers.append(control)
        self.controls.append(control)
        self.parts.append(control)
        self.actions[control.id] = action
        return control

    def option(self, id: str, label: str, area: Bounds, action: Action, is_chosen: bool) -> None:
        """One of several."""
        spoken = _("{label}, selected", label=label) if is_chosen else ""
        self.button(id, label, area, action, is_chosen=is_chosen, spoken=spoken)

    def tab(self, id: str, label: str, area: Bounds, action: Action, is_chosen: bool) -> None:
        """An option that only shows something, so the shoulder buttons may page through them."""
        self.option(id, label, area, action, is_chosen)
        self.tabs.append(Tab(id, action, is_chosen))

    def setting(
        self, id: str, label: str, area: Bounds, step: Callable[[int], object], **details: Any
    ) -> None:
        self.button(id, label, area, lambda: step(1), **details)
        self.back_actions[id] = lambda: step(-1)
