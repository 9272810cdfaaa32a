"""What stands between the cells and the foundations: the light, a sign of help, or a leaf."""

from game.language import pgettext
from game.solver import Verdict
from game.ui.pictures import text
from game.ui.pictures.icons import badge, icon
from game.ui.scene import Item, put
from game.ui.table.layout import Layout
from game.ui.theme import CORAL, CREAM, GOLD, MINT, SAGE, Face


def leaf(layout: Layout) -> list[Item]:
    side = round(min(*layout.emblem.size, layout.card[0]) * 0.62)
    return [put(icon("leaf", side, CREAM), layout.emblem.center, opacity=40)]


def assisted(layout: Layout) -> list[Item]:
    side = round(min(min(layout.emblem.size) * 0.9, layout.card[0] * 0.5))
    return [put(icon("hint", side, SAGE), layout.emblem.center)]


def light(layout: Layout, verdict: Verdict | None) -> list[Item]:
    shape, colour, words = {
        Verdict.WON: ("tick", MINT, pgettext("light", "Winnable")),
        Verdict.LOST: ("cross", CORAL, pgettext("light", "Lost")),
        Verdict.UNKNOWN: ("query", GOLD, pgettext("light", "Not sure")),
        None: ("dots", SAGE, pgettext("light", "Thinking")),
    }[verdict]
    room, scale, size = layout.emblem, layout.text_scale, 12 * layout.unit
    (x, y), side = room.center, round(min(min(room.size) * 0.9, layout.card[0] * 0.44 * scale**0.5))
    if room.width > 3 * room.height:
        size = min(size * scale, room.height * 0.76)
        caption = text.fitted(words, size, room.width - side * 1.2, CREAM, Face.STRONG)
        left = x - (side * 1.2 + caption.size[0]) / 2
        sign = badge(shape, (left + side / 2, y), side, colour)
        return [*sign, put(caption, (left + side * 1.2, y), "midleft")]
    caption = text.fitted(words, size * scale, room.width * 0.94, CREAM, Face.STRONG)
    # Large text is for those who cannot read small type, so the sign then stands alone.
    if room.width <= 44 * layout.unit or (layout.is_large and caption.type_size < size):
        return badge(shape, (x, y), side, colour)
    # Large text keeps to the top, clear of the keys of the columns below.
    top = room.top if layout.is_large else y - (side * 1.05 + caption.size[1]) / 2
    sign = badge(shape, (x, top + side / 2), side, colour)
    return [*sign, put(caption, (x, top + side * 1.05 + caption.size[1] / 2))]
