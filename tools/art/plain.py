"""The high-contrast deck: ranks in a bold line with no serifs, and one large pip."""

from game.cards import DECK, Card, card_code, is_red, rank_of, suit_of
from game.ui.pictures.art import Index
from game.ui.pictures.packs import Pack
from tools.art.cards import HEIGHT, WIDTH
from tools.art.glyphs import alphabet
from tools.art.paths import box, put
from tools.art.pips import OUTLINES, pip
from tools.art.svg import at, document, element, group, shape

# The middle of the pen's stroke, for letters 100 units high.
_PEN = 19
_SIX = (
    "M62 14C38 0 9 14 9 60C9 82 22 91 38 91C56 91 67 80 67 65C67 50 55 41 39 41C25 41 12 49 10 62"
)
_RANKS = (
    "M9 91L44 9L79 91M21 69L67 69",
    "M11 26C14 3 63 2 63 31C63 52 26 70 10 91L66 91",
    "M12 20C24 3 62 5 62 28C62 42 48 48 33 48C52 48 66 55 66 69C66 96 20 97 9 78",
    "M57 91L57 9L9 69L75 69",
    "M62 9L19 9L15 47C32 34 66 39 66 65C66 95 22 98 10 79",
    _SIX,
    "M9 9L66 9L28 91",
    "M38 47C5 43 5 9 38 9C71 9 71 43 38 47C0 51 0 91 38 91C76 91 76 51 38 47",
    put(_SIX, 76, 100, 1, 180),
    "M8 22L27 9L27 91"
    "M85 9C104 9 112 26 112 50C112 74 104 91 85 91C66 91 58 74 58 50C58 26 66 9 85 9",
    "M34 9L58 9L58 64C58 98 14 98 9 72",
    "M46 9C70 9 83 26 83 50C83 74 70 91 46 91C22 91 9 74 9 50C9 26 22 9 46 9M54 64L89 92",
    "M10 9L10 91M69 9L12 59M34 42L72 91",
)
_B = "M10 48L42 48C74 48 74 91 42 91L10 91L10 9L39 9C68 9 68 48 39 48"
_LETTERS = {
    **dict(zip("AJQK", (_RANKS[0], *_RANKS[10:]), strict=True)),
    "B": _B,
    "D": "M10 9L10 91L33 91C86 91 86 9 33 9L10 9",
    "R": "M10 91L10 9L39 9C73 9 73 54 39 54L10 54M42 54L68 91",
    "V": "M9 9L44 91L79 9",
    "W": "M9 9L32 91L59 20L86 91L109 9",
    "В": _B,
    "Д": "M9 94L9 77L87 77L87 94M21 77C31 60 34 40 34 9L73 9L73 77",
    "К": _RANKS[12],
    "Т": "M9 9L77 9M43 9L43 91",
}
# The top of each index and the height of its letters. They fill what shows of a covered card.
_INDICES = {
    Index.REGULAR: (9, 56),
    Index.LARGE: (11, 86),
    Index.MEDIUM: (7, 67),
    Index.SNUG: (5.5, 52.5),
    Index.TIGHT: (6.5, 35),
}
_MARGIN = 15
# Not quite black, because the four-colour deck replaces that ink.
_EDGE = "#010101"


def plain_deck() -> dict[str, str]:
    """Every card by its file's name."""
    back = shape(box(16, 16, WIDTH - 32, HEIGHT - 32, 6), "#14327a")
    faces = {card_code(card): _face(card) for card in DECK}
    return faces | {"back": _on_paper(back), "letters": alphabet(_LETTERS)}


def _on_paper(*parts: str) -> str:
    paper = shape(box(2, 2, WIDTH - 4, HEIGHT - 4, 14), Pack.PLAIN.paper, _EDGE, 4)
    return document(WIDTH, HEIGHT, paper, *parts)


def _face(card: Card) -> str:
    """The pip starts below what a covered card shows, so that a column is indices alone."""
    body = _sign(card, WIDTH / 2, 228, 176, 14)
    return _on_paper(*(_index(card, style) for style in Index), body)


def _sign(card: Card, x: float, y: float, height: float, pen: float) -> str:
    """Red suits are hollow and black suits solid, for eyes to which red is dark."""
    suit = suit_of(card)
    if not is_red(card):
        return pip(suit, x, y, height, Pack.PLAIN.inks[suit])
    hollow = shape(OUTLINES[suit], "none", Pack.PLAIN.inks[suit], pen)
    return at(x, y, hollow, scale=height / (100 + pen * 0.75))


def _index(card: Card, style: Index) -> str:
    (top, height), suit = _INDICES[style], suit_of(card)
    pen: dict[str, str | float] = {
        "stroke_width": _PEN,
        "stroke_linecap": "round",
        "stroke_linejoin": "round",
    }
    rank = element(
        "path", d=_RANKS[rank_of(card) - 1], fill="none", stroke=Pack.PLAIN.inks[suit], **pen
    )
    return group(
        at(_MARGIN, top, rank, scale=height / 100),
        _sign(card, WIDTH - _MARGIN - height * 0.48, top + height / 2, height, _PEN + 3),
        id=style.value,
        display="" if style is Index.REGULAR else "none",
    )
