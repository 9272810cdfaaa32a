"""A face 38 units wide about the origin, which lies between the eyes."""

from dataclasses import dataclass

from game.cards import KING
from tools.art.palette import RED, SOOT, WHITE
from tools.art.paths import both, dots, oval
from tools.art.svg import at, faded, line, shape

QUEEN, JACK = KING - 1, KING - 2

# Each complexion is a light and a shade.
FAIR = ("#fbdfc4", "#e6b592")
WARM = ("#f2c9a0", "#d8a173")
DEEP = ("#cf9564", "#ac7044")


@dataclass(frozen=True)
class Face:
    skin: tuple[str, str]
    brows: str
    iris: str
    # How far the face is turned to the right, in units.
    turn: float = 0
    dreaming: bool = False
    freckled: bool = False


def draw_face(face: Face, rank: int) -> str:
    light, shade = face.skin
    jaw = "C18.5 14 8 25 0 25" if rank == QUEEN else "C18.5 17 9 25.5 0 25.5"
    neck = 6.5 if rank == QUEEN else 8
    features = (
        faded(0.2, shape(both(oval(10.8, 9, 4.3, 3.8)), RED)),
        shape(both(dots(((8, 6.5), (11, 7.6), (13, 5.8)), 0.55)), "#b06a3c") * face.freckled,
        _eyes(face, rank),
        _nose(face),
        _mouth(rank),
    )
    return "".join(
        (
            shape(both(f"M0 18L{neck} 18L{neck} 27L12 31Q7 38 0 38Z"), light),
            shape(both(f"M0 18L{neck} 18L{neck} 25Q4 30 0 30Z"), shade),
            shape(both(oval(18.8, 2.5, 3, 4.8)), shade),
            shape(both(f"M0 -26C11 -26 18.5 -20 18.5 -8L18.5 1{jaw}Z"), light),
            at(face.turn, 0, *features),
        )
    )


def _eyes(face: Face, rank: int) -> str:
    brow = {
        KING: "M3 -6.2L3.4 -9Q10 -12 15.5 -6Q9 -8.2 3 -6.2Z",
        QUEEN: "M3.4 -6.6Q9.5 -12 14.8 -6.4Q9.5 -9.8 3.4 -6.6Z",
        JACK: "M3.4 -6.8L3.8 -8.4Q10 -11.4 14.4 -6.8Q9 -9 3.4 -6.8Z",
    }[rank]
    brows = shape(both(brow), face.brows)
    if face.dreaming:
        lids = "M3.6 -1Q8.5 3.4 13.6 -1.2L15 -1.2Q9 6.6 3.6 -1Z"
        return (
            brows
            + faded(0.6, shape(both(oval(8.7, -1.2, 4.8, 3)), face.skin[1]))
            + shape(both(lids), SOOT)
        )
    flick = "L15.4 -2.4L13 0" if rank == QUEEN else "L13.4 0.4"
    pupils = [(side * 8.3 + face.turn * 0.35, -0.7) for side in (-1, 1)]
    return (
        brows
        + shape(both("M3.8 0Q8 -6 13 -.4Q8.6 4 3.8 0Z"), WHITE)
        + shape(dots(pupils, 2.5), face.iris)
        + shape(
            dots(pupils, 1.4)
            + both(f"M3.3 .4C5 -5 11 -5 13.4 -1.4{flick}C10.5 -3.4 6 -3.6 3.3 .4Z"),
            SOOT,
        )
        + shape(dots(((x + 0.9, y - 0.7) for x, y in pupils), 0.6), WHITE)
    )


def _nose(face: Face) -> str:
    side = -1 if face.turn < 0 else 1
    bridge = f"M{side * 1.8} -3Q{side * 1.6} 3 {side * 3.4} 8.2Q{side * 2} 10.8 {-side * 1.8} 9.8"
    return line(bridge, "#b9774f" if face.skin != DEEP else "#83492a", 1.1)


def _mouth(rank: int) -> str:
    if rank == QUEEN:
        lips = both("M0 14.4Q1.8 12.8 5.4 15Q3.4 19.2 0 19.2Z")
        return shape(lips, RED) + line("M-5.2 15Q0 17.2 5.2 15", "#7c1520", 0.7)
    return shape("M-3.6 17Q0 21 3.6 17Z", "#d4705e") + line(
        "M-5.6 15Q0 18.6 5.6 15", "#8f3a2c", 1.1
    )
