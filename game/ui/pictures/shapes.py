"""Smooth shapes."""

import io
import math
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.ui.scene import Frame, Picture, Size, box_of
from game.ui.theme import Tint


def rasterise(body: str, size: Size, view: tuple[float, float] | None = None) -> Surface:
    (width, height), box = size, view or size
    text = f'<svg width="{width}" height="{height}" viewBox="0 0 {box[0]} {box[1]}">{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), size)


def square(body: str, side: int, view: float | None = None) -> Picture:
    side = max(side, 1)
    return Picture((side, side), partial(rasterise, body, (side, side), (view or side,) * 2))


def ink(attribute: str, tint: Tint | None) -> str:
    """A fill or a stroke, as SVG attributes."""
    if tint is None:
        return f'{attribute}="none"'
    opacity = tint[3] / 255 if len(tint) == 4 else 1
    return f'{attribute}="#{bytes(tint[:3]).hex()}" {attribute}-opacity="{opacity:.3f}"'


def rounded(size: Size, radius: float, fill: Tint | None, edge: Tint | None, width: int) -> str:
    inset = width / 2 if edge else 0
    return (
        f'<rect x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" '
        f'height="{size[1] - 2 * inset}" rx="{max(radius - inset, 0)}" '
        f'{ink("fill", fill)} {ink("stroke", edge)} stroke-width="{width}"/>'
    )


@dataclass(frozen=True, eq=False, slots=True)
class Panel(Picture):
    fill: Tint | None
    edge: Tint | None
    width: int


@lru_cache(maxsize=192)
def smallest_panel(side: int, fill: Tint | None, edge: Tint | None, width: int) -> Panel:
    picture = square(rounded((side, side), (side - 1) // 2, fill, edge, width), side)
    return Panel(picture.size, picture.render, fill, edge, width)


def panel(
    rect: Rect, radius: float, fill: Tint | None, edge: Tint | None = None, width: float = 1
) -> Frame:
    """A rounded rectangle."""
    corner = max(min(round(radius), (min(rect.size) - 1) // 2), 0)
    return Frame(box_of(rect), smallest_panel(2 * corner + 1, fill, edge, max(round(width), 1)))


@lru_cache(maxsize=64)
def disc(diameter: int, fill: Tint | None, edge: Tint | None = None) -> Picture:
    paints = f'{ink("fill", fill)} {ink("stroke", edge)} stroke-width="2.4"'
    return square(f'<circle cx="12" cy="12" r="10.6" {paints}/>', diameter, 24)


@lru_cache(maxsize=4)
def ring(diameter: int, share: float, colour: Tint, track: Tint) -> Picture:
    """With this share of it in colour, clockwise from the top."""
    turns = (2 * math.pi * share * n / 48 for n in range(49))
    points = " ".join(f"{12 + 11 * math.sin(it):.3f},{12 - 11 * math.cos(it):.3f}" for it in turns)
    return square(
        f'<circle cx="12" cy="12" r="11" fill="none" {ink("stroke", track)} stroke-width="1.8"/>'
        f'<polyline points="{points}" fill="none" {ink("stroke", colour)} stroke-width="1.8" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
        diameter,
        24,
    )


@lru_cache(maxsize=8)
def arrowhead(side: int, degrees: int, fill: Tint, edge: Tint) -> Picture:
    return square(
        f'<path transform="rotate({degrees} 12 12)" d="M5 4.5L21.5 12L5 19.5L8.5 12z" '
        f'{ink("fill", fill)} {ink("stroke", edge)} stroke-linejoin="round"/>',
        side,
        24,
    )
