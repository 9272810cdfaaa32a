"""What the courtiers hold. The hand is at the origin, with 100 units of room above it."""

import random

from tools.art import palette as paint
from tools.art.motifs import (
    BIRCH_LEAF,
    DROP,
    KNITTED_STAR,
    LOZENGE,
    PETAL,
    bark_marks,
    sprig,
)
from tools.art.paths import beads, both, box, dots, fan, oval, put, ring, star, strung
from tools.art.svg import at, line, shape


def _staff(top: float, colour: str) -> str:
    return line(f"M0 20L0 {top}", colour, 4)


def birch_staff() -> str:
    twigs = both("M0 -52Q10 -56 13 -64M0 -66Q7 -70 8 -78") + "M0 -60L0 -82"
    return (
        line(twigs, paint.UMBER, 1.6)
        + shape(
            both(put(BIRCH_LEAF, 12, -62, 0.85, 35) + put(BIRCH_LEAF, 7, -55, 0.7, 115))
            + put(BIRCH_LEAF, 0, -81, 0.95),
            paint.PINE,
        )
        + shape(both(put(BIRCH_LEAF, 7, -76, 0.85, 38)), paint.LEAF)
        + shape(box(-3.6, -68, 7.2, 90, 2), paint.WHITE, paint.UMBER, 0.9)
        + shape(bark_marks(random.Random(2), 0, 3.6, -66, 20), paint.SOOT)
    )


def lily_of_the_valley() -> str:
    bell = both("M0 0C5 0 6 4 6 8L8 12L3.5 10.5L0 13Z")
    places = ((14, -88), (-15, -80), (12, -70), (-15, -61), (11, -52))
    return (
        shape("M0 0C-20 -14 -22 -34 -19 -48C-6 -38 0 -20 0 0Z", paint.PINE)
        + shape("M0 0C16 -10 22 -24 21 -38C8 -32 1 -18 0 0Z", paint.LEAF)
        + line(
            "M0 18L-2 -76C-2 -98 14 -98 14 -88M-2 -76Q-12 -90 -15 -80M-2 -64Q10 -80 12 -70"
            "M-2 -56Q-12 -70 -15 -61M-1 -46Q9 -62 11 -52",
            paint.PINE,
            1.7,
        )
        + shape("".join(put(bell, x, y) for x, y in places), paint.WHITE, paint.PINE, 0.9)
    )


def bark_horn() -> str:
    return (
        shape(both("M0 22L2 22L4 -40C5 -66 8 -80 16 -90L0 -90Z"), paint.GOLD)
        + line(
            "M-3 -18L3 -21M-3.4 -29L3.4 -32M-4 -40L4 -43M-4.4 -51L4.6 -54M-5.4 -62L6 -65"
            "M-7.4 -73L8.6 -76",
            paint.BROWN,
            1.6,
        )
        + shape(oval(0, -90, 16, 5), paint.UMBER, paint.PALE_GOLD, 2)
        + shape("M4 -46C14 -46 18 -36 22 -26L16 -29L14 -22C12 -32 10 -40 4 -42Z", paint.PINE)
    )


def sun_sceptre() -> str:
    sun = (
        shape(put(star(22, 11, 12), 0, 0, 0.9, 15), paint.RED),
        shape(star(23, 11, 12), paint.ORANGE),
        shape(oval(0, 0, 12), paint.PALE_GOLD),
        line(both("M2.6 -2Q5 0 7.4 -2M0 6Q2.4 6 4 4"), paint.RUST, 1.1),
    )
    knops = oval(0, -44, 5, 3.4) + oval(0, -22, 4.4, 3) + oval(0, 20, 4)
    return _staff(-60, paint.OLD_GOLD) + shape(knops, paint.GOLD) + at(0, -77, *sun)


def wild_rose() -> str:
    bloom = (
        shape(ring(oval(0, -11, 9), 5), paint.RED),
        shape(put(ring(oval(0, -6, 5.6), 5), 0, 0, 1, 36), paint.ROSE),
        shape(oval(0, 0, 4.6), paint.PALE_GOLD),
        shape(ring(oval(0, -7.4, 0.9), 10), paint.WINE),
    )
    return (
        line("M0 18Q-3 -30 0 -70", paint.PINE, 2.4)
        + sprig("M-1 -20Q-2 -34 -1 -46", 2, 1, paint.PINE, paint.PINE)
        + at(0, -79, *bloom)
    )


def lute() -> str:
    body = both("M0 -48C6 -48 8 -38 14 -30C24 -16 16 0 0 0Z")
    return _staff(0, paint.UMBER) + at(
        0,
        -96,
        at(0, 0, shape(body, paint.GOLD, paint.BROWN, 2.4), turn=180),
        shape(oval(0, 27, 6) + box(-7, 9, 14, 3.4) + box(-3.6, 40, 7.2, 66), paint.UMBER),
        shape(box(-5, 104, 10, 16, 3) + both(dots(((8, 108), (8, 115)), 2)), paint.BROWN),
        shape(put(ring(oval(0, -8.6, 1), 12), 0, 27), paint.RED),
        line("M-2 11L-2 106M0 11L0 106M2 11L2 106", paint.CREAM, 0.5),
    )


def axe() -> str:
    return (
        _staff(-94, paint.BROWN)
        + shape(
            "M8 -86L-4 -86C-10 -86 -16 -90 -19 -96C-27 -82 -26 -64 -16 -52"
            "C-15 -64 -11 -72 -4 -73L8 -73Z",
            paint.SLATE,
        )
        + shape("M-19 -96C-27 -82 -26 -64 -16 -52L-15.4 -58C-21 -68 -21 -82 -16.6 -92Z", paint.ICE)
        + shape(
            put(KNITTED_STAR, -9, -79.5, 0.5) + box(-3, -89, 6, 19, 1) + oval(0, -96, 3.6),
            paint.GOLD,
        )
        + line("M-2 -58L2 -61M-2 -52L2 -55M-2 -46L2 -49", paint.GOLD, 1.8)
    )


def wheat() -> str:
    grains = strung(both(put(PETAL, 0, 0, 0.48, 32)), "M0 -58Q0 -70 0 -82", 5) + put(
        PETAL, 0, -85, 0.5
    )
    ears = fan(put(grains, 0, 12, 1), (-15, 15)) + put(grains, 0, -4)
    return (
        line(fan("M0 18L0 -60", (-15, 0, 15)), paint.OLD_GOLD, 1.7)
        + shape(ears, paint.GOLD, paint.BROWN, 0.6)
        + shape(both(put(DROP, 0, -18, 0.65, 80) + put(PETAL, 0, -18, 0.7, 140)), paint.RED)
    )


def lantern() -> str:
    lamp = (
        shape(oval(0, 22, 19), paint.PALE_GOLD),
        shape("M-9 11L9 11L7 34L-7 34Z", paint.WHITE, paint.UMBER, 1.8),
        shape("M0 0L13 12L-13 12Z" + box(-9, 33, 18, 4, 1), paint.RUST),
        shape(put(DROP, 0, 15, 0.8, 180), paint.ORANGE),
    )
    return at(-6, -86, *lamp) + line(
        "M0 20C0 -20 14 -40 14 -80C14 -102 -8 -102 -6 -86", paint.BROWN, 3.4
    )


def sword() -> str:
    return (
        shape(both("M0 -101L7 -88L6 -14L0 -14Z"), paint.WHITE, paint.SLATE, 0.9)
        + shape("M0 -101L7 -88L6 -14L0 -14Z", paint.ICE)
        + shape(strung(LOZENGE, "M0 -26Q0 -35 0 -44", 3, 0.4), paint.BLUE)
        + line("M0 -12L0 14", paint.UMBER, 5)
        + shape(both("M0 -17Q10 -16 18 -22L20 -16Q10 -9 0 -10Z") + oval(0, 16, 5), paint.GOLD)
    )


def snowflake_wand() -> str:
    arm = "M0 0L0 -21" + both("M0 -9L5.6 -14M0 -15L4 -19")
    return (
        _staff(-58, paint.NAVY)
        + shape(beads("M0 -54Q0 -40 0 -26", 3, 3.6), paint.GOLD)
        + at(
            0,
            -78,
            line(ring(arm, 6), paint.BLUE, 2.2),
            shape(star(8, 4.6, 6), paint.WHITE, paint.BLUE, 1.2),
        )
    )


def arrows() -> str:
    feathers = both("M0 -70L7 -77L7 -97L0 -90Z")
    angles = (-11, 11, 0)
    return "".join(
        at(
            0,
            0,
            shape(feathers, colour),
            line("M0 14L0 -93", paint.UMBER, 2),
            line(both("M1.5 -79L6 -83.5M1.5 -85L6 -89.5"), paint.WHITE, 1),
            turn=angle,
            scale=0.9 if angle else 1.03,
        )
        for angle, colour in zip(angles, (paint.BLUE, paint.BLUE, paint.NAVY), strict=True)
    ) + shape(fan("M-3.4 13L3.4 13L0 24Z", angles), paint.ICE)
