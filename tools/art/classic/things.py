"""What the courts hold. Each stands upright, and is gripped at the origin."""

from tools.art.classic.inks import BLACK, BLUE, RED, SKIN, STEEL, WHITE, YELLOW, drawn, outlined
from tools.art.motifs import OAK_LEAF, PETAL
from tools.art.paths import both, box, dots, oval, put, ring
from tools.art.svg import at, line, shape


def fist(cuff: str) -> str:
    """Closed round the origin, with the wrist to the lower right."""
    fingers = "".join(outlined(box(-8, y, 13, 4.6, 2.2), SKIN, 0.8) for y in (4.4, 0.2, -4))
    return (
        outlined("M11 -6L21 -3Q23 9 12 17L5 11Z", cuff)
        + outlined("M9 -7L14.6 -6Q17 6 8 14L3 11Z", WHITE, 0.9)
        + outlined("M-2 -8C6 -11 12 -7 12 0Q11 8 3 10.6L-2 8Z", SKIN, 0.9)
        + fingers
        + outlined("M7 -3.6Q2 -3 -4.6 -4.4C-8.4 -5.6 -7 -9.4 -3.4 -9L4 -9.2", SKIN, 0.8)
    )


def sword(length: float) -> str:
    tip = -length
    guard = both("M0 -17L11 -17Q15 -17 16 -21L19.6 -19Q18 -11.4 11 -11.4L0 -11.4Z")
    return (
        outlined(both(f"M0 {tip}L5.6 {tip + 12}L6 -16L0 -16Z"), WHITE)
        + shape(f"M0 {tip + 1.4}L5 {tip + 12}L5.4 -16L0 -16Z", BLUE)
        + outlined(box(-3, -12, 6, 26), BLACK)
        + outlined(guard + oval(0, 16, 4.8), YELLOW)
        + shape(dots(((0, -14.2), (0, 16)), 1.9), RED)
    )


def _staff(top: float, colour: str) -> str:
    twists = "".join(f"M-2.6 {y + 3}L2.6 {y}" for y in range(round(top) + 4, 24, 6))
    return outlined(box(-2.8, top, 5.6, 28 - top, 1), colour) + drawn(twists, 0.8)


def axe() -> str:
    return (
        _staff(-88, YELLOW)
        + outlined("M-3 -83Q-12 -83 -17 -93C-27 -84 -27 -66 -17 -57Q-12 -68 -3 -68Z", STEEL)
        + shape("M-4 -81Q-12 -81 -16 -87Q-21 -75 -16 -63Q-12 -70 -4 -70Z", BLUE)
        + outlined("M3 -81L13 -75.5L3 -70ZM0 -101L4 -90L0 -86L-4 -90Z", STEEL)
        + outlined(box(-4.2, -85, 8.4, 19, 1.4), RED)
        + shape(dots(((0, -80), (0, -71), (-11, -75.5)), 1.7), YELLOW)
    )


def halberd() -> str:
    return (
        _staff(-66, RED)
        + outlined(both("M0 -102Q2 -92 6.4 -86L3 -80Q10 -80 15 -88Q16 -72 3.4 -69L0 -69Z"), STEEL)
        + shape("M0 -99Q2 -91 5.4 -86L2 -80L2 -70L0 -70Z", BLUE)
        + outlined(
            both("M0 -64L4 -64L8 -50L4 -52L2.6 -48L0 -51Z") + box(-5.6, -69, 11.2, 5.6, 2), YELLOW
        )
    )


def arrow() -> str:
    return (
        _staff(-70, YELLOW)
        + outlined(both("M0 -102Q4 -88 11 -72L3 -76L3 -68L0 -68Z"), WHITE)
        + shape("M0 -100Q4 -87 9.6 -73.4L2.4 -77L2.4 -68L0 -68Z", BLUE)
        + outlined(box(-5, -69, 10, 5, 2) + box(-4.4, -60, 8.8, 4, 2), RED)
    )


def looped_staff() -> str:
    """The jack of spades' emblem, whose meaning is forgotten."""
    loop = "M0 -12C9 -9 13.4 5.4 0 9C-13.4 5.4 -9 -9 0 -12Z"
    loops = "".join(
        outlined(put(loop, 0, y, size), YELLOW) + outlined(put(loop, 0, y, size / 2), RED, 0.8)
        for y, size in ((-52, 1.1), (-70, 1.3), (-88, 0.9))
    )
    return _staff(-46, BLUE) + loops


def sceptre() -> str:
    lily = both("M0 -100Q8 -91 2.4 -81Q8 -91 14 -85Q16 -78 10 -76Q10 -82 3.4 -76L0 -76Z")
    return (
        _staff(-66, BLACK)
        + outlined(lily + box(-6.4, -77, 12.8, 4, 2) + box(-4.6, -44, 9.2, 4, 2), YELLOW)
        + outlined(oval(0, -66.6, 6.4), RED)
        + shape(oval(0, -66.6, 2.2), WHITE)
    )


def orb() -> str:
    cross = put(ring("M0 0L-3.4 -7L3.4 -7Z", 4), 0, -38)
    return (
        outlined(cross, YELLOW, 0.9)
        + outlined(oval(0, -19, 12.6), RED)
        + outlined(
            "M-2.4 -31.4L2.4 -31.4L2.4 -21L12.5 -21L12.2 -16L-12.2 -16L-12.5 -21L-2.4 -21Z",
            YELLOW,
            0.9,
        )
        + shape(dots(((-7.6, -18.5), (0, -18.5), (7.6, -18.5)), 1.3), BLUE)
    )


def flower(petals: str, heart: str, count: int) -> str:
    petal = both(f"M0 0C{58 / count:.1f} -9 {46 / count:.1f} -15.6 0 -14Z")
    leaves = put(PETAL, -1.4, -17, 0.95, -58) + put(PETAL, -1, -23, 0.85, 52)
    return (
        drawn("M0 14C0 -10 -4 -24 0 -46", 2.2)
        + outlined(leaves, BLUE, 0.8)
        + at(
            0,
            -52,
            outlined(put(ring(put(PETAL, 0, 0, 0.92), count), 0, 0, 1, 180 / count), BLUE, 0.7),
            outlined(ring(petal, count), petals, 0.9),
            outlined(put(ring(petal, count), 0, 0, 0.56, 180 / count), WHITE, 0.7),
            outlined(oval(0, 0, 3.6), heart, 0.7),
        )
    )


def tulip() -> str:
    leaves = put(PETAL, -1.4, -13, 1.1, -44) + put(PETAL, -1, -20, 0.95, 44)
    return (
        drawn("M0 14C0 -10 -4 -24 0 -44", 2.2)
        + outlined(leaves, BLUE, 0.8)
        + outlined(put(PETAL, 0, -42, 1.45), YELLOW, 0.9)
        + outlined(put(both("M0 0C12 2 13 -12 15 -23C6 -20 0 -12 0 0"), 0, -41), RED, 0.9)
        + line(put(both("M4 -4Q8 -9 10.6 -17"), 0, -41), WHITE, 1)
    )


def leaf() -> str:
    veins = "M0 14L0 -46" + both("M0 -20L7 -25M0 -30L7 -36M0 -39L4 -44")
    return outlined(put(OAK_LEAF, 0, -11, 2), YELLOW) + drawn(veins, 1.1)
