"""A title and a few sentences under the table, where the coach has more than a line to say."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.pictures import text
from game.ui.scene import Box, Fill, Item, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CREAM, NIGHT, SAGE, Colour, Face

# What a screen with a caption adds to the footer, in units.
CAPTION_FOOTER = 44.0
# A title takes a second row rather than shrink below this share of the words' size.
_SECOND_ROW = 0.9


class Caption(NamedTuple):
    title: str
    words: str
    colour: Colour = CREAM


def caption_items(layout: Layout, caption: Caption, part: FRect | None = None) -> list[Item]:
    """`part` is what the review's graph leaves free."""
    area = FRect(part or layout.status).inflate(-24 * layout.unit, -4 * layout.unit)
    area.top += layout.unit
    size = round((15 if part else 16) * layout.unit * layout.text_scale)
    return [Fill(box_of(layout.footer), NIGHT), *_set_in_type(caption, box_of(Rect(area)), size)]


@lru_cache(maxsize=2)
def _set_in_type(caption: Caption, box: Box, size: int) -> list[Item]:
    """The title and the words shrink together, until both fit."""
    left, top, width, height = box
    style = width, caption.colour, Face.STRONG
    titles: tuple[text.Text, ...] = (text.fitted(caption.title, size * 1.07, *style),)
    if titles[0].type_size < size * _SECOND_ROW:
        titles = text.wrapped(caption.title, size, *style)
    rows = *titles, *text.wrapped(caption.words, size, width, CREAM, Face.TEXT)
    if sum(row.size[1] for row in rows) > height and size > text.SMALLEST_TYPE:
        return _set_in_type(caption, box, size - max(size // 24, 1))
    items: list[Item] = []
    for title in titles:
        items.append(put(title, (left, top), "topleft"))
        top, height = top + title.size[1], height - title.size[1]
    if caption.words:
        words = text.paragraph(caption.words, size, (width, height))
        items.append(put(words, (left, top), "topleft"))
    return items


@lru_cache(maxsize=1)
def sentence_items(layout: Layout, caption: Caption) -> list[Item]:
    """A title that is the one thing to read: large and centred, with its words small below."""
    unit, scale = layout.unit, layout.text_scale
    area = layout.status.inflate(-24 * unit, -(6 + 10 * layout.portrait) * unit)
    rows = 1 + layout.portrait
    small = text.in_rows(caption.words, 14 * unit * scale, area.width, rows, SAGE, Face.TEXT)
    items: list[Item] = [Fill(box_of(layout.footer), NIGHT)]
    for row in reversed(small):
        area.height -= row.size[1]
        items.append(put(row, (area.centerx, area.bottom + row.size[1] / 2)))
    large = text.paragraph(
        caption.title, round(20 * unit * scale), area.size, caption.colour, Face.STRONG, True
    )
    return [*items, put(large, area.center)]
