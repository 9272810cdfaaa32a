"""Heads that look to the right, about a point between the eyes."""

from tools.art.classic.cloth import Band, Trim, woven
from tools.art.classic.inks import BLACK, BLUE, KEY, RED, SKIN, WHITE, YELLOW, drawn, outlined
from tools.art.paths import beads, both, dots, oval, put
from tools.art.svg import at, faded, shape

_TURNED = (
    "M-20 -17L20 -17C21.5 -10 21 -6 19.6 -1C21.4 5 21 10 19.4 16C17.4 24 12.5 31 5.5 31"
    "C-5 31 -17 23 -20 9Z"
)
_SLENDER = (
    "M-19 -19L18 -19C20.5 -11 20 -6 19 -1C20.6 5 20 10 18 15.5C15.6 22 11 29 5.5 29"
    "C-3 29 -16 21 -19 7Z"
)
_PROFILE = (
    "M-16 -17L17 -17C18.4 -11 19.4 -6 18.2 -2L25.6 11.4Q25.4 14 19.8 14.6L21.2 18.6L18.8 20.4"
    "L20.2 22.4Q17.6 24 18 25.6C20 31.6 14 33.6 8 31.6C0 29.6 -12 24 -16 12Z"
)
_NECK = "M-14 10L11 24L12 34Q-2 41 -16 33Z"
_RUFF = Band.between("M-20 28C-12 38 8 39 16 30", "M-24 32C-15 46 11 47 21 33")
_SPIRAL = "M-4.4 -2.4C-2 -5.6 3.4 -4.2 3.4 0C3.4 3.4 -1.6 3.8 -1.8 .8Q-1.6 -1 .4 -.8"


def _turned_features(lashes: bool) -> str:
    near, far = (
        "M-12.6 .4Q-6.5 -5.4 -.4 .6Q-6.5 3.8 -12.6 .4Z",
        "M9 .6Q13.6 -5 18 .2Q13.6 3.4 9 .6Z",
    )
    lids = "M-13.2 .4Q-6.5 -5.4 -.4 .6M9 .6Q13.6 -5 18 .2"
    brows = (
        "M-15 -4.6Q-7 -11.4 1 -6Q-7 -9.2 -15 -4.6ZM6.6 -5Q13 -11.4 19.4 -6Q13 -9.2 6.6 -5Z"
        if lashes
        else "M-15.4 -4Q-8 -11.6 1.4 -7L1.2 -5Q-8 -8.4 -15.4 -4Z"
        "M6.4 -4.6L6.6 -6.6Q13.6 -11 19.8 -6Q13 -8 6.4 -4.6Z"
    )
    nose = (
        "M6.8 -5Q6.4 2 10.6 10.6Q9.6 13.2 5.6 13.2M4.4 12.2Q2.6 12.6 2.4 11"
        if lashes
        else "M6.6 -5Q6.6 2 12 11.4Q10.4 14.4 6 14.2M5 12.8Q1.4 14 1.6 10.6"
    )
    return (
        faded(0.16, shape(oval(-8, 11, 5.4, 4.4), RED))
        + outlined(near + far, WHITE, 0.6)
        + shape(dots(((-5, -0.3), (14.4, -0.3)), 2.3), BLUE)
        + shape(dots(((-5, -0.3), (14.4, -0.3)), 1.2) + brows, KEY)
        + drawn(lids, 1.3)
        + drawn(nose, 1)
        + drawn("M-11 -3.6Q-6 -6.4 -1.6 -3M-9.6 4Q-6 5.2 -2.8 4", 0.45)
    )


def _profile_features() -> str:
    return (
        faded(0.16, shape(oval(5, 11, 5.4, 4.4), RED))
        + outlined("M4 .2Q9.4 -4.2 14.4 -1.6L13.6 2.2Q9 3 4 .2Z", WHITE, 0.6)
        + shape(oval(12, 0, 1.9, 2.3), BLUE)
        + shape(oval(12.4, 0, 1, 1.3) + "M1 -4Q9 -11 17.8 -7L17.6 -5Q9 -8 1 -4Z", KEY)
        + drawn("M3.4 .2Q9.4 -4.2 15 -1.6", 1.3)
        + drawn("M21.4 12.4Q16 13.6 16.8 9.6M7 4.2Q10 5.2 13 4.4", 0.7)
        + shape("M21 18.4L18.8 20.4L20 22.6Q16.6 23 14 20.4Z", RED)
        + drawn("M18.8 20.4L13 20.4")
    )


def _lips(full: bool) -> str:
    lips = "M-5.2 0Q-2 -2.8 0 -1.6Q2 -2.8 4.6 -.2Q2.6 3.4 0 3.4Q-3 3.4 -5.2 0Z"
    return at(
        6,
        19.2 if full else 20.4,
        shape(lips if full else "M-4.4 0Q0 -2.2 4.2 0Q0 4 -4.4 0Z", RED),
        drawn("M-6 -.4Q0 1.2 5.2 -.4", 0.75),
    )


def _lock(first: str, second: str, colour: str, strands: int) -> str:
    band = Band.between(first, second)
    return outlined(band.outline(), colour) + drawn(band.threads(strands), 0.65)


def _curls(colour: str, *places: tuple[float, float], size: float = 1) -> str:
    return "".join(
        outlined(oval(x, y, 5.6 * size), colour) + drawn(put(_SPIRAL, x, y, size), 0.75)
        for x, y in places
    )


def _far_hair(colour: str) -> str:
    lock = _lock("M14 -17C14 0 12 12 12 26", "M24 -17C30 -4 25 10 31 22", colour, 5)
    return lock + _curls(colour, (27, 25))


def _near_hair(colour: str, profile: bool) -> str:
    if profile:
        lock = _lock("M0 -17C-7 -4 2 8 -4 23", "M-24 -17C-33 -4 -26 10 -34 22", colour, 8)
        return lock + _curls(colour, (-31, 25), (-20, 26.5), (-9, 26))
    lock = _lock("M-14 -17C-20 -4 -14 10 -17 24", "M-27 -17C-35 -4 -29 10 -37 22", colour, 6)
    return lock + _curls(colour, (-33, 25), (-22, 27))


def _moustache(colour: str, profile: bool) -> str:
    near = "M0 0C-4 -2 -7 3 -11 2Q-13.6 1 -13.4 -1.6C-17 4 -9 8.4 -3 4.6Q-1 3.4 0 2Z"
    if profile:
        return outlined(put(near, 20.4, 15.2, 0.95), colour, 0.8)
    far = "M0 0C3 -2 6 3 9 2Q11 1 11 -1.6C14 4 7.6 8.4 2.6 4.6Q1 3.4 0 2Z"
    return outlined(put(near + far, 6.6, 15), colour, 0.8)


def _beard(colour: str, profile: bool) -> str:
    if profile:
        cheek = "M-3 10C2 20 10 26 18.4 24.6"
        locks = _lock("M-3 10C-5 26 2 38 12 45", "M18.4 24.6C24 30 18 38 23 43", colour, 7)
        curls = _curls(colour, (12, 44), (20.5, 43), size=0.8)
    else:
        cheek = "M-17.6 9C-13 20 -3 26.6 6 26.6C13 26.6 18.6 21 20.4 11"
        locks = _lock("M-17.6 9C-21 27 -10 34 -6 43", "M6 25.6C7 32 5 38 5 45", colour, 7)
        locks += _lock("M6 25.6C7 32 5 38 5 45", "M20.6 11C25 27 15 34 15 43", colour, 5)
        curls = _curls(colour, (-1.4, 44), (11, 44), size=0.95)
    return locks + curls + shape(f"{cheek}L10 4Z", SKIN) + drawn(cheek)


def man(hair: str, *, profile: bool = False, beard: bool = False, moustache: bool = False) -> str:
    return "".join(
        (
            "" if profile else _far_hair(hair),
            outlined(_NECK, SKIN),
            outlined(_RUFF.outline(), WHITE) + drawn(_RUFF.tiled("M-10 0L10 0", 0.55), 0.6),
            outlined(_PROFILE if profile else _TURNED, SKIN),
            _beard(hair, profile) if beard else "",
            _profile_features() if profile else _turned_features(lashes=False) + _lips(full=False),
            "" if beard or profile else drawn("M3.4 26Q6.4 25 9 25.8", 0.6),
            _moustache(hair, profile) if moustache else "",
            _near_hair(hair, profile),
        )
    )


def woman(hair: str, veil: tuple[Trim, ...]) -> str:
    """Her hair is parted under a veil, which falls to the shoulders."""
    near = Band.between("M-25 -22C-40 -8 -34 14 -46 31", "M-12 -22C-24 -6 -18 16 -24 40")
    far = Band.between("M23 -22C36 -8 30 14 42 30", "M12 -22C21 -6 16 16 20 40")
    return "".join(
        (
            shape("M-22 0L20 0L20 34L-24 34Z", BLACK),
            outlined(near.outline() + far.outline(), WHITE, 2),
            woven(near, *veil),
            woven(far, *veil),
            outlined("M-10 14L10 22Q9 32 17 37Q0 52 -20 37Q-9 31 -10 14Z", SKIN),
            shape(beads("M-11.4 31.6Q0 41 10.8 32.2", 7, 1.9), RED, KEY, 0.5),
            outlined(_SLENDER, SKIN),
            _turned_features(lashes=True),
            _lips(full=True),
            _lock("M5 -19C0 -10 -19 -14 -15.6 15", "M-6 -22C-22 -24 -27 -4 -20.6 15", hair, 4),
            _lock("M5 -19C9 -12 21 -14 20 7", "M10 -22C22 -23 26 -8 22.6 8", hair, 3),
            _curls(hair, (-18.4, 16), size=0.7),
        )
    )


_TREFOIL = both("M0 -13Q4.6 -9 1.6 -5.4Q6 -8.6 7 -4Q6 -.6 2 -2.4L3.4 2L0 2Z")


def crown(cap: str, rim: Trim) -> str:
    """A king's, which flares to the top of the picture."""
    band = Band.between("M-29 -24C-12 -26.5 8 -26.5 25 -24", "M-27 -14C-12 -16.5 8 -16.5 23.6 -14")
    leaves = "".join(
        put(_TREFOIL, x, y, 1, turn)
        for x, y, turn in ((0, -27, 0), (-19, -26.4, -15), (19, -26.4, 15))
    )
    return (
        at(
            -2,
            0,
            outlined(both("M0 -22L26 -22L35 -41L0 -41Z"), cap),
            outlined(
                both("M22 -22L27 -22Q31 -32 39 -41L32 -41Q30 -30 22 -22Z") + leaves, YELLOW, 0.9
            ),
            shape(both(oval(9.8, -36.4, 1.9)), WHITE),
        )
        + woven(band, rim)
        + drawn("M-29 -24L-27 -14M25 -24L23.6 -14")
    )


def coronet(cap: str, rim: Trim) -> str:
    """A queen's: points with pearls."""
    points = both("M0 -22L23 -22L30 -35Q21 -27 19 -28L15 -37Q10 -26 6 -28L0 -38Z")
    band = Band.between("M-26 -24C-12 -28 10 -28 24 -24", "M-25 -16.6C-12 -21 10 -21 23 -16.6")
    return (
        at(
            -1,
            0,
            outlined(both("M0 -22L23 -22C26 -33 12 -37 0 -37Z"), cap),
            outlined(points, YELLOW, 0.9),
            outlined(
                dots(((0, -38), (-15, -37), (15, -37), (-30, -35), (30, -35)), 2.3), WHITE, 0.8
            ),
        )
        + woven(band, rim)
        + drawn("M-26 -24L-25 -16.6M24 -24L23 -16.6")
    )


def cap(cloth: str, rim: Trim) -> str:
    """A jack's: flat, and slashed to show its lining."""
    band = Band.between("M-29 -23C-12 -25 8 -25 25 -23", "M-27.6 -14.4C-12 -16.4 8 -16.4 24 -14.4")
    slash = "M0 0Q3.4 -6 0 -12.6Q-3.4 -6 0 0Z"
    slashes = "".join(put(slash, x, -26, 1, x * 1.1) for x in (-23, -11.5, 0, 11.5, 23))
    return (
        at(
            -2,
            0,
            outlined(both("M0 -22L27 -22Q30 -32 39 -36L38 -41L0 -41Z"), cloth),
            outlined(slashes, YELLOW, 0.7),
        )
        + woven(band, rim)
        + drawn("M-29 -23L-27.6 -14.4M25 -23L24 -14.4")
    )
