"""The symbols on the buttons of each family of gamepad."""

from collections.abc import Callable

from pygame import Surface
from pygame.font import Font

from game.text.pads import Family, read_symbol
from game.ui.pictures import shapes
from game.ui.theme import CORAL, CREAM, GOLD, MINT, NIGHT, SAGE, SKY, Colour

_PINK = (255, 170, 220)
_LINES = "M7 8h10M7 12h10M7 16h10"
# Letters, or a path in a 24 by 24 square, in the order of `text.pads.BUTTONS`.
_MARKS = {
    Family.XBOX: (
        *("A", "B", "X", "Y", "LB", "RB", "LT", "RT"),
        *("M10 10h7.5v6.5H10zM7 13.5V7.5h7.5", _LINES),
    ),
    Family.PLAYSTATION: (
        "M7.5 7.5l9 9M16.5 7.5l-9 9",
        "M6.5 12a5.5 5.5 0 0 0 11 0a5.5 5.5 0 0 0-11 0z",
        "M7.5 7.5h9v9h-9z",
        "M12 6l5.6 9.7H6.4z",
        *("L1", "R1", "L2", "R2", "M12 7v9M6.5 9.5l2 6.5M17.5 9.5l-2 6.5", _LINES),
    ),
    # SDL names these buttons by their labels, and not by their places.
    Family.NINTENDO: ("A", "B", "X", "Y", "L", "R", "ZL", "ZR", "M7 12h10", "M7 12h10M12 7v10"),
}
_COLOURS = {Family.XBOX: (MINT, CORAL, SKY, GOLD), Family.PLAYSTATION: (SKY, CORAL, _PINK, MINT)}
_SHOULDERS = range(4, 8)
_CROSS = "M10.2 5.5h3.6v4.7h4.7v3.6h-4.7v4.7h-3.6v-4.7H5.5v-3.6h4.7z"


def look_of(symbol: str) -> tuple[str, Colour, bool]:
    """Its mark, the mark's colour, and whether it is a shoulder button or a trigger."""
    family, number = read_symbol(symbol)
    if family not in _MARKS or number >= len(_MARKS[family]):
        return _CROSS if family is None else str(number + 1), CREAM, False
    colours = _COLOURS.get(family, ())
    colour = colours[number] if number < len(colours) else CREAM
    return _MARKS[family][number], colour, number in _SHOULDERS


def symbol_width(symbol: str, height: int) -> int:
    return round(height * 1.4) if look_of(symbol)[2] else height


def render_symbol(symbol: str, height: int, font: Callable[[int], Font]) -> Surface:
    (mark, colour, is_wide), width = look_of(symbol), symbol_width(symbol, height)
    across, is_path = 24 * width / height, mark.startswith("M")
    body = (
        f'<rect x="1" y="1" width="{across - 2}" height="22" rx="{6 if is_wide else 11}" '
        f'{shapes.ink("fill", NIGHT)} {shapes.ink("stroke", SAGE)} stroke-width="1.3"/>'
    )
    if is_path:
        is_solid = mark == _CROSS
        body += (
            f'<path d="{mark}" {shapes.ink("fill", colour if is_solid else None)} '
            f'{shapes.ink("stroke", colour)} stroke-width="{0.6 if is_solid else 2}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
    pixels = shapes.rasterise(body, (width, height), (across, 24))
    if not is_path:
        letters = font(round(height * 0.7)).render(mark, True, colour)
        inked = letters.get_bounding_rect()
        pixels.blit(
            letters, ((width - inked.width + 1) // 2, (height - inked.height + 1) // 2), inked
        )
    return pixels
