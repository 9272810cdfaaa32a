"""What the table shows besides its cards: the hand, the hint and the cursor."""

from game.play.places import Run
from game.play.settings import Settings
from game.play.table import Table
from game.ui.pictures.deck import Deck
from game.ui.scene import Item
from game.ui.table.marks import outlines
from game.ui.table.marks.coach import hint_items
from game.ui.table.motion import Motion


def marks(
    table: Table,
    motion: Motion,
    deck: Deck,
    settings: Settings,
    cursor: Run | None,
    blend: float,
    *,
    face_down: bool,
) -> tuple[list[Item], list[Item]]:
    """What goes under any cards in the air, and what goes over them."""
    layout, position = motion.layout, table.position
    under: list[Item] = []
    over: list[Item] = []
    if table.held:
        under += outlines.held_items(layout, position, table.held, is_dragged=bool(motion.carried))
    elif not (table.inspected or face_down):
        hinted, over = hint_items(
            layout,
            table,
            motion.arrow_growth(blend),
            reasons=settings.reasons and table.gives_reasons,
        )
        under += hinted
    if table.inspected:
        over += outlines.inspection_items(deck, layout, position, table.inspected)
    elif cursor and not (table.dead_end or table.is_over):
        over += outlines.cursor_items(layout, position, cursor, table.held)
    return under, over
