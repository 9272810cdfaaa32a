"""The coach's marks on the cards: the cards that its words name, and a hint's words beside them."""

from functools import lru_cache
from itertools import pairwise

from pygame import Rect, Vector2

from game.cards import Card
from game.play.lines import find
from game.play.places import Run
from game.play.review.why import Why
from game.play.table import Table
from game.rules import COLUMNS, Area, Move, Position
from game.text.events import aim_text, reason_text
from game.ui.pictures import shapes, text
from game.ui.pictures.art import INDEX_DEPTH
from game.ui.pictures.outlines import outline
from game.ui.scene import Frame, Image, Item, box_of, put
from game.ui.table.layout import Layout
from game.ui.table.marks.arrow import move_arrow
from game.ui.table.marks.outlines import move_rects, shown_move
from game.ui.theme import CORAL, CREAM, GOLD, MINT, NIGHT, Colour, Face
from game.ui.widgets.page import grid

# A hint's words fade in once this much of its arrow has grown, so no one frame lays out both.
_WORDS_BEGIN = 0.5
# The bubbles to try: a share of the width of the words on one line, and the size of their type.
_NARROWER = ((1, 16), (0.65, 16), (0.55, 13), (0.4, 13))


def _showing(layout: Layout, position: Position, card: Card | None) -> list[Rect]:
    found = None if card is None else find(position, card)
    return [layout.showing_rect(position, Run(*found))] if found else []


def marked(
    layout: Layout, position: Position, card: Card | None, colour: Colour = MINT
) -> list[Item]:
    return [outline(rect, colour) for rect in _showing(layout, position, card)]


def why_items(layout: Layout, position: Position, why: Why | None) -> list[Item]:
    if why is None:
        return []
    return marked(layout, position, why.card, GOLD) + marked(layout, position, why.cover, CORAL)


def hint_items(
    layout: Layout, table: Table, grown: float, *, reasons: bool
) -> tuple[list[Item], list[Item]]:
    """What goes under any cards in the air, and what goes over them."""
    position, hint = table.position, table.hint
    if hint:
        ends, arrow = shown_move(layout, position, hint.move, GOLD, grown=grown)
        if not reasons:
            return ends, [arrow]
        card, over = hint.reason.card, [arrow]
        if (opacity := round(255 * (grown - _WORDS_BEGIN) / (1 - _WORDS_BEGIN))) > 0:
            bubble = _bubble(layout, position, reason_text(hint.reason), card, hint.move)
            over += [it._replace(opacity=opacity) for it in bubble]
        return marked(layout, position, card) + ends, over
    if table.aim:
        card, words = table.aim.reason.aimed_card, aim_text(table.aim.reason)
        return marked(layout, position, card), [*_bubble(layout, position, words, card, None)]
    return [], []


@lru_cache(maxsize=2)
def _bubble(
    layout: Layout, position: Position, words: str, card: Card | None, move: Move | None
) -> tuple[Frame | Image, ...]:
    """On the felt nearest to the named card or the move's column, or else over the cards' faces.

    It keeps off the arrow, and off the ranks and suits. Where one line cannot, it takes more.
    """
    unit = layout.unit
    zoom = unit * layout.text_scale
    room = min(330 * zoom, layout.size[0] - 40 * unit)
    lines: tuple[text.Text, ...] = (text.fitted(words, 16 * zoom, room, CREAM, Face.STRONG),)
    whole, tried = lines[0].size[0], []
    for share, size in _NARROWER:
        if share < 1:
            lines = text.wrapped(words, size * zoom, whole * share, CREAM, Face.STRONG)
        box = Rect(0, 0, max(it.size[0] for it in lines), sum(it.size[1] for it in lines))
        harm, box = _place(layout, position, box.inflate(20 * unit, 8 * unit), card, move)
        tried.append((harm, box, lines))
        if not any(harm):
            break
    _harm, box, lines = min(tried, key=lambda it: it[0])
    rows = grid(box_of(box.inflate(0, -8 * unit)), 1, len(lines), 0)
    written = (put(line, row.center) for line, row in zip(lines, rows, strict=True))
    return shapes.panel(box, 8 * unit, NIGHT, GOLD), *written


def _place(
    layout: Layout, position: Position, box: Rect, card: Card | None, move: Move | None
) -> tuple[tuple[bool, int], Rect]:
    """The best place for a box, after whether it covers the arrow there, and how many indices."""
    columns = list(map(layout.pile_rect, COLUMNS, map(len, position.columns)))
    table = columns[0].unionall(columns)
    table.height = layout.footer.top - round(2 * layout.unit) - table.top
    named = _showing(layout, position, card)
    if move:
        source, target = move_rects(layout, position, move)
        named += (source, target) if move.source.area is Area.COLUMN else (target, source)
    aim = Vector2(named[0].center if named else table.center)
    arrow = move_arrow(layout, position, move, GOLD).points if move else ()
    sides, gap = list(pairwise(arrow + arrow[:1])), round(8 * layout.unit)
    lowest = max([y for _x, y in arrow], default=0)
    face = round(layout.card[1] * (1 - INDEX_DEPTH[layout.index]))
    indices = [Rect(it.topleft, (it.width, it.height - face)) for it in columns]
    places = []
    for column in columns:
        across = box.move_to(center=(column.centerx, table.top)).clamp(table)
        foot = max([columns[n].bottom for n in across.collidelistall(columns)])
        tops = foot + gap, max(foot, lowest) + gap, foot - face, table.top
        places += [across.move_to(top=top).clamp(table) for top in tops]
    places.sort(
        key=lambda it: (
            len(it.collidelistall(indices)),
            len(it.collidelistall(named)),
            len(it.collidelistall(columns)),
            aim.distance_to(it.center),
        )
    )
    clear = next((it for it in places if not any(map(it.inflate(gap, gap).clipline, sides))), None)
    best = clear or places[0]
    return (clear is None, len(best.collidelistall(indices))), best
