"""The cards as part of a scene, each where its motion has it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from pygame import Rect

from game.cards import Card
from game.play.places import PLACES, TABLE_CELLS
from game.rules import Area, Place
from game.ui.pictures import shapes
from game.ui.pictures.backdrops import felt
from game.ui.pictures.deck import CORNER, Deck
from game.ui.pictures.icons import icon
from game.ui.pictures.outlines import outline
from game.ui.scene import Image, Item, Picture, Point, Strip, put
from game.ui.table.layout import Layout
from game.ui.table.motion import FLIP_SECONDS, GLEAM_SECONDS, Motion, Sprite
from game.ui.theme import CORAL, GOLD, NIGHT, SAGE


def board_items(
    deck: Deck, motion: Motion, blend: float, outlines: Iterable[Item], *, face_down: bool = False
) -> list[Item]:
    """The felt and its resting cards, then the outlines, then the cards in the air."""
    layout, air = motion.layout, _Air(deck, motion, blend, face_down)
    items: list[Item] = [felt(layout.size, deck)]
    disturbed = motion.airborne.union(motion.wobble.cards if motion.wobble else ())
    raised: list[list[Sprite]] = []
    for place in PLACES:
        cards = motion.cards[place]
        if disturbed.isdisjoint(cards):
            items += _resting(deck, layout, place, cards, len(cards), face_down)
            continue
        pile = motion.piles[place]
        resting = next(n for n, card in enumerate(cards) if card in disturbed)
        items += _resting(deck, layout, place, cards[:resting], len(cards), face_down)
        if above := [sprite for sprite in pile[resting:] if sprite.card not in motion.carried]:
            raised.append(above)
            items += air.smaller_index(pile[resting - 1], above[0]) if resting else ()
    items += _locks(layout, motion.cells)
    items += outlines
    raised.sort(key=lambda run: max(sprite.set_off for sprite in run))
    for run in (*raised, [motion.sprites[card] for card in motion.carried]):
        items += air.run(run)
    items += _effects(motion, blend)
    return items


def _locks(layout: Layout, cells: int) -> Iterator[Item]:
    for cell in TABLE_CELLS[cells:]:
        slot = layout.slot(cell)
        yield shapes.panel(slot, slot.width * CORNER, (*NIGHT, 170))
        yield put(icon("lock", round(slot.width * 0.46), SAGE), slot.center)


def whole_card(deck: Deck, picture: Picture, corner: Point) -> Image:
    return put(picture, (corner[0] - deck.pad, corner[1] - deck.pad), "topleft")


def _top_of_card(deck: Deck, picture: Picture, corner: Point, shown: float) -> Strip:
    """The part that shows, and enough to fill the next card's corners."""
    rows = min(int(shown + deck.pad + deck.radius), picture.size[1])
    x, y = round(corner[0]) - deck.pad, round(corner[1]) - deck.pad
    return Strip(picture, (x, y, picture.size[0], rows))


@lru_cache(maxsize=64)
def _resting(
    deck: Deck, layout: Layout, place: Place, cards: tuple[Card, ...], height: int, face_down: bool
) -> list[Item]:
    """The lowest cards of a pile of this height."""
    if not cards:
        empty = deck.foundations[place.number] if place.area is Area.FOUNDATION else deck.slot
        return [put(empty, layout.corner(place), "topleft")]
    items: list[Item] = []
    # Corners are rounded to pixels, but a whole column must have one size of index.
    step = int(layout.fan_step(height))
    corners = [layout.corner(place, depth, height) for depth in range(len(cards))]
    for card, (corner, cover) in zip(cards, pairwise(corners), strict=False):
        if shown := cover[1] - corner[1]:
            top = deck.back if face_down else deck.top(card, step)
            items.append(_top_of_card(deck, top, corner, shown))
    # The footer may hide all but the top of a very long column's last card.
    face = deck.back if face_down else deck.top(cards[-1], layout.footer.top - corners[-1][1])
    return [*items, whole_card(deck, face, corners[-1])]


class _Air(NamedTuple):
    deck: Deck
    motion: Motion
    blend: float
    face_down: bool

    def run(self, run: list[Sprite]) -> Iterator[Item]:
        deck, motion = self.deck, self.motion
        in_pack = [sprite for sprite in run if sprite.dealt_at > motion.time]
        run = in_pack[:1] + [sprite for sprite in run if sprite.dealt_at <= motion.time]
        (width, height), (wide, high) = deck.size, deck.back.size
        # Shadows add up, so a run casts one for every third card.
        for sprite in run[::-3]:
            if sprite.lift > 0.1 and self._flipped(sprite) >= 1:
                x, y = self._corner(sprite)
                at = x + width * 0.53, y + height / 2 + width * 0.1
                yield put(deck.shadow, at, opacity=min(round(320 * sprite.lift), 255))
        for sprite, cover in zip_longest(run, run[1:]):
            flipped, (x, y) = self._flipped(sprite), self._corner(sprite)
            is_hidden = self.face_down or flipped < 0.5
            picture = deck.back if is_hidden else deck.faces[sprite.card]
            across = round(wide * max(abs(1 - 2 * flipped), 0.05)) if 0 < flipped < 1 else wide
            box = round(x + (width - across) / 2), round(y) - deck.pad, across, high
            tilt = 0 if is_hidden or abs(sprite.tilt) < 0.3 else sprite.tilt
            yield Image(picture, box, tilt)
            if cover and across == wide and not (is_hidden or tilt):
                yield from self.smaller_index(sprite, cover)

    def smaller_index(self, sprite: Sprite, cover: Sprite) -> Iterator[Item]:
        """A card that stays tightly covered keeps its small index while its column stirs."""
        shown = cover.at.y - sprite.at.y
        if cover.at.x == sprite.at.x and shown > 0 and not self.face_down:
            top = self.deck.top(sprite.card, shown)
            if top is not self.deck.faces[sprite.card]:
                yield whole_card(self.deck, top, self._corner(sprite))

    def _flipped(self, sprite: Sprite) -> float:
        """From 0 to 1 while a card that is being dealt turns face up."""
        return (
            (self.motion.time_at(self.blend) - sprite.dealt_at) * self.motion.speed / FLIP_SECONDS
        )

    def _corner(self, sprite: Sprite) -> Point:
        motion = self.motion
        is_held = motion.carried[:1] == (sprite.card,)
        corner = sprite.at if is_held else sprite.before.lerp(sprite.at, self.blend)
        if motion.wobble:
            corner = corner + motion.wobble_offset(sprite.card, self.blend)
        return corner.x, corner.y


def _effects(motion: Motion, blend: float) -> Iterator[Item]:
    layout = motion.layout
    for place, began in motion.gleams.items():
        age = max(motion.time_at(blend) - began, 0)
        yield outline(layout.slot(place), GOLD, 1 - age / GLEAM_SECONDS)
    if motion.reduced and motion.wobble and motion.wobble.cards:
        rects = [Rect(motion.sprites[card].target, layout.card) for card in motion.wobble.cards]
        yield outline(rects[0].union(rects[-1]), CORAL)
