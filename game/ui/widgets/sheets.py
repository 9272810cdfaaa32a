"""Large text: what a page holds, laid out afresh in reading order, on as many sheets as it takes.

No screen has a second layout. It builds its usual page, whose parts are set in rows here.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from game.language import _
from game.ui.pictures import shapes, text
from game.ui.scene import Item, Size, box_of, moved, put
from game.ui.sizes import button_unit_of
from game.ui.theme import CREAM, HAIRLINE, INK, NIGHT, SAGE, Face
from game.ui.widgets import large
from game.ui.widgets.controls import Control
from game.ui.widgets.focus import focusable
from game.ui.widgets.page import Illustration, Page, Part, Role, Words, grid

# In units. The panel grows with the text, as far as the window lets it.
WIDTH, MARGIN, GAP, RAIL = 620, 10, 6, 48
# Titles and figures are large already, so they grow no further than type of this size does.
LARGEST_TO_GROW = 22


class Row(NamedTuple):
    """Things side by side, measured from its top left corner."""

    height: int
    items: tuple[Item, ...] = ()
    controls: tuple[Control, ...] = ()
    is_heading: bool = False

    def at(self, left: int, top: int) -> "Row":
        items = tuple(moved(item, left, top) for item in self.items)
        controls = tuple(it._replace(box=box_of(it.rect.move(left, top))) for it in self.controls)
        return Row(self.height, items, controls)


class Sheets(NamedTuple):
    """Each has the `frame`: the panel, the heading and the key prompts. `rail` is for turning."""

    frame: Row
    bodies: tuple[Row, ...]
    rail: Rect

    def holding(self, id: str) -> int | None:
        """The sheet that a control is on, unless it is on all or none."""
        found = (n for n, body in enumerate(self.bodies) for it in body.controls if it.id == id)
        return next(found, None)


def sheets_of(usual: Page, size: Size, scale: float) -> Sheets:
    return _lay_out(tuple(usual.parts), size, scale)


def fill(
    page: Page, usual: Page, sheets: Sheets, number: int, turn: Callable[[int], object]
) -> None:
    """Put one sheet on an empty page."""
    page.back_actions = usual.back_actions
    for row in (sheets.frame, sheets.bodies[number]):
        page.layers += row.items
        for control in row.controls:
            page.add(control, usual.actions[control.id])
    if (count := len(sheets.bodies)) > 1:
        up, middle, down = (box_of(Rect(part)) for part in grid(box_of(sheets.rail), 1, 3, 0))
        for id, label, icon, box, step in (
            ("sheet-up", _("Page up"), "above", up, -1),
            ("sheet-down", _("Page down"), "below", down, 1),
        ):
            exists = 0 <= number + step < count
            # Where there is nothing else to press, Enter reads on.
            leads = exists and step > 0 and not focusable(sheets.bodies[number].controls)
            arrow = Control(id, label, box, page.unit, leads, exists, leads, icon, scale=1.5)
            page.add(arrow._replace(hides_label=True), partial(turn, step))
        place = text.fitted(f"{number + 1}/{count}", 26 * page.unit, middle[2], CREAM, Face.TEXT)
        page.layers.append(put(place, Rect(middle).center))
    page.parts = usual.parts


@lru_cache(maxsize=4)
def _lay_out(parts: tuple[Part, ...], size: Size, scale: float) -> Sheets:
    unit = button_unit_of(size)
    margin, gap = round(MARGIN * unit), round(GAP * unit)
    room = Rect((0, 0), size).inflate(-4 * margin, -4 * margin)
    room.inflate_ip(min(round(WIDTH * scale * unit) - room.width, 0), 0)
    setter = _Setter(unit, scale, room.width)
    head, rest, foot = _pinned(parts, setter)
    height = room.height - sum(row.height + gap for row in head + foot)
    rows = setter.rows(rest)
    if _height(rows, gap) > height:
        rows = setter._replace(width=room.width - round(RAIL * unit) - gap).rows(rest)
    elif not head:  # A screen with a heading keeps its height, so that its tabs stay put.
        room.inflate_ip(0, _height(rows, gap) - height)
        height = _height(rows, gap)
    top = room.top + sum(row.height + gap for row in head)
    panel = shapes.panel(room.inflate(2 * margin, 2 * margin), 14 * unit, NIGHT, HAIRLINE)
    above = _stacked(head, room.left, room.top, gap)
    below = _stacked(foot, room.left, top + height + gap, gap)
    frame = Row(room.height, (panel, *above.items, *below.items), above.controls)
    bodies = tuple(_stacked(it, room.left, top, gap) for it in _split(rows, height, gap))
    return Sheets(frame, bodies, Rect(room.right - RAIL * unit, top, RAIL * unit, height))


def _pinned(parts: Sequence[Part], setter: "_Setter") -> tuple[list[Row], list[Part], list[Row]]:
    """The heading's row, the parts that flow, and the key prompts' row."""
    head, rest, foot = [], [], []
    for part in parts:
        if not isinstance(part, Words) or part.role is Role.PLAIN:
            rest.append(part)
        elif part.role is Role.TITLE:
            head.append(setter.heading(rest.pop(), part))
        else:
            foot.append(setter.one_line(part, setter.width))
    return head, rest, foot


def _height(rows: Sequence[Row], gap: int) -> int:
    return sum(row.height + gap * bool(row.controls) for row in rows)


def _split(rows: Iterable[Row], height: int, gap: int) -> list[list[Row]]:
    sheets: list[list[Row]] = [[]]
    for row in rows:
        if sheets[-1] and _height([*sheets[-1], row], gap) > height:
            is_stranded = len(sheets[-1]) > 1 and sheets[-1][-1].is_heading
            sheets.append([sheets[-1].pop()] if is_stranded else [])
        sheets[-1].append(row)
    return sheets


def _stacked(rows: Iterable[Row], left: int, top: int, gap: int) -> Row:
    items: tuple[Item, ...] = ()
    controls: tuple[Control, ...] = ()
    for row in rows:
        top += gap * bool(row.controls and (items or controls))
        placed = row.at(left, top)
        items, controls, top = items + placed.items, controls + placed.controls, top + row.height
    return Row(0, items, controls)


class _Setter(NamedTuple):
    """Sets parts in rows of a width."""

    unit: float
    scale: float
    width: int

    def rows(self, parts: Iterable[Part]) -> list[Row]:
        rows: list[Row] = []
        # Controls that were equally tall belong together.
        for _height, run in groupby(parts, lambda it: isinstance(it, Control) and it.box[3]):
            controls = []
            for part in run:
                if isinstance(part, Control):
                    controls.append(part._replace(scale=self.scale, stacked=False))
                elif isinstance(part, Illustration):
                    left, top = part.box[0] + (part.box[2] - self.width) // 2, part.box[1]
                    rows.append(Row(part.box[3], part.items).at(-left, -top))
                else:
                    rows += self._lines(part)
            rows += self._controls(controls)
        return rows

    def heading(self, back: Part, title: Words) -> Row:
        assert isinstance(back, Control)
        side = round(large.LEAST_HEIGHT * self.scale * self.unit)
        side = max(side, back.box[3])
        button = back._replace(box=(0, 0, round(1.2 * side), side), scale=self.scale)
        line = self.one_line(title, self.width - 3 * side)
        return Row(side, line.at(0, (side - line.height) // 2).items, (button,))

    def one_line(self, words: Words, room: int) -> Row:
        line = text.fitted(words.words, self._size(words), room, words.colour, words.face)
        return Row(line.size[1], (put(line, (self.width / 2, line.size[1] / 2)),))

    def _size(self, words: Words) -> float:
        return max(words.size, min(words.size, LARGEST_TO_GROW) * self.scale) * self.unit

    def _lines(self, words: Words) -> Iterator[Row]:
        # What was dark on a light field now lies on the panel.
        colour = SAGE if words.colour == INK else words.colour
        x, anchor = (self.width / 2, "center") if words.is_centred else (0, "midleft")
        for line in text.wrapped(words.words, self._size(words), self.width, colour, words.face):
            item = put(line, (x, line.size[1] / 2), anchor)
            yield Row(line.size[1], (item,), is_heading=words.face is not Face.TEXT)

    def _controls(self, controls: Sequence[Control]) -> Iterator[Row]:
        """In equal columns, as many as their words allow."""
        if not controls:
            return
        gap = GAP * self.unit
        widest = max(large.natural_width(it.words) for it in controls)
        widest = max(widest, 1.4 * large.LEAST_HEIGHT * self.scale * self.unit)
        count = -(-len(controls) // max(int((self.width + gap) / (widest + gap)), 1))
        columns = -(-len(controls) // count)
        cells = [Rect(cell) for cell in grid((0, 0, self.width, 0), columns, 1, gap)]
        for first in range(0, len(controls), columns):
            row = controls[first : first + columns]
            height = max(large.height_for(it.words, cells[0].width) for it in row)
            boxes = ((cell.left, 0, cell.width, height) for cell in cells)
            yield Row(height, (), tuple(it._replace(box=next(boxes)) for it in row))
