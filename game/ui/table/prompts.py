"""What appears at the foot of the table: a way back, the Finish button, or a lesson."""

from functools import partial

from pygame import FRect

from game.language import _
from game.play.commands import Dismiss, Finish, Rescue, Reset, Undo
from game.play.events import DeadEnd
from game.text.events import dead_end_text
from game.ui.table.layout import Layout
from game.ui.table.send import Send
from game.ui.theme import GOLD, PANEL, Face
from game.ui.widgets.page import Page, grid


def _area(page: Page, layout: Layout, width: float, height: float) -> FRect:
    foot = page.area_of(layout.emblem).centerx, page.area_of(layout.footer).top - 10
    return FRect(0, 0, width, height).move_to(midbottom=foot)


def way_back(page: Page, layout: Layout, dead_end: DeadEnd, send: Send, *, rescue: bool) -> None:
    area = _area(page, layout, 460, 102)
    page.panel(area, PANEL, edge=GOLD)
    at = area.centerx, area.top + 23
    page.label(dead_end_text(dead_end), at, 18, face=Face.STRONG, width=area.width - 24)
    ways = [("rescue", _("Rescue"), Rescue()), ("undo", _("Undo"), Undo())][not rescue :]
    ways.append(("reset", _("Reset"), Reset()))
    row = FRect(area.left + 12, area.top + 46, area.width - 76, 44)
    for (name, label, command), cell in zip(ways, grid(row, len(ways), 1), strict=True):
        act = partial(send, command)
        page.button(f"dead-end-{name}", label, cell, act, icon=name, primary=name == "rescue")
    corner, dismiss = (row.right + 8, row.top, 44, 44), partial(send, Dismiss())
    page.button("close", _("Close"), corner, dismiss, icon="cross", hides_label=True)


def finish(page: Page, layout: Layout, send: Send, key: str) -> None:
    area, act = _area(page, layout, 180, 50), partial(send, Finish())
    page.button(
        "finish", _("Finish"), area, act, icon="finish", key=key, primary=True, focusable=False
    )


def lesson(page: Page, layout: Layout, words: str) -> None:
    # One low line, where the window is wide, covers the fewest cards.
    area = _area(page, layout, 460, 62) if page.portrait else _area(page, layout, 620, 32)
    page.panel(area, PANEL, edge=GOLD)
    page.paragraph(words, area.inflate(-24, -2), 15, centred=True)
