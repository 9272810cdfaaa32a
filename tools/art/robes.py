"""The courtiers' clothes, about the centre of the card, where the two figures meet."""

from dataclasses import dataclass

from tools.art.motifs import DROP, KNITTED_STAR, LOZENGE, PETAL
from tools.art.palette import GOLD, PALE_GOLD, SOOT, TAN, WHITE
from tools.art.paths import beads, both, box, fan, oval, put, stamps, strung
from tools.art.svg import at, line, shape


@dataclass(frozen=True)
class Robe:
    cloth: str
    # The colour of the motif that is sewn all over the cloth.
    thread: str
    motif: str
    lining: str
    collar: str


def dress(robe: Robe) -> str:
    """The upper figure, from the shoulders to the sash."""
    shoulders = "C24 -47 44 -44 60 -39C80 -33 88 -20 90 0"
    sewn = ((46, -32), (59, -28), (72, -24), (46, -16), (59, -12), (74, -10))
    return (
        shape(both(f"M0 -48{shoulders}L0 0Z"), robe.cloth)
        + shape(both(stamps(robe.motif, sewn, 0.58)), robe.thread)
        + shape(both("M0 -46L26 -45Q34 -22 34 0L0 0Z"), robe.lining)
        + shape(both("M24 -46L30 -46Q38 -22 38 0L32 0Q32 -22 24 -46Z"), GOLD)
        + shape(both(strung(LOZENGE, "M31 -32Q34 -22 35 -10", 4, 0.28)), robe.lining)
        + robe.collar
    )


def ermine(jewels: str) -> str:
    fur = both("M0 -50L24 -49Q42 -46 56 -41C52 -26 28 -16 0 -16Z")
    tails = ((46, -38), (37, -30), (35, -41), (25, -25))
    return (
        line("M-44 -29Q0 4 44 -29", GOLD, 3.4)
        + shape(fur, WHITE)
        + shape(both(stamps(put(DROP, 0, -3, 0.3, 180), tails)), SOOT)
        + shape(beads("M-38 -24.6Q0 -.5 38 -24.6", 6, 2.8), jewels, GOLD, 1.4)
    )


def pelt(fur: str, shade: str) -> str:
    tufts = both(
        "M0 -50L26 -50Q46 -47 60 -36L52 -36Q56 -31 56 -26L46 -30Q47 -24 45 -19L37 -26Q36 -19 32 -14"
        "L26 -22Q23 -15 17 -11L13 -19L0 -12Z"
    )
    hairs = both("M40 -43Q46 -40 49 -35M34 -38Q39 -34 41 -28M28 -33Q31 -28 31 -23")
    return shape(tufts, fur) + line(hairs, shade, 1.1)


def yoke(cloth: str, pearls: str) -> str:
    return (
        shape(strung(oval(0, 0, 4.6), "M-43 -39Q0 3 43 -39", 13), WHITE)
        + shape("M-44 -43Q0 -53 44 -43Q0 4 -44 -43Z", cloth)
        + line("M-44 -42Q0 2 44 -42", GOLD, 2.6)
        + shape(beads("M-17 -37Q0 -14 17 -37", 9, 1.9), pearls)
    )


def leaves(colour: str, edge: str) -> str:
    points = strung(put(PETAL, 0, 0, 1.3), "M-26 -46Q0 -32 26 -46", 7, turn=90)
    return shape(points, colour, edge, 0.8) + shape(beads("M-37 -22Q0 -3 37 -22", 7, 2.2), GOLD)


def ruff() -> str:
    pleats = fan(put(DROP, 0, 6, 1.45, 180), (-68, 68, -51, 51, -34, 34, -17, 17, 0))
    return at(0, -55, shape(pleats, WHITE, TAN, 0.8)) + shape(oval(0, -13.5, 2.4), GOLD)


def scarf(wool: str, pattern: str) -> str:
    return (
        shape("M8 -30L25 -33L29 -6L11 -6Z", wool)
        + line("M10.5 -18L26.5 -19.5M11 -13L27 -14.5", pattern, 2.2)
        + shape("M-28 -47Q0 -42 28 -47L31 -34Q0 -11 -31 -34Z", wool)
        + shape(strung(KNITTED_STAR, "M-23 -36Q0 -21 23 -36", 5, 0.42), pattern)
    )


def sash(weave: str, colour: str) -> str:
    """A woven band across the middle, with a clasp."""
    woven = both(stamps(weave, ((x, 0) for x in range(17, 109, 10)), 0.44))
    return (
        shape(box(-113.6, -7, 227.2, 14), GOLD)
        + shape(woven + oval(0, 0, 10.6), colour)
        + shape(put(KNITTED_STAR, 0, 0, 0.8), PALE_GOLD)
    )


def hand(robe: Robe, skin: tuple[str, str]) -> str:
    """A fist closed round the origin, with its sleeve running down to the right."""
    fist = (
        "M-4 -8L5 -9C12 -8 15 -2 15 5L8 11L-3 9C-8 9 -7 5 -6 4.5C-9 3 -8 0 -7 0"
        "C-9 -2 -8 -4 -6.5 -4Q-8 -8 -4 -8Z"
    )
    return (
        shape("M13 -5C26 -3 38 8 42 26L8 26L6 11Z", robe.lining, GOLD, 1.4)
        + line("M24 1Q24 14 11 20M32 8Q31 19 20 26", GOLD, 1.4)
        + shape(fist, skin[0], skin[1], 0.7)
        + line("M-6 -4L3 -4M-6.5 0L3 .2M-5.5 4.5L2.5 4.6M6 -4Q2 -7 -2 -7.6", skin[1], 0.9)
        + line("M15.5 -3Q16 8 7 12", WHITE, 4.6)
    )
