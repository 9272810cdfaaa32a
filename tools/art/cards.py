"""Puts a card's face together: the paper, three switchable indices and the body."""

from game.cards import ACE, DECK, Card, card_code, rank_of, suit_of
from game.ui.pictures.art import INKS, PAPER, Index
from tools.art.back import grove
from tools.art.courts import court
from tools.art.faces import JACK
from tools.art.glyphs import rank_glyph
from tools.art.paths import box
from tools.art.pips import pip
from tools.art.spots import ace_picture, number_picture
from tools.art.svg import at, document, group, shape

WIDTH, HEIGHT = 250, 350
# The top of each index and the height of its letters; the queen's tail hangs lower.
_INDICES = {Index.REGULAR: (11.5, 52.5), Index.LARGE: (13, 81), Index.TIGHT: (6.5, 35)}
_MARGIN = 15


def deck() -> dict[str, str]:
    """Every card by its file's name."""
    faces = {card_code(card): _face(card) for card in DECK}
    return faces | {"back": _on_paper(at(WIDTH / 2, HEIGHT / 2, grove()))}


def _on_paper(*parts: str) -> str:
    paper = shape(box(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, 15.25), PAPER, "#a89f88", 1.5)
    return document(WIDTH, HEIGHT, paper, *parts)


def _face(card: Card) -> str:
    # Under the large index the picture shrinks towards the bottom edge.
    body = group(
        at(WIDTH / 2, 207, _picture(rank_of(card), suit_of(card))),
        data_large_transform="translate(15 41) scale(.88)",
    )
    return _on_paper(*(_index(card, style) for style in Index), body)


def _picture(rank: int, suit: int) -> str:
    if rank == ACE:
        return ace_picture(suit)
    return court(rank, suit) if rank >= JACK else number_picture(rank, suit)


def _index(card: Card, style: Index) -> str:
    top, height = _INDICES[style]
    suit = suit_of(card)
    sign = height * 1.03
    return group(
        rank_glyph(rank_of(card), _MARGIN, top, height, INKS[suit]),
        pip(suit, WIDTH - _MARGIN - sign * 0.47, top + sign / 2 - 0.5, sign, INKS[suit]),
        id=style.value,
        display="" if style is Index.REGULAR else "none",
    )
