"""What appears at the foot of the table: a dead end's notice, the Finish button, or a lesson."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.play.commands import Finish
from game.ui.scene import Fill, box_of
from game.ui.table.layout import Layout
from game.ui.table.send import Send
from game.ui.theme import GOLD, INK, NIGHT, Face
from game.ui.widgets.page import Action, Page, grid


def _area(page: Page, layout: Layout, width: float, height: float) -> FRect:
    foot = page.area_of(layout.emblem).centerx, page.area_of(layout.footer).top - 10
    return FRect(0, 0, width, height).move_to(midbottom=foot)


class Way(NamedTuple):
    """A way out of a dead end."""

    id: str
    label: str
    action: Action


def dead_end(page: Page, layout: Layout, words: str, ways: Sequence[Way], close: Action) -> None:
    """It takes the place of the line under the table, so it covers no card."""
    footer = page.area_of(layout.footer)
    if page.portrait:
        area = FRect(footer.left, footer.top - 2, footer.width, 60)
        row = FRect(area.left + 8, area.bottom - 39, area.width - 16, 37)
        at, room = (area.left + 12, area.top + 11), area.width - 24
    else:
        area = FRect(footer.left, footer.bottom - 37, footer.width, 37)
        width = 130 * len(ways) + 44
        row = FRect(area.right - width, area.top, width, 37)
        at, room = (area.left + 12, area.centery), row.left - area.left - 20
    page.items.append(Fill(box_of(page.rect(area)), GOLD))
    page.label(words, at, 17, INK, Face.STRONG, "midleft", room)
    page.items.append(Fill(box_of(page.rect(row.inflate(8, 0).clip(area))), NIGHT))
    cells = grid((*row.topleft, row.width - 46, row.height), len(ways), 1, 6)
    for way, cell in zip(ways, cells, strict=True):
        page.button(f"dead-end-{way.id}", way.label, cell, way.action, primary=way is ways[0])
    corner = row.right - 40, row.top, 40, row.height
    page.button("close", _("Close"), corner, close, icon="cross", hides_label=True)


def finish(page: Page, layout: Layout, send: Send, key: str) -> None:
    area, act = _area(page, layout, 180, 50), partial(send, Finish())
    page.button(
        "finish", _("Finish"), area, act, icon="finish", key=key, primary=True, focusable=False
    )


def lesson(page: Page, layout: Layout, words: str) -> None:
    # One low line, where the window is wide, covers the fewest cards.
    area = _area(page, layout, 460, 62) if page.portrait else _area(page, layout, 620, 32)
    page.panel(area, NIGHT, edge=GOLD)
    page.paragraph(words, area.inflate(-24, -2), 15, centred=True)
