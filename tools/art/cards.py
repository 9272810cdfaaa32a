"""Puts a card's face together: the paper, its switchable indices and the body."""

from collections.abc import Callable

from game.cards import ACE, DECK, Card, card_code, rank_of, suit_of
from game.ui.pictures.art import Index
from game.ui.pictures.packs import Pack
from tools.art import classic
from tools.art.back import grove
from tools.art.courts import court
from tools.art.faces import JACK
from tools.art.glyphs import LETTERS, alphabet, rank_glyph
from tools.art.paths import box
from tools.art.pips import pip
from tools.art.spots import ace_picture, number_picture
from tools.art.svg import at, document, group, shape

WIDTH, HEIGHT = 250, 350
# The top of each index and the height of its letters; the queen's tail hangs lower.
_INDICES = {
    Index.REGULAR: (11.5, 52.5),
    Index.LARGE: (13, 81),
    Index.MEDIUM: (6, 64),
    Index.SNUG: (3.4, 52.5),
    Index.TIGHT: (6.5, 35),
}
_MARGIN = 15
_EDGES = {Pack.BIRCH: "#a89f88", Pack.CLASSIC: "#8d929c"}


def birch_deck() -> dict[str, str]:
    return _deck(Pack.BIRCH, _picture, grove())


def classic_deck() -> dict[str, str]:
    return _deck(Pack.CLASSIC, classic.picture, classic.lattice())


def _deck(pack: Pack, picture: Callable[[int, int], str], back: str) -> dict[str, str]:
    """Every card by its file's name."""
    faces = {card_code(it): _face(pack, it, picture(rank_of(it), suit_of(it))) for it in DECK}
    back = _on_paper(pack, at(WIDTH / 2, HEIGHT / 2, back))
    return faces | {"back": back, "letters": alphabet(LETTERS)}


def _on_paper(pack: Pack, *parts: str) -> str:
    paper = shape(box(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, 15.25), pack.paper, _EDGES[pack], 1.5)
    return document(WIDTH, HEIGHT, paper, *parts)


def _face(pack: Pack, card: Card, picture: str) -> str:
    # Under a large index the picture shrinks towards the bottom edge.
    body = group(at(WIDTH / 2, 207, picture), data_large_transform="translate(15 41) scale(.88)")
    indices = (_index(card, style, pack.inks[suit_of(card)]) for style in Index)
    return _on_paper(pack, *indices, body)


def _picture(rank: int, suit: int) -> str:
    if rank == ACE:
        return ace_picture(suit)
    return court(rank, suit) if rank >= JACK else number_picture(rank, suit)


def _index(card: Card, style: Index, ink: str) -> str:
    top, height = _INDICES[style]
    suit = suit_of(card)
    sign = height * 1.03
    return group(
        rank_glyph(rank_of(card), _MARGIN, top, height, ink),
        pip(suit, WIDTH - _MARGIN - sign * 0.47, top + sign / 2 - 0.5, sign, ink),
        id=style.value,
        display="" if style is Index.REGULAR else "none",
    )
