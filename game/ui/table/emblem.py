"""What stands between the cells and the foundations: the light, a sign of help, or a leaf."""

from game.language import pgettext
from game.solver import Verdict
from game.ui.pictures import text
from game.ui.pictures.icons import badge, icon
from game.ui.scene import Item, put
from game.ui.table.layout import Layout
from game.ui.theme import CORAL, CREAM, GOLD, MINT, SAGE, Face


def leaf(layout: Layout) -> list[Item]:
    side = round(min(layout.emblem.width, layout.card[0]) * 0.62)
    return [put(icon("leaf", side, CREAM), layout.emblem.center, opacity=40)]


def assisted(layout: Layout) -> list[Item]:
    side = round(min(layout.emblem.width * 0.9, layout.card[0] * 0.5))
    return [put(icon("hint", side, SAGE), layout.emblem.center)]


def light(layout: Layout, verdict: Verdict | None) -> list[Item]:
    shape, colour, words = {
        Verdict.WON: ("tick", MINT, pgettext("light", "Winnable")),
        Verdict.LOST: ("cross", CORAL, pgettext("light", "Lost")),
        Verdict.UNKNOWN: ("query", GOLD, pgettext("light", "Not sure")),
        None: ("dots", SAGE, pgettext("light", "Thinking")),
    }[verdict]
    (x, y), room = layout.emblem.center, layout.emblem.width
    side = round(min(room * 0.9, layout.card[0] * 0.44))
    items = badge(shape, (x, y), side, colour)
    caption = text.fitted(
        words, 12 * layout.unit * layout.text_scale, room * 0.94, CREAM, Face.STRONG
    )
    # Large text is for those who cannot read small type, so the sign then stands alone.
    is_too_small = layout.text_scale > 1 and caption.type_size < 12 * layout.unit
    if room > 44 * layout.unit and not is_too_small:
        items.append(put(caption, (x, y + side * 0.55 + caption.size[1] / 2)))
    return items
