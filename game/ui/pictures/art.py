"""Rasterises the vector art in `assets/` at any size. `python -m tools.art` draws those files."""

import io
from enum import StrEnum

import pygame
from pygame import Surface

from game.cards import SUIT_NAMES, Card, card_code, suit_of
from game.resources import resource
from game.ui.scene import Size
from game.ui.theme import Colour


class Index(StrEnum):
    """How big a card's rank and suit are. Each value is the id of a group in the card's file."""

    REGULAR = "regular"
    LARGE = "large"
    TIGHT = "tight"


# The share of a card's height that must show for its index to be whole.
INDEX_DEPTH = {Index.REGULAR: 68 / 350, Index.LARGE: 100 / 350, Index.TIGHT: 44 / 350}

PAPER = "#fbf7ec"
PLAIN_PAPER = "#ffffff"
# By suit. With four colours the red suits stay warm and the black suits stay dark and cold.
INKS = ("#18211f", "#b8202a", "#b8202a", "#18211f")
FOUR_COLOUR_INKS = ("#14479a", "#bb5200", "#b8202a", "#18211f")
# The plain deck's inks are as light as 7:1 allows, which keeps them far from black.
PLAIN_INKS = ("#000000", "#b40000", "#b40000", "#000000")
PLAIN_FOUR_COLOUR_INKS = ("#0038e0", "#854a00", "#b40000", "#000000")


def render_card(
    card: Card,
    size: Size,
    index: Index = Index.REGULAR,
    four_colour: bool = False,
    plain: bool = False,
) -> Surface:
    """The `plain` deck is the high-contrast one."""
    svg = read_drawing("plain_cards" if plain else "cards", card_code(card))
    svg = svg.replace('id="regular"', 'id="regular" display="none"')
    svg = svg.replace(f'id="{index.value}" display="none"', f'id="{index.value}"')
    if index is Index.LARGE:
        svg = svg.replace("data-large-transform", "transform")
    if four_colour:
        two, four = (PLAIN_INKS, PLAIN_FOUR_COLOUR_INKS) if plain else (INKS, FOUR_COLOUR_INKS)
        svg = svg.replace(two[suit_of(card)], four[suit_of(card)])
    # A card's file has the paper on a line of its own, straight after the opening tag.
    head, paper, inks = svg.split("\n", 2)
    face = _blank_card(f"{head}{paper}</svg>", size)
    face.blit(rasterise(head + inks, size))
    return face


def render_back(size: Size, plain: bool = False) -> Surface:
    return rasterise(read_drawing("plain_cards" if plain else "cards", "back"), size)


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
