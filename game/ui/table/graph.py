"""The review's graph: the danger at each move above a line, and the moves that it wasted below."""

from bisect import bisect
from collections.abc import Container, Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from pygame import FRect, Rect

from game import rules
from game.language import _, number, pgettext
from game.play.review.analysis import Analysis
from game.play.review.played import Maker
from game.solver import Verdict
from game.ui.pictures import shapes, text
from game.ui.pictures.icons import badge
from game.ui.scene import Fill, Item, Point, box_of, put
from game.ui.theme import CORAL, CREAM, GOLD, LICHEN, MINT, MOSS, NIGHT, SAGE, SKY, Colour, Face

_MOST_BARS, _TOP_COST = 100, 3
# The most of the graph's width that moves taken back have: each stretch of them, and all together.
_UNDONE_SHARE, _ALL_UNDONE_SHARE = 0.025, 0.15
_VERDICTS: dict[Verdict | None, Colour] = {Verdict.WON: MINT, Verdict.LOST: CORAL}
_LOST_GROUND, _UNKNOWN = (84, 50, 42), (70, 78, 92)
# How far down the plot its line lies.
_LINE = 0.78


class Bar(NamedTuple):
    """`danger` is that of the position before the move, and `verdict` that of the one after.

    `is_free` is for a safe card going home, which is not counted as a move.
    """

    is_chapter: bool
    loses: bool
    is_praised: bool
    danger: float
    cost: int
    verdict: Verdict | None
    is_undone: bool
    number: int
    is_unknown: bool = False
    is_free: bool = False


def bars_of(analysis: Analysis, chapters: Container[int]) -> tuple[Bar, ...]:
    bars = []
    for index, played in enumerate(analysis.played):
        verdict, cost, loses = analysis.rating(played)
        is_chapter, is_own = index in chapters, played.maker in (Maker.PLAYER, Maker.HINT)
        marks = is_chapter, loses, is_chapter and analysis.is_praised(played)
        shape = analysis.danger(played.before), (cost or 0) * is_own, verdict
        is_free = rules.is_free(played.position, played.move)
        is_unknown = not (is_free or played.is_undone) and analysis.is_danger_unknown(played.before)
        bars.append(Bar(*marks, *shape, played.is_undone, played.number, is_unknown, is_free))
    return tuple(bars)


def _edges(bars: tuple[Bar, ...]) -> list[float]:
    """Where each move begins, and the last one ends, from 0 to 1."""
    stretches = [(undone, len([*it])) for undone, it in groupby(bar.is_undone for bar in bars)]
    standing = sum(count for undone, count in stretches if not undone)
    notches = sum(undone for undone, _count in stretches)
    notch = max(standing, 1) * min(_UNDONE_SHARE, _ALL_UNDONE_SHARE / max(notches, 1))
    widths = [notch / count if undone else 1 for undone, count in stretches for _n in range(count)]
    if not all(bar.is_free for bar in bars):
        widths = [0 if bar.is_free else width for bar, width in zip(bars, widths, strict=True)]
    whole = sum(widths)
    return [0, *(edge / whole for edge in accumulate(widths))]


class Graph:
    """It fills `area`, with type of `size`: the moves' numbers on top, the plot, and a key."""

    def __init__(self, bars: tuple[Bar, ...], area: Rect, size: int, *, has_key: bool) -> None:
        self.bars, self.area, self._size, self._edges = bars, area, size, _edges(bars)
        key, key_height = self._key(size) if has_key else ([], 0.0)
        top_figure = text.line(_("{percent}%", percent=100), size, SAGE)
        left, top = area.left + top_figure.size[0] + size / 3, area.top + 1.4 * size
        self._plot = FRect(left, top, area.right - size / 2 - left, area.bottom - key_height - top)
        self._line = round(self._plot.top + self._plot.height * _LINE)
        self.items = [*self._ground(), *self._scales(), *self._bars(), *self._marks(), *key]

    def move_at(self, point: Point) -> int:
        return bisect(self._edges, (point[0] - self._plot.left) / self._plot.width) - 1

    def cursor(self, at: int) -> Item:
        x, width = self._middle(at) if at < len(self.bars) else self._plot.right, self._size // 6
        return Fill(
            box_of(Rect(x - width / 2, self._plot.top, max(width, 2), self._plot.height)), CREAM
        )

    def _x(self, index: int) -> int:
        return round(self._plot.left + self._plot.width * self._edges[index])

    def _middle(self, index: int) -> float:
        return (self._x(index) + self._x(index + 1)) / 2

    def _ground(self) -> Iterator[Item]:
        lost = [
            n for n, it in enumerate(self.bars) if it.verdict is Verdict.LOST and not it.is_undone
        ]
        if lost:
            left, top = self._x(lost[0]), round(self._plot.top)
            yield Fill((left, top, self._x(lost[-1] + 1) - left, self._line - top), _LOST_GROUND)

    def _scales(self) -> Iterator[Item]:
        plot, size = self._plot, self._size
        for percent in (100, 50, 0):
            y = self._line + (plot.top - self._line) * percent / 100
            yield Fill(box_of(Rect(plot.left, y, plot.width, 1)), MOSS)
            if percent != 50 or self._line - plot.top > 2.4 * size:
                figure = text.line(_("{percent}%", percent=percent), size, SAGE)
                yield put(figure, (plot.left - size / 3, y), "midright")
        standing = [index for index, bar in enumerate(self.bars) if not bar.is_undone]
        steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        step = next(it for it in steps if len(standing) / it <= max(plot.width / (3 * size), 1))
        marks = [self._middle(index) for index, bar in enumerate(self.bars) if bar.is_chapter]
        firsts = {self.bars[index].number: index for index in reversed(standing)}
        for move, index in firsts.items():
            if move % step == 0:
                x, figure = self._middle(index), text.line(number(move), size, SAGE)
                yield Fill(box_of(Rect(x, plot.top, 1, plot.height)), MOSS)
                if all(abs(x - mark) > 0.7 * size + figure.size[0] / 2 for mark in marks):
                    yield put(figure, (x, self.area.top + 0.7 * size))

    def _bars(self) -> Iterator[Item]:
        """In a long game one bar stands for several moves, by the worst of them."""
        line, thick = self._line, max(self._size // 5, 2)
        above, below = line - self._plot.top, self._plot.bottom - line - thick - 1

        def place(index: int) -> tuple[int, bool]:
            return int(self._edges[index] * _MOST_BARS), self.bars[index].is_undone

        for (_place, is_undone), indices in groupby(range(len(self.bars)), place):
            first, *others = indices
            bars, left = self.bars[first : first + len(others) + 1], self._x(first)
            span = max(self._x(first + len(bars)) - left, 1)
            if is_undone:
                yield Fill((left, line - thick, span, 3 * thick), LICHEN)
                continue
            yield Fill((left, line, span, thick), _VERDICTS.get(bars[-1].verdict, LICHEN))
            width = span - (span > 3)
            if any(bar.is_unknown for bar in bars):
                yield Fill((left, line - round(above), width, round(above)), _UNKNOWN)
            if rise := round(above * max(bar.danger for bar in bars)):
                yield Fill((left, line - rise, width, rise), CORAL)
            if fall := round(below * min(max(bar.cost for bar in bars), _TOP_COST) / _TOP_COST):
                yield Fill((left, line + thick + 1, width, fall), SKY)

    def _marks(self) -> Iterator[Item]:
        size = self._size
        for index, bar in sorted(enumerate(self.bars), key=lambda it: it[1].loses):
            if bar.is_chapter:
                at = self._middle(index), self.area.top + 0.7 * size
                colour = CORAL if bar.loses else MINT if bar.is_praised else GOLD
                colour = LICHEN if bar.is_undone else colour
                if bar.loses or bar.is_praised:
                    yield from badge("cross" if bar.loses else "tick", at, 1.3 * size, colour)
                else:
                    yield put(shapes.disc(round(0.9 * size), colour, NIGHT), at)

    def _legend(self) -> Iterator[tuple[str, Colour]]:
        # Translators: the review's graph has a key, in which these must be short.
        yield pgettext("graph", "Choices that lose"), CORAL
        yield pgettext("graph", "Wasted moves"), SKY
        if any(bar.verdict is Verdict.LOST and not bar.is_undone for bar in self.bars):
            # Translators: the part of a game in which it could no longer be won.
            yield pgettext("graph", "Lost"), _LOST_GROUND
        if any(bar.is_unknown for bar in self.bars):
            # Translators: the search could not tell how many choices lose at some move.
            yield pgettext("graph", "Not known"), _UNKNOWN
        if any(bar.is_undone for bar in self.bars):
            # Translators: moves that were undone.
            yield pgettext("graph", "Taken back"), LICHEN

    def _key(self, size: int) -> tuple[list[Item], float]:
        """And its height. It takes smaller type, and then a second row, if one is too short."""
        area, items = self.area, list[Item]()
        names = [(text.line(words, size, SAGE, Face.TEXT), it) for words, it in self._legend()]
        fits = sum(name.size[0] + 2 * size for name, _colour in names) <= area.width + size
        if not fits and size > max(text.SMALLEST_TYPE, 0.8 * self._size):
            return self._key(size - 1)
        rows = [names] if fits else [names[1::2], names[::2]]
        for row, entries in enumerate(rows):
            x, y = area.left, area.bottom - (0.65 + 1.2 * row) * size
            for name, colour in entries:
                swatch = Rect(x, y - 0.3 * size, 0.7 * size, 0.7 * size)
                items += [Fill(box_of(swatch), colour), put(name, (x + size, y), "midleft")]
                x += name.size[0] + 2 * size
        return items, (0.25 + 1.2 * len(rows)) * size
