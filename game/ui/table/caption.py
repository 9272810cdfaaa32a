"""A title and a few sentences under the table, where the coach has more than a line to say."""

from typing import NamedTuple

from pygame import FRect

from game.ui.pictures import text
from game.ui.scene import Fill, Item, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CREAM, NIGHT, Colour, Face

# What a screen with a caption adds to the footer, in units.
CAPTION_FOOTER = 44.0
# A large title takes a second row rather than shrink below this share of its size.
_SECOND_ROW = 0.7


class Caption(NamedTuple):
    title: str
    words: str
    colour: Colour = CREAM


def caption_items(layout: Layout, caption: Caption, part: FRect | None = None) -> list[Item]:
    """`part` is what the review's graph leaves free."""
    area = FRect(part or layout.status).inflate(-24 * layout.unit, -4 * layout.unit)
    size = (15 if part else 16) * layout.unit * layout.text_scale
    style = caption.colour, Face.STRONG
    titles: tuple[text.Text, ...] = (text.fitted(caption.title, size * 1.07, area.width, *style),)
    if layout.is_large and titles[0].type_size < size * _SECOND_ROW:
        titles = text.in_rows(caption.title, size * _SECOND_ROW, area.width, 2, *style)
    items: list[Item] = [Fill(box_of(layout.footer), NIGHT)]
    top = area.top + 2 * layout.unit
    for title in titles:
        items.append(put(title, (area.left, top), "topleft"))
        top += title.size[1]
    if caption.words:
        room = int(area.width), int(area.bottom - top)
        words = text.paragraph(caption.words, round(size), room)
        items.append(put(words, (area.left, top), "topleft"))
    return items
