"""A win: the cards bounce into ladders, open into fans, or spin into a wreath of leaves."""

import math
import random
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, rank_of, suit_of
from game.rules import FOUNDATIONS
from game.ui.pictures.art import render_tinted
from game.ui.pictures.backdrops import felt
from game.ui.pictures.deck import Deck
from game.ui.scene import Box, Item, Picture, Size, put, turned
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


class Stage(NamedTuple):
    """Where a win is celebrated. No card comes to rest in `clear`, which is the result's."""

    deck: Deck
    layout: Layout
    clear: Box


def celebration_items(
    kind: Celebration, stage: Stage, time: float, *, with_cards: bool = True
) -> list[Item]:
    deck, size = stage.deck, stage.layout.size
    items: list[Item] = [felt(size, deck), *(_cards(kind, stage, time) if with_cards else ())]
    if kind is Celebration.WREATH and time < LEAVES_SECONDS:
        items += falling_leaves(deck, size, time)
    return items


def _cards(kind: Celebration, stage: Stage, time: float) -> list[Item]:
    landed, launched = (
        min(max(math.floor((time - after) / LAUNCH_INTERVAL) + 1, 0), len(DECK))
        for after in (kind.flight_seconds, 0)
    )
    items = _at_rest(kind, stage)[:landed]
    for card in _KINGS_FIRST[launched : launched + 4]:
        items.append(put(stage.deck.faces[card], _home(stage.layout, card)))
    for turn in range(landed, launched):
        progress = min((time - turn * LAUNCH_INTERVAL) / kind.flight_seconds, 1)
        items.append(_in_flight(kind, stage, _KINGS_FIRST[turn], progress))
    return items


@lru_cache(maxsize=1)
def _at_rest(kind: Celebration, stage: Stage) -> list[Item]:
    return [_in_flight(kind, stage, card, 1) for card in _KINGS_FIRST]


def _in_flight(kind: Celebration, stage: Stage, card: Card, progress: float) -> Item:
    fly = {Celebration.BOUNCE: _bouncing, Celebration.FANS: _fanning, Celebration.WREATH: _spinning}
    return fly[kind](stage, card, progress)


def _bouncing(stage: Stage, card: Card, progress: float) -> Item:
    """It drops, bounces along the foot of the table, and hops up into its suit's ladder."""
    (x, y), seat = _home(stage.layout, card), _rung(stage, card)
    floor = stage.layout.size[1] - stage.deck.size[1] * 0.55
    # Each third of the flight is part of an arc, whose phase is 0 at its peak and 1 at the floor.
    arcs = (y, 3 * progress), ((y + floor) / 2, 6 * progress - 3), (seat.y, 3 * progress - 3)
    peak, phase = arcs[min(int(3 * progress), 2)]
    at = x + (seat.x - x) * (1 - (1 - progress) ** 1.5), peak + (floor - peak) * phase**2
    return put(stage.deck.faces[card], at)


def _rung(stage: Stage, card: Card) -> Vector2:
    """Two suits run down each side of the result, or in portrait along its top and its foot."""
    is_portrait = stage.layout.portrait

    def upright(across: float, down: float) -> tuple[float, float]:
        return (down, across) if is_portrait else (across, down)

    (width, height), (wide, high) = upright(*stage.layout.size), upright(*stage.deck.size)
    margin = upright(*stage.clear[:2])[0]
    gap, ladder = (margin - 2 * wide) / 3, _SUIT_ORDER.index(suit_of(card))
    inset = min(gap + wide / 2 + (gap + wide) * (ladder in (1, 2)), margin - wide / 2)
    step = min((height - 1.2 * high) / 12, high * (0.7 if is_portrait else 0.215))
    at = inset if ladder < 2 else width - inset, height / 2 + (7 - rank_of(card)) * step
    return Vector2(upright(*at))


def _fanning(stage: Stage, card: Card, progress: float) -> Item:
    """Each suit opens from a corner of the table."""
    deck, layout, clear = stage
    corner, (width, height) = _SUIT_ORDER.index(suit_of(card)), layout.size
    pivot = ((0, height), (0, 0), (width, 0), (width, height))[corner]
    angle = corner * 90 + 11 + (13 - rank_of(card)) * 68 / 12
    room = math.hypot(*clear[:2]) - math.hypot(*deck.size) * SCALE / 2
    seat = pivot + Vector2(0, -min(min(layout.size) * 0.3, room)).rotate(angle)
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
def _ring(stage: Stage) -> list[tuple[Vector2, float]]:
    """Evenly spaced points on a rounded ellipse, clockwise, each with its outward angle.

    Where the result leaves no room it is open, like a wreath of laurel.
    """
    middle, (wide, high) = Vector2(stage.layout.size) / 2, Vector2(stage.deck.size) * SCALE
    radii = middle - Vector2(high * 0.58)
    radii.x, radii.y = min(radii.x, radii.y * 1.85), min(radii.y, radii.x * 1.7)
    taken = Rect(stage.clear).inflate(Vector2(math.hypot(wide, high)))

    def point(turn: float) -> Vector2:
        unit = Vector2(0, -1).rotate(360 * turn)
        length: float = (abs(unit.x) ** 2.5 + abs(unit.y) ** 2.5) ** 0.4
        return middle + Vector2(unit.x * radii.x, unit.y * radii.y) / length

    whole = list(pairwise(point(n / 260) for n in range(261)))
    if any(taken.collidepoint(here) for here, _there in whole):
        taken.inflate_ip((2 * middle.x, 0) if stage.layout.portrait else (0, 2 * middle.y))
    free = [it for it in whole if not any(map(taken.collidepoint, it))] or whole
    spacing = sum(here.distance_to(there) for here, there in free) / len(DECK)
    ring: list[tuple[Vector2, float]] = []
    walked = -spacing / 2
    for here, there in free:
        length = here.distance_to(there)
        while len(ring) < len(DECK) and len(ring) * spacing < walked + length:
            at = here.lerp(there, max(len(ring) * spacing - walked, 0) / length)
            ring.append((at, (there - here).angle_to((1, 0))))
        walked += length
    return ring


def _spinning(stage: Stage, card: Card, progress: float) -> Item:
    deck, layout, _clear = stage
    seat, angle = _ring(stage)[_SUIT_ORDER.index(suit_of(card)) * 13 + 13 - rank_of(card)]
    eased, middle = 1 - (1 - progress) ** 2.4, Vector2(layout.size) / 2
    at = Vector2(_home(layout, card)).lerp(middle, eased).lerp(middle.lerp(seat, eased), eased)
    return turned(deck.faces[card], (at.x, at.y), (angle % 360 - 360) * eased, SCALE)


def falling_leaves(deck: Deck, size: Size, time: float) -> Iterator[Item]:
    (width, height), side, kinds = size, deck.size[0] * _LEAF_SHARE, leaves(deck)
    for number, (across, delay, pace, phase) in enumerate(_FALLS if kinds else ()):
        fallen = (time - 0.4 - delay * 4) / (2.8 + pace * 1.6)
        if 0 < fallen < 1:
            sway = math.sin(time * (1.6 + pace) + phase * math.tau)
            at = across * width + sway * side * 1.4, fallen * (height + 2 * side) - side
            yield turned(kinds[number % len(kinds)], at, (phase + sway * 0.2) * 360 % 360)
