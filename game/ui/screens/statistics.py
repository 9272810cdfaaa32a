"""Win rates, streaks and times, by the cells a deal needs, and a chart of the latest games."""

from pygame import FRect

from game.play.words import clock_text, counted
from game.storage.rows import Result, Totals
from game.ui.page import Page, grid
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.theme import CORAL, CREAM, GOLD, LICHEN, MOSS, SAGE, Face

LATEST_GAMES = 20
_NONE = "–"


def _rate(totals: Totals) -> str:
    return f"{totals.won / totals.played:.0%}" if totals.played else _NONE


def _time(seconds: float | None) -> str:
    return _NONE if seconds is None else clock_text(seconds)


class StatisticsScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        store = stage.player.store
        self.totals = store.totals()
        self._bands = {cells: store.totals(cells) for cells in (1, 2, 3, 4)}
        self._latest = store.latest_results(LATEST_GAMES)

    def build(self, page: Page) -> None:
        self.heading(page, "Statistics")
        totals, width = self.totals, page.width - 40
        figures = {
            "played": f"{totals.played:,}",
            "won": f"{totals.won:,}",
            "win rate": _rate(totals),
            "streak": str(totals.streak),
            "best streak": str(totals.best_streak),
            "best time": _time(totals.best_seconds),
        }
        columns, rows = (3, 2) if page.portrait else (6, 1)
        top = FRect(20, 66, width, rows * 76 - 8)
        for (caption, value), cell in zip(figures.items(), grid(top, columns, rows), strict=True):
            page.panel(cell)
            page.label(
                value, (cell.centerx, cell.top + 25), 28, GOLD, Face.TITLE, width=cell.width - 12
            )
            page.label(caption, (cell.centerx, cell.top + 52), 14, SAGE)
        bands = FRect(20, top.bottom + 8, width, 220 if page.portrait else 156)
        self._build_bands(page, bands)
        self._build_chart(page, FRect(20, bands.bottom + 8, width, page.height - bands.bottom - 34))

    def _build_bands(self, page: Page, box: FRect) -> None:
        page.panel(box)
        rows = [["Needs", "Won", "Rate", "Streak", "Best", "Average"]]
        for cells, band in self._bands.items():
            average = band.unaided_seconds / band.unaided if band.unaided else None
            won = f"{band.won:,} of {band.played:,}"
            times = [_time(band.best_seconds), _time(average)]
            rows.append([counted(cells, "cell"), won, _rate(band), str(band.streak), *times])
        stops = (
            (0.1, 0.27, 0.43, 0.58, 0.73, 0.89)
            if page.portrait
            else (0.07, 0.19, 0.3, 0.69, 0.8, 0.92)
        )
        lines = list(grid(box.inflate(0, -14), 1, len(rows), 0))
        for number, (row, line) in enumerate(zip(rows, lines, strict=True)):
            for words, stop in zip(row, stops, strict=True):
                at = (box.left + box.width * stop, line.centery)
                page.label(words, at, 16 if number else 14, CREAM if number else SAGE, width=84)
        for band, line in zip(
            self._bands.values(), () if page.portrait else lines[1:], strict=False
        ):
            bar = FRect(box.left + box.width * 0.345, line.centery - 5, box.width * 0.28, 10)
            page.panel(bar, MOSS, 5, None)
            if band.won:
                page.panel(
                    (*bar.topleft, max(bar.width * band.won / band.played, 10), 10), GOLD, 5, None
                )

    def _build_chart(self, page: Page, box: FRect) -> None:
        page.panel(box)
        page.label(
            "Time of the latest games", (box.left + 16, box.top + 18), 14, SAGE, anchor="midleft"
        )
        if not self._latest:
            page.label("Finish a game and it will appear here.", box.center, 17)
            return
        page.icon("cross", (box.right - 52, box.top + 18), 16, CORAL)
        page.label("lost", (box.right - 16, box.top + 18), 14, SAGE, anchor="midright")
        longest = max(60, *(result.seconds for result in self._latest))
        plot = FRect(box.left + 62, box.top + 42, box.width - 78, box.height - 58)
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
