"""What is outlined, shown whole or labelled on the table."""

from pygame import Surface

from game.cards import KING, SUITS, Card, make_card, rank_of
from game.rules import FOUNDATIONS, Area, Position
from game.ui.table.actions import Actions
from game.ui.table.deck import Deck
from game.ui.table.direct import key_for
from game.ui.table.layout import PLACES, Layout, Run
from game.ui.table.outline import Mark
from game.ui.theme import GOLD, MINT, SKY
from game.ui.widgets import draw_key


def held_marks(actions: Actions) -> list[Mark]:
    """The run in hand, and every place that can take it."""
    run, layout, position = actions.held, actions.motion.layout, actions.game.position
    if run is None:
        return []
    is_dragged = bool(actions.motion.carried)
    marks = [
        Mark(layout.run_rect(position, Run(move.target, 1)), MINT)
        for move in actions.legal_moves(run)
        if move.size == run.size or not is_dragged
    ]
    return marks if is_dragged else [*marks, Mark(layout.run_rect(position, run), GOLD)]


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


def draw_inspection(
    surface: Surface, deck: Deck, layout: Layout, position: Position, run: Run
) -> None:
    rect = layout.run_rect(position, run)
    rect.size = layout.card
    Mark(rect, SKY).draw(surface)
    for card in run.cards(position)[:1]:
        surface.blit(deck.face(card), rect.move(-deck.pad, -deck.pad))
    sought = sought_cards(position, run)
    for place in PLACES:
        for size, card in enumerate(reversed(position.pile(place)), 1):
            if card in sought:
                shown = Run(place, size if place.area is Area.COLUMN else 1)
                Mark(layout.showing_rect(position, shown), GOLD).draw(surface)


def draw_place_keys(surface: Surface, layout: Layout) -> None:
    """The keys of the two-key moves."""
    for place in PLACES:
        slot = layout.slot(place)
        if place.area is Area.COLUMN:
            draw_key(
                surface, key_for(place), (slot.centerx, slot.top - 3 * layout.unit), layout.unit
            )
        elif place.area is Area.CELL or place == FOUNDATIONS[0]:
            draw_key(surface, key_for(place), (slot.centerx, slot.top), layout.unit)
