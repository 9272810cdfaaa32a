"""The pictures on the aces and the number cards, about the origin."""

from collections.abc import Sequence

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from tools.art.motifs import (
    BIRCH_LEAF,
    BLOSSOM,
    KNITTED_STAR,
    LOZENGE,
    OAK_LEAF,
    PETAL,
    SPARKLE,
    SPRUCE,
    flower,
    sprig,
)
from tools.art.palette import (
    BLUE,
    GOLD,
    INKS,
    LEAF,
    NAVY,
    OLD_GOLD,
    PALE_GOLD,
    PAPER,
    PINE,
    RED,
    RUST,
)
from tools.art.paths import Point, both, box, dots, fan, oval, put, stamps
from tools.art.pips import OUTLINES, pip
from tools.art.seasons import SEASONS
from tools.art.svg import at, line, mirrored, shape

_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
# The height of a pip, and where the pips go, as shares of the way to the outermost.
_LAYOUTS: dict[int, tuple[float, Sequence[Point]]] = {
    2: (76, [(0, -0.75), (0, 0.75)]),
    3: (66, [(0, -0.92), (0, 0), (0, 0.92)]),
    4: (66, [(x * 0.88, y * 0.8) for x, y in _CORNERS]),
    5: (64, [(0, 0), *((x * 0.95, y * 0.9) for x, y in _CORNERS)]),
    6: (62, [(x * 0.88, y * 0.94) for x, y in _SIX]),
    7: (56, [*_SIX, (0, -0.5)]),
    8: (56, [*_SIX, (0, -0.5), (0, 0.5)]),
    9: (51, [*_EIGHT, (0, 0)]),
    10: (51, [*_EIGHT, (0, -2 / 3), (0, 2 / 3)]),
}
_TULIP = fan(PETAL, (-52, 52)) + put(PETAL, 0, -3, 1.15)
# What is cut into each suit's pip.
_INLAYS = {
    CLUBS: put(fan(put(PETAL, 0, -1), (-72, 0, 72)) + box(-0.8, -3, 1.6, 9), 0, 7, 1.15),
    DIAMONDS: put(KNITTED_STAR, 0, 0, 1.6),
    HEARTS: put(BLOSSOM, 0, -3, 1.75),
    SPADES: put(SPRUCE, 0, 16, 1.85),
}


def spread(path: str, rank: int) -> str:
    """A shape 100 units high, at each place where a card of this rank has a pip."""
    height, places = _LAYOUTS[rank]
    return "".join(put(path, x * 63, 3 + y * 89, height / 100, 180 * (y > 0)) for x, y in places)


def number_picture(rank: int, suit: int) -> str:
    pips, inlays = spread(OUTLINES[suit], rank), spread(_INLAYS[suit], rank)
    return shape(pips, INKS[suit]) + shape(inlays, PALE_GOLD)


def ace_picture(suit: int) -> str:
    season = SEASONS[suit]
    return (
        shape(oval(0, 0, 83), season.sky, GOLD, 1.6)
        + _wreath(suit)
        + pip(
            suit,
            0,
            5 if suit == HEARTS else -4 * (suit != DIAMONDS),
            142 if suit == DIAMONDS else 122,
            INKS[suit],
        )
        + _filigree(suit)
    )


def _wreath(suit: int) -> str:
    leaf, outer, inner, berry = {
        CLUBS: (BIRCH_LEAF, PINE, LEAF, GOLD),
        DIAMONDS: (OAK_LEAF, RUST, GOLD, RED),
        HEARTS: (PETAL, PINE, LEAF, RED),
        SPADES: (put(KNITTED_STAR, 0, -10, 0.85), NAVY, BLUE, GOLD),
    }[suit]
    steps = range(30, 181, 15)
    bough = (
        shape(fan(put(leaf, 0, -97, 0.95, -48), steps[:-1]), outer),
        shape(fan(put(leaf, -10, -96, 0.72, -128), steps[:-1]), inner),
        shape(fan(oval(0, -107, 2.2), steps[:-1]), berry),
    )
    return (
        line(oval(0, 0, 96.5), OLD_GOLD, 1.3)
        + mirrored(*bough)
        + "".join(
            at(
                0,
                y,
                shape(oval(0, 0, 15), SEASONS[suit].deep, GOLD, 1.6),
                shape(SEASONS[suit].motif, PALE_GOLD),
            )
            for y in (-98, 98)
        )
    )


def _filigree(suit: int) -> str:
    if suit == CLUBS:
        frond = sprig("M0 -14Q0 -26 0 -40", 3, 0.62, GOLD, GOLD) + shape(
            put(PETAL, 0, -42, 0.7), PAPER
        )
        return at(
            0,
            -3,
            *(at(0, 0, frond, turn=turn, scale=0.96) for turn in (-108, 0, 108)),
            flower(0, 0, 10, PAPER, GOLD),
        )
    if suit == DIAMONDS:
        return (
            line(put(OUTLINES[suit], 0, 0, 1.18), GOLD, 1.4)
            + shape(put(KNITTED_STAR, 0, 0, 2.2), PAPER)
            + shape(
                stamps(LOZENGE, ((0, -33), (0, 33)), 0.8)
                + stamps(LOZENGE, ((-29, 0), (29, 0), (0, 0)), 0.5),
                GOLD,
            )
        )
    if suit == HEARTS:
        curl = "M0 30C2 8 14 -6 28 -16"
        return (
            line("M0 46L0 -2" + both(curl), GOLD, 1.6)
            + shape(
                both(
                    put(PETAL, 0, 40, 0.8, 42)
                    + put(PETAL, 12, 0, 0.95, 88)
                    + put(PETAL, 6, 12, 0.8, 100)
                    + put(PETAL, 15, -4, 0.8, -12)
                ),
                GOLD,
            )
            + shape(put(_TULIP, 0, 0, 0.7), PAPER)
            + mirrored(flower(33, -25, 15, PAPER, GOLD))
        )
    boughs = "".join(
        both(f"M0 {y}Q{reach * 0.4:.1f} {y + reach * 0.5:.1f} {reach} {y + reach * 0.45:.1f}")
        for y, reach in ((-28, 9), (-21, 15), (-13, 21), (-5, 26), (4, 22))
    )
    return line("M0 -32L0 44" + boughs, GOLD, 2.2) + shape(
        put(SPARKLE, 0, -41, 0.8)
        + both(
            put(KNITTED_STAR, 36, 19, 0.9)
            + dots(((15, -25), (22, -15), (30, -4), (41, 3), (21, 25)), 1.7)
        ),
        PAPER,
    )
