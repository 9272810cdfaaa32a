"""A period's win rates, times and moves against par, by the cells a deal needs."""

from functools import partial

from pygame import FRect

from game.language import _, ngettext, number, pgettext
from game.play.player import Player
from game.play.records.statistics import Band, Period, gather
from game.storage.rows import Totals
from game.text.times import clock_text, short_date
from game.ui.requests import Go
from game.ui.screens.records.chart import latest_games
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, MOSS, SAGE, Face
from game.ui.widgets.figures import figure, table_row
from game.ui.widgets.page import Page, grid

_NONE = "–"


def _rate(band: Band) -> str:
    if not band.rated:
        return _NONE
    percent = round(100 * band.totals.won / band.rated)
    # Rounding must not make a perfect record of one that has a loss.
    return _("{percent}%", percent=min(percent, 100 - (band.totals.won < band.rated)))


def _time(seconds: float | None) -> str:
    return _NONE if seconds is None else clock_text(seconds)


def _against_par(totals: Totals) -> str:
    """The mean over unaided wins."""
    if not totals.with_par:
        return _NONE
    moves = round(totals.over_par / totals.with_par, 1)
    return ("+" if moves > 0 else "\N{MINUS SIGN}" if moves else "") + number(abs(moves) or 0)


def _tile(page: Page, cell: FRect, caption: str, value: str) -> None:
    page.panel(cell)
    (x, y), room = cell.center, cell.width - 12
    with page.read_as(figure(caption, value)):
        page.label(value, (x, y - 9), 26, GOLD, Face.TITLE, width=room)
        page.label(caption, (x, y + 16), 14, SAGE, width=room)


class StatisticsScreen(Screen):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._player, self._store = player, player.store
        self._load()

    def _load(self) -> None:
        player, figures = self._player, self._store.figures
        self._today, self._period = player.today(), Period(player.settings.statistics_days)
        self.figures = gather(self._store, self._period.days(self._today))
        self._at_stake = player.streak_at_stake()
        self._streak, self._best_streak = figures.streak(), figures.best_streak()
        self._since = figures.fresh_start()
        self._has_games = bool(figures.totals().played)

    def update(self) -> None:
        super().update()
        if self._player.today() != self._today:
            self._load()

    def _choose(self, period: Period) -> None:
        self._player.change(statistics_days=period.value)
        self._load()

    def _count_afresh(self) -> None:
        self._store.figures.count_afresh(self._today)
        self.focus = "take-back"
        self._load()
        self.announce(
            _("The figures start again with your next new game. History keeps every game.")
        )

    def _take_back(self) -> None:
        self._store.figures.take_back_fresh_start()
        self.focus = "count-afresh"
        self._load()
        self.announce(_("The earlier games count again."))

    def build(self, page: Page) -> None:
        self.heading(page, _("Statistics"), page.width - 320)
        if self.context.settings.review and not self.context.has_visitors:
            corner = page.width - 150, 12, 130, 42
            page.button("habits", _("Your habits"), corner, self.asking(Go.HABITS))
        width, portrait = page.width - 40, page.portrait
        self._build_periods(page, FRect(20, 62, width if portrait else 440, 38))
        top = FRect(20, 108, width, 128 if portrait else 60)
        self._build_figures(page, top)
        bands = FRect(20, top.bottom + 8, width, 206 if portrait else 148)
        self._build_bands(page, bands)
        if portrait:
            chart = FRect(20, bands.bottom + 8, width, 196)
            streaks = FRect(20, chart.bottom + 8, width, 60)
            buttons = FRect(20, streaks.bottom + 8, width, 44)
        else:
            chart = FRect(20, bands.bottom + 8, width - 148, 126)
            streaks = FRect(chart.right + 8, chart.top, 140, chart.height)
            buttons = FRect(480, 62, 300, 38)
        self._build_streaks(page, streaks)
        latest_games(page, chart, self.figures.latest)
        take_back, afresh = grid(buttons, 2, 1, 6)
        if self._since:
            page.button("take-back", _("Take it back"), take_back, self._take_back)
        label = _("Count afresh")
        page.button("count-afresh", label, afresh, self._count_afresh, enabled=self._has_games)

    def _build_periods(self, page: Page, area: FRect) -> None:
        # The last may name a date.
        *cells, last = grid(area.inflate(-70, 0).move(-35, 0), len(Period), 1, 6)
        last.width += 70
        for period, cell in zip(Period, (*cells, last), strict=True):
            choose, name = partial(self._choose, period), self._name_of(period)
            page.tab(period.name.lower(), name, cell, choose, period is self._period)

    def _name_of(self, period: Period) -> str:
        if period is Period.TODAY:
            return pgettext("period", "Today")
        if period is not Period.ALL_TIME:
            return ngettext("{n} day", "{n} days", period.value)
        return _("Since {date}", date=short_date(self._since)) if self._since else _("All time")

    def _build_figures(self, page: Page, area: FRect) -> None:
        known, totals = self.figures, self.figures.whole.totals
        counts = {
            _("played"): number(totals.played),
            _("won"): number(totals.won),
            _("lost"): number(known.lost),
            _("in play"): number(known.unfinished),
        }
        scores = {_("win rate"): _rate(known.whole), _("best time"): _time(totals.best_seconds)}
        if self.context.settings.medals:
            scores[_("moves against par")] = _against_par(totals)
        halves = grid(area, 1, 2) if page.portrait else grid(area, 2, 1)
        for figures, half in zip((counts, scores), halves, strict=True):
            for cell, pair in zip(grid(half, len(figures), 1), figures.items(), strict=True):
                _tile(page, cell, *pair)

    def _build_streaks(self, page: Page, area: FRect) -> None:
        """The streak now belongs to any period, and the best only to the whole."""
        name = _("streak at stake") if self._at_stake else _("streak")
        streaks = {name: self._at_stake or self._streak}
        if self._period is Period.ALL_TIME:
            streaks[_("best streak")] = self._best_streak
        cells = grid(area, len(streaks), 1) if page.portrait else grid(area, 1, len(streaks))
        for (caption, wins), cell in zip(streaks.items(), cells, strict=True):
            _tile(page, cell, caption, number(wins))

    def _build_bands(self, page: Page, area: FRect) -> None:
        page.panel(area)
        bands = {
            ngettext("{n} cell", "{n} cells", cells): band
            for cells, band in self.figures.by_cells.items()
        }
        if self.figures.others.rated:
            bands[pgettext("deals", "Other")] = self.figures.others
        rows = [[_("Needs"), pgettext("games", "Won"), _("Rate"), _("Best"), _("Average")]]
        rows[0].append(_("Against par"))
        for needs, band in bands.items():
            sums = band.totals
            average = sums.unaided_seconds / sums.unaided if sums.unaided else None
            won = _("{won} of {played}", won=number(sums.won), played=number(band.rated))
            times = _time(sums.best_seconds), _time(average)
            rows.append([needs, won, _rate(band), *times, _against_par(sums)])
        rows = rows if self.context.settings.medals else [row[:-1] for row in rows]
        stops = (0.07, 0.19, 0.3, 0.68, 0.8, 0.92)
        stops = (0.1, 0.27, 0.43, 0.57, 0.73, 0.9) if page.portrait else stops
        lines = list(grid(area.inflate(0, -14), 1, len(rows), 0))
        for place, (row, line) in enumerate(zip(rows, lines, strict=True)):
            size, colour = (16, CREAM) if place else (14, SAGE)
            with page.read_as(*(table_row(rows[0], row, _NONE) if place else ())):
                for words, stop in zip(row, stops, strict=False):
                    at = (area.left + area.width * stop, line.centery)
                    page.label(words, at, size, colour, width=66 if page.portrait else 86)
        for band, line in zip(bands.values(), () if page.portrait else lines[1:], strict=False):
            bar = FRect(area.left + area.width * 0.35, line.centery - 5, area.width * 0.27, 10)
            page.panel(bar, MOSS, 5, None)
            if won_share := band.totals.won / max(band.rated, 1):
                page.panel((*bar.topleft, max(bar.width * won_share, 10), 10), GOLD, 5, None)
