"""The little of SVG that SDL's rasteriser understands, as functions that return markup."""

import re
from collections.abc import Iterable

# An offset from 0 to 1, a colour and its opacity.
Stop = tuple[float, str, float]

_NEEDLESS_CLOSE = re.compile(r"(M(-?[\d.]+ -?[\d.]+)[A-Z][^MZ]*[ L]\2)Z")


def number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0.0:g}"


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Underscores in attribute names become dashes; empty attributes are left out."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value != ""
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def document(width: float, height: float, *parts: str) -> str:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    return "\n".join((head, *filter(None, parts), "</svg>\n"))


def group(*parts: str, **attributes: str | float) -> str:
    return element("g", *parts, **attributes)


def tidied(path: str) -> str:
    """A Z on a path that is already closed adds a segment of no length, which the rasteriser
    subdivides a thousand times.
    """
    return _NEEDLESS_CLOSE.sub(r"\1", path)


def _path(data: str, **paint: str | float) -> str:
    return element("path", d=tidied(data), **paint)


def shape(outline: str, fill: str, edge: str = "", width: float = 1) -> str:
    if not edge:
        return _path(outline, fill=fill)
    return _path(outline, fill=fill, stroke=edge, stroke_width=width, stroke_linejoin="round")


def line(course: str, colour: str, width: float = 1) -> str:
    return _path(course, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Parts drawn about the origin, moved to (x, y)."""
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn, 1)})"
    if scale != 1:
        transform += f" scale({number(scale, 3)})"
    return group(*parts, transform=transform)


def mirrored(*parts: str) -> str:
    """The parts and their reflection in x = 0."""
    return "".join(parts) + group(*parts, transform="scale(-1 1)")


def both_ways_up(*parts: str) -> str:
    """The parts, and the same again upside down about the origin."""
    return "".join(parts) + "\n" + group(*parts, transform="rotate(180)")


def faded(opacity: float, *parts: str) -> str:
    return group(*parts, opacity=opacity)


def gradient(kind: str, name: str, stops: Iterable[Stop], **geometry: float) -> str:
    """A "linear" or "radial" paint, for use as `url(#name)`."""
    marks = (
        element("stop", offset=offset, stop_color=colour, stop_opacity=opacity)
        for offset, colour, opacity in stops
    )
    return element(f"{kind}Gradient", *marks, id=name, gradientUnits="userSpaceOnUse", **geometry)
