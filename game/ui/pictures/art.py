"""Rasterises the vector art in `assets/` at any size. `python -m tools.art` draws those files."""

import io
import re
from enum import StrEnum
from functools import cache

import pygame
from pygame import Surface

from game.cards import SUIT_NAMES, Card, card_code, suit_of
from game.language import ENGLISH_LETTERS
from game.resources import resource
from game.ui.pictures.packs import CardStyle, Pack
from game.ui.scene import Size
from game.ui.theme import Colour


class Index(StrEnum):
    """How big a card's rank and suit are. Each value is the id of a group in the card's file."""

    REGULAR = "regular"
    LARGE = "large"
    MEDIUM = "medium"
    # As tall as the regular one, with hardly any paper around it.
    SNUG = "snug"
    TIGHT = "tight"


# The share of a card's height that must show for its index to be whole.
INDEX_DEPTH = {
    Index.REGULAR: 68 / 350,
    Index.LARGE: 100 / 350,
    Index.MEDIUM: 76 / 350,
    Index.SNUG: 60 / 350,
    Index.TIGHT: 44 / 350,
}
# What stands in for an index when a column is too long for it, from the largest.
SMALLER = {
    Index.REGULAR: (Index.TIGHT,),
    Index.LARGE: (Index.MEDIUM, Index.SNUG, Index.TIGHT),
}
_USUAL_STYLE = CardStyle()


def render_card(
    card: Card, size: Size, index: Index = Index.REGULAR, style: CardStyle = _USUAL_STYLE
) -> Surface:
    pack, suit = style.pack, suit_of(card)
    svg = read_drawing(pack.folder, card_code(card))
    svg = svg.replace('id="regular"', 'id="regular" display="none"')
    svg = svg.replace(f'id="{index.value}" display="none"', f'id="{index.value}"')
    if INDEX_DEPTH[index] > INDEX_DEPTH[Index.REGULAR]:
        svg = svg.replace("data-large-transform", "transform")
    svg = svg.replace(pack.inks[suit], style.inks[suit])
    if (at := ENGLISH_LETTERS.find(card_code(card)[0])) >= 0:
        letters = _letters(pack)
        svg = svg.replace(letters[ENGLISH_LETTERS[at]], letters[style.letters[at]])
    # A card's file has the paper on a line of its own, straight after the opening tag.
    head, paper, inks = svg.split("\n", 2)
    face = _blank_card(f"{head}{paper}</svg>", size)
    face.blit(rasterise(head + inks, size))
    return face


@cache
def _letters(pack: Pack) -> dict[str, str]:
    """Each letter's path, as a card's file has it."""
    return dict(re.findall('id="(.)" (d=".*")', read_drawing(pack.folder, "letters")))


def render_back(size: Size, pack: Pack = Pack.BIRCH) -> Surface:
    return rasterise(read_drawing(pack.folder, "back"), size)


def render_suit(suit: int, side: int, colour: Colour) -> Surface:
    """One pip in a square."""
    return render_tinted(SUIT_NAMES[suit], side, colour)


def render_leaf(side: int, colour: Colour) -> Surface:
    """A birch leaf in a square, tip upwards."""
    return render_tinted("leaf", side, colour)


def render_medal(name: str, side: int, earned: bool) -> Surface:
    """A medal, by its key: in gold, or as a faint outline for a dark ground."""
    return rasterise(read_drawing("emblems", name if earned else f"{name}_unearned"), (side, side))


def render_icon(side: int) -> Surface:
    return rasterise(read_drawing("emblems", "icon"), (side, side))


def read_drawing(folder: str, name: str) -> str:
    return resource("assets", folder, f"{name}.svg").read_text(encoding="utf-8")


def rasterise(svg: str, size: Size) -> Surface:
    """Stretches the drawing to exactly `size`; SDL alone would keep its aspect."""
    sized = f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" '
    return pygame.image.load_sized_svg(io.BytesIO(svg.replace("<svg ", sized).encode()), size)


def opaque(size: Size) -> Surface:
    """Black, in the rasteriser's byte order, which makes its drawings blend many times faster."""
    red, green, blue, _alpha = rasterise('<svg viewBox="0 0 1 1"/>', (1, 1)).get_masks()
    return Surface(size, 0, 32, (red, green, blue, 0))


def _blank_card(svg: str, size: Size) -> Surface:
    """Rasterises only the rounded top and repeats it: the paper is most of a card's cost."""
    width, height = size
    rows = height // 16 + 1
    top = rasterise(svg.replace(' 350"', f' {350 * rows / height}"', 1), (width, rows))
    card = pygame.transform.scale(top.subsurface(0, rows - 1, width, 1), size)
    for y, end in ((0, top), (height - rows, pygame.transform.flip(top, False, True))):
        card.fill((0, 0, 0, 0), (0, y, width, rows))
        card.blit(end, (0, y))
    return card


def render_tinted(name: str, side: int, colour: Colour) -> Surface:
    """An emblem that is drawn in white and greys, in another colour."""
    emblem = rasterise(read_drawing("emblems", name), (side, side))
    emblem.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return emblem
