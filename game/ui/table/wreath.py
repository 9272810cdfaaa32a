"""The pictures of a win: each card's seat in the wreath, and the leaves."""

from itertools import pairwise

from pygame import Surface, Vector2
from pygame.transform import rotozoom

from game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, rank_of, suit_of
from game.ui import art
from game.ui.table.deck import Deck

SCALE = 0.62
LEAF_TURNS = 24
LEAF_COLOURS = ((244, 200, 88), (232, 164, 58), (250, 226, 140), (168, 196, 96))
# Red and black take turns around the wreath.
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)


def _ring(size: tuple[int, int], margin: float) -> list[tuple[Vector2, float]]:
    """Evenly spaced points on a rounded ellipse, clockwise, each with its outward angle."""
    radii = Vector2(size) / 2 - Vector2(margin)
    radii.x, radii.y = min(radii.x, radii.y * 1.85), min(radii.y, radii.x * 1.7)

    def point(turn: float) -> Vector2:
        unit = Vector2(0, -1).rotate(360 * turn)
        length: float = (abs(unit.x) ** 2.5 + abs(unit.y) ** 2.5) ** 0.4
        return Vector2(unit.x * radii.x, unit.y * radii.y) / length

    samples = [point(n / 260) for n in range(261)]
    spacing = sum(map(Vector2.distance_to, samples, samples[1:])) / len(DECK)
    ring: list[tuple[Vector2, float]] = []
    walked = 0.0
    for here, there in pairwise(samples):
        length = here.distance_to(there)
        while len(ring) < len(DECK) and len(ring) * spacing < walked + length:
            at = here.lerp(there, max(len(ring) * spacing - walked, 0) / length)
            ring.append((at + Vector2(size) / 2, (there - here).angle_to((1, 0))))
        walked += length
    return ring


class Wreath:
    """All wins share one, so its pictures are made once and their memory has a bound."""

    def __init__(self, size: tuple[int, int], deck: Deck) -> None:
        self._deck = deck
        self._ring = _ring(size, deck.size[1] * SCALE * 0.58)
        self.leaf_side = deck.size[0] * 0.3
        # With the face that each was made from, which a change of style replaces.
        self._seated: dict[Card, tuple[Surface, Surface]] = {}
        self._leaves: dict[tuple[int, int], Surface] = {}

    def seat(self, card: Card) -> tuple[Vector2, float]:
        """Its centre and its angle."""
        return self._ring[_SUIT_ORDER.index(suit_of(card)) * 13 + 13 - rank_of(card)]

    def shrunk(self, card: Card) -> Surface:
        return self._deck.scaled(card, self._deck.size[0] * SCALE)

    def is_ready(self, card: Card) -> bool:
        """Whether `seated` has nothing to render."""
        return card in self._seated and self._seated[card][0] is self._deck.face(card)

    def seated(self, card: Card) -> Surface:
        if not self.is_ready(card):
            turned = rotozoom(self.shrunk(card), self.seat(card)[1], 1)
            self._seated[card] = self._deck.face(card), turned
        return self._seated[card][1]

    def leaf(self, kind: int, turn: int) -> Surface:
        if (kind, turn) not in self._leaves:
            if turn:
                leaf = rotozoom(self.leaf(kind, 0), turn * 360 / LEAF_TURNS, 1)
            else:
                side = round(self.leaf_side * (1 - kind * 0.1))
                leaf = art.render_leaf(side, LEAF_COLOURS[kind]).convert_alpha()
            self._leaves[kind, turn] = leaf
        return self._leaves[kind, turn]
