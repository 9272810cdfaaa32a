"""A win: the cards bounce along the table, open into fans, or spin into a wreath of leaves."""

import math
import random
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import pairwise

from pygame import Vector2

from game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, rank_of, suit_of
from game.rules import FOUNDATIONS
from game.ui.pictures.art import render_tinted
from game.ui.pictures.backdrops import felt
from game.ui.pictures.deck import Deck
from game.ui.scene import Item, Picture, Size, put, turned
from game.ui.table.layout import Layout
from game.ui.theme import Theme

LEAVES_SECONDS = 9.0
LAUNCH_INTERVAL = 0.042
SCALE = 0.62
LEAVES = 46
# What falls over the wreath, and its colours. Nothing does in high contrast.
_FALLING = {
    Theme.SPRING: ("blossom", ((250, 196, 208), (255, 232, 234), (242, 166, 188), (255, 246, 240))),
    Theme.SUMMER: ("leaf", ((150, 200, 96), (104, 176, 88), (196, 220, 120), (244, 208, 104))),
    Theme.AUTUMN: ("leaf", ((244, 200, 88), (232, 150, 52), (250, 226, 140), (208, 98, 44))),
    Theme.WINTER: (
        "snowflake",
        ((244, 248, 255), (200, 220, 250), (226, 236, 255), (176, 198, 240)),
    ),
}
_LEAF_SHARE = 0.3
_KINGS_FIRST = DECK[::-1]
# Red and black take turns around the wreath.
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_chance = random.Random(0)
_FALLS = [[_chance.random() for _ in range(4)] for _ in range(LEAVES)]


class Celebration(Enum):
    """The wreath is the finest. All are made of prerendered pictures."""

    BOUNCE = auto()
    FANS = auto()
    WREATH = auto()

    @property
    def flight_seconds(self) -> float:
        return {Celebration.BOUNCE: 1.9, Celebration.FANS: 0.38, Celebration.WREATH: 0.52}[self]

    @property
    def seconds(self) -> float:
        """Until nothing moves."""
        cards_land = len(DECK) * LAUNCH_INTERVAL + self.flight_seconds
        return LEAVES_SECONDS if self is Celebration.WREATH else cards_land


def celebration_items(kind: Celebration, deck: Deck, layout: Layout, time: float) -> list[Item]:
    landed, launched = (
        min(max(math.floor((time - after) / LAUNCH_INTERVAL) + 1, 0), len(DECK))
        for after in (kind.flight_seconds, 0)
    )
    items: list[Item] = [felt(layout.size, deck), *_at_rest(kind, deck, layout)[:landed]]
    for card in _KINGS_FIRST[launched : launched + 4]:
        items.append(put(deck.faces[card], _home(layout, card)))
    for turn in range(landed, launched):
        progress = min((time - turn * LAUNCH_INTERVAL) / kind.flight_seconds, 1)
        items.append(_in_flight(kind, deck, layout, _KINGS_FIRST[turn], progress))
    if kind is Celebration.WREATH and time < LEAVES_SECONDS and leaves(deck):
        items += _falling_leaves(deck, layout.size, time)
    return items


@lru_cache(maxsize=1)
def _at_rest(kind: Celebration, deck: Deck, layout: Layout) -> list[Item]:
    return [_in_flight(kind, deck, layout, card, 1) for card in _KINGS_FIRST]


def _in_flight(kind: Celebration, deck: Deck, layout: Layout, card: Card, progress: float) -> Item:
    fly = {Celebration.BOUNCE: _bouncing, Celebration.FANS: _fanning, Celebration.WREATH: _spinning}
    return fly[kind](deck, layout, card, progress)


def _bouncing(deck: Deck, layout: Layout, card: Card, progress: float) -> Item:
    """It drops, bounces twice, and comes to rest in a row along the foot of the table."""
    (width, height), (wide, high), (x, y) = layout.size, deck.size, _home(layout, card)
    seat = wide * 0.6 + (width - wide * 1.2) * _KINGS_FIRST.index(card) / (len(DECK) - 1)
    floor, rise = height - high * 0.58, abs(math.cos(progress * 2.5 * math.pi)) * (1 - progress)
    at = x + (seat - x) * (1 - (1 - progress) ** 1.5), floor - (floor - y) * rise
    return put(deck.faces[card], at)


def _fanning(deck: Deck, layout: Layout, card: Card, progress: float) -> Item:
    """Each suit opens from a corner of the table."""
    corner, (width, height) = _SUIT_ORDER.index(suit_of(card)), layout.size
    pivot = ((0, height), (0, 0), (width, 0), (width, height))[corner]
    angle = corner * 90 + 11 + (13 - rank_of(card)) * 68 / 12
    seat = pivot + Vector2(0, -min(layout.size) * 0.3).rotate(angle)
    eased = 1 - (1 - progress) ** 2.4
    at = Vector2(_home(layout, card)).lerp(seat, eased)
    return turned(deck.faces[card], (at.x, at.y), ((180 - angle) % 360 - 180) * eased, SCALE)


@lru_cache(maxsize=1)
def leaves(deck: Deck) -> list[Picture]:
    name, colours = _FALLING.get(deck.theme, ("", ()))
    sides = (round(deck.size[0] * _LEAF_SHARE * (1 - kind * 0.1)) for kind in range(len(colours)))
    return [
        Picture((side, side), partial(render_tinted, name, side, colour))
        for side, colour in zip(sides, colours, strict=True)
    ]


def _home(layout: Layout, card: Card) -> tuple[int, int]:
    return layout.slot(FOUNDATIONS[suit_of(card)]).center


@lru_cache(maxsize=1)
def _ring(size: Size, margin: float) -> list[tuple[Vector2, float]]:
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


def _seat(deck: Deck, size: Size, card: Card) -> tuple[Vector2, float]:
    ring = _ring(size, deck.size[1] * SCALE * 0.58)
    return ring[_SUIT_ORDER.index(suit_of(card)) * 13 + 13 - rank_of(card)]


def _spinning(deck: Deck, layout: Layout, card: Card, progress: float) -> Item:
    seat, angle = _seat(deck, layout.size, card)
    eased, middle = 1 - (1 - progress) ** 2.4, Vector2(layout.size) / 2
    at = Vector2(_home(layout, card)).lerp(middle, eased).lerp(middle.lerp(seat, eased), eased)
    return turned(deck.faces[card], (at.x, at.y), (angle % 360 - 360) * eased, SCALE)


def _falling_leaves(deck: Deck, size: Size, time: float) -> Iterator[Item]:
    (width, height), side, kinds = size, deck.size[0] * _LEAF_SHARE, leaves(deck)
    for number, (across, delay, pace, phase) in enumerate(_FALLS):
        fallen = (time - 0.4 - delay * 4) / (2.8 + pace * 1.6)
        if 0 < fallen < 1:
            sway = math.sin(time * (1.6 + pace) + phase * math.tau)
            at = across * width + sway * side * 1.4, fallen * (height + 2 * side) - side
            yield turned(kinds[number % len(kinds)], at, (phase + sway * 0.2) * 360 % 360)
