"""What is outlined, shown whole or labelled on the table."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import Rect

from game.cards import KING, SUITS, Card, make_card, rank_of
from game.play.places import PLACES, TABLE_CELLS, Run
from game.play.table import moves_of
from game.rules import COLUMNS, FOUNDATIONS, Area, Move, Position
from game.ui.pictures import shapes
from game.ui.pictures.art import INDEX_DEPTH
from game.ui.pictures.deck import Deck
from game.ui.pictures.outlines import outline
from game.ui.scene import Item, put
from game.ui.table.board import whole_card
from game.ui.table.layout import Layout
from game.ui.table.marks.arrow import move_arrow
from game.ui.table.steering.two_keys import key_for
from game.ui.theme import GOLD, MINT, NIGHT, SKY, Colour
from game.ui.widgets.controls import key_cap


def move_rects(layout: Layout, position: Position, move: Move) -> tuple[Rect, Rect]:
    """The cards that move, and where they go."""
    source, target = Run(move.source, move.size), Run(move.target, 1)
    return layout.run_rect(position, source), layout.run_rect(position, target)


def shown_move(
    layout: Layout, position: Position, move: Move, colour: Colour, grown: float = 1
) -> tuple[list[Item], Item]:
    """Outlines at both ends, and the arrow between them."""
    source, target = move_rects(layout, position, move)
    between = move_arrow(layout, position, move, colour, grown)
    return [outline(source, colour), outline(target, colour)], between


def targets(layout: Layout, position: Position, run: Run, *, is_dragged: bool) -> list[Rect]:
    """Every place that can take a held run. A drag never splits it."""
    return [
        layout.run_rect(position, Run(move.target, 1))
        for move in moves_of(position, run)
        if move.size == run.size or not is_dragged
    ]


def held_items(layout: Layout, position: Position, run: Run, *, is_dragged: bool) -> list[Item]:
    places = targets(layout, position, run, is_dragged=is_dragged)
    items: list[Item] = [outline(rect, MINT) for rect in places]
    return items if is_dragged else [*items, outline(layout.run_rect(position, run), GOLD)]


def sought_cards(position: Position, run: Run) -> list[Card]:
    """The card that a foundation needs next, or the other three of a card's rank."""
    if run.place.area is Area.FOUNDATION:
        rank = position.foundations[run.place.number]
        return [make_card(rank + 1, run.place.number)] if rank < KING else []
    return [
        other
        for card in run.cards(position)[:1]
        for suit in SUITS
        if (other := make_card(rank_of(card), suit)) != card
    ]


def inspection_items(deck: Deck, layout: Layout, position: Position, run: Run) -> Iterator[Item]:
    rect = Rect(layout.run_rect(position, run).topleft, layout.card)
    yield outline(rect, SKY)
    for card in run.cards(position)[:1]:
        yield whole_card(deck, deck.faces[card], rect.topleft)
    sought = sought_cards(position, run)
    for place in PLACES:
        for size, card in enumerate(reversed(position.pile(place)), 1):
            if card in sought:
                shown = Run(place, size if place.area is Area.COLUMN else 1)
                yield outline(layout.showing_rect(position, shown), GOLD)


def cursor_items(layout: Layout, position: Position, run: Run, held: Run | None) -> list[Item]:
    run = held if held and held.place == run.place else run
    rect = layout.run_rect(position, run)
    # The pointer tells the cursor from the other outlines by shape.
    side, foot = round(layout.card[0] * 0.34), min(rect.bottom, layout.footer.top)
    has_room = run.place.area is Area.COLUMN and foot + side < layout.footer.top
    # With large text, the keys' names fill the middle of the top row.
    is_crowded = layout.is_large and run.place.area is not Area.COLUMN
    at = (
        rect.right - side / 3 if is_crowded else rect.centerx,
        foot + side * (0.5 if has_room else -0.3),
    )
    pointer = put(shapes.arrowhead(side, -90, SKY, NIGHT), at)
    return [outline(rect, GOLD if run == held else SKY), pointer]


@lru_cache(maxsize=1)
def place_keys(layout: Layout) -> list[Item]:
    """The keys of the two-key moves. They cover no index, so large ones lie under the top row's."""
    unit = layout.unit * layout.text_scale
    down = INDEX_DEPTH[layout.index] * layout.card[1] + 8.5 * unit if layout.is_large else 0
    spots = {cell: (layout.slot(cell), down) for cell in TABLE_CELLS}
    # One key serves all four foundations.
    spots[FOUNDATIONS[0]] = layout.slot(FOUNDATIONS[0]).union(layout.slot(FOUNDATIONS[-1])), down
    spots |= {column: (layout.slot(column), 4 * layout.unit - 7.5 * unit) for column in COLUMNS}
    return [
        item
        for place, (slot, below) in spots.items()
        for item in key_cap(key_for(place), (slot.centerx, slot.top + below), unit)
    ]
