"""The review's graph: each move's cost above a line, and the room that it left below."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect

from game.play.review.analysis import Analysis
from game.play.ways import room
from game.solver import Verdict
from game.ui.pictures import shapes, text
from game.ui.pictures.icons import badge
from game.ui.scene import Fill, Item, Point, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CORAL, CREAM, GOLD, LICHEN, MINT, NIGHT, SAGE, SKY, Colour, Face

CAPTION_SHARE = 0.52
_MOST_BARS, _TALLEST_COST, _TALLEST_ROOM = 120, 4, 8
_VERDICTS: dict[Verdict | None, Colour] = {Verdict.WON: MINT, Verdict.LOST: CORAL}


class Bar(NamedTuple):
    is_chapter: bool
    loses: bool
    cost: int
    room: int
    verdict: Colour
    is_undone: bool


def bars_of(analysis: Analysis) -> tuple[Bar, ...]:
    """The dearest moves are marked only once they are final."""
    chapters = analysis.chapters() if analysis.inquiry.is_done else analysis.losses()[:1]
    bars = []
    for index, played in enumerate(analysis.played):
        verdict, cost, loses = analysis.rating(played)
        left, colour = room(played.after.settled), _VERDICTS.get(verdict, LICHEN)
        bars.append(Bar(index in chapters, loses, cost or 0, left, colour, played.is_undone))
    return tuple(bars)


class Timeline(NamedTuple):
    """Beside the caption, or under it in portrait, with a button at each end."""

    layout: Layout
    moves: int

    @property
    def area(self) -> FRect:
        footer, unit = self.layout.footer, self.layout.unit
        if self.layout.portrait:
            return FRect(8 * unit, footer.top + 84 * unit, footer.width - 16 * unit, 58 * unit)
        left = footer.width * CAPTION_SHARE
        return FRect(left, footer.top + 8 * unit, footer.width - left - 7 * unit, 58 * unit)

    @property
    def buttons(self) -> tuple[Rect, Rect]:
        first = Rect(self.area.topleft, (40 * self.layout.unit, self.area.height))
        return first, first.move_to(right=round(self.area.right))

    @property
    def _track(self) -> FRect:
        area, unit = self.area, self.layout.unit
        return FRect(area.left + 86 * unit, area.top, area.width - 134 * unit, area.height)

    def is_near(self, point: Point) -> bool:
        return self._track.inflate(14 * self.layout.unit, 0).collidepoint(point)

    def move_at(self, point: Point) -> int:
        return int((point[0] - self._track.left) / self._track.width * self.moves)

    def items(self, bars: tuple[Bar, ...], at: int, names: tuple[str, str]) -> list[Item]:
        track, unit = self._track, self.layout.unit
        x = min(max(self._x_of(at + 0.5), track.left - 2 * unit), track.right + 2 * unit)
        cursor = Rect(x - unit, track.top + 6 * unit, max(2 * unit, 2), track.height - 6 * unit)
        graph, marks = _graph(self, bars, names)
        return [*graph, Fill(box_of(cursor), CREAM), *marks]

    def _x_of(self, move: float) -> float:
        return self._track.left + self._track.width * move / max(self.moves, 1)

    def _bars(self, bars: tuple[Bar, ...]) -> Iterator[Item]:
        """In a long game one bar stands for several moves, by the most notable of them."""
        unit, each = self.layout.unit, 1 + len(bars) // _MOST_BARS
        line, thick = round(self._track.top + 37 * unit), round(3 * unit)
        for first in range(0, len(bars), each):
            bar = max(bars[first : first + each])
            left, right = (round(self._x_of(min(it, len(bars)))) for it in (first, first + each))
            width = max(right - left - (right - left > 3), 1)
            cost = _TALLEST_COST if bar.loses else min(bar.cost, _TALLEST_COST)
            rise, fall = round(cost * 6 * unit), round(min(bar.room, _TALLEST_ROOM) * 2.2 * unit)
            colour = LICHEN if bar.is_undone else CORAL if bar.loses else GOLD
            yield Fill(
                (left, line, max(right - left, 1), thick), LICHEN if bar.is_undone else bar.verdict
            )
            if rise:
                yield Fill((left, line - rise - 1, width, rise), colour)
            if fall:
                yield Fill((left, line + thick + 1, width, fall), LICHEN if bar.is_undone else SKY)

    def _marks(self, bars: tuple[Bar, ...]) -> Iterator[Item]:
        unit = self.layout.unit
        for index, bar in enumerate(bars):
            at = self._x_of(index + 0.5), self._track.top + 4 * unit
            if bar.is_chapter and bar.loses:
                yield from badge("cross", at, 15 * unit, CORAL)
            elif bar.is_chapter:
                yield put(shapes.disc(round(11 * unit), GOLD, NIGHT), at)


@lru_cache(maxsize=1)
def _graph(
    timeline: Timeline, bars: tuple[Bar, ...], names: tuple[str, str]
) -> tuple[list[Item], list[Item]]:
    track, unit = timeline._track, timeline.layout.unit
    items = list(timeline._bars(bars))
    for name, down in zip(names, (26, 48), strict=True):
        word = text.fitted(name, 12 * unit, 38 * unit, SAGE, Face.TEXT)
        items.append(put(word, (track.left - 6 * unit, track.top + down * unit), "midright"))
    return items, list(timeline._marks(bars))
