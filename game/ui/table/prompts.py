"""What appears at the foot of the table: a dead end's notice, the Finish button, or a tip."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import _, ngettext
from game.play.commands import Finish
from game.ui.scene import Fill, box_of
from game.ui.table.layout import Layout
from game.ui.table.steering.send import Send
from game.ui.theme import GOLD, NIGHT, Face
from game.ui.widgets.page import Action, Page, grid


def _area(page: Page, layout: Layout, width: float, height: float) -> FRect:
    foot = page.area_of(layout.emblem).centerx, page.area_of(layout.footer).top - 10
    return FRect(0, 0, width, height).move_to(midbottom=foot)


class WayOut(NamedTuple):
    """A way out of a dead end."""

    id: str
    label: str
    action: Action


def dead_end(page: Page, layout: Layout, words: str, ways: Sequence[WayOut], close: Action) -> None:
    """It takes the place of the line under the table, so it covers no card."""
    footer, scale = page.area_of(layout.footer), layout.text_scale
    if layout.is_large:
        area = page.area_of(layout.status)
        height = area.height * (0.6 if page.portrait else 0.54)
        row = FRect(area.left + 8, area.bottom - height, area.width - 16, height - 2)
        room = FRect(area.left + 12, area.top, area.width - 24, area.height - height - 2)
    elif page.portrait:
        area = FRect(footer.left, footer.top - 6, footer.width, 64)
        row = FRect(area.left + 8, area.bottom - 39, area.width - 16, 37)
        room = FRect(area.left + 12, area.top, area.width - 24, 22)
    else:
        area = FRect(footer.left, footer.bottom - 40, footer.width, 40)
        width = 124 * len(ways) + 46
        row = FRect(area.right - width - 8, area.top + 2, width, 36)
        room = FRect(area.left + 12, area.top, row.left - area.left - 20, area.height)
    page.layers.append(Fill(box_of(page.rect(area)), NIGHT))
    if page.portrait and not layout.is_large:
        page.label(words, room.midleft, 17, GOLD, Face.STRONG, "midleft", room.width)
    else:
        page.paragraph(words, room, 17 * scale, colour=GOLD, face=Face.STRONG)
    rows = min(len(ways), 1 + (layout.is_large and page.portrait))
    cells = grid((*row.topleft, row.width - 48 * scale, row.height), -(-len(ways) // rows), rows, 8)
    for way, cell in zip(ways, cells, strict=False):
        id, is_first = f"dead-end-{way.id}", way is ways[0]
        page.button(id, way.label, cell, way.action, primary=is_first, scale=scale)
    corner = row.right - 40 * scale, row.top, 40 * scale, row.height
    page.button("close", _("Close"), corner, close, icon="cross", hides_label=True, scale=scale)


def finish(page: Page, layout: Layout, send: Send, key: str, cost: int) -> None:
    """`cost` is how many moves it counts as. Other play may take fewer, so several are named."""
    scale, label, width = layout.text_scale, _("Finish"), 180
    if cost > 1:
        label, width = f"{label}  ·  {ngettext('{n} move', '{n} moves', cost)}", 230
    area, act = _area(page, layout, width * scale, 25 + 25 * scale), partial(send, Finish())
    looks = {"icon": "finish", "key": key, "primary": True, "scale": scale}
    page.button("finish", label, area, act, focusable=False, **looks)


def tip(page: Page, layout: Layout, words: str) -> None:
    # One low line, where the window is wide, covers the fewest cards.
    area = _area(page, layout, *((460, 62) if page.portrait else (620, 32)))
    page.panel(area, NIGHT, edge=GOLD)
    page.paragraph(words, area.inflate(-24, -2), 15, centred=True)


def offer_text(lesson: int) -> str:
    """`lesson` is the number of the one that the offer opens."""
    if lesson > 1:
        return _("Go on with the lessons")
    return _("New to FreeCell? Learn in five minutes")


def offer_of_lessons(page: Page, layout: Layout, words: str, learn: Action, key: str) -> None:
    """Just above the tip."""
    area = _area(page, layout, 420, 36).move(0, -70 if page.portrait else -38)
    page.button("learn", words, area, learn, icon="help", key=key, focusable=False)
