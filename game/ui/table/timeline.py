"""The review's graph: each move's cost above a line, and the room that it left below."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from pygame import FRect, Rect

from game.language import number, pgettext
from game.play.lines import room
from game.play.review.analysis import Analysis
from game.solver import Verdict
from game.ui.pictures import shapes, text
from game.ui.pictures.icons import badge
from game.ui.scene import Box, Fill, Item, Point, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CORAL, CREAM, GOLD, LICHEN, MINT, MOSS, NIGHT, SAGE, SKY, Colour, Face

_MOST_BARS, _LEAST_TOP_COST, _TOP_ROOM = 100, 4, 8
# The most of the graph's width that moves taken back have: each stretch of them, and all together.
_UNDONE_SHARE, _ALL_UNDONE_SHARE = 0.025, 0.15
_VERDICTS: dict[Verdict | None, Colour] = {Verdict.WON: MINT, Verdict.LOST: CORAL}
# Down the graph, as shares of its height: the marks, the top cost, and the line.
_MARKS, _TOP, _LINE = 0.14, 0.3, 0.64

Legend = tuple[tuple[str, Colour], ...]


class Bar(NamedTuple):
    is_chapter: bool
    loses: bool
    cost: int
    room: int
    verdict: Colour
    is_undone: bool
    number: int


def bars_of(analysis: Analysis) -> tuple[Bar, ...]:
    """The dearest moves are marked only once they are final."""
    chapters = analysis.chapters() if analysis.search.is_done else analysis.losses()[:1]
    bars = []
    for index, played in enumerate(analysis.played):
        verdict, cost, loses = analysis.rating(played)
        shape = cost or 0, room(played.after.settled), _VERDICTS.get(verdict, LICHEN)
        bars.append(Bar(index in chapters, loses, *shape, played.is_undone, played.number))
    return tuple(bars)


def _edges(bars: tuple[Bar, ...]) -> list[float]:
    """Where each move begins, and the last one ends, from 0 to 1."""
    stretches = [(undone, len([*it])) for undone, it in groupby(bar.is_undone for bar in bars)]
    standing = sum(count for undone, count in stretches if not undone)
    notches = sum(undone for undone, _count in stretches)
    notch = max(standing, 1) * min(_UNDONE_SHARE, _ALL_UNDONE_SHARE / max(notches, 1))
    widths = [notch / count if undone else 1 for undone, count in stretches for _n in range(count)]
    whole = sum(widths)
    return [0, *(edge / whole for edge in accumulate(widths))]


class Timeline:
    """Beside the caption, or under it in portrait, with a button at each end and a key below."""

    def __init__(self, layout: Layout, bars: tuple[Bar, ...]) -> None:
        self.layout, self.bars, self._edges = layout, bars, _edges(bars)
        unit, scale = layout.unit, layout.text_scale
        self.caption, area = FRect(layout.status), FRect(layout.status)
        if layout.portrait:
            self.caption.height -= (76 + 62 * (scale - 1)) * unit
            area = FRect(self.caption.bottomleft, (area.width, area.bottom - self.caption.bottom))
            area.height -= 5 * unit * scale  # The buttons' key caps reach up this far.
        else:
            # Larger words need the width more than the graph does.
            self.caption.width *= 0.52 + 0.08 * (scale - 1)
            area = FRect(self.caption.topright, (area.right - self.caption.right, area.height))
        area = area.inflate(-12 * unit, -4 * unit)
        graph = FRect(area.topleft, (area.width, (50 + 22 * (scale - 1)) * unit))
        self._key = FRect(graph.bottomleft, (area.width, area.bottom - graph.bottom))
        first = Rect(graph.left, graph.top + 2 * unit, 40 * unit, graph.height - 5 * unit)
        self.buttons = first, first.move_to(right=round(graph.right))
        self._figure_size = round((11 + 9 * (scale - 1)) * unit)
        left, right = first.right + 1.9 * self._figure_size, self.buttons[1].left - 8 * unit
        self._track = FRect(left, graph.top, right - left, graph.height)
        self._top_cost = max([_LEAST_TOP_COST, *(bar.cost for bar in bars if not bar.is_undone)])
        self._graph = [*self._scales(), *self._bars()]
        self._marks = list(self._chapter_marks())
        self._colours = {LICHEN if bar.is_undone else bar.verdict for bar in bars}
        self._has_undone = any(bar.is_undone for bar in bars)

    def is_near(self, point: Point) -> bool:
        return self._track.inflate(14 * self.layout.unit, 0).collidepoint(point)

    def move_at(self, point: Point) -> int:
        return bisect(self._edges, (point[0] - self._track.left) / self._track.width) - 1

    def items(self, at: int) -> list[Item]:
        track, unit = self._track, self.layout.unit
        if 0 <= at < len(self.bars):
            x = self._middle(at)
        else:
            x = track.left - 2 * unit if at < 0 else track.right + 2 * unit
        top = self._y(_TOP) - 2 * unit
        cursor = Rect(x - unit, top, max(2 * unit, 2), track.bottom - top)
        size = round(12 * unit * self.layout.text_scale)
        key = _key_items(self._legend(), box_of(Rect(self._key)), size)
        return [*self._graph, Fill(box_of(cursor), CREAM), *self._marks, *key]

    def _legend(self) -> Legend:
        legend = [
            # Translators: the review's graph has a key, in which these four must be short.
            (pgettext("graph", "Cost in moves"), GOLD),
            (pgettext("graph", "Empty cells and columns"), SKY),
        ]
        if CORAL in self._colours:
            # Translators: the part of a game in which it could no longer be won.
            legend.append((pgettext("graph", "Lost"), CORAL))
        if self._has_undone:
            # Translators: moves that were undone.
            legend.append((pgettext("graph", "Taken back"), LICHEN))
        return tuple(legend)

    def _x(self, index: int) -> int:
        return round(self._track.left + self._track.width * self._edges[index])

    def _middle(self, index: int) -> float:
        return (self._x(index) + self._x(index + 1)) / 2

    def _y(self, share: float) -> int:
        return round(self._track.top + self._track.height * share)

    def _figure(self, figure: str, colour: Colour, at: Point, anchor: str) -> Item:
        return put(text.line(figure, self._figure_size, colour), at, anchor)

    def _scales(self) -> Iterator[Item]:
        """The top of each scale, and the numbers of a few moves."""
        track, size = self._track, self._figure_size
        tops = (number(self._top_cost), GOLD, self._y(_TOP)), (f"{_TOP_ROOM}+", SKY, self._y(1))
        for figure, colour, y in tops:
            yield Fill(box_of(Rect(track.left, y, track.width, 1)), MOSS)
            at = track.left - size / 2, min(y, track.bottom - size / 2)
            yield self._figure(figure, colour, at, "midright")
        standing = [index for index, bar in enumerate(self.bars) if not bar.is_undone]
        most = track.width / (3 * size)
        steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        step = next(it for it in steps if len(standing) / it <= most)
        marks = [self._middle(index) for index, bar in enumerate(self.bars) if bar.is_chapter]
        for index in standing[step - 1 :: step]:
            x, top = self._middle(index), self._y(_TOP)
            yield Fill(box_of(Rect(x, top, 1, track.bottom - top)), MOSS)
            figure = number(self.bars[index].number)
            if all(abs(x - mark) > (0.7 + 0.3 * len(figure)) * size for mark in marks):
                yield self._figure(figure, SAGE, (x, self._y(_MARKS)), "center")

    def _bars(self) -> Iterator[Item]:
        """In a long game one bar stands for several moves, by the most notable of them."""
        line, thick = self._y(_LINE), round(3 * self.layout.unit)
        above, below = line - 1 - self._y(_TOP), self._y(1) - line - thick - 1

        def place(index: int) -> tuple[int, bool]:
            return int(self._edges[index] * _MOST_BARS), self.bars[index].is_undone

        for (_place, is_undone), indices in groupby(range(len(self.bars)), place):
            first, *others = indices
            end = first + len(others) + 1
            bar, left = max(self.bars[first:end]), self._x(first)
            span = max(self._x(end) - left, 1)
            if is_undone:
                yield Fill((left, line - thick, span, 3 * thick), LICHEN)
                continue
            yield Fill((left, line, span, thick), bar.verdict)
            width = span - (span > 3)
            if rise := above if bar.loses else round(above * bar.cost / self._top_cost):
                yield Fill((left, line - rise - 1, width, rise), CORAL if bar.loses else GOLD)
            if fall := round(below * min(bar.room, _TOP_ROOM) / _TOP_ROOM):
                yield Fill((left, line + thick + 1, width, fall), SKY)

    def _chapter_marks(self) -> Iterator[Item]:
        size = self._figure_size
        for index, bar in enumerate(self.bars):
            if bar.is_chapter:
                at = self._middle(index), self._y(_MARKS)
                colour = LICHEN if bar.is_undone else CORAL if bar.loses else GOLD
                if bar.loses:
                    yield from badge("cross", at, 1.3 * size, colour)
                else:
                    yield put(shapes.disc(size, colour, NIGHT), at)


@lru_cache(maxsize=1)
def _key_items(legend: Legend, box: Box, size: int) -> list[Item]:
    """Each entry in the first row with room, and in smaller type if the rows would not fit."""
    area, items, ends = Rect(box), list[Item](), list[int]()
    for words, colour in legend:
        name = text.fitted(words, size, area.width - size, SAGE, Face.TEXT)
        width = size + name.size[0]
        row = next((n for n, end in enumerate(ends) if end + width <= area.right), len(ends))
        if row == len(ends):
            ends.append(area.left)
        x, y = ends[row], area.top + (0.8 + 1.2 * row) * size
        swatch = Rect(x, y - 0.3 * size, 0.7 * size, 0.7 * size)
        items += [Fill(box_of(swatch), colour), put(name, (x + size, y), "midleft")]
        ends[row] += width + size
    fits = (0.2 + 1.2 * len(ends)) * size <= area.height or size <= text.SMALLEST_TYPE
    return items if fits else _key_items(legend, box, size - 1)
