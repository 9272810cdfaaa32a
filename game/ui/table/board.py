"""Draws the cards where their motion has them, with marks on them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.rules import Place
from game.ui import paint
from game.ui.scenery import Scenery
from game.ui.table.arrow import Arrow
from game.ui.table.deck import Deck
from game.ui.table.layout import PLACES
from game.ui.table.motion import FLIP_SECONDS, GLEAM_SECONDS, Motion, Sprite
from game.ui.table.outline import Mark
from game.ui.theme import CORAL, GOLD
from game.ui.widgets import Item


def draw_board(
    surface: Surface,
    scenery: Scenery,
    motion: Motion,
    blend: float,
    marks: Sequence[Item],
    arrows: Sequence[Arrow],
    *,
    face_down: bool = False,
    captions: object = None,
) -> None:
    """The table and its resting cards, then marks, then the cards in the air, then arrows.

    `captions` stands for what the screen will add that can change unasked, such as its clock.
    """
    painter = _Painter(surface, scenery.deck, motion, blend, face_down)
    piles: defaultdict[Place, list[Sprite]] = defaultdict(list)
    for sprite in sorted(motion.sprites, key=lambda sprite: sprite.spot.depth):
        if sprite.card not in motion.carried:
            piles[sprite.spot.place].append(sprite)
    disturbed = motion.airborne.union(motion.wobble.cards if motion.wobble else ())
    raised: list[list[Sprite]] = []
    borders: list[tuple[Sprite, Sprite]] = []
    changed: list[Rect] = []
    for place in PLACES:
        pile = piles[place]
        resting = next((n for n, sprite in enumerate(pile) if sprite.card in disturbed), len(pile))
        if area := scenery.still.set_pile(motion.layout, place, pile[:resting], face_down):
            changed.append(area)
        if resting < len(pile):
            raised.append(pile[resting:])
            borders += pairwise(pile[max(resting - 1, 0) : resting + 1])
    raised.sort(key=lambda run: max(sprite.set_off for sprite in run))
    raised.append([motion.sprites[card] for card in motion.carried])
    changed += [painter.reach(sprite) for sprite in chain(*raised, *borders)]
    effects = list(_effects(motion))
    changed += [effect.reach for effect in effects]
    if arrows:
        # A smooth line comes out differently where a clip cuts it.
        changed.append(surface.get_rect())
    scenery.damage.report(surface, changed, (marks, captions))
    surface.blit(scenery.still.image)
    for sprite, cover in borders:
        painter.shrink_index(sprite, cover, sprite.at - Vector2(scenery.deck.pad))
    for mark in marks:
        mark.draw(surface)
    for run in raised:
        painter.draw_raised(run)
    for effect in effects:
        effect.draw(surface)
    for arrow in arrows:
        arrow.draw(surface)


class _Painter(NamedTuple):
    surface: Surface
    deck: Deck
    motion: Motion
    blend: float
    face_down: bool

    def draw_raised(self, run: list[Sprite]) -> None:
        surface, deck, motion = self.surface, self.deck, self.motion
        in_pack = [sprite for sprite in run if sprite.dealt_at > motion.time]
        run = in_pack[:1] + [sprite for sprite in run if sprite.dealt_at <= motion.time]
        # Shadows add up, so a run casts one for every third card.
        for sprite in run[::-3]:
            if sprite.lift > 0.1 and self._turned(sprite) >= 1:
                # At full strength it blends nearly twice as fast.
                deck.shadow.set_alpha(min(round(320 * sprite.lift), 255))
                at = self._centre(sprite) + Vector2(0.03, 0.1) * deck.size[0]
                paint.put(surface, deck.shadow, (at.x, at.y))
        for sprite, cover in zip_longest(run, run[1:]):
            turned = self._turned(sprite)
            is_hidden = self.face_down or turned < 0.5
            image = deck.back if is_hidden else deck.tilted(sprite.card, round(sprite.tilt))
            if 0 < turned < 1:
                width = image.width * max(abs(1 - 2 * turned), 0.05)
                image = pygame.transform.scale(image, (width, image.height))
            corner = round(self._centre(sprite) - Vector2(image.size) / 2)
            if cover and not is_hidden and self._turned(cover) >= 1:
                self._draw_covered(image, corner, cover)
            else:
                surface.blit(image, corner)
            if cover and image is deck.face(sprite.card):
                self.shrink_index(sprite, cover, corner)

    def reach(self, sprite: Sprite) -> Rect:
        """All that a card can touch, at any tilt and with its shadow."""
        margin = self.deck.size[0] // 2 + 2 * self.deck.pad
        card = Rect((0, 0), self.deck.size).inflate(margin, margin)
        return card.move_to(center=tuple(self._centre(sprite)))

    def _draw_covered(self, image: Surface, corner: Vector2, cover: Sprite) -> None:
        """Leaves out the middle of the next card, which hides it at any tilt."""
        whole = image.get_rect(topleft=(corner.x, corner.y))
        middle = Rect(0, 0, self.deck.size[0] * 0.74, self.deck.size[1] * 0.86)
        hidden = whole.clip(middle.move_to(center=tuple(self._centre(cover))))
        if not hidden:
            self.surface.blit(image, whole)
            return
        for part in (
            Rect(whole.left, whole.top, whole.width, hidden.top - whole.top),
            Rect(whole.left, hidden.bottom, whole.width, whole.bottom - hidden.bottom),
            Rect(whole.left, hidden.top, hidden.left - whole.left, hidden.height),
            Rect(hidden.right, hidden.top, whole.right - hidden.right, hidden.height),
        ):
            self.surface.blit(image, part, part.move(-whole.x, -whole.y))

    def _turned(self, sprite: Sprite) -> float:
        """From 0 to 1 while a card that is being dealt turns face up."""
        return (self.motion.time - sprite.dealt_at) * self.motion.speed / FLIP_SECONDS

    def _centre(self, sprite: Sprite) -> Vector2:
        is_held = self.motion.carried[:1] == (sprite.card,)
        corner = sprite.at if is_held else sprite.before.lerp(sprite.at, self.blend)
        return corner + Vector2(self.deck.size) / 2 + self.motion.wobble_offset(sprite.card)

    def shrink_index(self, sprite: Sprite, cover: Sprite, corner: Vector2) -> None:
        """A card that stays tightly covered keeps its small index while its column stirs."""
        across, shown = cover.at - sprite.at
        if across == 0 and shown > 0 and not self.face_down:
            strip = self.deck.strip(sprite.card, shown)
            if strip is not self.deck.face(sprite.card):
                self.surface.blit(strip, corner)


def _effects(motion: Motion) -> Iterator[Mark]:
    layout = motion.layout
    for place, began in motion.gleams.items():
        yield Mark(layout.slot(place), GOLD, 1 - (motion.time - began) / GLEAM_SECONDS)
    if motion.reduced and motion.wobble and motion.wobble.cards:
        rects = [Rect(motion.sprites[card].target, layout.card) for card in motion.wobble.cards]
        yield Mark(rects[0].union(rects[-1]), CORAL)
