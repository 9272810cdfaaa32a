"""The cards as pictures for one window size."""

from collections import OrderedDict

import pygame
from pygame import Surface

from game.cards import DECK, SUITS, Card
from game.ui import art, paint
from game.ui.art import INDEX_DEPTH, Index
from game.ui.table.motion import MOST_TILT
from game.ui.theme import CREAM, NIGHT

CORNER = 16 / 250
TILTS_KEPT = 56
# Turning a card takes a good part of a frame, so the rest make do with a nearby angle.
TILTS_PER_FRAME = 1
BUSY_TOLERANCE_DEGREES = 4


def _soft_box(size: tuple[int, int], pad: int, radius: float, opacity: float) -> Surface:
    """A shadow around a card, `pad` wide."""
    layers = min(pad, 12)
    grown = (pad * (1 - layer / layers) ** 1.4 for layer in range(layers))
    body = "".join(
        f'<rect x="{pad - by}" y="{pad - by}" width="{size[0] + 2 * by}" '
        f'height="{size[1] + 2 * by}" rx="{radius + by}" fill-opacity="{opacity / layers}"/>'
        for by in grown
    )
    return paint.svg(body, (size[0] + 2 * pad, size[1] + 2 * pad))


class Deck:
    """Every picture has a margin of `pad` for its shadow."""

    def __init__(self, size: tuple[int, int], index: Index, four_colour: bool) -> None:
        self.size = size
        self.pad = max(round(size[0] * 0.035), 3)
        self.radius = size[0] * CORNER
        self._contact_shadow = _soft_box(size, self.pad, self.radius, 0.34)
        self.shadow = self._raised_shadow()
        self.back = self._on_shadow(art.render_back(size))
        self.slot = self._slot(None)
        self.foundations = [self._slot(suit) for suit in SUITS]
        # Counts changes to the pictures, for those who keep copies.
        self.edition = 0
        self._style = index, four_colour
        self._faces: dict[Card, Surface] = {}
        self._strips: dict[tuple[Card, Index], Surface] = {}
        self._tilted: OrderedDict[tuple[Card, int], Surface] = OrderedDict()
        self._tilts_left = TILTS_PER_FRAME
        self._tolerance = 0
        self._wanted: list[tuple[Card, Index]] = []
        self._spare = self._smaller_indices()

    def face(self, card: Card) -> Surface:
        if card not in self._faces:
            self._faces[card] = self._render(card, self._style[0])
        return self._faces[card]

    def restyle(self, index: Index, four_colour: bool) -> None:
        """Start to redraw the cards, one each frame, kings first as the previews use them."""
        if (index, four_colour) != self._style:
            self._style = index, four_colour
            self._strips.clear()
            self._wanted, self._spare = [(card, index) for card in DECK], self._smaller_indices()

    @property
    def is_behind(self) -> bool:
        """Whether a picture that is needed now has yet to be rendered."""
        return bool(self._wanted)

    def render_one(self) -> None:
        """Render a picture that is needed, or else one that may be."""
        if not (queue := self._wanted or self._spare):
            return
        card, index = queue.pop()
        self.edition += queue is self._wanted
        if index is self._style[0]:
            self._faces[card] = self._render(card, index)
            self._tilted.clear()
        else:
            self._render_strip(card, index)

    def new_frame(self) -> None:
        # When cards are queuing for a turn, only those that are far out get one.
        self._tolerance = 0 if self._tilts_left else BUSY_TOLERANCE_DEGREES
        self._tilts_left = TILTS_PER_FRAME

    def strip(self, card: Card, shown: float) -> Surface:
        """The top of a card, with the largest index that is whole in so many pixels."""
        depth = (shown + 1) / self.size[1]
        fitting = (i for i in (self._style[0], Index.REGULAR) if INDEX_DEPTH[i] <= depth)
        index = next(fitting, Index.TIGHT)
        if index is self._style[0]:
            return self.face(card)
        if (card, index) not in self._strips and (card, index) not in self._wanted:
            self._wanted.append((card, index))
        return self._strips.get((card, index), self.face(card))

    def tilted(self, card: Card, degrees: int) -> Surface:
        cached = (near for near in range(-MOST_TILT, MOST_TILT + 1) if (card, near) in self._tilted)
        angle = min((0, *cached), key=lambda near: abs(near - degrees)) if degrees else 0
        if abs(angle - degrees) > self._tolerance and self._tilts_left:
            self._tilts_left -= 1
            angle = degrees
            self._tilted[card, angle] = pygame.transform.rotozoom(self.face(card), angle, 1)
            if len(self._tilted) > TILTS_KEPT:
                self._tilted.popitem(last=False)
        if not angle:
            return self.face(card)
        self._tilted.move_to_end((card, angle))
        return self._tilted[card, angle]

    def scaled(self, card: Card, width: float) -> Surface:
        """A smaller card. One made larger would be blurred."""
        return pygame.transform.smoothscale_by(self.face(card), width / self.size[0])

    def _smaller_indices(self) -> list[tuple[Card, Index]]:
        smaller = [index for index in Index if INDEX_DEPTH[index] < INDEX_DEPTH[self._style[0]]]
        return [(card, index) for index in smaller for card in DECK]

    def _render(self, card: Card, index: Index) -> Surface:
        return self._on_shadow(art.render_card(card, self.size, index, self._style[1]))

    def _render_strip(self, card: Card, index: Index) -> None:
        if (card, index) not in self._strips:
            face = self._render(card, index)
            self._strips[card, index] = face.subsurface(0, 0, face.width, face.height * 0.42).copy()

    def _on_shadow(self, picture: Surface) -> Surface:
        result = self._contact_shadow.copy()
        result.blit(picture.convert_alpha(), (self.pad, self.pad))
        return result

    def _raised_shadow(self) -> Surface:
        width, height = self.size[0] // 3, self.size[1] // 3
        small = _soft_box((width * 7 // 8, height * 9 // 10), width // 6 + 1, self.radius / 3, 0.36)
        return pygame.transform.smoothscale_by(small, 3)

    def _slot(self, suit: int | None) -> Surface:
        slot = Surface(self.size, pygame.SRCALPHA)
        paint.box(slot, slot.get_rect(), self.radius, (*NIGHT, 84), (*CREAM, 105), self.pad / 3)
        if suit is not None:
            pip = art.render_suit(suit, round(self.size[0] * 0.5), (126, 164, 140))
            paint.put(slot, pip, slot.get_rect().center)
        return slot
