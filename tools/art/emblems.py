"""Square drawings, 100 units a side: the suits, what falls, the medals and the icon."""

from game.cards import HEARTS, SUIT_NAMES, SUITS
from tools.art.motifs import BLOSSOM, SNOWFLAKE, TOOTHED_LEAF, veined_leaf
from tools.art.palette import BROWN, CREAM, FOREST, GOLD, INKS, NIGHT, PAPER, PINE, SOOT
from tools.art.paths import both, box, oval, put, ring, star
from tools.art.pips import pip
from tools.art.svg import at, document, faded, gradient, line, shape

# Each medal has its own outline and its own sign.
_MEDALS = {
    "won": (oval(0, 0, 46), put(TOOTHED_LEAF, 0, 22, 0.54) + box(-1.5, 22, 3, 8)),
    "unaided": (
        both("M0 -47Q20 -37 41 -38C43 8 30 34 0 48Z"),
        put(star(28, 12, 5), 0, -2),
    ),
    "par": (
        star(48, 40, 12),
        "M-17 -25L-10 -25L25 -10L-10 5L-10 26L-17 26Z",
    ),
    "min_cells": (
        box(-42, -42, 84, 84, 12),
        box(-24, -24, 21, 21, 3)
        + box(3, -24, 21, 21, 3)
        + box(-24, 3, 21, 21, 3)
        + oval(13.5, 13.5, 5),
    ),
    # An arrow that only goes on.
    "no_undo": (
        "M-24 -42L24 -42L48 0L24 42L-24 42L-48 0Z",
        "M-26 -7L2 -7L2 -23L29 0L2 23L2 7L-26 7Z",
    ),
}


def emblems() -> dict[str, str]:
    """Every emblem by its file's name. Suits and what falls are white, for the game to tint."""
    drawings = {SUIT_NAMES[suit]: pip(suit, 0, 0, 96, "#fff") for suit in SUITS}
    drawings["leaf"] = at(0, 35, veined_leaf("#fff", "#e2e2e2", "#b4b4b4"), scale=0.83)
    drawings["blossom"] = at(0, 0, shape(BLOSSOM, "#fff"), *_stamens(), scale=4.8)
    drawings["snowflake"] = at(0, 0, line(SNOWFLAKE, "#fff", 1.2), scale=4.5)
    drawings["icon"] = _icon()
    for name, (outline, sign) in _MEDALS.items():
        drawings[name] = _medal(outline, sign)
        drawings[f"{name}_unearned"] = faded(
            0.3, line(put(outline, 0, 0, 0.96), CREAM, 3.6), shape(sign, CREAM)
        )
    return {name: document(100, 100, at(50, 50, drawing)) for name, drawing in drawings.items()}


def _stamens() -> tuple[str, str]:
    return line(ring("M0 0L0 -4.4", 5), "#c88c9c", 0.6), shape(oval(0, 0, 1.8), "#c07088")


def _medal(outline: str, sign: str) -> str:
    shine = ((0, "#fbe6a2", 1), (0.5, GOLD, 1), (1, "#c58c28", 1))
    return (
        gradient("linear", "gold", shine, x1=-30, y1=-45, x2=30, y2=45)
        + shape(outline, "url(#gold)", "#8f6219", 2)
        + line(put(outline, 0, 0, 0.86), "#fdf0c2", 1.6)
        + shape(put(sign, 0, 1.6), "#fdf0c2")
        + shape(sign, FOREST)
    )


def _icon() -> str:
    """A birch-bark card with a golden leaf, in front of a heart."""
    card = box(-25, -35, 50, 70, 6)
    marks = (
        "M-25 -27L-12 -25L-25 -22ZM25 -20L16 -18L25 -16ZM-25 20L-15 22L-25 24ZM25 24L10 27L25 29Z"
    )
    return (
        gradient("linear", "wood", ((0, PINE, 1), (1, NIGHT, 1)), x1=0, y1=-48, x2=0, y2=70)
        + shape(box(-48, -48, 96, 96, 21), "url(#wood)")
        + at(
            -13,
            0,
            shape(card, CREAM),
            pip(HEARTS, -14, -24, 13, INKS[HEARTS]),
            turn=-15,
            scale=0.92,
        )
        + at(
            11,
            2,
            faded(0.3, shape(put(card, -2, 1), NIGHT)),
            shape(card, PAPER),
            shape(marks, SOOT),
            at(0, 20, veined_leaf(GOLD, "#cf8f22", BROWN), scale=0.48),
            turn=9,
        )
    )
