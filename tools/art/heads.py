"""The twelve courtiers' heads: each a face with its own hair and headdress."""

from game.cards import KING
from tools.art import palette as paint
from tools.art.faces import DEEP, FAIR, JACK, QUEEN, WARM, Face, draw_face
from tools.art.motifs import BIRCH_LEAF, DROP, KNITTED_STAR, LOZENGE, OAK_LEAF, PETAL, flower
from tools.art.paths import beads, both, dots, fan, oval, put, stamps, strung
from tools.art.svg import at, line, mirrored, shape

# Hair, as a colour and the colour of its strands.
_FLAXEN = ("#eec76a", "#c4932f")
_HONEY = ("#dc9f3c", "#9a6420")
_CHESTNUT = ("#94592f", "#5e361d")
_COPPER = ("#d9702a", "#9c4018")
_RAVEN = ("#24222b", "#5b6078")
_SNOWY = (paint.WHITE, "#a9b9c6")
_COCOA = ("#3e251b", "#7b4a2a")
Hair = tuple[str, str]

_PARTING = ("M0 -29C15 -29 24 -18 21 4C17 -4 14 -13 0 -19Z", "M3 -21Q15 -17 19 -7")
_BOB = (
    "M0 -28C18 -28 25 -14 25 2C25 8 29 11 28 16C26 23 16 23 10 20L0 18Z",
    "M22 0Q21 9 25 15M19 12Q19 17 21 19",
)


def _locks(hair: Hair, mass: str, strands: str) -> str:
    return shape(both(mass), hair[0]) + line(both(strands), hair[1], 0.9)


def _moustache(hair: Hair, turn: float, curl: str) -> str:
    whiskers = shape(both(f"M0 11C4 9 8 11 {curl}C8 19 2 17 0 14Z"), hair[0], hair[1], 0.7)
    return at(turn, 0, shape(oval(0, 17.4, 3.8, 2.3), "#c2574b"), whiskers)


def _beard(hair: Hair, fall: str, strands: str) -> str:
    return _locks(hair, f"M0 13C8 11 15 16 17.5 2L21 0{fall}Z", strands)


def _circlet(colour: str, jewels: str) -> str:
    band = both("M0 -25Q11 -25 21.5 -21.5L20.5 -14.5Q11 -18 0 -18Z")
    return shape(band, colour) + shape(
        strung(LOZENGE, "M-16 -19.3Q0 -23.7 16 -19.3", 5, 0.3), jewels
    )


def _braid(hair: Hair, course: str, links: int) -> str:
    link = put(PETAL, 0, 3, 0.36, -40) + put(PETAL, 0, 0.5, 0.36, 40)
    return mirrored(line(course, hair[0], 9), shape(strung(link, course, links), hair[1]))


def forest_king() -> str:
    antler = "M13 -24Q27 -30 29 -47M21 -29Q16 -36 18 -44M26 -35Q35 -36 38 -43M18 -27Q28 -25 34 -30"
    return (
        _locks(
            _CHESTNUT,
            "M0 -28C20 -28 27 -12 27 4C27 12 32 16 31 24C26 30 14 28 0 24Z",
            "M23 -6Q23 12 28 22",
        )
        + draw_face(Face(WARM, _CHESTNUT[1], paint.PINE, 1.5), KING)
        + _beard(
            _CHESTNUT,
            "C25 20 20 38 8 50C6 45 3 42 0 39",
            "M19 14Q18 32 9 44M14 21Q13 31 8 38M8 23Q8 30 4 35M2 24L1.5 31",
        )
        + _moustache(_CHESTNUT, 1.5, "11 13C13 15 15 18 15 22C13 19 12 18 10 17.5")
        + at(0, -1, line(both(antler), paint.TAN, 3.4), scale=0.96)
        + shape(both("M0 -20L20 -18L23 -34L14 -27L10 -38L5 -29L0 -37Z"), paint.GOLD)
        + shape(put(BIRCH_LEAF, 0, -30, 0.95), paint.LIME)
        + line("M0 -25L0 -42", paint.PINE, 0.9)
        + _circlet(paint.PALE_GOLD, paint.PINE)
    )


def birch_queen() -> str:
    return (
        _locks(
            _FLAXEN,
            "M0 -30C20 -30 27 -14 27 2C27 14 35 18 34 29C33 38 26 40 28 50C18 46 14 38 15 30"
            "C15 25 10 20 0 18Z",
            "M23 -4C22 14 31 20 30 30Q29 36 26 41M19 14C20 22 25 26 24 34Q23 39 24 43M15 22"
            "Q20 28 19 36",
        )
        + draw_face(Face(FAIR, "#a87a2c", paint.PINE, -1.5), QUEEN)
        + _locks(_FLAXEN, *_PARTING)
        + at(0, -2, shape(fan(put(BIRCH_LEAF, 0, -23, 0.9), (-45, -15, 15, 45)), paint.LEAF))
        + at(
            0,
            -2,
            shape(
                fan(put(BIRCH_LEAF, 0, -24, 1), (-30, 30)) + put(BIRCH_LEAF, 0, -24, 1.15),
                paint.LIME,
            ),
        )
        + at(0, -2, line(fan("M0 -24L0 -38", (-30, 0, 30)), paint.PINE, 0.8))
        + line("M-21 -17Q0 -33 21 -17", paint.OLD_GOLD, 4.6)
        + shape(beads("M-20 -17.6Q0 -32.4 20 -17.6", 9, 2), paint.WHITE)
    )


def piper() -> str:
    return (
        _locks(_CHESTNUT, *_BOB)
        + draw_face(Face(FAIR, _CHESTNUT[1], paint.BROWN, 2, freckled=True), JACK)
        + shape(
            "M-21 2L-21 -22L21 -22L21 0Q16 -6 15 -15Q8 -10 0 -12L3 -16Q-6 -10 -15 -11"
            "Q-18 -6 -21 2Z",
            _CHESTNUT[0],
        )
        + shape("M-22 -19C-20 -34 -6 -44 12 -44C20 -38 24 -28 23 -18Z", paint.LIME)
        + shape("M12 -44C20 -38 24 -28 23 -18L10 -20Q15 -32 12 -44Z", paint.LEAF)
        + shape("M-10 -24C-26 -24 -36 -34 -39 -47C-24 -46 -12 -38 -10 -24Z", paint.RED)
        + line(
            "M-9 -22Q-20 -36 -35 -44M-18 -32L-25 -31M-24 -37L-30 -36M-18 -32L-18 -38",
            paint.PALE_GOLD,
            0.9,
        )
        + shape("M-24 -12L-27 -29C-8 -28 14 -24 32 -15C12 -19 -8 -19 -24 -12Z", paint.GOLD)
        + shape(beads("M-20 -21Q-4 -23 12 -20", 5, 1.2), paint.FOREST)
    )


def sun_king() -> str:
    curls = [(21, -8), (24, 1), (23, 11), (20, 20), (15, 28), (8, 34), (0, 37)]
    whorl = "M-2.6 0C-2.6 4 3.4 4 3 -.4Q2.4 -2.6 .2 -1.6"
    return (
        draw_face(Face(FAIR, _HONEY[1], paint.BLUE, -1.5), KING)
        + shape(both(dots(curls, 6)), _HONEY[0])
        + _beard(_HONEY, "C24 20 14 34 0 36", stamps(whorl, [*curls[:-1], (13, 20), (5, 26)]))
        + _moustache(_HONEY, -1.5, "11 13Q15 14 16 10C18 16 14 18 10 17.6")
        + at(0, 8, shape(fan("M-4 -28L0 -51L4 -28Z", (-22, -7.4, 7.4, 22)), paint.ORANGE))
        + at(0, 8, shape(fan("M-5 -27L0 -54L5 -27Z", (-30, -15, 0, 15, 30)), paint.GOLD))
        + at(0, 8, shape(fan(oval(0, -54, 2.1), (-30, -15, 0, 15, 30)), paint.WHITE))
        + _circlet(paint.PALE_GOLD, paint.RED)
    )


def midsummer_queen() -> str:
    return (
        shape(oval(0, -6, 25, 26), _COCOA[0])
        + draw_face(Face(DEEP, _COCOA[0], paint.UMBER, 1.5), QUEEN)
        + _braid(_COCOA, "M23 43Q25 26 21 8", 7)
        + shape(both(put(DROP, 23, 44, 0.42, 105) + put(DROP, 23, 44, 0.42, -105)), paint.WHITE)
        + _locks(_COCOA, *_PARTING)
        + shape(both("M0 -24L14 -24L17 -42L9 -35L0 -48Z"), paint.GOLD)
        + shape(both(oval(17, -42, 2)) + oval(0, -47, 2), paint.WHITE)
        + shape(
            strung(
                put(PETAL, 0, 0, 0.75, -55) + put(PETAL, 0, 0, 0.75, -125),
                "M-22 -14Q-21 -22 -15 -25",
                2,
            ),
            paint.LIME,
        )
        + shape(
            strung(
                put(PETAL, 0, 0, 0.75, 55) + put(PETAL, 0, 0, 0.75, 125), "M22 -14Q21 -22 15 -25", 2
            ),
            paint.LIME,
        )
        + mirrored(
            flower(22, -14, 7, paint.WHITE, paint.GOLD),
            flower(13, -23, 7.6, paint.ROSE, paint.PALE_GOLD),
        )
        + flower(0, -26, 8.8, paint.WHITE, paint.GOLD)
    )


def minstrel() -> str:
    return (
        _locks(_FLAXEN, *_BOB)
        + draw_face(Face(FAIR, "#a87a2c", paint.BLUE, -2), JACK)
        + shape(
            "M-21 3L-21 -22L21 -22L21 3Q17 -4 16 -12Q10 -11 7 -15Q2 -10 -4 -14Q-10 -10 -16 -12"
            "Q-17 -4 -21 3Z",
            _FLAXEN[0],
        )
        + shape(
            "M6 -30C8 -48 30 -52 39 -36C42 -30 41 -22 37 -17C35 -30 22 -38 6 -30Z",
            paint.WHITE,
            paint.TAN,
            0.7,
        )
        + line("M9 -32C18 -46 34 -42 38 -26", paint.TAN, 0.9)
        + shape("M-21 -17C-40 -18 -37 -36 -12 -40C10 -43 30 -34 23 -19Z", paint.PINE)
        + line("M-14 -23Q-24 -27 -24 -33M-5 -25Q-11 -31 -10 -37M5 -25Q3 -32 4 -37", paint.LIME, 1.3)
        + _circlet(paint.RED, paint.PALE_GOLD)
        + flower(15, -27, 5.5, paint.GOLD, paint.RED)
    )


def oak_king() -> str:
    return (
        _locks(_COPPER, "M0 -28C20 -28 27 -14 27 0C28 8 31 12 29 20L0 20Z", "M23 -8Q23 6 26 16")
        + draw_face(Face(FAIR, _COPPER[1], paint.PINE, -1.5), KING)
        + shape(
            strung(put(PETAL, 0, 4, 0.6, 25) + put(PETAL, 0, 4, 0.6, -25), "M0 49Q0 44 0 36", 3),
            _COPPER[0],
            _COPPER[1],
            0.7,
        )
        + _beard(
            _COPPER, "C26 18 18 32 4 38L0 38", "M20 12Q18 26 8 34M14 21Q11 29 5 33M6 23Q5 29 2 33"
        )
        + shape("M-5 36L5 36L4.5 40L-4.5 40Z", paint.PALE_GOLD)
        + _moustache(_COPPER, -1.5, "11 12.5Q16 15 20 13C18 18 14 19 10 18")
        + at(0, 16, shape(fan(put(OAK_LEAF, 0, -37, 1.1), (-12, 12)), paint.OLD_GOLD))
        + at(
            0,
            16,
            shape(
                fan(put(OAK_LEAF, 0, -36, 1.3), (-23, 23)) + put(OAK_LEAF, 0, -37, 1.4), paint.GOLD
            ),
        )
        + at(0, 16, line(fan("M0 -38L0 -57", (-23, 0, 23)), paint.BROWN, 0.8))
        + _circlet(paint.PALE_GOLD, paint.RUST)
    )


def harvest_queen() -> str:
    coil = shape(oval(23, 4, 8.5, 10.5), _COPPER[0]) + line(
        "M21 -3C31 -5 31 12 23 11C18 10 20 1 24 2Q26 4 24 6", _COPPER[1], 0.9
    )
    return (
        shape(both("M0 -50C8 -42 34 -40 32 -12L22 -4L0 -10Z"), paint.GOLD)
        + shape(both("M0 -45C8 -38 30 -37 28 -14L20 -8L0 -10Z"), paint.CREAM)
        + at(
            0,
            -8,
            shape(
                fan(put(DROP, 0, -19, 0.55), (-66, -44, -22, 22, 44, 66)) + put(DROP, 0, -19, 0.7),
                paint.RED,
            ),
        )
        + mirrored(coil)
        + draw_face(Face(WARM, _COPPER[1], paint.PINE, 1, dreaming=True), QUEEN)
        + _locks(_COPPER, *_PARTING)
        + shape(both(beads("M0 -29Q19 -28 23 -9", 8, 1.8)), paint.PALE_GOLD)
        + shape(both(beads("M22 17Q22 20 22 25", 3, 2)), paint.PALE_GOLD)
    )


def forager() -> str:
    curls = both(dots(((19, -12), (22, -4), (21, 5), (11, -17), (3.6, -17.5)), 5))
    scales = "M-3 0Q0 4.4 3 0"
    rows = (("M-20 -25Q0 -30 20 -25", 7), ("M-15 -31Q0 -35 15 -31", 6), ("M-9 -37Q0 -39 9 -37", 4))
    return (
        draw_face(Face(DEEP, _COCOA[0], paint.UMBER, 2), JACK)
        + shape(curls, _COCOA[0])
        + line("M0 -41Q0 -47 5 -49", paint.TAN, 3)
        + shape(put(OAK_LEAF, 3, -41, 1.25, 80), paint.LIME)
        + shape(both("M0 -43C16 -43 27 -32 26 -17L0 -20Z"), paint.GOLD)
        + line("".join(strung(scales, row, count, turn=-90) for row, count in rows), paint.BROWN, 1)
        + line("M-25 -16Q0 -26 25 -16", paint.CREAM, 5)
    )


def frost_king() -> str:
    return (
        _locks(
            _SNOWY,
            "M0 -28C20 -28 27 -14 27 2C27 14 31 20 32 30C24 32 14 28 0 24Z",
            "M23 -6Q23 14 28 27",
        )
        + draw_face(Face(FAIR, "#8d9ca9", paint.BLUE, 1.5), KING)
        + _beard(
            _SNOWY,
            "C26 24 14 42 0 56",
            "M21 8Q21 26 13 38M15 21Q13 36 5 46M8 23Q8 34 3 42M2 24Q3 30 1 36",
        )
        + _moustache(_SNOWY, 1.5, "11 13C14 16 14 22 12 28C11 22 10 19 8 17.5")
        + shape(both("M0 -20L21 -18L26 -42L17 -31L13 -46L7 -33L0 -51Z"), paint.ICE)
        + shape(
            "M0 -20L0 -51L7 -33ZM11 -20L13 -46L17 -31ZM-11 -20L-13 -46L-7 -33ZM-19 -20L-26 -42"
            "L-17 -31ZM19 -20L26 -42L21 -18Z",
            paint.WHITE,
        )
        + _circlet(paint.GOLD, paint.NAVY)
    )


def snow_queen() -> str:
    return (
        shape(both("M0 -32C22 -32 30 -14 32 6C33 20 38 30 42 38L0 30Z"), paint.ICE)
        + _locks(
            _RAVEN,
            "M0 -30C19 -30 26 -14 26 2C26 18 29 32 22 50C16 42 14 34 14 28C13 22 8 20 0 18Z",
            "M23 4Q25 26 22 41M18 18Q20 28 19 36",
        )
        + draw_face(Face(FAIR, _RAVEN[0], paint.BLUE, -1.5), QUEEN)
        + _locks(_RAVEN, *_PARTING)
        + shape(both("M0 -24L20 -19L27 -35L17 -29L14 -41L7 -30L0 -36Z"), paint.GOLD)
        + shape(
            both(oval(27, -35, 2) + oval(14, -41, 2) + put(DROP, 19.5, 6, 0.42, 180))
            + put(KNITTED_STAR, 0, -41, 0.9),
            paint.WHITE,
        )
        + shape(beads("M-19 -19.5Q0 -29 19 -19.5", 11, 1.7), paint.WHITE)
    )


def hunter() -> str:
    return (
        _locks(_COPPER, "M0 -28C18 -28 24 -14 24 0L27 10L22 8L23 16L15 13L0 14Z", "M22 -4L23 5")
        + draw_face(Face(WARM, _COPPER[1], paint.BLUE, -2), JACK)
        + shape(
            "M-20 0L-20 -20L20 -20L20 0L15 -12L9 -11L8 -15L0 -11L-1 -15L-10 -11L-15 -12Z",
            _COPPER[0],
        )
        + shape("M8 -45C26 -46 36 -34 36 -18C30 -26 26 -30 18 -30Z", paint.BLUE)
        + shape("M-22 -20C-22 -36 -8 -46 8 -45C16 -42 22 -32 22 -20Z", paint.ICE)
        + shape(stamps(KNITTED_STAR, ((-11, -31), (1, -34), (13, -31)), 0.5), paint.NAVY)
        + shape(beads("M-21 -17Q0 -25 21 -17", 9, 4.4) + oval(36, -14, 5.6), paint.WHITE)
    )
