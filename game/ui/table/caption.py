"""A title and a few sentences under the table, where the coach has more than a line to say."""

from typing import NamedTuple

from pygame import Rect

from game.ui.pictures import text
from game.ui.scene import Fill, Item, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CREAM, NIGHT, Colour, Face

# What a screen with a caption adds to the footer, in units.
CAPTION_FOOTER = 44.0


class Caption(NamedTuple):
    title: str
    words: str
    colour: Colour = CREAM


def caption_items(layout: Layout, caption: Caption, share: float = 1) -> list[Item]:
    """In landscape it takes a share of the footer's width."""
    footer, unit = layout.footer, layout.unit
    width = footer.width * (1 if layout.portrait else share) - 24 * unit
    size = 16 if share == 1 else 15
    room = Rect(12 * unit, footer.top + 27 * unit, width, (60 if layout.portrait else 45) * unit)
    title = text.fitted(caption.title, (size + 1) * unit, width, caption.colour, Face.STRONG)
    items: list[Item] = [
        Fill(box_of(footer), NIGHT),
        put(title, (room.left, room.top - 12 * unit), "midleft"),
    ]
    if caption.words:
        words = text.paragraph(caption.words, round(size * unit), room.size)
        items.append(put(words, room.topleft, "topleft"))
    return items
