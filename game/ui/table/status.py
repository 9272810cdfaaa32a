"""The line under the table."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.play.coach import Coach
from game.play.puzzle import Kind
from game.play.settings import Settings
from game.rules import run_limit
from game.ui import paint
from game.ui.table.actions import Message
from game.ui.table.layout import Layout
from game.ui.theme import CREAM, NIGHT, SAGE, Face

_GAP = 16


class Status(NamedTuple):
    deal: Sequence[str]
    progress: Sequence[str] = ()
    message: Message | None = None
    has_clock: bool = False


def game_status(coach: Coach, settings: Settings, message: Message | None) -> Status:
    game, puzzle = coach.game, coach.game.puzzle
    number = [f"Deal {puzzle.number}"] if puzzle.kind in (Kind.LEVEL, Kind.DAILY) else []
    par = [f"Par {puzzle.par}"] if puzzle.par and settings.medals else []
    room = f"Can move {min(run_limit(game.position), 13)} at once"
    return Status(
        [puzzle.title, *number, coach.cells_text()],
        [room, f"Moves {game.history.now.moves_made}", *par],
        message,
        settings.show_clock,
    )


def _rows(layout: Layout) -> tuple[float, float]:
    """The heights of the deal's facts and of the progress. They share a row in landscape."""
    top, unit = layout.footer.top, layout.unit
    return (top + 17 * unit, top + 42 * unit) if layout.portrait else (top + 15 * unit,) * 2


def clock_rect(layout: Layout) -> Rect:
    unit = layout.unit
    return Rect(layout.footer.right - 70 * unit, _rows(layout)[1] - 12 * unit, 66 * unit, 24 * unit)


def _line(facts: Sequence[str], layout: Layout, width: float, lead: Face) -> list[Surface]:
    """The facts in type small enough to fit side by side."""
    size = round(15 * layout.unit)
    while True:
        looks = [(CREAM, lead)] + [(SAGE if lead is Face.STRONG else CREAM, Face.TEXT)] * len(facts)
        parts = [paint.text(fact, size, *look) for fact, look in zip(facts, looks, strict=False)]
        if _width(parts, layout) <= width or size < 8:
            return parts
        size -= max(size // 14, 1)


def _width(parts: list[Surface], layout: Layout) -> float:
    return sum(part.width + _GAP * layout.unit for part in parts)


def _draw_line(surface: Surface, parts: list[Surface], layout: Layout, x: float, y: float) -> None:
    for part in parts:
        x = paint.put(surface, part, (x, y), "midleft").right + _GAP * layout.unit


def draw_status(surface: Surface, layout: Layout, status: Status) -> None:
    unit, (upper, lower) = layout.unit, _rows(layout)
    surface.fill(NIGHT, layout.footer)
    left, right = 12 * unit, layout.footer.right - (64 if status.has_clock else 0) * unit
    progress = _line(status.progress, layout, right - left, Face.TEXT)
    progress_left = left if layout.portrait else right - _width(progress, layout)
    room = (layout.footer.right if layout.portrait else progress_left) - left
    if status.message:
        words, colour, _ = status.message
        if (
            not layout.portrait
            and paint.text(words, round(16 * unit), colour, Face.STRONG).width > room
        ):
            progress, room = [], right - left
        first = [paint.fitted(words, 16 * unit, room - left, colour, Face.STRONG)]
    else:
        first = _line(status.deal, layout, room, Face.STRONG)
    _draw_line(surface, first, layout, left, upper)
    _draw_line(surface, progress, layout, progress_left, lower)


def draw_clock(surface: Surface, layout: Layout, words: str) -> None:
    rect = clock_rect(layout)
    time = paint.text(words, round(16 * layout.unit), CREAM, Face.STRONG)
    paint.put(surface, time, (rect.right - 8 * layout.unit, rect.centery), "midright")
