"""Rasterises the vector art in `assets/` at any size. `python -m tools.art` draws those files."""

import io
import random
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
# By suit. With four colours the red suits stay warm and the black suits stay dark and cold.
INKS = ("#18211f", "#b8202a", "#b8202a", "#18211f")
FOUR_COLOUR_INKS = ("#14479a", "#bb5200", "#b8202a", "#18211f")

_GRAIN_TILE = 128
_GRAIN_LEVELS = 4


def render_card(
    card: Card, size: Size, index: Index = Index.REGULAR, four_colour: bool = False
) -> Surface:
    svg = _read("cards", card_code(card))
    svg = svg.replace('id="regular"', 'id="regular" display="none"')
    svg = svg.replace(f'id="{index.value}" display="none"', f'id="{index.value}"')
    if index is Index.LARGE:
        svg = svg.replace("data-large-transform", "transform")
    if four_colour:
        svg = svg.replace(INKS[suit_of(card)], FOUR_COLOUR_INKS[suit_of(card)])
    # A card's file has the paper on a line of its own, straight after the opening tag.
    head, paper, inks = svg.split("\n", 2)
    face = _blank_card(f"{head}{paper}</svg>", size)
    face.blit(_rasterise(head + inks, size))
    return face


def render_back(size: Size) -> Surface:
    return _rasterise(_read("cards", "back"), size)


def render_suit(suit: int, side: int, colour: Colour) -> Surface:
    """One pip in a square."""
    return _tinted(SUIT_NAMES[suit], side, colour)


def render_leaf(side: int, colour: Colour) -> Surface:
    """A birch leaf in a square, tip upwards."""
    return _tinted("leaf", side, colour)


def render_medal(name: str, side: int, earned: bool) -> Surface:
    """A medal, by its key: in gold, or as a faint outline for a dark ground."""
    return _rasterise(_read("emblems", name if earned else f"{name}_unearned"), (side, side))


def render_icon(side: int) -> Surface:
    return _rasterise(_read("emblems", "icon"), (side, side))


def render_forest(size: Size) -> Surface:
    """The menus' opaque backdrop: a misty birch wood, calm and dark in the middle."""
    width, height = size
    distance = _soft_layer("mist", _shrunk(size, 12), _shrunk(size, 2.5))
    distance.blit(_rasterise(_read("scenery", "distance"), distance.size))
    forest = pygame.transform.smoothscale(distance, size)
    edge = max(1, round(min(width * 0.15, height * 0.32)))
    for name, tall, top in (
        ("trunks", height, 0),
        ("leaves", 2 * edge, 0),
        ("ferns", edge, height - edge),
    ):
        left, right = (
            _rasterise(_read("scenery", f"{name}_{side}"), (edge, tall))
            for side in ("left", "right")
        )
        forest.blit(left, (0, top))
        forest.blit(pygame.transform.flip(right, True, False), (width - edge, top))
    _add_grain(forest)
    return forest


def render_felt(size: Size) -> Surface:
    """The table's opaque backdrop."""
    felt = _soft_layer("felt", _shrunk(size, 4), size)
    _add_grain(felt)
    return felt


def _shrunk(size: Size, times: float) -> Size:
    return int(size[0] / times) + 1, int(size[1] / times) + 1


def _soft_layer(name: str, drawn: Size, size: Size) -> Surface:
    """Opaque scenery with no sharp edge, which is quicker to draw small and enlarge."""
    layer = Surface(drawn, depth=32)
    layer.blit(_rasterise(_read("scenery", name), drawn))
    return pygame.transform.smoothscale(layer, size)


def _read(folder: str, name: str) -> str:
    return resource("assets", folder, f"{name}.svg").read_text(encoding="utf-8")


def _rasterise(svg: str, size: Size) -> Surface:
    """Stretches the drawing to exactly `size`; SDL alone would keep its aspect."""
    sized = f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" '
    return pygame.image.load_sized_svg(io.BytesIO(svg.replace("<svg ", sized).encode()), size)


def _blank_card(svg: str, size: Size) -> Surface:
    """Rasterises only the rounded top and repeats it: the paper is most of a card's cost."""
    width, height = size
    rows = height // 16 + 1
    top = _rasterise(svg.replace(' 350"', f' {350 * rows / height}"', 1), (width, rows))
    card = pygame.transform.scale(top.subsurface(0, rows - 1, width, 1), size)
    for y, end in ((0, top), (height - rows, pygame.transform.flip(top, False, True))):
        card.fill((0, 0, 0, 0), (0, y, width, rows))
        card.blit(end, (0, y))
    return card


def _tinted(name: str, side: int, colour: Colour) -> Surface:
    """An emblem that is drawn in white and greys, in another colour."""
    emblem = _rasterise(_read("emblems", name), (side, side))
    emblem.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return emblem


def _add_grain(surface: Surface) -> None:
    """Faint noise, which reads as cloth and hides the steps of a dark gradient."""
    noise = random.Random(0).randbytes(_GRAIN_TILE**2)
    greys = pygame.image.frombytes(noise, (_GRAIN_TILE, _GRAIN_TILE), "P")
    greys.set_palette([(level % _GRAIN_LEVELS,) * 3 for level in range(256)])
    tile = Surface(greys.size, 0, surface)
    tile.blit(greys)
    for x in range(0, surface.width, _GRAIN_TILE):
        for y in range(0, surface.height, _GRAIN_TILE):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
