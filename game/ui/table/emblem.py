"""What stands between the cells and the foundations: the coach's light, or a birch leaf."""

from pygame import Surface

from game.solver import Verdict
from game.ui import paint
from game.ui.icons import icon
from game.ui.table.layout import Layout
from game.ui.theme import CORAL, CREAM, FERN, GOLD, INK, MINT, NIGHT, SAGE, Colour, Face
from game.ui.widgets import Item, Picture

_LIGHTS: dict[Verdict | None, tuple[str, Colour, str]] = {
    Verdict.WON: ("tick", MINT, "Winnable"),
    Verdict.LOST: ("cross", CORAL, "Lost"),
    Verdict.UNKNOWN: ("query", GOLD, "Not sure"),
    None: ("dots", SAGE, "Thinking"),
}


def _centred(image: Surface, at: tuple[float, float]) -> Picture:
    return Picture(image, image.get_rect(center=at))


def leaf(layout: Layout) -> list[Item]:
    side = round(min(layout.emblem.width, layout.card[0]) * 0.62)
    return [_centred(icon("leaf", side, FERN), layout.emblem.center)]


def light(layout: Layout, verdict: Verdict | None) -> list[Item]:
    shape, colour, words = _LIGHTS[verdict]
    (x, y), room = layout.emblem.center, layout.emblem.width
    side = round(min(room * 0.9, layout.card[0] * 0.44))
    images = paint.disc(side, colour, NIGHT), icon(shape, round(side * 0.72), INK, 3.0)
    parts: list[Item] = [_centred(image, (x, y)) for image in images]
    if room > 44 * layout.unit:
        caption = paint.fitted(words, 12 * layout.unit, room * 0.94, CREAM, Face.STRONG)
        parts.append(_centred(caption, (x, y + side * 0.55 + caption.height / 2)))
    return parts
