"""Paint for scenery, which has many small shapes and so writes them briefly."""

import re
from collections.abc import Iterable, Mapping

from pygame import Color

from tools.art.paths import Point, pair
from tools.art.svg import element

_STEP = re.compile(r"([MLQCZ])([^MLQCZ]*)")


def brief(path: str) -> str:
    """The same path in relative steps, to the nearest half unit."""
    written, here, start = "", [0, 0], [0, 0]
    for command, numbers in _STEP.findall(path):
        halves = [round(2 * float(it)) for it in numbers.split()]
        if command == "Z":
            written, here = written + "z" * (here != start), start
            continue
        steps = (f"{(it - here[n % 2]) / 2:g}" for n, it in enumerate(halves))
        written += command.lower() + " ".join(steps)
        here = halves[-2:]
        start = here if command == "M" else start
    return re.sub(r"\b0\.", ".", written.replace(" -", "-"))


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return element("path", d=brief(path), fill=colour, opacity="" if opacity == 1 else opacity)


def fills(paths: Mapping[str, str]) -> str:
    """One path for each colour."""
    return "".join(fill(path, colour) for colour, path in paths.items())


def stroke(path: str, colour: str, width: float) -> str:
    paint = {"stroke": colour, "stroke_linecap": "round"}
    return element("path", d=brief(path), fill="none", stroke_width=width, **paint)


def specks(points: Iterable[Point], colour: str, width: float) -> str:
    """Round dots."""
    return stroke(
        "".join(f"M{pair((x, y))}L{pair((x + 0.6, y))}" for x, y in points), colour, width
    )


def curve(start: Point, pull: Point, end: Point) -> str:
    return f"M{pair(start)}Q{pair(pull)} {pair(end)}"


def mix(one: str, other: str, share: float) -> str:
    """`one`, with this share of `other`."""
    channels = zip(Color(one)[:3], Color(other)[:3], strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def shaded(drawing: str, shade: str, share: float) -> str:
    """A drawing from the cards, in the wood's dimmer light."""
    return re.sub(r"#[0-9a-f]{6}", lambda found: mix(found[0], shade, share), drawing)
