"""The win: the cards spin out of the foundations into a wreath, and birch leaves fall."""

import math
import random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.cards import DECK, Card, suit_of
from game.rules import FOUNDATIONS
from game.ui import paint
from game.ui.scenery import Scenery
from game.ui.table.wreath import LEAF_COLOURS, LEAF_TURNS

SECONDS = 9.0
LAUNCH_INTERVAL, FLIGHT_SECONDS = 0.042, 0.52
SPIN_TOLERANCE_DEGREES = 5
RENDERED_PER_FRAME = 3
LEAVES = 46
_KINGS_FIRST = DECK[::-1]


class _Flyer(NamedTuple):
    upright: Surface
    spin: float
    image: Surface


class Celebration:
    def __init__(self, scenery: Scenery) -> None:
        self._layout, self._deck = scenery.layout(), scenery.deck
        self._still, self._wreath = scenery.still, scenery.wreath
        self._subject = object()
        self._seated = self._landed = 0
        self._flyers: dict[Card, _Flyer] = {}
        chance = random.Random(0)
        self._falls = [[chance.random() for _ in range(4)] for _ in range(LEAVES)]

    @property
    def is_behind(self) -> bool:
        """Whether cards that have landed still wait for their pictures."""
        return self._seated < self._landed

    def draw(self, surface: Surface, time: float) -> None:
        progress = [(time - turn * LAUNCH_INTERVAL) / FLIGHT_SECONDS for turn in DECK]
        self._landed, launched = (sum(share >= mark for share in progress) for mark in (1, 0))
        self._seat_landed()
        surface.blit(self._still.image)
        for card in _KINGS_FIRST[launched : launched + 4]:
            paint.put(surface, self._deck.face(card), self._home(card))
        for turn in range(self._landed, launched):
            self._draw_flying(surface, _KINGS_FIRST[turn], progress[turn])
        if time < SECONDS:
            self._draw_leaves(surface, time)

    def _home(self, card: Card) -> tuple[int, int]:
        return self._layout.slot(FOUNDATIONS[suit_of(card)]).center

    def _seat_landed(self) -> None:
        """With reduced motion all land at once, and show together when the last is rendered."""
        wreath = self._wreath
        if self._still.begin(self._subject):
            self._seated = 0
        due = _KINGS_FIRST[self._seated : self._landed]
        for card in [card for card in due if not wreath.is_ready(card)][:RENDERED_PER_FRAME]:
            wreath.seated(card)
        if all(map(wreath.is_ready, due)):
            self._seated = self._landed
            for card in due:
                self._flyers.pop(card, None)
                seat, _ = wreath.seat(card)
                paint.put(self._still.image, wreath.seated(card), (seat.x, seat.y))

    def _draw_flying(self, surface: Surface, card: Card, progress: float) -> None:
        seat, angle = self._wreath.seat(card)
        eased, middle = 1 - (1 - progress) ** 2.4, Vector2(self._layout.size) / 2
        at = Vector2(self._home(card)).lerp(middle, eased).lerp(middle.lerp(seat, eased), eased)
        # In flight a rough rotation cannot be told from a smooth one, and is far cheaper.
        spin, flyer = (angle % 360 - 360) * eased, self._flyers.get(card)
        if flyer is None or abs(spin - flyer.spin) > SPIN_TOLERANCE_DEGREES:
            upright = flyer.upright if flyer else self._wreath.shrunk(card)
            flyer = _Flyer(upright, spin, pygame.transform.rotate(upright, spin))
            self._flyers[card] = flyer
        paint.put(surface, flyer.image, (at.x, at.y))

    def _draw_leaves(self, surface: Surface, time: float) -> None:
        (width, height), side = self._layout.size, self._wreath.leaf_side
        for number, (across, delay, pace, phase) in enumerate(self._falls):
            fallen = (time - 0.4 - delay * 4) / (2.8 + pace * 1.6)
            if 0 < fallen < 1:
                sway = math.sin(time * (1.6 + pace) + phase * math.tau)
                turn = round((phase + sway * 0.2) * LEAF_TURNS) % LEAF_TURNS
                at = (across * width + sway * side * 1.4, fallen * (height + 2 * side) - side)
                paint.put(surface, self._wreath.leaf(number % len(LEAF_COLOURS), turn), at)
