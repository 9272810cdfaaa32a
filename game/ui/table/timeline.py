"""The review's bar: a notch for each step, coloured by whether the game could still be won."""

from collections.abc import Iterator

from pygame import FRect, Rect

from game.play.knowledge import Blame
from game.ui.pictures import shapes
from game.ui.pictures.icons import badge
from game.ui.scene import Fill, Item, Point, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CORAL, CREAM, LICHEN, MINT, NIGHT


class Timeline:
    def __init__(self, layout: Layout, steps: int) -> None:
        footer, unit = layout.footer, layout.unit
        top = footer.top + (76 if layout.portrait else 40) * unit
        self._track = FRect(28 * unit, top, footer.width - 56 * unit, 6 * unit)
        self._unit, self._last = unit, max(steps, 1)

    def is_near(self, point: Point) -> bool:
        return self._track.inflate(56 * self._unit, 40 * self._unit).collidepoint(point)

    def step_at(self, point: Point) -> int:
        return round((point[0] - self._track.left) / self._track.width * self._last)

    def items(self, at: int, blame: Blame | None) -> Iterator[Item]:
        track, unit, last, x_of = self._track, self._unit, self._last, self._x_of
        spans = [(0, last, LICHEN)]
        if blame and blame.last_winnable is not None:
            spans.append((0, blame.last_winnable, MINT))
        if blame and blame.first_lost is not None:
            spans.append((blame.first_lost, last, CORAL))
        for first, end, colour in spans:
            span = Rect(x_of(first), track.top, x_of(end) - x_of(first), track.height)
            yield shapes.panel(span.inflate(track.height, 0), track.height / 2, colour)
        for step in range(0, last + 1, 1 + last // 120):
            yield Fill(box_of(Rect(x_of(step), track.top, max(unit, 1), track.height + 1)), NIGHT)
        yield put(shapes.disc(round(22 * unit), CREAM, NIGHT), (x_of(at), track.centery))
        if blame and blame.turning_point is not None:
            losing_step = (x_of(blame.turning_point + 1), track.centery)
            yield from badge("cross", losing_step, 22 * unit, CORAL)

    def _x_of(self, step: int) -> float:
        return self._track.left + self._track.width * step / self._last
