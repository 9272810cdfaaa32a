"""Glowing outlines around cards and places."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules import Move, Position
from game.ui import paint
from game.ui.table.deck import CORNER
from game.ui.table.layout import Layout, Run
from game.ui.theme import NIGHT, Colour


@lru_cache(maxsize=8)
def _smallest_outline(card_width: int, colour: Colour) -> Surface:
    pad, radius, line = _pad(card_width), card_width * CORNER, max(card_width / 32, 2.6)
    inner = 2 * round(radius + pad) + 1
    halo = [((*colour, 34), line + pad * 1.5 * n / 5, pad * 0.75 * n / 5) for n in range(1, 6)]
    strokes = [(tint, width / 2, shift / 2) for tint, width, shift in halo]
    strokes += [((*NIGHT, 150), line * 1.5, line * 0.3), ((*colour, 255), line, line * 0.3)]
    body = "".join(
        f'<rect x="{pad - by}" y="{pad - by}" width="{inner + 2 * by}" height="{inner + 2 * by}" '
        f'rx="{radius + by}" fill="none" {paint.ink("stroke", tint)} stroke-width="{width}"/>'
        for tint, width, by in strokes
    )
    wash = paint.ink("fill", (*colour, 44))
    inside = f'<rect x="{pad}" y="{pad}" width="{inner}" height="{inner}" rx="{radius}" {wash}/>'
    return paint.svg(inside + body, (inner + 2 * pad,) * 2)


def _pad(card_width: int) -> int:
    return max(round(card_width * 0.06), 5)


@lru_cache(maxsize=12)
def _outline(size: tuple[int, int], colour: Colour) -> Surface:
    """A wash and a glowing line for cards of this size, `_pad` larger on each side."""
    pad, smallest = _pad(size[0]), _smallest_outline(size[0], colour)
    whole = paint.stretched(smallest, (size[0] + 2 * pad, size[1] + 2 * pad))
    if whole.height > size[1] + 2 * pad:
        return pygame.transform.smoothscale(whole, (whole.width, size[1] + 2 * pad))
    return whole


class Mark(NamedTuple):
    """An outline around cards or a place."""

    rect: Rect
    colour: Colour
    opacity: float = 1

    @property
    def reach(self) -> Rect:
        glow = 2 * _pad(self.rect.width)
        return self.rect.inflate(glow, glow)

    def draw(self, surface: Surface) -> None:
        image = _outline(self.rect.size, self.colour)
        image.set_alpha(round(255 * self.opacity))
        surface.blit(image, self.reach)


def move_marks(layout: Layout, position: Position, move: Move, colour: Colour) -> tuple[Mark, Mark]:
    """The cards that move, and where they go."""
    source = layout.run_rect(position, Run(move.source, move.size))
    target = layout.run_rect(position, Run(move.target, 1))
    return Mark(source, colour), Mark(target, colour)
