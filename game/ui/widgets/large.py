"""How a control looks with large text: its words wrap, and it is as tall as they need."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.ui.pictures import text
from game.ui.pictures.icons import icon
from game.ui.pictures.text import Text
from game.ui.scene import Item, put
from game.ui.theme import Colour, Face

# In units at the usual text size. A setting keeps the right of its row for its value.
PADDING, ICON, VALUE = 7.0, 28.0, 160.0
LABEL_SIZE, NOTE_SIZE, LEAST_HEIGHT = 18, 14, 30
_NARROWEST_BESIDE_VALUE = 190


class ControlText(NamedTuple):
    """What a control says. `zoom` is pixels to a unit."""

    label: str
    note: str
    icon: str
    has_value: bool
    zoom: float


def natural_width(words: ControlText) -> float:
    """In pixels, with the note on two lines. A label has one, unless it is a phrase alone."""
    label, note, glyph, has_value, zoom = words
    share = 0.7 if label.count(" ") > 1 and not (note or has_value) else 1
    widest = max(
        text.line(label, round(LABEL_SIZE * zoom), face=Face.STRONG).size[0] * share,
        text.line(note, round(NOTE_SIZE * zoom)).size[0] * 0.7,
    )
    return widest + (2 * PADDING + ICON * bool(glyph) + 2 * VALUE * has_value) * zoom + 2


def height_for(words: ControlText, width: int) -> int:
    lines = sum(line.size[1] for line in _lines(words, width, (0, 0, 0)))
    below = LEAST_HEIGHT * _is_value_below(words, width)
    return round(max(lines + (PADDING + below) * words.zoom, LEAST_HEIGHT * words.zoom))


def value_row(words: ControlText, rect: Rect) -> int:
    """How far down a setting's value goes."""
    is_below = _is_value_below(words, rect.width)
    return round(rect.bottom - (LEAST_HEIGHT + 2) / 2 * words.zoom) if is_below else rect.centery


def large_items(words: ControlText, rect: Rect, ink: Colour) -> list[Item]:
    """A label alone is centred. With a note or a value it starts at the left."""
    zoom, lines = words.zoom, _lines(words, rect.width, ink)
    if sum(line.size[1] for line in lines) > rect.height and zoom > 1:
        # The table's own buttons cannot grow to suit their words.
        return large_items(words._replace(zoom=zoom * 0.93), rect, ink)
    middle = rect.centery - LEAST_HEIGHT / 2 * zoom * _is_value_below(words, rect.width)
    indent, left = ICON * zoom * bool(words.icon), rect.left + PADDING * zoom
    if not (words.note or words.has_value):
        width = indent + max(line.size[0] for line in lines) if lines else 22 * zoom
        left = rect.centerx - width / 2
    items: list[Item] = []
    if words.icon:
        items.append(put(icon(words.icon, round(22 * zoom), ink), (left, middle), "midleft"))
    top = middle - sum(line.size[1] for line in lines) / 2
    for line in lines:
        items.append(put(line, (left + indent, top), "topleft"))
        top += line.size[1]
    return items


def _is_value_below(words: ControlText, width: int) -> bool:
    return words.has_value and width < (VALUE + _NARROWEST_BESIDE_VALUE) * words.zoom


@lru_cache(maxsize=256)
def _lines(words: ControlText, width: int, ink: Colour) -> tuple[Text, ...]:
    beside = VALUE * (words.has_value and not _is_value_below(words, width))
    room = width - (2 * PADDING + ICON * bool(words.icon) + beside) * words.zoom
    label = text.wrapped(words.label, LABEL_SIZE * words.zoom, room, ink, Face.STRONG)
    return label + text.wrapped(words.note, NOTE_SIZE * words.zoom, room, ink, Face.TEXT)
