"""Win rates, streaks and times, by the cells a deal needs, and a chart of the latest games."""

from pygame import FRect

from game.language import _, ngettext, number, pgettext
from game.play.records.statistics import gather
from game.storage.rows import Result, Totals
from game.storage.store import Store
from game.text.times import clock_text
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CORAL, CREAM, GOLD, LICHEN, MOSS, SAGE, Face
from game.ui.widgets.figures import figure, table_row
from game.ui.widgets.page import Page, grid

LATEST_GAMES = 20
_NONE = "–"


def _rate(totals: Totals) -> str:
    if not totals.played:
        return _NONE
    return _("{percent}%", percent=round(100 * totals.won / totals.played))


def _time(seconds: float | None) -> str:
    return _NONE if seconds is None else clock_text(seconds)


class StatisticsScreen(Screen):
    def __init__(self, context: Context, store: Store) -> None:
        super().__init__(context)
        self.figures = gather(store)
        current = store.current_game()
        self._at_stake = store.figures.streak_at_stake(current.key) if current else 0
        self._latest = store.latest_results(LATEST_GAMES)

    def build(self, page: Page) -> None:
        self.heading(page, _("Statistics"))
        known, width = self.figures, page.width - 40
        figures = {
            _("played"): number(known.totals.played),
            _("won"): number(known.totals.won),
            _("lost"): number(known.lost),
            _("in play"): number(known.unfinished),
            _("win rate"): _rate(known.totals),
            _("streak at stake") if self._at_stake else _("streak"): number(
                self._at_stake or known.streak
            ),
            _("best streak"): number(known.best_streak),
            _("best time"): _time(known.totals.best_seconds),
        }
        columns, rows = (4, 2) if page.portrait else (8, 1)
        top = FRect(20, 66, width, rows * 76 - 8)
        for (caption, value), cell in zip(figures.items(), grid(top, columns, rows), strict=True):
            page.panel(cell)
            x, room = cell.centerx, cell.width - 12
            with page.read_as(figure(caption, value)):
                page.label(value, (x, cell.top + 25), 28, GOLD, Face.TITLE, width=room)
                page.label(caption, (x, cell.top + 52), 14, SAGE, width=room)
        bands = FRect(20, top.bottom + 8, width, 220 if page.portrait else 156)
        self._build_bands(page, bands)
        chart = FRect(20, bands.bottom + 8, width, page.height - bands.bottom - 34)
        times = ", ".join(_time(it.seconds) if it.won else _("lost") for it in self._latest)
        with page.read_as(times and figure(_("Time of the latest games"), times)):
            self._build_chart(page, chart)

    def _build_bands(self, page: Page, area: FRect) -> None:
        page.panel(area)
        bands = {
            ngettext("{n} cell", "{n} cells", cells): band
            for cells, band in self.figures.by_cells.items()
        }
        if self.figures.others.played:
            bands[pgettext("deals", "Other")] = self.figures.others
        rows = [[_("Needs"), pgettext("games", "Won"), _("Rate"), _("Best"), _("Average")]]
        for needs, band in bands.items():
            average = band.unaided_seconds / band.unaided if band.unaided else None
            won = _("{won} of {played}", won=number(band.won), played=number(band.played))
            rows.append([needs, won, _rate(band), _time(band.best_seconds), _time(average)])
        stops = (0.12, 0.32, 0.51, 0.69, 0.88) if page.portrait else (0.07, 0.2, 0.32, 0.8, 0.92)
        width = 76 if page.portrait else 88
        lines = list(grid(area.inflate(0, -14), 1, len(rows), 0))
        for place, (row, line) in enumerate(zip(rows, lines, strict=True)):
            size, colour = (16, CREAM) if place else (14, SAGE)
            with page.read_as(*(table_row(rows[0], row, _NONE) if place else ())):
                for words, stop in zip(row, stops, strict=True):
                    at = (area.left + area.width * stop, line.centery)
                    page.label(words, at, size, colour, width=width)
        for band, line in zip(bands.values(), () if page.portrait else lines[1:], strict=False):
            bar = FRect(area.left + area.width * 0.37, line.centery - 5, area.width * 0.36, 10)
            page.panel(bar, MOSS, 5, None)
            if band.won:
                page.panel(
                    (*bar.topleft, max(bar.width * band.won / band.played, 10), 10), GOLD, 5, None
                )

    def _build_chart(self, page: Page, area: FRect) -> None:
        page.panel(area)
        page.label(
            _("Time of the latest games"),
            (area.left + 16, area.top + 18),
            14,
            SAGE,
            anchor="midleft",
            width=area.width - 130,
        )
        if not self._latest:
            page.label(
                _("Finish a game and it will appear here."), area.center, 17, width=area.width - 24
            )
            return
        page.icon("cross", (area.right - 84, area.top + 18), 16, CORAL)
        page.label(
            _("lost"), (area.right - 74, area.top + 18), 14, SAGE, anchor="midleft", width=66
        )
        longest = max(60, *(result.seconds for result in self._latest))
        plot = FRect(area.left + 62, area.top + 42, area.width - 78, area.height - 58)
        for share in (0, 0.5, 1):
            y = plot.bottom - share * plot.height
            page.panel((plot.left, y, plot.width, 1), MOSS, 0, None)
            page.label(
                clock_text(longest * share),
                (plot.left - 8, y),
                13,
                SAGE,
                anchor="midright",
                width=48,
            )
        for result, slot in zip(self._latest, grid(plot, LATEST_GAMES, 1, 6), strict=False):
            self._build_bar(page, slot, result, longest)

    def _build_bar(self, page: Page, slot: FRect, result: Result, longest: float) -> None:
        height = max(slot.height * result.seconds / longest, 5)
        page.panel(
            (slot.left, slot.bottom - height, slot.width, height),
            GOLD if result.won else LICHEN,
            2,
            None,
        )
        if not result.won:
            page.icon("cross", (slot.centerx, slot.bottom - height - 8), 16, CORAL)
