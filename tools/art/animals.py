"""The courtiers' companions. Each sits on the origin, about 50 units wide and 65 high."""

from tools.art import palette as paint
from tools.art.motifs import DROP, PETAL, flower
from tools.art.paths import beads, both, dots, fan, oval, put, stamps
from tools.art.svg import at, line, mirrored, shape


def _brush_tailed(coat: str, shade: str, eyes: str) -> str:
    head = (
        shape(both("M0 -10L6 -9L14 -21C17 -14 16 -7 15 -3L19 2C12 7 6 10 2 14L0 14Z"), coat),
        shape(both("M19 2C12 0 5 3 2 14C7 11 13 8 19 2Z"), paint.WHITE),
        shape(oval(0, 13, 2.6, 2.1) + both("M9 -9L13.4 -16L13.6 -6Z"), paint.SOOT),
        shape(both(put(PETAL, 3.6, 1, 0.34, 62)), eyes),
    )
    return (
        shape("M4 4C24 6 33 -12 28 -30C26 -38 23 -44 25 -52C13 -45 11 -34 13 -22L4 -12Z", shade)
        + shape(
            "M25 -52C16 -47 13 -40 12.6 -32L17 -35L20 -29L24 -34L28 -30C26 -38 23 -44 25 -52Z",
            paint.WHITE,
        )
        + shape("M-12 3C-19 -8 -17 -28 -13 -42L3 -42C6 -28 18 -20 16 -5Q15 4 6 4Z", coat)
        + shape("M-14 -38L3 -38C3 -28 -2 -20 -6 -14C-11 -20 -15 -28 -14 -38Z", paint.WHITE)
        + line("M-6 -13L-6 2M2 -16L1 2M11 -14Q4 -12 4 -4", shade, 1.1)
        + shape(stamps("M-2 -5L4 -5L4 4L-4 4Q-5 1 -2 0Z", ((-11, 0), (-3, 0))), paint.SOOT)
        + at(-5, -47, *head, turn=-8)
    )


def fox() -> str:
    return _brush_tailed(paint.ORANGE, paint.RUST, paint.SOOT)


def wolf() -> str:
    return _brush_tailed(paint.SLATE, "#55616d", paint.PALE_GOLD)


def bear() -> str:
    return (
        shape(
            both("M0 -38C14 -38 22 -22 21 -8Q20 3 0 3Z") + both(oval(14, -2, 8, 8.5)), paint.UMBER
        )
        + shape(oval(0, -13, 11, 15), paint.BROWN)
        + shape(oval(0, -46, 17, 15) + dots(((-13, -59), (13, -59)), 6), paint.BROWN)
        + shape(
            oval(0, -40.5, 7.4, 6.4) + both(oval(13.5, -60, 2.8) + oval(14, -1.5, 4.4, 5.2)),
            paint.TAN,
        )
        + shape(oval(0, -43.5, 3.2, 2.3) + both(oval(7.4, -49.5, 1.7)), paint.SOOT)
        + line(both("M0 -42L0 -39Q2 -37 4 -39"), paint.SOOT, 0.9)
        + shape(both("M0 -24L6 -24L5 -21C11 -17 9 -7 5 -6L0 -6Z"), paint.GOLD)
        + line(both("M17 -26Q16 -17 8 -16"), paint.BROWN, 6.5)
    )


def hare() -> str:
    ears = ((-8, -42, 4), (-5, -41, 32))
    return (
        shape(oval(22, -5, 6), paint.WHITE)
        + shape("".join(put(PETAL, x, y, 1.55, turn) for x, y, turn in ears), paint.BROWN)
        + shape("".join(put(PETAL, x, y - 5, 0.95, turn) for x, y, turn in ears), paint.ROSE)
        + shape("M-14 4L-13 -14C-18 -22 -14 -30 -6 -34C2 -28 22 -26 21 -4Q20 4 12 4Z", "#a87446")
        + shape(
            "M-24 -35C-22 -44 -12 -50 -4 -46C4 -41 1 -29 -9 -28C-16 -27 -23 -30 -24 -35Z", "#a87446"
        )
        + shape(
            "M-14 -27Q-8 -26 -5 -28Q-4 -18 -12 -13Q-16 -20 -14 -27Z" + oval(-12, -39, 3.2),
            paint.CREAM,
        )
        + shape(oval(-12.4, -39, 2) + oval(-23, -35.6, 1.6), paint.SOOT)
        + line("M12 -16C0 -18 -2 -4 5 0L-4 1", paint.UMBER, 1.1)
    )


def squirrel() -> str:
    return (
        shape(
            "M4 4C26 4 24 -16 21 -28C20 -36 25 -40 30 -36C34 -52 22 -64 10 -59C-3 -53 0 -38 4 -28Z",
            paint.RUST,
        )
        + line("M14 -6C20 -20 6 -36 11 -48Q17 -56 25 -47", paint.ORANGE, 1.6)
        + shape("M-14 4C-19 -8 -17 -22 -11 -32C2 -30 16 -12 10 4Z", paint.ORANGE)
        + shape("M-14 -26C-7 -20 -6 -8 -9 3L-14 3C-18 -6 -17 -18 -14 -26Z", paint.CREAM)
        + shape(
            "M-26 -34C-23 -42 -17 -45 -13 -44L-8 -56C-4 -51 -4 -45 -5 -41C0 -30 -14 -24 -26 -34Z",
            paint.ORANGE,
        )
        + shape(oval(-15.5, -37.5, 1.9) + oval(-25.4, -34.4, 1.4), paint.SOOT)
        + shape(oval(-21, -17, 4, 5.4), paint.GOLD)
        + shape("M-26 -19C-26 -26 -16 -26 -16 -19Z", paint.UMBER)
        + line("M-6 -21Q-11 -15 -17 -16M4 -12C-5 -14 -7 -3 -2 1L-10 2", paint.RUST, 2.2)
    )


def hedgehog() -> str:
    toadstool = (
        shape("M-3 -24L3 -24L5 0L-5 0Z", paint.WHITE),
        shape(both("M0 -42C10 -42 18 -32 18 -23L0 -21Z"), paint.RED),
        shape(dots(((-10, -28), (-4, -36), (1, -28), (7, -35), (11, -27)), 2), paint.WHITE),
    )
    return (
        at(8, -19, *toadstool, turn=10, scale=1.1)
        + line("M-4 -2L-7 5M16 0L16 8", paint.BROWN, 3.4)
        + at(
            3,
            -5,
            shape(fan("M-8 4L0 -27L8 4Z", range(-45, 106, 15)) + oval(0, -3, 19, 11), paint.UMBER),
        )
        + at(
            3,
            -8,
            line(
                fan("M0 -6L0 -10", range(10, 120, 34)) + fan("M0 -13L0 -17", range(-14, 110, 22)),
                paint.TAN,
                1.2,
            ),
        )
        + shape("M-27 -13C-18 -13 -14 -22 -7 -22C0 -16 2 -4 -3 3C-14 3 -22 -4 -27 -13Z", "#e2bc88")
        + shape(oval(-26.5, -13, 2.3) + oval(-12, -12.5, 1.7), paint.SOOT)
    )


def owl() -> str:
    speckles = ((-5, -27), (5, -27), (0, -21), (-5, -15), (5, -15), (0, -9))
    return (
        shape(both("M0 -58L9 -58L18 -66C21 -54 19 -48 19 -42C25 -24 18 -6 6 2L0 2Z"), paint.BROWN)
        + shape(oval(0, -19, 12, 18) + both(oval(8.2, -46, 9.4)), paint.WHITE)
        + shape(both("M18 -38C27 -26 22 -8 12 0C9 -12 10 -28 18 -38Z"), paint.UMBER)
        + shape(both(oval(8, -46, 5.4)) + "M-2.6 -42L2.6 -42L0 -34Z", paint.GOLD)
        + shape(both(oval(7.4, -46, 3.2)), paint.SOOT)
        + line(stamps("M-2 0L0 2.4L2 0", speckles), paint.BROWN, 1.1)
        + line(both("M3 0L3 4M6.5 0L6.5 4"), paint.GOLD, 2)
    )


def _songbird(back: str, breast: str, cap: str) -> str:
    return (
        line("M-5 -14L-6 -1L-10 -1M2 -14L2 -1L-2 -1", paint.SOOT, 1.4)
        + shape("M8 -28L27 -50L32 -43L16 -17Z", cap)
        + shape("M-20 -46L-28 -42L-20 -39Z", paint.OLD_GOLD)
        + shape(
            "M-21 -42C-21 -56 -2 -57 1 -43C3 -35 10 -32 19 -32C19 -16 8 -9 -3 -10"
            "C-18 -12 -24 -26 -21 -42Z",
            back,
        )
        + shape("M-21 -41C-10 -45 -5 -38 -6 -31C-6 -22 2 -18 8 -13C-8 -4 -26 -18 -21 -41Z", breast)
        + shape("M-21 -41C-22 -55 -4 -57 0 -45Q-10 -44 -21 -41Z", cap)
        + shape("M-4 -33C4 -37 14 -30 22 -20C10 -16 -6 -21 -4 -33Z", cap)
        + line("M3 -31L1 -25M8 -29L6 -23", paint.WHITE, 1.3)
        + shape(oval(-13, -45, 2.4), paint.WHITE)
        + shape(oval(-13.3, -45, 1.6), paint.SOOT)
    )


def robin() -> str:
    return _songbird(paint.TAN, paint.ORANGE, paint.BROWN)


def bullfinch() -> str:
    return _songbird(paint.SLATE, "#d9604f", paint.NAVY)


def swan() -> str:
    return (
        shape(
            "M-16 -50C-17 -66 4 -68 4 -51C4 -40 -9 -32 -8 -24C2 -30 18 -22 30 -30C30 -8 18 4 -2 4"
            "C-24 4 -24 -20 -13 -33C-7 -41 -2 -46 -3 -52C-5 -56 -8 -50 -12 -48Z",
            paint.WHITE,
            paint.SLATE,
            0.9,
        )
        + at(
            -5, -8, shape(fan(put(PETAL, 0, 0, 1.75), (36, 54, 72)), paint.WHITE, paint.SLATE, 0.9)
        )
        + shape("M-16 -54L-24 -43L-11 -48Z", paint.ORANGE)
        + shape(oval(-11, -55.5, 1.4), paint.SOOT)
    )


def painted_horse() -> str:
    return (
        shape(
            "M-17 4L-17 -24C-19 -30 -18 -36 -17 -42L-25 -39L-28 -45L-17 -57L-15 -64L-11 -58"
            "C-2 -55 0 -44 3 -37L15 -37C25 -36 25 -24 23 -14L24 8L15 8L12 -13Q2 -9 -6 -13L-8 4Z",
            paint.RED,
        )
        + shape(
            "M-11 -58C-2 -55 0 -44 3 -37L-3 -38Q-5 -50 -11 -58Z" + oval(-17, -51, 1.4), paint.WHITE
        )
        + shape("M-5 -37L14 -37C14 -15 -5 -15 -5 -37Z", paint.PINE)
        + shape(beads("M-7 -31Q4 -6 16 -31", 8, 1.3), paint.WHITE)
        + flower(4.5, -29.5, 6, paint.PALE_GOLD, paint.RED)
        + line("M-17 -31Q-11 -30 -7 -37M-22 -50L-19 -42M-16 -3L-9 -3M16 -3L22 -3", paint.GOLD, 1.8)
    )


def butterfly() -> str:
    wings = (
        shape("M0 0C14 -2 22 8 17 17C11 24 2 16 0 0Z", paint.ORANGE),
        shape("M0 0C3 -16 14 -26 24 -24C28 -12 20 2 0 2Z", paint.RED),
        shape(put(DROP, 3, -2, 0.9, 46) + oval(11, 11, 3.6), paint.PALE_GOLD),
        shape(oval(13, -12, 2.4), paint.WINE),
        line("M0 -8Q2 -20 7 -23", paint.SOOT, 0.9),
    )
    return at(3, -40, mirrored(*wings), shape(oval(0, 3, 2.2, 12), paint.SOOT), turn=-18)
