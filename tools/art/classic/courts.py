"""The twelve courts of the English pattern, with their customary glances and emblems."""

from collections.abc import Callable

from game.cards import CLUBS, DIAMONDS, HEARTS, KING, SPADES
from game.ui.pictures.packs import Pack
from tools.art.classic import things
from tools.art.classic.cloth import (
    BLUE_EDGE,
    GOLD_EDGE,
    RED_EDGE,
    WHITE_EDGE,
    Band,
    Trim,
    checks,
    chevrons,
    ermine,
    flowers,
    lilies,
    lozenges,
    pearls,
    plain,
    rungs,
    teeth,
    vine,
    woven,
)
from tools.art.classic.heads import cap, coronet, crown, man, woman
from tools.art.classic.inks import BLACK, BLUE, RED, STEEL, WHITE, YELLOW, outlined
from tools.art.faces import JACK, QUEEN
from tools.art.motifs import PETAL
from tools.art.paths import box, oval, put, ring
from tools.art.pips import pip
from tools.art.svg import at, both_ways_up, group, line, mirrored, shape

Stripes = tuple[Trim, ...]

_FRAME = box(-113, -131, 226, 262, 3)
_SLEEVE = Band.between("M-44 -58C-82 -54 -104 -36 -104 0", "M-44 -8C-48 -8 -52 -5 -52 0")
_COLLAR = Band.between("M-24 -62C-22 -40 22 -40 24 -62", "M-50 -57C-44 -10 44 -10 50 -57")


def _mantle(sleeve: Stripes, breast: Stripes, lapel: Stripes) -> str:
    """It hangs open, in two straight lapels."""
    front = Band.between("M-30 -50C-10 -42 10 -42 30 -50", "M-30 0C-10 0 10 0 30 0")
    edge = Band.between("M-60 -55.6C-66 -34 -56 -16 -56 0", "M-24 -62C-36 -36 -22 -18 -22 0")
    brooch = outlined(oval(0, 0, 11), YELLOW) + shape(ring(put(PETAL, 0, -1, 0.44), 8), RED)
    return (
        both_ways_up(woven(front, *breast), mirrored(woven(_SLEEVE, *sleeve), woven(edge, *lapel)))
        + brooch
    )


def _baldric(sleeve: Stripes, breast: Stripes, belt: Stripes) -> str:
    """A broad belt runs from one figure's shoulder to the other's."""
    front = Band.between("M-48 -57C-54 -20 -54 20 -48 57", "M0 -57C0 -20 0 20 0 57")
    across = Band.between("M-82 -44.6C-50 -6 10 14 50 57", "M-50 -57C-10 -14 50 6 82 44.6")
    return (
        both_ways_up(mirrored(woven(_SLEEVE, *sleeve)))
        + both_ways_up(woven(front, *breast))
        + outlined(across.outline(), WHITE)
        + woven(across, *belt, *belt[-2::-1])
    )


def _wrap(sleeve: Stripes, breast: Stripes, shawl: Stripes) -> str:
    """Each figure's shawl sweeps across her and becomes the other's."""
    front = Band.between("M-46 -57C-54 -30 -54 0 -50 20", "M46 -57C54 -30 54 -20 50 -10")
    sweep = Band.between("M46 -57.6C46 -14 -40 -36 -100 24", "M86 -41.6C70 20 -70 -20 -86 41.6")
    return both_ways_up(mirrored(woven(_SLEEVE, *sleeve)), woven(front, *breast)) + both_ways_up(
        outlined(sweep.outline(), WHITE), woven(sweep, *shawl)
    )


def _head(*parts: str) -> str:
    return at(0, -87, *parts, scale=1.07)


def _collar(*stripes: Trim) -> str:
    shirt = outlined("M-25 -62Q0 -68 25 -62L25 -42L-25 -42Z", BLACK)
    return shirt + outlined(_COLLAR.outline(), WHITE) + woven(_COLLAR, *stripes)


def _held(thing: str, cuff: str, x: float = -84, y: float = -26, turn: float = 0) -> str:
    hand = things.fist(cuff)
    return at(x, y, thing, hand if x < 0 else group(hand, transform="scale(-1 1)"), turn=turn)


def _king_of_spades() -> tuple[str, str]:
    robe = _mantle(
        (
            plain(BLUE, 1.4),
            pearls(BLACK, WHITE),
            GOLD_EDGE,
            lilies(BLUE, YELLOW),
            teeth(YELLOW, RED),
            plain(BLACK, 2),
        ),
        (plain(RED, 3), checks(WHITE, BLACK, 2.4), plain(YELLOW, 1.4)),
        (GOLD_EDGE, ermine(), GOLD_EDGE, plain(RED, 1.6)),
    )
    head = _head(man(WHITE, beard=True, moustache=True), crown(BLUE, lozenges(YELLOW, RED, WHITE)))
    return robe, _collar(plain(BLACK), lozenges(YELLOW, BLUE, WHITE), RED_EDGE) + head + _held(
        things.sword(102), RED
    )


def _king_of_hearts() -> tuple[str, str]:
    robe = _mantle(
        (
            plain(RED, 1.4),
            rungs(WHITE, BLACK, 1.6),
            GOLD_EDGE,
            flowers(RED, YELLOW, WHITE),
            GOLD_EDGE,
            plain(BLUE, 3),
        ),
        (plain(BLACK, 3), teeth(YELLOW, BLUE), plain(RED, 1.6)),
        (plain(BLACK), chevrons(YELLOW, RED), BLUE_EDGE, pearls(WHITE, RED)),
    )
    head = _head(man(YELLOW, beard=True), crown(RED, pearls(BLACK, YELLOW)))
    arm = Band.between("M-100 -16C-114 -48 -106 -70 -91 -89", "M-52 -46C-68 -58 -76 -68 -71 -86")
    raised = outlined(arm.outline(), WHITE) + woven(
        arm, GOLD_EDGE, plain(BLUE, 2), pearls(WHITE, RED, 2.6), plain(BLUE, 2), GOLD_EDGE
    )
    sword = at(-78, -103, things.sword(104), turn=90) + at(-78, -103, things.fist(RED), turn=56)
    return group(both_ways_up(raised)) + robe, sword + _collar(
        GOLD_EDGE, ermine(turn=-90), GOLD_EDGE
    ) + head


def _king_of_diamonds() -> tuple[str, str]:
    robe = _baldric(
        (
            GOLD_EDGE,
            teeth(WHITE, BLUE),
            plain(RED, 1.4),
            lozenges(BLACK, YELLOW, RED),
            plain(RED, 4),
        ),
        (plain(YELLOW, 2), flowers(RED, WHITE, YELLOW), GOLD_EDGE, plain(BLUE, 2)),
        (RED_EDGE, GOLD_EDGE, ermine()),
    )
    head = _head(
        man(YELLOW, profile=True, beard=True, moustache=True),
        crown(RED, lozenges(BLUE, WHITE, RED)),
    )
    return robe, _collar(RED_EDGE, vine(YELLOW, BLACK, RED), BLUE_EDGE) + head + _held(
        things.axe(), BLUE, -80
    )


def _king_of_clubs() -> tuple[str, str]:
    robe = _mantle(
        (GOLD_EDGE, vine(BLACK, YELLOW, WHITE), plain(RED, 2), pearls(WHITE, BLUE), plain(BLUE, 3)),
        (plain(BLUE, 3), pearls(YELLOW, RED), plain(BLACK, 1.4)),
        (WHITE_EDGE, flowers(RED, YELLOW, BLACK), GOLD_EDGE, rungs(WHITE, BLUE)),
    )
    head = _head(man(STEEL, beard=True, moustache=True), crown(BLACK, pearls(RED, WHITE)))
    held = _held(things.sword(102), BLUE) + _held(things.orb(), RED, 78, -24)
    return robe, _collar(RED_EDGE, ermine(turn=-90), GOLD_EDGE) + head + held


def _queen_of_spades() -> tuple[str, str]:
    robe = _wrap(
        (GOLD_EDGE, lozenges(BLUE, WHITE, RED), GOLD_EDGE, plain(RED, 5)),
        (plain(RED, 3), rungs(YELLOW, BLACK), plain(BLUE, 3), rungs(YELLOW, BLACK), plain(RED, 3)),
        (plain(BLACK), flowers(YELLOW, BLACK, RED), WHITE_EDGE, plain(BLUE, 1.2)),
    )
    head = _head(
        woman(YELLOW, (plain(BLACK, 3), pearls(BLUE, WHITE, 3), GOLD_EDGE)),
        coronet(BLUE, pearls(RED, WHITE)),
    )
    held = _held(things.sceptre(), RED) + at(
        73, -14, _held(things.flower(RED, YELLOW, 5), BLUE, 1, 0, 10), scale=0.86
    )
    return robe, _collar(GOLD_EDGE, teeth(WHITE, BLUE), RED_EDGE) + head + held


def _queen_of_hearts() -> tuple[str, str]:
    robe = _wrap(
        (plain(BLACK), teeth(YELLOW, RED), WHITE_EDGE, plain(BLUE, 2), plain(YELLOW, 3)),
        (plain(BLUE, 3), pearls(WHITE, RED), plain(BLACK, 3), pearls(WHITE, RED), plain(BLUE, 3)),
        (GOLD_EDGE, vine(RED, WHITE, YELLOW), GOLD_EDGE, plain(BLACK, 0.8)),
    )
    head = _head(
        woman(YELLOW, (plain(RED, 4), rungs(WHITE, BLACK, 2.4), GOLD_EDGE)),
        coronet(RED, lozenges(BLUE, WHITE, RED)),
    )
    return robe, _collar(RED_EDGE, ermine(turn=-90), GOLD_EDGE) + head + _held(
        things.flower(RED, YELLOW, 5), BLUE, -78, -34, -6
    )


def _queen_of_diamonds() -> tuple[str, str]:
    robe = _mantle(
        (
            plain(RED, 1.4),
            checks(WHITE, BLUE, 2.6),
            GOLD_EDGE,
            lilies(RED, YELLOW),
            plain(BLACK, 2),
        ),
        (plain(YELLOW, 3), teeth(WHITE, RED), plain(BLUE, 1.4)),
        (RED_EDGE, lozenges(YELLOW, BLACK, WHITE), WHITE_EDGE, plain(BLUE, 1.6)),
    )
    head = _head(
        woman(YELLOW, (GOLD_EDGE, chevrons(RED, WHITE), plain(BLUE, 2))),
        coronet(BLACK, pearls(RED, WHITE)),
    )
    return robe, _collar(GOLD_EDGE, flowers(RED, WHITE, YELLOW), plain(BLACK)) + head + _held(
        things.tulip(), RED, -80, -34, -4
    )


def _queen_of_clubs() -> tuple[str, str]:
    robe = _wrap(
        (GOLD_EDGE, flowers(BLACK, WHITE, YELLOW), GOLD_EDGE, plain(RED, 5)),
        (
            plain(YELLOW, 3),
            chevrons(WHITE, BLACK, 3),
            plain(RED, 3),
            chevrons(WHITE, BLACK, 3),
            plain(YELLOW, 3),
        ),
        (RED_EDGE, lilies(BLUE, WHITE), GOLD_EDGE, plain(RED, 1.2)),
    )
    head = _head(
        woman(YELLOW, (plain(BLUE, 3), teeth(WHITE, RED), GOLD_EDGE)),
        coronet(RED, pearls(BLACK, YELLOW)),
    )
    return robe, _collar(plain(BLACK), pearls(YELLOW, RED), BLUE_EDGE) + head + _held(
        things.flower(YELLOW, RED, 7), RED, -78, -34, -6
    )


def _jack_of_spades() -> tuple[str, str]:
    robe = _baldric(
        (
            plain(BLACK),
            chevrons(YELLOW, BLUE),
            WHITE_EDGE,
            plain(RED, 2),
            rungs(WHITE, BLACK),
            plain(BLUE, 3),
        ),
        (plain(BLACK, 2), lozenges(BLUE, WHITE, RED), GOLD_EDGE, plain(RED, 2)),
        (GOLD_EDGE, flowers(BLACK, WHITE, RED)),
    )
    head = _head(man(YELLOW, profile=True, moustache=True), cap(BLUE, teeth(WHITE, RED)))
    return robe, _collar(WHITE_EDGE, pearls(RED, YELLOW), plain(BLACK), GOLD_EDGE) + head + _held(
        things.looped_staff(), RED
    )


def _jack_of_hearts() -> tuple[str, str]:
    robe = _mantle(
        (
            GOLD_EDGE,
            plain(RED, 2),
            rungs(YELLOW, BLACK),
            plain(RED, 2),
            teeth(WHITE, BLUE),
            plain(YELLOW, 3),
        ),
        (plain(RED, 3), checks(YELLOW, BLACK, 2.4), plain(WHITE, 1.4)),
        (WHITE_EDGE, vine(BLUE, YELLOW, WHITE), GOLD_EDGE, plain(RED, 2)),
    )
    head = _head(man(YELLOW, profile=True, moustache=True), cap(RED, pearls(BLACK, WHITE)))
    held = _held(things.axe(), RED, -80) + _held(things.leaf(), BLUE, 78, -28, 8)
    return robe, _collar(BLUE_EDGE, teeth(WHITE, RED), GOLD_EDGE) + head + held


def _jack_of_diamonds() -> tuple[str, str]:
    robe = _baldric(
        (
            plain(BLUE, 1.4),
            pearls(YELLOW, BLACK),
            flowers(RED, WHITE, YELLOW),
            GOLD_EDGE,
            plain(BLACK, 3),
        ),
        (plain(BLUE, 2), chevrons(YELLOW, RED), WHITE_EDGE, plain(BLACK, 2)),
        (WHITE_EDGE, lozenges(RED, YELLOW, BLUE)),
    )
    head = _head(man(YELLOW), cap(RED, lozenges(BLUE, WHITE, RED)))
    return robe, _collar(RED_EDGE, checks(WHITE, BLACK), GOLD_EDGE) + head + _held(
        things.halberd(), BLUE
    )


def _jack_of_clubs() -> tuple[str, str]:
    robe = _baldric(
        (RED_EDGE, lilies(BLACK, YELLOW), WHITE_EDGE, teeth(YELLOW, RED), plain(BLUE, 3)),
        (plain(RED, 2), checks(WHITE, BLUE), GOLD_EDGE, plain(BLACK, 2)),
        (GOLD_EDGE, flowers(BLUE, WHITE, YELLOW)),
    )
    feather = at(-22, -20, things.leaf(), turn=-108, scale=0.72)
    head = _head(feather, man(YELLOW), cap(BLACK, pearls(RED, WHITE)))
    return robe, _collar(WHITE_EDGE, chevrons(RED, YELLOW, 3), plain(BLACK)) + head + _held(
        things.arrow(), RED
    )


# Each gives the robe that the two figures share, and the rest of the upper one.
_COURTS: dict[tuple[int, int], Callable[[], tuple[str, str]]] = {
    (KING, SPADES): _king_of_spades,
    (KING, HEARTS): _king_of_hearts,
    (KING, DIAMONDS): _king_of_diamonds,
    (KING, CLUBS): _king_of_clubs,
    (QUEEN, SPADES): _queen_of_spades,
    (QUEEN, HEARTS): _queen_of_hearts,
    (QUEEN, DIAMONDS): _queen_of_diamonds,
    (QUEEN, CLUBS): _queen_of_clubs,
    (JACK, SPADES): _jack_of_spades,
    (JACK, HEARTS): _jack_of_hearts,
    (JACK, DIAMONDS): _jack_of_diamonds,
    (JACK, CLUBS): _jack_of_clubs,
}
# The others look to the left, towards their pip.
_LOOKING_RIGHT = {(KING, SPADES), (QUEEN, SPADES), (JACK, SPADES), (JACK, CLUBS)}


def court(rank: int, suit: int) -> str:
    """A picture 226 by 262 units about the origin."""
    robe, figure = _COURTS[rank, suit]()
    sign = pip(suit, 82, -103, 42, Pack.CLASSIC.inks[suit])
    facing = "" if (rank, suit) in _LOOKING_RIGHT else "scale(-1 1)"
    return group(robe, both_ways_up(figure, sign), transform=facing) + line(_FRAME, BLUE, 1.5)
