"""What to show, as immutable values. Screens make a scene, and a painter turns it into pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.theme import Colour

Point = tuple[float, float]
Size = tuple[int, int]
Box = tuple[int, int, int, int]

# State advances in steps this long. A scene shows a moment `blend` of the way through the last.
STEP = 1 / 120

_ANCHORS = {"center": (1, 1), "midleft": (0, 1), "midright": (2, 1), "topleft": (0, 0)}


@dataclass(frozen=True, eq=False, slots=True)
class Picture:
    """The key to some pixels. It holds none: a painter calls `render` and keeps the result.

    Pictures are told apart by identity, so the functions that make them are cached.
    """

    size: Size
    render: Callable[[], Surface]


class Image(NamedTuple):
    """A picture scaled to a box, and turned anticlockwise about its middle."""

    picture: Picture
    box: Box
    angle: float = 0
    opacity: int = 255


class Strip(NamedTuple):
    """As much of the top of a picture as fits in a box."""

    picture: Picture
    box: Box


class Frame(NamedTuple):
    """A picture that fills a box by repeating its middle row and column."""

    box: Box
    picture: Picture
    opacity: int = 255


class Fill(NamedTuple):
    """A flat colour. One that `shades` multiplies what lies under it."""

    box: Box
    colour: Colour
    shades: bool = False


class Ribbon(NamedTuple):
    """A shape with a line around it, whose left side is `points` forwards and right backwards."""

    box: Box
    points: tuple[Point, ...]
    colour: Colour
    edge: Colour
    edge_width: int


Item = Image | Strip | Frame | Fill | Ribbon


class Scene(NamedTuple):
    """Items from back to front, stretched if the window is not of this size.

    While `fade` is below 1, what the window showed before has not quite given way.
    """

    size: Size
    items: tuple[Item, ...]
    fade: float = 1


def put(picture: Picture, at: Point, anchor: str = "center", opacity: int = 255) -> Image:
    """A picture at its own size."""
    (width, height), (across, down) = picture.size, _ANCHORS[anchor]
    box = round(at[0]) - width * across // 2, round(at[1]) - height * down // 2, width, height
    return Image(picture, box, 0, opacity)


def turned(picture: Picture, centre: Point, angle: float = 0, scale: float = 1) -> Image:
    width, height = round(picture.size[0] * scale), round(picture.size[1] * scale)
    box = round(centre[0] - width / 2), round(centre[1] - height / 2), width, height
    return Image(picture, box, angle)


def moved(item: Item, dx: int, dy: int) -> Item:
    x, y, width, height = item.box
    if isinstance(item, Ribbon):
        item = item._replace(points=tuple((px + dx, py + dy) for px, py in item.points))
    return item._replace(box=(x + dx, y + dy, width, height))


def box_of(rect: Rect) -> Box:
    return rect.x, rect.y, rect.width, rect.height
