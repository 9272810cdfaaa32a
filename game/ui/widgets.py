"""The one set of widgets that every screen is made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from pygame import Rect, Surface

from game.ui import paint
from game.ui.icons import icon
from game.ui.input.intents import Point
from game.ui.theme import (
    CREAM,
    FERN,
    GOLD,
    HAIRLINE,
    INK,
    LICHEN,
    MOSS,
    NIGHT,
    PALE_GOLD,
    PINE,
    SAGE,
    Colour,
    Face,
    Tint,
)

RADIUS = 10


class Item(Protocol):
    def draw(self, surface: Surface) -> None: ...


@dataclass
class Picture:
    image: Surface
    rect: Rect

    def draw(self, surface: Surface) -> None:
        surface.blit(self.image, self.rect)


@dataclass
class Label(Picture):
    words: str
    colour: Colour


@dataclass
class Panel:
    rect: Rect
    radius: float
    fill: Tint
    edge: Tint | None

    def draw(self, surface: Surface) -> None:
        paint.box(surface, self.rect, self.radius, self.fill, self.edge)


@dataclass(eq=False)
class Control:
    """A plain tile that can be pressed. Labels added after it are drawn on it."""

    name: str
    rect: Rect
    unit: float
    action: Callable[[], object]
    primary: bool = False
    enabled: bool = True
    focusable: bool = True
    is_lit: bool = False

    @property
    def ink(self) -> Colour:
        if not self.enabled:
            return LICHEN
        return INK if self.primary else CREAM

    def press(self, _at: Point | None) -> None:
        self.action()

    def draw(self, surface: Surface) -> None:
        fill: Tint = (MOSS, FERN)[self.is_lit]
        if not self.enabled:
            fill = PINE
        elif self.primary:
            fill = (GOLD, PALE_GOLD)[self.is_lit]
        paint.box(surface, self.rect, RADIUS * self.unit, fill, HAIRLINE)

    def draw_focus(self, surface: Surface) -> None:
        ring = self.rect.inflate(7 * self.unit, 7 * self.unit)
        paint.box(surface, ring, (RADIUS + 3) * self.unit, None, CREAM, 2.2 * self.unit)


@dataclass(eq=False)
class Button(Control):
    """An icon, its name, or both. `key` is the key or pad button that does the same."""

    icon: str = ""
    note: str = ""
    key: str = ""
    stacked: bool = False
    icon_only: bool = False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        unit, (x, y) = self.unit, self.rect.center
        glyph = icon(self.icon, round(23 * unit), self.ink) if self.icon else None
        if glyph and self.icon_only:
            paint.put(surface, glyph, (x, y))
        elif glyph and self.stacked:
            paint.put(surface, glyph, (x, y - 8 * unit))
            paint.put(surface, self._name(13, self.rect.width - 6 * unit), (x, y + 14 * unit))
        elif glyph and self.note:
            self._draw_with_note(surface, glyph)
        else:
            indent = 30 * unit if glyph else 0
            name = self._name(18, self.rect.width - indent - 14 * unit)
            left = x - (name.width + indent) / 2
            paint.put(surface, name, (left + indent, y - 0.5 * unit), "midleft")
            if glyph:
                paint.put(surface, glyph, (left, y), "midleft")
        if self.key:
            draw_key(
                surface, self.key, (self.rect.left + 10 * unit, self.rect.top + 4 * unit), unit
            )

    def _name(self, size: float, width: float) -> Surface:
        return paint.fitted(self.name, size * self.unit, width, self.ink, Face.STRONG)

    def _draw_with_note(self, surface: Surface, glyph: Surface) -> None:
        unit, (left, y) = self.unit, self.rect.midleft
        paint.put(surface, glyph, (left + 30 * unit, y))
        width = self.rect.width - 66 * unit
        paint.put(surface, self._name(20, width), (left + 56 * unit, y - 10 * unit), "midleft")
        note = paint.fitted(self.note, 14 * unit, width, INK if self.primary else CREAM, Face.TEXT)
        paint.put(surface, note, (left + 56 * unit, y + 12 * unit), "midleft")


@dataclass(eq=False)
class Option(Control):
    """A setting: a switch if its value is a bool, or else a choice between two arrows."""

    note: str = ""
    value: bool | str = False
    step: Callable[[int], object] = field(kw_only=True)

    def press(self, at: Point | None) -> None:
        back_arrow = self.rect.right - 170 * self.unit, self.rect.right - 100 * self.unit
        if at and back_arrow[0] < at[0] < back_arrow[1]:
            self.step(-1)
        else:
            self.action()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        unit, (left, y), right = self.unit, self.rect.midleft, self.rect.right
        width = self.rect.width - (125 if isinstance(self.value, bool) else 175) * unit
        name = paint.fitted(self.name, 18 * unit, width, CREAM, Face.STRONG)
        note = paint.fitted(self.note, 14 * unit, width, CREAM if self.is_lit else SAGE, Face.TEXT)
        paint.put(surface, name, (left + 16 * unit, y - 10 * unit), "midleft")
        paint.put(surface, note, (left + 16 * unit, y + 11 * unit), "midleft")
        if isinstance(self.value, bool):
            self._draw_switch(surface, self.value)
            return
        value = paint.fitted(self.value, 17 * unit, 84 * unit, PALE_GOLD, Face.STRONG)
        paint.put(surface, value, (right - 84 * unit, y))
        for arrow, inset in (("left", 142), ("right", 26)):
            paint.put(surface, icon(arrow, round(22 * unit), CREAM), (right - inset * unit, y))

    def _draw_switch(self, surface: Surface, on: bool) -> None:
        unit = self.unit
        track = Rect(0, 0, 48 * unit, 26 * unit)
        track.midright = (self.rect.right - round(16 * unit), self.rect.centery)
        paint.box(surface, track, 13 * unit, GOLD if on else NIGHT, None if on else LICHEN)
        knob = paint.disc(round(22 * unit), INK if on else SAGE)
        paint.put(surface, knob, (track.centerx + (11 if on else -11) * unit, track.centery))
        word = paint.text("On" if on else "Off", round(15 * unit), CREAM, Face.STRONG)
        paint.put(surface, word, (track.left - 8 * unit, track.centery), "midright")


def draw_key(surface: Surface, name: str, centre: Point, unit: float) -> None:
    """A key cap."""
    word = paint.text(name, round(11 * unit), INK, Face.STRONG)
    cap = Rect(0, 0, max(word.width + 7 * unit, 15 * unit), 14 * unit)
    cap.center = (round(centre[0]), round(centre[1]))
    paint.box(surface, cap, 4 * unit, SAGE)
    paint.put(surface, word, cap.center)
