"""Screens draw in summer's colours. This gives their items those of another theme."""

from functools import lru_cache

from game.ui.pictures.outlines import Outline
from game.ui.pictures.shapes import Panel, smallest_panel
from game.ui.scene import Fill, Frame, Item, Picture
from game.ui.theme import FERN, GROUNDS, HAIRLINE, LICHEN, MOSS, SILVER, Theme, Tint

_SWAPS = {
    theme: dict(zip(GROUNDS[Theme.SUMMER], grounds, strict=True))
    for theme, grounds in GROUNDS.items()
}
# A panel whose corners are this many pixels across has a high-contrast edge one pixel thick.
_CORNERS_TO_EDGE = 14


def themed(items: tuple[Item, ...], theme: Theme) -> tuple[Item, ...]:
    if theme is Theme.SUMMER:
        return items
    return tuple([_themed(it, theme) if isinstance(it, Frame | Fill) else it for it in items])


@lru_cache(maxsize=256)
def _themed(item: Frame | Fill, theme: Theme) -> Item:
    if isinstance(item, Fill) and item.shades:
        return item._replace(colour=(sum(item.colour) // 3,) * 3)
    if isinstance(item, Fill):
        return item._replace(colour=_SWAPS[theme].get(item.colour, item.colour))
    if isinstance(item.picture, Panel):
        return item._replace(picture=_panel(item.picture, theme))
    if isinstance(item.picture, Outline) and theme is Theme.HIGH_CONTRAST:
        return item._replace(picture=item.picture.bold)
    return item


def _panel(panel: Panel, theme: Theme) -> Picture:
    side, fill, edge, width = panel.size[0], _swapped(panel.fill, theme), panel.edge, panel.width
    if theme is Theme.HIGH_CONTRAST:
        # On black, only its edge tells a control from a panel.
        if edge == HAIRLINE:
            edge = SILVER if panel.fill in (MOSS, FERN) else LICHEN
        width = round(width * 1.6) if fill is None else max(width, side // _CORNERS_TO_EDGE)
    return smallest_panel(side, fill, edge, width)


def _swapped(tint: Tint | None, theme: Theme) -> Tint | None:
    if tint is None:
        return None
    red, green, blue = _SWAPS[theme].get(tint[:3], tint[:3])
    return (red, green, blue, tint[3]) if len(tint) == 4 else (red, green, blue)
