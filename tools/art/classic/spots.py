"""The classic deck's aces, number cards and back, about the origin."""

from game.cards import SPADES
from game.ui.pictures.packs import Pack
from tools.art.classic.inks import BLUE, WHITE
from tools.art.motifs import BIRCH_LEAF, LOZENGE, PETAL
from tools.art.paths import beads, both, box, oval, put, ring, stamps, strung
from tools.art.pips import OUTLINES, pip
from tools.art.spots import spread
from tools.art.svg import at, line, shape


def number_picture(rank: int, suit: int) -> str:
    return shape(spread(OUTLINES[suit], rank), Pack.CLASSIC.inks[suit])


def ace_picture(suit: int) -> str:
    """By custom the ace of spades is large, and engraved with the maker's sign."""
    ink = Pack.CLASSIC.inks[suit]
    if suit != SPADES:
        return pip(suit, 0, -6, 118, ink)
    spade = put(OUTLINES[suit], 0, 0, 1.96)
    scroll = "M0 26C6 4 30 -2 47 4C66 11 64 42 45 42C31 42 30 23 42 22Q50 23 48 30"
    leaves = strung(put(PETAL, 0, 0, 1, -58), "M12 2Q30 -8 50 -1", 4, 0.72)
    pearls = beads("M22 42Q30 56 48 55", 4, 2) + beads("M58 52Q80 40 76 10", 5, 2)
    veins = "M0 -20L0 -60" + both("M0 -27L11 -35M0 -35L9 -44M0 -43L5 -51")
    leaf = put(BIRCH_LEAF, 0, -20, 2.5) + put(LOZENGE, 0, -80, 0.5)
    return at(
        0,
        -6,
        shape(spade, ink, ink, 13),
        shape(spade, ink, WHITE, 2.6),
        line(both(scroll) + "M0 84L0 -22", WHITE, 2),
        shape(both(leaves + pearls + put(PETAL, 0, 91, 0.8, 48)) + leaf, WHITE),
        line(veins, ink, 1.3),
    )


def lattice() -> str:
    """The back: white lace on blue."""
    rows = [(x * 24 + 12 * (y % 2), y * 14) for y in range(-10, 11) for x in range(-4, 5)]
    knots = [(x, y) for x, y in rows if abs(x) < 90 and x * x + y * y > 50**2]
    cross = ring(put(PETAL, 0, -1, 0.44), 4)
    return "".join(
        (
            shape(box(-113, -163, 226, 326, 7), BLUE),
            line(box(-106, -156, 212, 312, 4), WHITE, 2),
            line(box(-100, -152, 200, 304, 2), WHITE, 0.8),
            shape(stamps(cross, knots), WHITE),
            shape(oval(0, 0, 52), BLUE, WHITE, 2),
            shape(ring(oval(0, -46, 1.9), 36) + ring(put(PETAL, 0, -12, 1.4), 12), WHITE),
            line(ring("M0 -14L0 -32", 12), BLUE, 1),
            shape(oval(0, 0, 7), BLUE, WHITE, 2.4),
        )
    )
