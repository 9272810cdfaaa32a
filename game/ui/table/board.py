"""Draws the cards where their motion has them, with marks and arrows on top."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.rules import Area, Move, Place, Position
from game.ui import paint
from game.ui.table.deck import Deck, outline, outline_pad
from game.ui.table.layout import PLACES, Layout, Run
from game.ui.table.motion import FLIP_SECONDS, GLEAM_SECONDS, Motion, Sprite
from game.ui.theme import CORAL, GOLD, NIGHT, Colour


class Mark(NamedTuple):
    rect: Rect
    colour: Colour


def draw_board(
    surface: Surface,
    deck: Deck,
    motion: Motion,
    blend: float,
    marks: Sequence[Mark] = (),
    *,
    face_down: bool = False,
) -> None:
    """Resting cards, then marks, then the cards in the air."""
    piles: defaultdict[Place, list[Sprite]] = defaultdict(list)
    for sprite in sorted(motion.sprites, key=lambda sprite: sprite.spot.depth):
        piles[sprite.spot.place].append(sprite)
    disturbed = motion.airborne.union(motion.wobble.cards if motion.wobble else ())
    raised: list[list[Sprite]] = []
    for place in PLACES:
        pile = piles[place]
        resting = next((n for n, sprite in enumerate(pile) if sprite.card in disturbed), len(pile))
        _draw_pile(surface, deck, motion.layout, place, pile[:resting], len(pile), face_down)
        raised.append([sprite for sprite in pile[resting:] if sprite.card not in motion.carried])
    for mark in marks:
        draw_mark(surface, mark)
    raised.sort(key=lambda run: max((sprite.set_off for sprite in run), default=0))
    raised.append([motion.sprites[card] for card in motion.carried])
    for run in raised:
        _draw_raised(surface, deck, motion, run, blend, face_down)
    _draw_effects(surface, motion)


def draw_mark(surface: Surface, mark: Mark, opacity: float = 1) -> None:
    image, pad = outline(mark.rect.size, mark.colour), outline_pad(mark.rect.width)
    image.set_alpha(round(255 * opacity))
    surface.blit(image, (mark.rect.x - pad, mark.rect.y - pad))


def _draw_pile(
    surface: Surface,
    deck: Deck,
    layout: Layout,
    place: Place,
    pile: list[Sprite],
    full_height: int,
    face_down: bool,
) -> None:
    if not pile:
        is_foundation = place.area is Area.FOUNDATION
        surface.blit(
            deck.foundations[place.number] if is_foundation else deck.slot, layout.slot(place)
        )
        return
    margin = Vector2(deck.pad)
    if place.area is Area.COLUMN:
        index = layout.index_for(full_height)
        for sprite, cover in pairwise(pile):
            # Only the strip that shows is drawn, and enough to fill the next card's corners.
            shown = (0, 0, deck.back.width, cover.at.y - sprite.at.y + deck.pad + deck.radius)
            face = deck.back if face_down else deck.strip(sprite.card, index)
            surface.blit(face, sprite.at - margin, shown)
    surface.blit(deck.back if face_down else deck.faces[pile[-1].card], pile[-1].at - margin)


def _draw_raised(
    surface: Surface, deck: Deck, motion: Motion, run: list[Sprite], blend: float, face_down: bool
) -> None:
    half = Vector2(deck.size) / 2
    placed = []
    for sprite in run:
        is_held = motion.carried[:1] == (sprite.card,)
        corner = sprite.at if is_held else sprite.before.lerp(sprite.at, blend)
        placed.append((sprite, corner + half + motion.wobble_offset(sprite.card)))
    in_pack = [entry for entry in placed if entry[0].dealt_at > motion.time]
    placed = in_pack[:1] + [entry for entry in placed if entry[0].dealt_at <= motion.time]
    # Shadows add up, so a run casts one for every third card.
    for sprite, centre in placed[::-3]:
        if sprite.lift > 0.1:
            deck.shadow.set_alpha(round(255 * sprite.lift))
            paint.put(surface, deck.shadow, (centre.x + half.x * 0.06, centre.y + half.x * 0.2))
    for sprite, centre in placed:
        turned = (motion.time - sprite.dealt_at) * motion.speed / FLIP_SECONDS
        hidden = face_down or turned < 0.5
        image = deck.back if hidden else deck.tilted(sprite.card, round(sprite.tilt))
        if 0 < turned < 1 and sprite.dealt_at > 0:
            width = image.width * max(abs(1 - 2 * turned), 0.05)
            image = pygame.transform.scale(image, (width, image.height))
        surface.blit(image, (round(centre.x - image.width / 2), round(centre.y - image.height / 2)))


def _draw_effects(surface: Surface, motion: Motion) -> None:
    layout = motion.layout
    for place, began in motion.gleams.items():
        draw_mark(
            surface, Mark(layout.slot(place), GOLD), 1 - (motion.time - began) / GLEAM_SECONDS
        )
    if motion.reduced and motion.wobble and motion.wobble.cards:
        rects = [Rect(motion.sprites[card].target, layout.card) for card in motion.wobble.cards]
        draw_mark(surface, Mark(rects[0].union(rects[-1]), CORAL))


def move_marks(layout: Layout, position: Position, move: Move, colour: Colour) -> list[Mark]:
    """The cards that move, and where they go."""
    runs = Run(move.source, move.size), Run(move.target, 1)
    return [Mark(layout.run_rect(position, run), colour) for run in runs]


def draw_arrow(
    surface: Surface, start: Rect, end: Rect, colour: Colour, bow: float = 1, march: float = 0
) -> None:
    """A curve of beads from one place to another. `march` shifts them towards the head."""
    size = max(round(start.width * 0.1), 9)
    tail, tip = Vector2(start.center), Vector2(end.center)
    across = (tip - tail).rotate(90) * 0.2 * bow
    bend = (tail + tip) / 2 + (across if across.y * bow > 0 else -across)
    beads = max(round(tail.distance_to(tip) / (size * 1.5)), 3)
    for bead in range(beads - 1):
        along = (bead + march % 1) / beads
        at = tail.lerp(bend, along).lerp(bend.lerp(tip, along), along)
        paint.put(surface, paint.disc(size, colour, NIGHT), (at.x, at.y))
    heading = Vector2(1, 0).angle_to(tip - bend)
    paint.put(surface, paint.arrowhead(size * 3, round(heading), colour, NIGHT), (tip.x, tip.y))
