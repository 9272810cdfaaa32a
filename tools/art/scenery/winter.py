"""Dusk: snow on bare branches, a new moon over a lit cottage, a fox and a bullfinch."""

from random import Random

from game.ui.pictures.scenery import BOUGH
from tools.art.animals import bullfinch, fox
from tools.art.motifs import SNOWFLAKE
from tools.art.paths import along, box, oval, put
from tools.art.scenery import plants
from tools.art.scenery.brush import curve, fill, shaded, specks, stroke
from tools.art.scenery.land import Hill, land, scattered, sight, sky, spruces
from tools.art.svg import at, document, group

_FLOOR, _WOOD, _AIR = "#3c4d7c", "#0e1428", "#22305a"
_SNOW, _DRIFT = "#dbe5f6", "#6577a8"


def layers() -> dict[str, str]:
    air = ((0, "#131d3c"), (0.48, "#1e2c55"), (0.74, "#343765"), (0.9, "#5f476f"))
    return {
        "sky": sky(air, ("#33508a", 0.34, (960, 380), 900), ("#b0687a", 0.3, (1000, 990), 560)),
        "land": _land(Random(9)),
        "bough": _bough(Random(2)),
        "left": _left(Random(3)),
        "right": _right(Random(4)),
    }


def _land(chance: Random) -> str:
    woods, middle = Hill(206, 7, 1.9, 22), Hill(222, 10, 2.6, 20)
    shadow, drift, floor = Hill(256, 9, 0.3, 16), Hill(262, 11, 0.55, 12), Hill(286, 5, 3, 10)
    left = ((330, 80), (378, 106), (424, 70), (620, 58), (655, 76), (932, 62), (1090, 84))
    right = ((1130, 60), (1440, 72), (1486, 104), (1536, 82))
    moon = "M0 -20C-27 -18 -27 18 0 20Q8 20 14 14C-12 18 -18 -12 0 -20Z"
    return land(
        specks(scattered(chance, 34, (200, 64, 1520, 76)), "#6f74a2", 2.4),
        sight(fill(put(moon, 1230, 122, 1.1, -12), "#d8cfc0")),
        fill(Hill(172, 15, 5.4, 30).outline(woods), "#3f4270"),
        fill(woods.wooded(chance, 24, middle), "#2a3260"),
        fill(middle.outline(shadow), "#465383"),
        spruces(((x, middle.at(x) + 8, tall) for x, tall in left + right), "#1b274b", "#5d6c9e"),
        sight(_cottage(1010, middle.at(1010) + 10)),
        fill(shadow.outline(drift), "#36446f"),
        fill(drift.outline(floor), "#435485"),
        fill(floor.outline(), _FLOOR),
    )


def _cottage(x: float, y: float) -> str:
    parts = (
        fill("M-20 0L-8 0L-14 22L-46 22ZM8 0L20 0L34 22L6 22Z", "#e9b45a", 0.16),
        stroke("M17 -60Q10 -70 20 -78Q30 -86 22 -98", "#6a6490", 4),
        fill(box(-32, -28, 64, 28) + box(12, -54, 9, 18), "#4a2434"),
        fill("M-40 -24Q-40 -28 -26 -47L26 -47Q40 -28 40 -24Q0 -20 -40 -24Z", "#8290bd"),
        fill(box(-20, -17, 12, 11) + box(8, -17, 12, 11), "#f0bd62"),
        stroke("M-14 -17L-14 -6M14 -17L14 -6", "#4a2434", 1.2),
    )
    return at(x, y, *parts)


def _bough(chance: Random) -> str:
    branches = (
        (curve((-10, 110), (120, 26), (300, 58)), 11),
        (curve((96, 62), (170, 86), (214, 140)), 5),
        (curve((-10, 262), (70, 196), (186, 226)), 9),
        (curve((-10, 404), (44, 362), (124, 384)), 7),
    )
    twigs, wood, snow = "", "", ""
    for course, thick in branches:
        wood += plants.limb(course, thick)
        snow += _snow_on(chance, course, thick)
        for x, y, _ in along(course, thick)[2:]:
            drop = chance.uniform(40, 110)
            twigs += curve((x, y), (x + 18, y + drop * 0.3), (x + 14, y + drop))
            twigs += curve((x + 11, y + drop * 0.3), (x, y + drop * 0.5), (x, y + drop * 0.75))
    crystals = ((250, 210, 1.1, 10), (170, 340, 0.85, 40), (70, 500, 1, 20), (180, 470, 0.7, 0))
    return document(
        *BOUGH,
        stroke(twigs, "#6576a6", 1.5),
        fill(wood, "#56638f"),
        fill(snow, _SNOW),
        stroke("".join(put(SNOWFLAKE, *it) for it in crystals), "#a9badf", 1.4),
        specks(scattered(chance, 16, (10, 10, 290, 530)), "#b9c7e6", 4.5),
        specks(scattered(chance, 20, (10, 10, 300, 530)), "#7485b4", 3),
    )


def _snow_on(chance: Random, course: str, thick: float) -> str:
    """Soft humps along the top of a branch."""
    places = [(x, y - thick * (1 - n / 6) / 4) for n, (x, y, _) in enumerate(along(course, 7))]
    snow = f"M{places[0][0]:.1f} {places[0][1] - thick:.1f}"
    for n in range(1, 7):
        (u, v), (x, y) = places[n - 1 : n + 1]
        depth = (thick * 0.55 + 3) * (n < 6)
        hump = depth + chance.uniform(5, 9)
        snow += f"Q{(u + x) / 2:.1f} {(v + y) / 2 - hump:.1f} {x:.1f} {y - depth:.1f}"
    return snow + "".join(f"L{x:.1f} {y:.1f}" for x, y in places[::-1]) + "Z"


def _drifts() -> str:
    return fill("M0 236C70 222 130 250 200 262Q290 276 380 296L0 300Z", _DRIFT) + fill(
        "M0 258C90 248 170 282 330 298L0 300Z", "#4f6092"
    )


def _left(chance: Random) -> str:
    tracks = [(226 + 17 * n, 281 + n * 0.8 + 4 * (n % 2)) for n in range(9)]
    sitting = group(shaded(fox(), _AIR, 0.14), transform="scale(-1 1)")
    return plants.undergrowth(
        _FLOOR,
        spruces(((48, 250, 200),), "#16264a", "#a5b5da"),
        _drifts(),
        fill(oval(166, 263, 42, 6), "#4f6092"),
        at(168, 257, sitting, scale=1.5),
        fill("".join(oval(x, y, 3.5, 1.6) for x, y in tracks), "#2e3c68"),
        specks(scattered(chance, 12, (10, 20, 340, 200)), "#93a3cc", 3.5),
    )


def _right(chance: Random) -> str:
    stems = (
        curve((210, 290), (206, 230), (270, 196)),
        curve((208, 290), (204, 220), (176, 172)),
        curve((212, 250), (250, 246), (290, 236)),
    )
    berries = [
        (x + u, y + v)
        for x, y in ((272, 200), (176, 176), (290, 240))
        for u, v in ((0, 0), (7, 5), (-4, 7), (3, 11))
    ]
    return plants.undergrowth(
        _FLOOR,
        spruces(((116, 262, 130), (40, 250, 190)), "#16264a", "#a5b5da"),
        stroke("".join(stems), _WOOD, 3),
        specks(berries, "#c8453f", 7),
        at(238, 218, group(shaded(bullfinch(), _AIR, 0.06), transform="scale(-1 1)"), scale=0.85),
        _drifts(),
        specks(scattered(chance, 12, (10, 20, 340, 200)), "#93a3cc", 3.5),
    )
