"""The cards as pictures, for one size and style."""

from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.cards import DECK, SUITS, Card
from game.ui.pictures import art, shapes
from game.ui.pictures.art import INDEX_DEPTH, SMALLER, Index
from game.ui.pictures.packs import CardStyle, Pack
from game.ui.scene import Picture, Size
from game.ui.theme import CREAM, GROUNDS, SILVER, WHITE, Colour, Theme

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


class _Print(NamedTuple):
    """All that a card's pixels depend on, so that the seasons share theirs."""

    size: Size
    style: CardStyle

    @property
    def pad(self) -> int:
        return max(round(self.size[0] * 0.035), 3)

    def render_face(self, card: Card, index: Index) -> Surface:
        face = art.render_card(card, self.size, index, self.style)
        return self._on_shadow(face)

    def render_strip(self, card: Card, index: Index, size: Size) -> Surface:
        return self.render_face(card, index).subsurface((0, 0), size).copy()

    def render_back(self) -> Surface:
        return self._on_shadow(art.render_back(self.size, self.style.pack))

    def _on_shadow(self, picture: Surface) -> Surface:
        # A shadow would dull the paper under the index of the card behind.
        opacity = 0 if self.style.pack is Pack.PLAIN else 0.34
        result = _soft_box(self.size, self.pad, self.size[0] * CORNER, opacity).copy()
        result.blit(picture, (self.pad, self.pad))
        return result


@lru_cache(maxsize=4)
def _cards(
    printed: _Print, index: Index
) -> tuple[list[Picture], Picture, dict[tuple[Card, Index], Picture]]:
    padded = printed.size[0] + 2 * printed.pad, printed.size[1] + 2 * printed.pad
    strip = padded[0], int(padded[1] * _STRIP_SHARE)
    faces = [Picture(padded, partial(printed.render_face, card, index)) for card in DECK]
    strips = {
        (card, smaller): Picture(strip, partial(printed.render_strip, card, smaller, strip))
        for smaller in SMALLER[index]
        for card in DECK
    }
    return faces, Picture(padded, printed.render_back), strips


class Deck:
    """Faces, strips and the back have a margin of `pad` for their shadow.

    It knows the table that it lies on: the theme, the height of the footer, and the file of the
    player's own picture.
    """

    def __init__(
        self,
        size: Size,
        index: Index,
        style: CardStyle,
        theme: Theme = Theme.SUMMER,
        footer: int = 0,
        own_picture: str = "",
    ) -> None:
        printed = _Print(size, style)
        self.size, self.pad, self._index, self.style = size, printed.pad, index, style
        self.theme, self.footer, self.own_picture = theme, footer, own_picture
        self.radius = size[0] * CORNER
        self.faces, self.back, self.strips = _cards(printed, index)
        self.shadow = self._raised_shadow()
        self.slot = Picture(size, partial(self._render_slot, None))
        self.foundations = [Picture(size, partial(self._render_slot, suit)) for suit in SUITS]

    def top(self, card: Card, shown: float) -> Picture:
        """The top of a card, with the largest index that is whole in so many pixels."""
        depth = (shown + 1) / self.size[1]
        if INDEX_DEPTH[self._index] <= depth:
            return self.faces[card]
        fitting = (index for index in SMALLER[self._index] if INDEX_DEPTH[index] <= depth)
        return self.strips[card, next(fitting, Index.TIGHT)]

    def _raised_shadow(self) -> Picture:
        """Drawn at a third of its size and enlarged, which blurs it."""
        width, height = self.size[0] // 3, self.size[1] // 3
        inner, pad = (width * 7 // 8, height * 9 // 10), width // 6 + 1
        size = 3 * (inner[0] + 2 * pad), 3 * (inner[1] + 2 * pad)
        small = partial(_soft_box, inner, pad, self.radius / 3, 0.36)
        return Picture(size, lambda: pygame.transform.smoothscale(small(), size))

    def _render_slot(self, suit: int | None) -> Surface:
        """It is opaque, so that no scenery shows through."""
        grounds, is_plain = GROUNDS[self.theme], self.theme is Theme.HIGH_CONTRAST
        edge, sign = (
            (SILVER, WHITE) if is_plain else (_paler(grounds.fern, n) for n in (0.34, 0.42))
        )
        line = max(round(self.pad * (0.7 if is_plain else 0.33)), 1)
        body = shapes.rounded(self.size, round(self.radius), grounds.pine, edge, line)
        slot = _blank_slot(body, self.size).copy()
        if suit is not None:
            pip = art.render_suit(suit, round(self.size[0] * 0.5), sign)
            slot.blit(pip, pip.get_rect(center=slot.get_rect().center))
        return slot


@lru_cache(maxsize=1)
def _blank_slot(body: str, size: Size) -> Surface:
    """The first frame shows five, which differ only in their signs."""
    return shapes.rasterise(body, size)


def _paler(colour: Colour, share: float) -> Colour:
    paler = pygame.Color(colour).lerp(CREAM, share)
    return paler.r, paler.g, paler.b


deck_of = lru_cache(maxsize=4)(Deck)
