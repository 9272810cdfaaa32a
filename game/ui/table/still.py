"""The table with its resting cards, as one picture. A pile is redrawn only when it changes."""

from collections.abc import Hashable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.cards import Card
from game.rules import Area, Place
from game.ui.table.deck import Deck
from game.ui.table.layout import Layout
from game.ui.table.motion import Sprite


class _Look(NamedTuple):
    style: Hashable
    cards: list[tuple[Card, float]]
    """Each with its top edge."""


class StillLife:
    def __init__(self, felt: Surface, deck: Deck) -> None:
        self.image = felt.copy()
        self._felt, self._deck = felt, deck
        self._subject: Hashable = None
        self._drawn: dict[Place, _Look] = {}

    def begin(self, subject: Hashable) -> bool:
        """Clear the picture, unless it is of this subject already. Returns whether it did."""
        if subject == self._subject:
            return False
        self._subject = subject
        self.image.blit(self._felt)
        self._drawn.clear()
        return True

    def set_pile(
        self, layout: Layout, place: Place, pile: Sequence[Sprite], face_down: bool
    ) -> Rect | None:
        """Returns the part of the picture that this changed."""
        self.begin(layout.left_handed)
        old = self._drawn.get(place, _Look(None, []))
        new = _Look(
            (face_down, self._deck.edition), [(sprite.card, sprite.at.y) for sprite in pile]
        )
        if new == old:
            return None
        self._drawn[place] = new
        area = self._difference(layout, place, old, new)
        self.image.set_clip(area)
        self.image.blit(self._felt, area, area)
        self._draw_pile(layout, place, pile, face_down)
        self.image.set_clip(None)
        return area

    def _difference(self, layout: Layout, place: Place, old: _Look, new: _Look) -> Rect:
        """From the last card that both have, whose index depends on what covers it, to the foot."""
        slot, pad = layout.slot(place), self._deck.pad
        pairs = zip(old.cards, new.cards, strict=False) if old.style == new.style else ()
        kept = [card for card, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
        ends = [slot.move_to(top=y) for _, y in kept[-1:] + old.cards[-1:] + new.cards[-1:]]
        area = (ends[0] if kept else slot).unionall(ends)
        return area.inflate(min(2 * pad, layout.gap(place)), 2 * pad)

    def _draw_pile(
        self, layout: Layout, place: Place, pile: Sequence[Sprite], face_down: bool
    ) -> None:
        image, deck, margin = self.image, self._deck, Vector2(self._deck.pad)
        if not pile:
            is_home = place.area is Area.FOUNDATION
            image.blit(deck.foundations[place.number] if is_home else deck.slot, layout.slot(place))
            return
        for sprite, cover in pairwise(pile if place.area is Area.COLUMN else ()):
            # Only the strip that shows is drawn, and enough to fill the next card's corners.
            shown = cover.at.y - sprite.at.y
            strip = deck.back if face_down else deck.strip(sprite.card, shown)
            image.blit(
                strip, sprite.at - margin, (0, 0, strip.width, shown + deck.pad + deck.radius)
            )
        image.blit(deck.back if face_down else deck.face(pile[-1].card), pile[-1].at - margin)
