"""The times of the latest games, as bars."""

from collections.abc import Sequence

from pygame import FRect

from game.language import _
from game.play.records.statistics import LATEST_GAMES
from game.storage.rows import Result
from game.text.times import clock_text
from game.ui.theme import CORAL, GOLD, LICHEN, MOSS, SAGE
from game.ui.widgets.figures import figure
from game.ui.widgets.page import Page, grid


def latest_games(page: Page, area: FRect, results: Sequence[Result]) -> None:
    page.panel(area)
    name = _("Time of the latest games")
    times = ", ".join(clock_text(it.seconds) if it.won else _("lost") for it in results)
    with page.read_as(times and figure(name, times)):
        at = area.left + 16, area.top + 18
        page.label(name, at, 14, SAGE, anchor="midleft", width=area.width - 130)
        if results:
            _plot(page, area, results)
        else:
            words = _("Finish a game and it will appear here.")
            page.label(words, (area.centerx, area.centery + 8), 17, width=area.width - 24)


def _plot(page: Page, area: FRect, results: Sequence[Result]) -> None:
    page.icon("cross", (area.right - 84, area.top + 18), 16, CORAL)
    page.label(_("lost"), (area.right - 74, area.top + 18), 14, SAGE, anchor="midleft", width=66)
    longest = max(60, *(result.seconds for result in results))
    plot = FRect(area.left + 62, area.top + 42, area.width - 78, area.height - 58)
    for share in (0, 0.5, 1):
        y, time = plot.bottom - share * plot.height, clock_text(longest * share)
        page.panel((plot.left, y, plot.width, 1), MOSS, 0, None)
        page.label(time, (plot.left - 8, y), 13, SAGE, anchor="midright", width=48)
    for result, slot in zip(results, grid(plot, LATEST_GAMES, 1, 6), strict=False):
        height = max(slot.height * result.seconds / longest, 5)
        bar = slot.left, slot.bottom - height, slot.width, height
        page.panel(bar, GOLD if result.won else LICHEN, 2, None)
        if not result.won:
            page.icon("cross", (slot.centerx, slot.bottom - height - 8), 16, CORAL)
