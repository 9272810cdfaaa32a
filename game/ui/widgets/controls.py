"""Controls, and how they look."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.ui.pictures import shapes, text
from game.ui.pictures.icons import icon
from game.ui.scene import Box, Item, Point, put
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
    WHITE,
    Colour,
    Face,
)
from game.ui.widgets import large

RADIUS = 10


class Control(NamedTuple):
    """Something to press. It is known by its id; its label is only text.

    `key` is the key or pad button that does the same. `value` makes it a setting: a switch if
    `is_on` is given too, and else a choice between two arrows. `spoken` is what speech says in
    place of the label, where a picture tells the eye more than the label does. `scale` is
    the size of its text, against the usual. Gold is for the `primary` one, the screen's main
    action, and cream for one of several that `is_chosen`.
    """

    id: str
    label: str
    box: Box
    unit: float
    primary: bool = False
    enabled: bool = True
    focusable: bool = True
    icon: str = ""
    note: str = ""
    key: str = ""
    stacked: bool = False
    hides_label: bool = False
    value: str = ""
    is_on: bool | None = None
    spoken: str = ""
    scale: float = 1
    is_chosen: bool = False

    @property
    def rect(self) -> Rect:
        return Rect(self.box)

    @property
    def ink(self) -> Colour:
        if not self.enabled:
            return LICHEN
        return INK if self.primary or self.is_chosen else CREAM

    @property
    def words(self) -> large.ControlText:
        """With large text there is no room for pictures to stand in for words, but icons can."""
        label = "" if self.hides_label and self.icon else self.label
        return large.ControlText(
            label, self.note, self.icon, bool(self.value), self.unit * self.scale
        )

    def is_back_arrow(self, at: Point) -> bool:
        return bool(self.value) and 100 < (self.rect.right - at[0]) / self.unit / self.scale < 170


@lru_cache(maxsize=256)
def control_items(control: Control, is_lit: bool) -> tuple[Item, ...]:
    fill = (GOLD, PALE_GOLD)[is_lit] if control.primary else (MOSS, FERN)[is_lit]
    fill = (CREAM, WHITE)[is_lit] if control.is_chosen else fill
    rect, unit = control.rect, control.unit
    tile = shapes.panel(rect, RADIUS * unit, fill if control.enabled else PINE, HAIRLINE)
    if control.stacked:
        face = _tool(control)
    elif control.scale > 1:
        face = large.large_items(control.words, rect, control.ink)
        face += _value(control, large.value_row(control.words, rect)) if control.value else []
    else:
        face = _setting(control, is_lit) if control.value else _button(control)
    zoom = unit * (1 + control.scale) / 2
    cap = key_cap(control.key, (rect.left + 10 * zoom, rect.top + 4 * zoom), zoom, 30)
    return tile, *face, *cap


def focus_ring(control: Control) -> Item:
    unit = control.unit
    ring = control.rect.inflate(7 * unit, 7 * unit)
    return shapes.panel(ring, (RADIUS + 3) * unit, None, CREAM, 2.2 * unit)


def key_cap(name: str, centre: Point, unit: float, room: float = 40) -> list[Item]:
    if not name:
        return []
    if text.SYMBOL.fullmatch(name):
        return [put(text.line(name, round(16 * unit)), centre)]
    word = text.fitted(name, 11 * unit, room * unit, INK, Face.STRONG)
    cap = Rect(0, 0, max(word.size[0] + 7 * unit, 15 * unit), 15 * unit)
    cap.center = round(centre[0]), round(centre[1])
    return [shapes.panel(cap, 4 * unit, SAGE), put(word, cap.center)]


def _tool(tool: Control) -> list[Item]:
    """An icon over a label, which takes two lines if one would be too small."""
    (x, y), unit, scale = tool.rect.center, tool.unit, tool.scale
    glyph, room = icon(tool.icon, round(23 * unit), tool.ink), tool.rect.width - 6 * unit
    label = text.fitted(tool.label, 13 * unit * scale, room, tool.ink, Face.STRONG)
    if scale > 1 and tool.rect.height < (38 + 11 * scale) * unit:
        # Large text on a small screen: whoever chose it wants the words more than the icon.
        return [put(label, (x, y + 4 * unit * bool(tool.key)))]
    if " " in tool.label and label.type_size < 11 * unit:
        rows = (
            text.fitted(words, 11 * unit, room, tool.ink, Face.STRONG)
            for words in tool.label.split(" ", 1)
        )
        words_at = (put(row, (x, y + (5 + 14 * n) * unit)) for n, row in enumerate(rows))
        return [put(glyph, (x, y - 14 * unit)), *words_at]
    return [put(glyph, (x, y - (2 + 6 * scale) * unit)), put(label, (x, y + 14 * unit))]


def _button(button: Control) -> list[Item]:
    rect, unit, ink = button.rect, button.unit, button.ink
    x, y = rect.center
    glyph = icon(button.icon, round(23 * unit), ink) if button.icon else None

    def label(size: float, width: float) -> text.Text:
        return text.fitted(button.label, size * unit, rect.width - width * unit, ink, Face.STRONG)

    if button.hides_label:
        return [put(glyph, (x, y))] if glyph else []
    if glyph and button.note:
        note = text.fitted(button.note, 14 * unit, rect.width - 66 * unit, ink, Face.TEXT)
        return [
            put(glyph, (rect.left + 30 * unit, y)),
            put(label(20, 66), (rect.left + 56 * unit, y - 10 * unit), "midleft"),
            put(note, (rect.left + 56 * unit, y + 12 * unit), "midleft"),
        ]
    indent = 30 if glyph else 0
    words = label(18, indent + 14)
    left = x - (words.size[0] + indent * unit) / 2
    items: list[Item] = [put(words, (left + indent * unit, y - 0.5 * unit), "midleft")]
    return [*items, put(glyph, (left, y), "midleft")] if glyph else items


def _setting(setting: Control, is_lit: bool) -> list[Item]:
    rect, unit = setting.rect, setting.unit
    left, y = rect.left + 16 * unit, rect.centery
    width = rect.width - (125 if setting.is_on is not None and setting.enabled else 175) * unit
    label = text.fitted(setting.label, 18 * unit, width, CREAM, Face.STRONG)
    note = text.fitted(setting.note, 14 * unit, width, CREAM if is_lit else SAGE, Face.TEXT)
    return [
        put(label, (left, y - 10 * unit), "midleft"),
        put(note, (left, y + 11 * unit), "midleft"),
        *_value(setting, y),
    ]


def _value(setting: Control, y: int) -> list[Item]:
    unit, right = setting.unit * setting.scale, setting.rect.right
    if setting.is_on is not None and setting.enabled:
        return _switch(setting, setting.is_on, y)
    value = text.fitted(setting.value, 17 * unit, 84 * unit, CREAM, Face.STRONG)
    arrows = (
        put(icon(arrow, round(22 * unit), CREAM), (right - inset * unit, y))
        for arrow, inset in (("left", 142), ("right", 26))
    )
    return [put(value, (right - 84 * unit, y)), *(arrows if setting.enabled else ())]


def _switch(setting: Control, on: bool, y: int) -> list[Item]:
    unit = setting.unit * setting.scale
    track = Rect(0, 0, 48 * unit, 26 * unit)
    track.midright = setting.rect.right - round(16 * unit), y
    knob = shapes.disc(round(22 * unit), INK if on else SAGE)
    word = text.fitted(setting.value, 15 * unit, 34 * unit, CREAM, Face.STRONG)
    return [
        shapes.panel(track, 13 * unit, CREAM if on else NIGHT, None if on else LICHEN),
        put(knob, (track.centerx + (11 if on else -11) * unit, track.centery)),
        put(word, (track.left - 8 * unit, track.centery), "midright"),
    ]
