"""Words as pictures."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.ui.scene import Picture
from game.ui.theme import CREAM, Colour, Face

SMALLEST_TYPE = 4


@dataclass(frozen=True, eq=False, slots=True)
class Text(Picture):
    words: str
    type_size: int
    colour: Colour


@lru_cache(maxsize=48)
def _font(face: Face, size: int) -> Font:
    return Font(face.path, max(size, SMALLEST_TYPE))


@lru_cache(maxsize=1024)
def line(words: str, size: int, colour: Colour = CREAM, face: Face = Face.TEXT) -> Text:
    def render() -> Surface:
        return _font(face, size).render(words, True, colour)

    return Text(_font(face, size).size(words), render, words, size, colour)


@lru_cache(maxsize=512)
def fitted(words: str, size: float, width: float, colour: Colour, face: Face) -> Text:
    """One line, in smaller type if it would be too wide."""
    text = line(words, round(size), colour, face)
    while text.size[0] > width and text.type_size > SMALLEST_TYPE:
        text = line(words, int(text.type_size * width / text.size[0]), colour, face)
    return text


@lru_cache(maxsize=32)
def paragraph(
    words: str,
    size: int,
    room: tuple[int, int],
    colour: Colour = CREAM,
    face: Face = Face.TEXT,
    centred: bool = False,
) -> Text:
    """Wrapped to the room's width, in smaller type if it would be too tall."""

    def render() -> Surface:
        font = _font(face, size)
        font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        return font.render(words, True, colour, wraplength=room[0])

    while (measured := render().size)[1] > room[1] and size > SMALLEST_TYPE:
        size -= max(size // 16, 1)
    return Text(measured, render, words, size, colour)
