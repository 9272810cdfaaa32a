"""A hand that shows a tap or a drag, for somebody who cannot read the tip."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.rules import Move, Position
from game.ui.pictures import shapes
from game.ui.pictures.deck import Deck
from game.ui.pictures.icons import FINGERTIP, hand
from game.ui.pictures.outlines import outline
from game.ui.scene import Item, put
from game.ui.table.board import whole_card
from game.ui.table.layout import Layout
from game.ui.table.marks.outlines import move_rects
from game.ui.theme import GOLD, MINT

# Seconds into a showing. It rests unseen until the next.
_ARRIVES, _PRESSES, _SETS_OFF, _LANDS, _LEAVES, _IS_GONE = 0.5, 0.8, 1.0, 1.9, 2.3, 2.6
SHOWING_SECONDS = 3.6


def _between(time: float, start: float, end: float) -> float:
    part = min(max((time - start) / (end - start), 0), 1)
    return part * part * (3 - 2 * part)


class Showing(NamedTuple):
    position: Position
    move: Move
    is_drag: bool

    def items(self, deck: Deck, layout: Layout, time: float, *, is_still: bool) -> list[Item]:
        """With reduced motion it holds one pose: on the card, or halfway through the drag."""
        time %= SHOWING_SECONDS
        if is_still:
            time = (_SETS_OFF + _LANDS) / 2 if self.is_drag else _SETS_OFF
        shown = _between(time, 0, 0.3) - _between(time, _LEAVES, _IS_GONE)
        if not shown:
            return []
        source, target = move_rects(layout, self.position, self.move)
        width, card = layout.card[0], Rect(source.topleft, layout.card)
        covers = self.move.target in self.position.sources and self.position.pile(self.move.target)
        end = Vector2(target.topleft) + Vector2(0, layout.fan_step(2) if covers else 0)
        corner = Vector2(card.topleft).lerp(end, _between(time, _SETS_OFF, _LANDS))
        tip = (corner if self.is_drag else Vector2(card.topleft)) + Vector2(layout.card) / 2
        items: list[Item] = [outline(source, GOLD, shown), outline(target, MINT, shown)]
        if time > _SETS_OFF:
            face = deck.faces[self.position.pile(self.move.source)[-self.move.size]]
            ghost = whole_card(deck, face, (corner.x, corner.y))
            items.append(ghost._replace(opacity=round(215 * shown)))
        if _PRESSES <= time <= (_LANDS if self.is_drag else _SETS_OFF + 0.1):
            items.append(put(shapes.disc(round(width * 0.45), (*GOLD, 190)), (tip.x, tip.y)))
        lifts = _LANDS if self.is_drag else _SETS_OFF
        height = 1 - _between(time, _ARRIVES, _PRESSES) + _between(time, lifts, lifts + 0.3)
        away = 0.5 * (1 - _between(time, 0, _ARRIVES)) + 0.15 * height
        at = tip + (Vector2(away * 0.6, away) - Vector2(FINGERTIP) * 1.1) * width
        items.append(put(hand(round(width * 1.1)), (at.x, at.y), "topleft", round(255 * shown)))
        return items
