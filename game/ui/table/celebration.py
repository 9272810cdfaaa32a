"""The win: the cards spin out of the foundations into a wreath, and birch leaves fall."""

import math
import random
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, rank_of, suit_of
from game.rules import FOUNDATIONS
from game.ui import art, paint
from game.ui.scenery import Scenery

SECONDS = 9.0
LAUNCH_INTERVAL, FLIGHT_SECONDS = 0.042, 0.52
SCALE = 0.62
SPIN_TOLERANCE_DEGREES = 5
LEAVES, LEAF_TURNS = 46, 24
LEAF_COLOURS = ((244, 200, 88), (232, 164, 58), (250, 226, 140), (168, 196, 96))
# Red and black take turns around the wreath.
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_KINGS_FIRST = DECK[::-1]
_SEATS = [_SUIT_ORDER.index(suit_of(card)) * 13 + 13 - rank_of(card) for card in DECK]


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


class Celebration:
    def __init__(self, scenery: Scenery) -> None:
        self._layout, self._deck, self._still = scenery.layout(), scenery.deck, scenery.still
        self._ring = _ring(scenery.size, self._layout.card[1] * SCALE * 0.58)
        self._subject = object()
        self._seated = 0
        self._small: dict[Card, Surface] = {}
        self._spinning: dict[Card, tuple[float, Surface]] = {}
        self._turned: dict[Card, Surface] = {}
        self._leaves: dict[tuple[int, int], Surface] = {}
        chance = random.Random(0)
        self._falls = [[chance.random() for _ in range(4)] for _ in range(LEAVES)]

    def draw(self, surface: Surface, time: float) -> None:
        progress = [(time - turn * LAUNCH_INTERVAL) / FLIGHT_SECONDS for turn in DECK]
        landed, launched = (sum(share >= mark for share in progress) for mark in (1, 0))
        if self._still.begin(self._subject):
            self._seated = 0
        for card in _KINGS_FIRST[self._seated : landed]:
            self._seat(card)
        self._seated = landed
        surface.blit(self._still.image)
        for card in _KINGS_FIRST[launched : launched + 4]:
            paint.put(surface, self._deck.face(card), self._home(card))
        for turn in range(landed, launched):
            self._draw_flying(surface, _KINGS_FIRST[turn], progress[turn])
        if time < SECONDS:
            self._draw_leaves(surface, time)

    def _home(self, card: Card) -> tuple[int, int]:
        return self._layout.slot(FOUNDATIONS[suit_of(card)]).center

    def _shrunk(self, card: Card) -> Surface:
        if card not in self._small:
            self._small[card] = self._deck.scaled(card, self._deck.size[0] * SCALE)
        return self._small[card]

    def _seat(self, card: Card) -> None:
        seat, angle = self._ring[_SEATS[card]]
        self._spinning.pop(card, None)
        if card not in self._turned:
            self._turned[card] = pygame.transform.rotozoom(self._shrunk(card), angle, 1)
        paint.put(self._still.image, self._turned[card], (seat.x, seat.y))

    def _draw_flying(self, surface: Surface, card: Card, progress: float) -> None:
        seat, angle = self._ring[_SEATS[card]]
        eased, middle = 1 - (1 - progress) ** 2.4, Vector2(self._layout.size) / 2
        at = Vector2(self._home(card)).lerp(middle, eased).lerp(middle.lerp(seat, eased), eased)
        # In flight a rough rotation cannot be told from a smooth one, and is far cheaper.
        spin, last = (angle % 360 - 360) * eased, self._spinning.get(card)
        if last is None or abs(spin - last[0]) > SPIN_TOLERANCE_DEGREES:
            last = self._spinning[card] = spin, pygame.transform.rotate(self._shrunk(card), spin)
        paint.put(surface, last[1], (at.x, at.y))

    def _draw_leaves(self, surface: Surface, time: float) -> None:
        (width, height), side = self._layout.size, self._deck.size[0] * 0.3
        for number, (across, delay, pace, phase) in enumerate(self._falls):
            fallen = (time - 0.4 - delay * 4) / (2.8 + pace * 1.6)
            if 0 < fallen < 1:
                sway = math.sin(time * (1.6 + pace) + phase * math.tau)
                turn = round((phase + sway * 0.2) * LEAF_TURNS) % LEAF_TURNS
                at = (across * width + sway * side * 1.4, fallen * (height + 2 * side) - side)
                paint.put(surface, self._leaf(number % len(LEAF_COLOURS), turn, side), at)

    def _leaf(self, kind: int, turn: int, side: float) -> Surface:
        if (kind, turn) not in self._leaves:
            if turn:
                leaf = pygame.transform.rotozoom(
                    self._leaf(kind, 0, side), turn * 360 / LEAF_TURNS, 1
                )
            else:
                leaf = art.render_leaf(
                    round(side * (1 - kind * 0.1)), LEAF_COLOURS[kind]
                ).convert_alpha()
            self._leaves[kind, turn] = leaf
        return self._leaves[kind, turn]
