"""The cards as pictures, for one size and style."""

from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.cards import DECK, SUITS, Card
from game.ui.pictures import art, shapes
from game.ui.pictures.art import INDEX_DEPTH, Index
from game.ui.scene import Picture, Size
from game.ui.theme import CREAM, NIGHT, Theme

CORNER = 16 / 250
_STRIP_SHARE = 0.42


@lru_cache(maxsize=3)
def _soft_box(size: Size, pad: int, radius: float, opacity: float) -> Surface:
    """A shadow around a card, `pad` wide. Every card of a deck starts as a copy of one."""
    layers = min(pad, 12)
    grown = (pad * (1 - layer / layers) ** 1.4 for layer in range(layers))
    body = "".join(
        f'<rect x="{pad - by}" y="{pad - by}" width="{size[0] + 2 * by}" '
        f'height="{size[1] + 2 * by}" rx="{radius + by}" fill-opacity="{opacity / layers}"/>'
        for by in grown
    )
    return shapes.rasterise(body, (size[0] + 2 * pad, size[1] + 2 * pad))


class Deck:
    """Faces, strips and the back have a margin of `pad` for their shadow."""

    def __init__(
        self, size: Size, index: Index, four_colour: bool, theme: Theme = Theme.SUMMER
    ) -> None:
        self.size, self.theme = size, theme
        self.pad = max(round(size[0] * 0.035), 3)
        self.radius = size[0] * CORNER
        self._index, self._four_colour = index, four_colour
        padded = size[0] + 2 * self.pad, size[1] + 2 * self.pad
        self.faces = [Picture(padded, partial(self._render_face, card, index)) for card in DECK]
        self.back = Picture(padded, lambda: self._on_shadow(art.render_back(size)))
        self.shadow = self._raised_shadow()
        self.slot = Picture(size, partial(self._render_slot, None))
        self.foundations = [Picture(size, partial(self._render_slot, suit)) for suit in SUITS]
        strip = padded[0], int(padded[1] * _STRIP_SHARE)
        self.strips = {
            (card, smaller): Picture(strip, partial(self._render_strip, card, smaller, strip))
            for smaller in Index
            if INDEX_DEPTH[smaller] < INDEX_DEPTH[index]
            for card in DECK
        }

    def top(self, card: Card, shown: float) -> Picture:
        """The top of a card, with the largest index that is whole in so many pixels."""
        depth = (shown + 1) / self.size[1]
        if INDEX_DEPTH[self._index] <= depth:
            return self.faces[card]
        index = Index.REGULAR if INDEX_DEPTH[Index.REGULAR] <= depth else Index.TIGHT
        return self.strips[card, index]

    def _render_face(self, card: Card, index: Index) -> Surface:
        return self._on_shadow(art.render_card(card, self.size, index, self._four_colour))

    def _render_strip(self, card: Card, index: Index, size: Size) -> Surface:
        return self._render_face(card, index).subsurface((0, 0), size).copy()

    def _on_shadow(self, picture: Surface) -> Surface:
        result = _soft_box(self.size, self.pad, self.radius, 0.34).copy()
        result.blit(picture, (self.pad, self.pad))
        return result

    def _raised_shadow(self) -> Picture:
        """Drawn at a third of its size and enlarged, which blurs it."""
        width, height = self.size[0] // 3, self.size[1] // 3
        inner, pad = (width * 7 // 8, height * 9 // 10), width // 6 + 1
        size = 3 * (inner[0] + 2 * pad), 3 * (inner[1] + 2 * pad)
        small = partial(_soft_box, inner, pad, self.radius / 3, 0.36)
        return Picture(size, lambda: pygame.transform.smoothscale(small(), size))

    def _render_slot(self, suit: int | None) -> Surface:
        line = max(round(self.pad / 3), 1)
        body = shapes.rounded(self.size, round(self.radius), (*NIGHT, 84), (*CREAM, 105), line)
        slot = shapes.rasterise(body, self.size)
        if suit is not None:
            pip = art.render_suit(suit, round(self.size[0] * 0.5), (126, 164, 140))
            slot.blit(pip, pip.get_rect(center=slot.get_rect().center))
        return slot


deck_of = lru_cache(maxsize=4)(Deck)
