"""Glowing outlines around cards and places."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect

from game.ui.pictures import shapes
from game.ui.pictures.deck import CORNER
from game.ui.scene import Frame, Picture, box_of
from game.ui.theme import BLACK, CORAL, GOLD, MINT, NIGHT, SKY, Colour

# In card widths.
_INDEX_AND_MARGIN = 0.3
# Pale colours would not stand out from a white card.
_VIVID = {GOLD: (255, 214, 0), MINT: (0, 235, 90), SKY: (0, 200, 255), CORAL: (255, 120, 100)}


@dataclass(frozen=True, eq=False, slots=True)
class Outline(Picture):
    """`bold` is the same for high contrast: a thick line between two black ones, and no wash."""

    bold: Picture


def outline(rect: Rect, colour: Colour, opacity: float = 1) -> Frame:
    """A wash and a glowing line around something as wide as a card."""
    pad = max(round(rect.width * 0.06), 5)
    if rect.height < rect.width:
        # Around the top of a covered card, it uses the room under the index and spares the next.
        spare = rect.height - round(rect.width * _INDEX_AND_MARGIN)
        rect = Rect(rect.topleft, (rect.width, rect.height - min(max(spare, 0), pad * 2 // 3)))
    inner = min(2 * round(rect.width * CORNER + pad) + 1, rect.height)
    picture = _smallest_outline(rect.width, pad, inner, colour)
    return Frame(box_of(rect.inflate(2 * pad, 2 * pad)), picture, round(255 * opacity))


@lru_cache(maxsize=24)
def _smallest_outline(card_width: int, pad: int, inner: int, colour: Colour) -> Outline:
    radius, line = card_width * CORNER, max(card_width / 32, 2.6)
    halo = [((*colour, 34), line + pad * 1.5 * n / 5, pad * 0.75 * n / 5) for n in range(1, 6)]
    strokes = [(tint, width / 2, shift / 2) for tint, width, shift in halo]
    # The dark casing keeps it clear of the cards and of the scenery.
    strokes += [((*NIGHT, 205), line * 1.9, line * 0.3), ((*colour, 255), line, line * 0.3)]
    bold = [(BLACK, pad * 1.3, pad * 0.35), (_VIVID.get(colour, colour), pad * 0.8, pad * 0.5)]
    glowing, plain = (
        "".join(
            f'<rect x="{pad - by}" y="{pad - by}" width="{inner + 2 * by}" '
            f'height="{inner + 2 * by}" rx="{radius + by}" fill="none" '
            f'{shapes.ink("stroke", tint)} stroke-width="{width}"/>'
            for tint, width, by in lines
        )
        for lines in (strokes, bold)
    )
    wash = shapes.ink("fill", (*colour, 44))
    inside = f'<rect x="{pad}" y="{pad}" width="{inner}" height="{inner}" rx="{radius}" {wash}/>'
    picture = shapes.square(inside + glowing, inner + 2 * pad)
    return Outline(picture.size, picture.render, shapes.square(plain, inner + 2 * pad))
