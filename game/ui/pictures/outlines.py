"""Glowing outlines around cards and places."""

from functools import lru_cache

from pygame import Rect

from game.ui.pictures import shapes
from game.ui.pictures.deck import CORNER
from game.ui.scene import Frame, Picture, box_of
from game.ui.theme import NIGHT, Colour


def outline(rect: Rect, colour: Colour, opacity: float = 1) -> Frame:
    """A wash and a glowing line around something as wide as a card."""
    pad = max(round(rect.width * 0.06), 5)
    inner = min(2 * round(rect.width * CORNER + pad) + 1, rect.height)
    picture = _smallest_outline(rect.width, pad, inner, colour)
    return Frame(box_of(rect.inflate(2 * pad, 2 * pad)), picture, round(255 * opacity))


@lru_cache(maxsize=24)
def _smallest_outline(card_width: int, pad: int, inner: int, colour: Colour) -> Picture:
    radius, line = card_width * CORNER, max(card_width / 32, 2.6)
    halo = [((*colour, 34), line + pad * 1.5 * n / 5, pad * 0.75 * n / 5) for n in range(1, 6)]
    strokes = [(tint, width / 2, shift / 2) for tint, width, shift in halo]
    strokes += [((*NIGHT, 150), line * 1.5, line * 0.3), ((*colour, 255), line, line * 0.3)]
    body = "".join(
        f'<rect x="{pad - by}" y="{pad - by}" width="{inner + 2 * by}" height="{inner + 2 * by}" '
        f'rx="{radius + by}" fill="none" {shapes.ink("stroke", tint)} stroke-width="{width}"/>'
        for tint, width, by in strokes
    )
    wash = shapes.ink("fill", (*colour, 44))
    inside = f'<rect x="{pad}" y="{pad}" width="{inner}" height="{inner}" rx="{radius}" {wash}/>'
    return shapes.square(inside + body, inner + 2 * pad)
