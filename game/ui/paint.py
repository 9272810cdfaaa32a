"""Text and smooth shapes, cached because they are drawn again every frame."""

import io
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.input.intents import Point
from game.ui.theme import CREAM, Colour, Face, Tint, font

_BAND_ROWS = 48


def svg(body: str, size: tuple[int, int], view: tuple[float, float] | None = None) -> Surface:
    width, height = size = (max(size[0], 1), max(size[1], 1))
    box = view or size
    text = f'<svg width="{width}" height="{height}" viewBox="0 0 {box[0]} {box[1]}">{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), size).convert_alpha()


def ink(attribute: str, tint: Tint | None) -> str:
    """A fill or a stroke, as SVG attributes."""
    if tint is None:
        return f'{attribute}="none"'
    opacity = tint[3] / 255 if len(tint) == 4 else 1
    return f'{attribute}="#{bytes(tint[:3]).hex()}" {attribute}-opacity="{opacity:.3f}"'


@lru_cache(maxsize=256)
def text(
    words: str,
    size: int,
    colour: Colour = CREAM,
    face: Face = Face.TEXT,
    wrap: int = 0,
    centred: bool = False,
) -> Surface:
    typeface = font(face, size)
    typeface.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    return typeface.render(words, True, colour, wraplength=wrap)


def fitted(words: str, size: float, width: float, colour: Colour, face: Face) -> Surface:
    """One line of text, in smaller type if it would be too wide."""
    line = text(words, round(size), colour, face)
    if line.width <= width:
        return line
    return text(words, int(size * width / line.width), colour, face)


def put(surface: Surface, image: Surface, at: Point, anchor: str = "center") -> Rect:
    rect = image.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    surface.blit(image, rect)
    return rect


@lru_cache(maxsize=128)
def _smallest_box(radius: int, fill: Tint | None, edge: Tint | None, width: int) -> Surface:
    side = 2 * radius + 1
    inset = width / 2 if edge else 0
    return svg(
        f'<rect x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}" '
        f'rx="{radius - inset}" {ink("fill", fill)} {ink("stroke", edge)} stroke-width="{width}"/>',
        (side, side),
    )


def stretched(image: Surface, size: tuple[int, int]) -> Surface:
    """The image made larger by repeating its middle row and column."""
    (width, height), (x, y) = image.size, (image.width // 2, image.height // 2)
    extra_x, extra_y = max(size[0] - width, 0), max(size[1] - height, 0)
    result = Surface((width + extra_x, height + extra_y), pygame.SRCALPHA)
    across = ((0, x, 0, x), (x, 1, x, extra_x), (x, width - x, x + extra_x, width - x))
    down = ((0, y, 0, y), (y, 1, y, extra_y), (y, height - y, y + extra_y, height - y))
    for left, wide, to_left, to_wide in across:
        for top, high, to_top, to_high in down:
            part = result.subsurface(to_left, to_top, to_wide, to_high)
            if wide == high == 1:
                part.fill(image.get_at((left, top)))
            elif wide and high and to_wide and to_high:
                pygame.transform.scale(image.subsurface(left, top, wide, high), part.size, part)
    return result


@lru_cache(maxsize=48)
def _low_box(
    size: tuple[int, int], radius: int, fill: Tint | None, edge: Tint | None, width: int
) -> Surface:
    return stretched(_smallest_box(radius, fill, edge, width), size)


def box(
    surface: Surface,
    rect: Rect,
    radius: float,
    fill: Tint | None,
    edge: Tint | None = None,
    width: float = 1,
) -> None:
    """A rounded rectangle. A whole panel would take megabytes, so a band of it is repeated."""
    width = max(round(width), 1)
    corner = max(min(round(radius), (min(rect.size) - 1) // 2), width)
    band = max(min(rect.height - 2 * corner, _BAND_ROWS), 1)
    image = _low_box((rect.width, 2 * corner + band), corner, fill, edge, width)
    foot = max(rect.bottom - corner, rect.top + corner + 1)
    surface.blit(image, rect, (0, 0, image.width, corner))
    for top in range(rect.top + corner, foot, band):
        surface.blit(image, (rect.left, top), (0, corner, image.width, min(band, foot - top)))
    surface.blit(image, (rect.left, foot), (0, corner + band, image.width, corner))


@lru_cache(maxsize=64)
def disc(diameter: int, fill: Tint | None, edge: Tint | None = None) -> Surface:
    paints = f'{ink("fill", fill)} {ink("stroke", edge)} stroke-width="2.4"'
    return svg(f'<circle cx="12" cy="12" r="10.6" {paints}/>', (diameter, diameter), (24, 24))


@lru_cache(maxsize=8)
def arrowhead(side: int, degrees: int, fill: Tint, edge: Tint) -> Surface:
    return svg(
        f'<path transform="rotate({degrees} 12 12)" d="M5 4.5L21.5 12L5 19.5L8.5 12z" '
        f'{ink("fill", fill)} {ink("stroke", edge)} stroke-linejoin="round"/>',
        (side, side),
        (24, 24),
    )


def forget_all() -> None:
    """Drop what was made for another window size."""
    for cached in (text, _smallest_box, _low_box, disc, font):
        cached.cache_clear()
