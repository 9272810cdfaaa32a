"""What appears at the foot of the table: a way back, the Finish button, or a lesson."""

from collections.abc import Callable

from pygame import FRect

from game.ui.page import Page, grid
from game.ui.table.actions import Actions
from game.ui.table.adviser import Adviser
from game.ui.table.layout import Layout
from game.ui.theme import GOLD, PANEL, Face


def _box(page: Page, layout: Layout, width: float, height: float) -> FRect:
    foot = page.box_of(layout.emblem).centerx, page.box_of(layout.footer).top - 10
    return FRect(0, 0, width, height).move_to(midbottom=foot)


def way_back(page: Page, actions: Actions, adviser: Adviser, close: Callable[[], None]) -> None:
    box = _box(page, actions.motion.layout, 460, 102)
    page.panel(box, PANEL, edge=GOLD)
    words, at = adviser.dead_end or "", (box.centerx, box.top + 23)
    page.label(words, at, 18, face=Face.STRONG, width=box.width - 24)
    ways = {"Rescue": adviser.rescue} if actions.stage.settings.rescue else {}
    ways |= {"Undo": actions.undo, "Reset": actions.reset}
    row = FRect(box.left + 12, box.top + 46, box.width - 76, 44)
    for (name, action), cell in zip(ways.items(), grid(row, len(ways), 1), strict=True):
        page.button(name, cell, action, icon=name.lower(), primary=name == "Rescue")
    page.button("Close", (row.right + 8, row.top, 44, 44), close, icon="cross", icon_only=True)


def finish(page: Page, actions: Actions, key: str) -> None:
    box, act = _box(page, actions.motion.layout, 180, 50), actions.finish
    page.button("Finish", box, act, icon="finish", key=key, primary=True, focusable=False)


def lesson(page: Page, layout: Layout, words: str) -> None:
    # One low line, where the window is wide, covers the fewest cards.
    box = _box(page, layout, 460, 62) if page.portrait else _box(page, layout, 620, 32)
    page.panel(box, PANEL, edge=GOLD)
    page.paragraph(words, box.center, box.width - 24, 15, "center")
