"""Words as pictures."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame
from pygame import Surface
from pygame.font import Font

from game.text.pads import FIRST_SYMBOL, LAST_SYMBOL
from game.ui.pictures.pads import render_symbol, symbol_width
from game.ui.scene import Picture
from game.ui.theme import CREAM, Colour, Face

SMALLEST_TYPE = 4
_TRIAL_SIZE, _NO_CHARACTER = 24, "\ufdd0"
# A number stays with the word that follows it.
_BREAK = re.compile(r"(?<!\d) ")
SYMBOL = re.compile(f"([{chr(FIRST_SYMBOL)}-{chr(LAST_SYMBOL)}])")


@dataclass(frozen=True, eq=False, slots=True)
class Text(Picture):
    words: str
    type_size: int
    colour: Colour


@lru_cache(maxsize=48)
def _font(face: Face, size: int) -> Font:
    return Font(face.path, max(size, SMALLEST_TYPE))


def is_invisible(letter: str, face: Face) -> bool:
    return not _font(face, _TRIAL_SIZE).size(letter)[0]


def is_missing(letter: str, face: Face) -> bool:
    """Whether it is drawn as the typeface's box. pygame gives metrics for that box too."""
    font = _font(face, _TRIAL_SIZE)
    drawn, box = (font.render(it, True, CREAM) for it in (letter, _NO_CHARACTER))
    return pygame.image.tobytes(drawn, "RGBA") == pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=1024)
def line(words: str, size: int, colour: Colour = CREAM, face: Face = Face.TEXT) -> Text:
    if SYMBOL.search(words):
        return _with_symbols(words, size, colour, face)

    def render() -> Surface:
        return _font(face, size).render(words, True, colour)

    return Text(_font(face, size).size(words), render, words, size, colour)


def _with_symbols(words: str, size: int, colour: Colour, face: Face) -> Text:
    """A gamepad's buttons are as tall as the line."""
    font, parts = _font(face, size), [part for part in SYMBOL.split(words) if part]
    height = font.size(" ")[1]
    widths = [symbol_width(it, height) if SYMBOL.match(it) else font.size(it)[0] for it in parts]

    def render() -> Surface:
        pixels, left = Surface((sum(widths), height), pygame.SRCALPHA), 0
        for part, width in zip(parts, widths, strict=True):
            if SYMBOL.match(part):
                pixels.blit(render_symbol(part, height, partial(_font, Face.STRONG)), (left, 0))
            else:
                pixels.blit(font.render(part, True, colour), (left, 0))
            left += width
        return pixels

    return Text((sum(widths), height), render, words, size, colour)


@lru_cache(maxsize=512)
def fitted(words: str, size: float, width: float, colour: Colour, face: Face) -> Text:
    """One line, in smaller type if it would be too wide."""
    text = line(words, round(size), colour, face)
    while text.size[0] > width and text.type_size > SMALLEST_TYPE:
        text = line(words, int(text.type_size * width / text.size[0]), colour, face)
    return text


@lru_cache(maxsize=256)
def wrapped(words: str, size: float, width: float, colour: Colour, face: Face) -> tuple[Text, ...]:
    """As many lines as it takes. Only a word that is too wide by itself gets smaller type."""
    rows: list[str] = []
    for sentence in words.splitlines():
        first, *others = _BREAK.split(sentence)
        rows.append(first)
        for word in others:
            if line(f"{rows[-1]} {word}", round(size), colour, face).size[0] <= width:
                rows[-1] += f" {word}"
            else:
                rows.append(word)
    return tuple(fitted(row.strip(), size, width, colour, face) for row in rows)


def in_rows(
    words: str, size: float, width: float, rows: int, colour: Colour, face: Face
) -> tuple[Text, ...]:
    """In smaller type if it would take more rows."""
    while len(lines := wrapped(words, size, width, colour, face)) > rows and size > SMALLEST_TYPE:
        size *= 0.93
    return lines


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
        if SYMBOL.search(words):
            # The font cannot wrap words with symbols among them.
            return _stacked(wrapped(words, size, room[0], colour, face), room[0], centred)
        font = _font(face, size)
        font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        return font.render(words, True, colour, wraplength=room[0])

    while (measured := render().size)[1] > room[1] and size > SMALLEST_TYPE:
        size -= max(size // 16, 1)
    return Text(measured, render, words, size, colour)


def _stacked(rows: tuple[Text, ...], width: int, centred: bool) -> Surface:
    pixels = Surface((width, rows[0].size[1] * len(rows)), pygame.SRCALPHA)
    for n, row in enumerate(rows):
        pixels.blit(row.render(), (centred * (width - row.size[0]) // 2, n * row.size[1]))
    return pixels
