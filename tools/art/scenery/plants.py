"""What hangs in the upper corners and grows in the lower ones, in more than one season."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from game.ui.pictures.scenery import UNDERGROWTH
from tools.art.paths import Point, along, both, pair, polygon, put
from tools.art.scenery.brush import curve, fill, fills, mix, stroke
from tools.art.svg import document

FOOT = UNDERGROWTH[1]
# A birch leaf, 20 units long. Its shaded half is a shape of its own.
_HALF_LEAF = "M0 0Q9.5 -1.5 6.6 -8.5Q3 -13 0 -20Z"
LEAF = both(_HALF_LEAF)
_PINNAE = "M0 0Q7 -10 20 -7Q10 4 0 0Z", "M0 0Q-10 4 -20 -7Q-7 -10 0 0Z"

# A place, a scale, a turn and a colour.
Leaf = tuple[float, float, float, float, str]


def leaves(all_of_them: Iterable[Leaf], *, folded: bool = True) -> str:
    whole: dict[str, str] = defaultdict(str)
    halves: dict[str, str] = defaultdict(str)
    for x, y, scale, turn, colour in all_of_them:
        whole[colour] += put(LEAF, x, y, scale, turn)
        halves[mix(colour, "#000000", 0.16)] += put(_HALF_LEAF, x, y, scale, turn)
    return fills(whole) + (fills(halves) if folded else "")


def weeping_twigs(chance: Random, count: int, longest: float, reach: float = 290) -> list[str]:
    """They hang from the top, and are longest at the edge."""
    twigs = []
    for place in range(count):
        x = 8 + (place + chance.uniform(0.25, 0.75)) * reach / count
        drop = longest * chance.uniform(0.8, 1) * (1 - x / (reach + 70)) ** 1.15 + 20
        twigs.append(curve((x - 60, -12), (x + 8, drop * 0.25), (x, drop)))
    return twigs


def in_leaf(
    chance: Random,
    twigs: Sequence[str],
    wood: str,
    colours: Sequence[str],
    size: float,
    gap: float = 28,
) -> str:
    """Leaves on alternate sides. Those of one colour are far off, and have no shading."""
    hung: list[Leaf] = []
    for twig in twigs:
        places = along(twig, int(along(twig, 2)[1][1] / gap) + 3)[::-1]
        for step, (x, y, heading) in enumerate(places):
            turn = heading + (-1) ** step * chance.uniform(28, 62) * (step > 0)
            hung.append((x, y, size * chance.uniform(0.75, 1.1), turn, chance.choice(colours)))
    return stroke("".join(twigs), wood, 1.8) + leaves(hung, folded=len(colours) > 1)


def limb(course: str, thick: float, thin: float = 1.5) -> str:
    """The outline of a branch that tapers along a curve."""
    places = along(course, 9)
    sides = [
        [
            _beside(x, y, heading, side * (thick + (thin - thick) * step / 8) / 2)
            for step, (x, y, heading) in enumerate(places)
        ]
        for side in (-1, 1)
    ]
    return polygon(sides[0] + sides[1][::-1])


def _beside(x: float, y: float, heading: float, distance: float) -> Point:
    u, v = put(f"{distance:.2f} 0", x, y, 1, heading).split()
    return float(u), float(v)


def stalk(root: float, tip: Point) -> str:
    """It rises from the ground, and then leans."""
    return curve((root, FOOT), (root + (tip[0] - root) * 0.1, FOOT - (FOOT - tip[1]) * 0.8), tip)


def ferns(fronds: Iterable[tuple[float, Point]], colour: str, size: float = 1.5) -> str:
    """Each frond has a root and a tip."""
    stems = [stalk(*frond) for frond in fronds]
    blades = "".join(
        put("".join(_PINNAE), x, y, size * (1 - step * 0.068), heading)
        for stem in stems
        for step, (x, y, heading) in enumerate(along(stem, 15)[2:])
    )
    return stroke("".join(stems), colour, 2) + fill(blades, colour)


def grass(chance: Random, count: int, reach: float, tallest: float, colour: str) -> str:
    """It is tallest at the edge."""
    blades = ""
    for place in range(count):
        x = (place + chance.random()) * reach / count
        tall = tallest * chance.uniform(0.55, 1) * (1 - 0.75 * x / reach)
        lean, bend = chance.uniform(-0.3, 0.4) * tall, FOOT - tall * 0.7
        tip = pair((x + lean, FOOT - tall))
        blades += f"M{x - 3:.1f} {FOOT}Q{x - 3:.1f} {bend:.1f} {tip}"
        blades += f"Q{x + 3:.1f} {bend:.1f} {x + 4:.1f} {FOOT}Z"
    return fill(blades, colour)


def undergrowth(floor: str, *parts: str) -> str:
    """A bank in the colour of the land's foot hides the roots."""
    width = UNDERGROWTH[0]
    bank = f"M0 {FOOT - 30}C120 {FOOT - 36} 200 {FOOT - 10} {width} {FOOT}"
    return document(*UNDERGROWTH, *parts, fill(f"{bank}L0 {FOOT}Z", floor))
