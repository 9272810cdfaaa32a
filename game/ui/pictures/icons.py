"""Line icons, each drawn in a 24 by 24 square."""

from functools import lru_cache, partial

from game.ui.pictures import art, shapes
from game.ui.scene import Item, Picture, Point, put
from game.ui.theme import INK, NIGHT, PALE_GOLD, Colour

_RING = "M3 12a9 9 0 0 0 18 0a9 9 0 0 0-18 0z"
_HAND = (
    "M9 14V3.5a1.5 1.5 0 0 1 3 0v6a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0V16"
    "c0 4-2.5 6-6 6h-1.5c-2.5 0-3.8-1-5-2.7l-3.7-5.5a1.6 1.6 0 0 1 2.5-2z"
)
# Where the hand points, as shares of its picture's sides.
FINGERTIP = 10.5 / 24, 3 / 24
_PATHS = {
    "undo": "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.4H9",
    "redo": "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.2 5.2 0 0 0 0 10.4H15",
    "reset": "M4.5 4v5h5M4.8 9A8 8 0 1 1 4.3 14.5",
    "hint": "M9 17c0-3-3.2-4-3.2-8a6.2 6.2 0 0 1 12.4 0c0 4-3.2 5-3.2 8zM10 20.6h4",
    "hand": _HAND + "M12 9.5V12M15 10.5v2M18 11.5v1.5",
    "person": "M8 8a4 4 0 0 0 8 0a4 4 0 0 0-8 0M4.5 20.5c0-8 15-8 15 0",
    "down": "M12 3.5v12M7 11l5 5l5-5M5 20.5h14",
    "menu": "M4.5 6.5h15M4.5 12h15M4.5 17.5h15",
    "finish": "M6 11l6-6l6 6M6 19l6-6l6 6",
    "left": "M14.5 5.5L8 12l6.5 6.5",
    "right": "M9.5 5.5L16 12l-6.5 6.5",
    "above": "M5.5 14.5L12 8l6.5 6.5",
    "below": "M5.5 9.5L12 16l6.5-6.5",
    "globe": _RING + "M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
    "tick": "M5.5 12.5l4.5 4.5L18.5 7.5",
    "cross": "M7 7l10 10M17 7L7 17",
    "query": "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.5M12 18.3v.1",
    "dots": "".join(f"M{x} 12a.8 .8 0 0 0 1.6 0a.8 .8 0 0 0-1.6 0" for x in (4.2, 11.2, 18.2)),
    "play": "M8 5l11 7l-11 7z",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "fast": "M4 6l7 6l-7 6zM13 6l7 6l-7 6z",
    "column": "M7 3.5h10v17H7zM10 12h4",
    "stop": "M6.5 6.5h11v11h-11z",
    "levels": "M3.5 20h17V5H15v5H9.5v5h-6z",
    "calendar": "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
    "number": "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
    "chart": "M6 19.5v-7M12 19.5v-15M18 19.5V9",
    "settings": "M4 7.5h16M4 16.5h16M9 4.5v6M15 13.5v6",
    "help": _RING + "M9.5 9.8a2.5 2.5 0 1 1 3.7 2.1c-.9.5-1.2.9-1.2 1.6M12 16.8v.1",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10",
    "flag": "M6 21V4h12l-3 4.5l3 4.5H6",
    "rescue": _RING + "M8 12a4 4 0 0 0 8 0a4 4 0 0 0-8 0M6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3",
    "eye": "M2.5 12C7 4.5 17 4.5 21.5 12C17 19.5 7 19.5 2.5 12zM9.5 12"
    "a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0",
    "clock": _RING + "M12 7v5l3.5 2",
    "cards": "M9 3.5h11v14H9zM5 7v14h11",
    "plus": "M12 5v14M5 12h14",
    "share": "M12 15V3.5M8 7.5l4-4l4 4M5 12v8h14v-8",
    "screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "power": "M12 3.5V12M7.2 6.2a7.7 7.7 0 1 0 9.6 0",
    "lock": "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
    "paste": "M8.5 5.5h-3v15h13v-15h-3M8.5 3.5h7v4h-7z",
    "star": "M12 3.5l2.6 5.7l6.2.7l-4.6 4.2l1.3 6.1L12 17.1l-5.5 3.1l1.3-6.1L3.2 9.9l6.2-.7z",
    "letters": "M2.5 19l3.5-9l3.5 9M3.7 16h4.6M11 19l5.2-14.5L21.5 19M12.8 14.5h7",
    "erase": "M9 5.5h12v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5",
}


@lru_cache(maxsize=96)
def icon(name: str, side: int, colour: Colour, weight: float = 1.9) -> Picture:
    if name == "leaf":
        return Picture((side, side), partial(art.render_leaf, side, colour))
    return shapes.square(
        f'<path d="{_PATHS[name]}" fill="none" {shapes.ink("stroke", colour)} '
        f'stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"/>',
        side,
        24,
    )


@lru_cache(maxsize=1)
def hand(side: int) -> Picture:
    paints = f"{shapes.ink('fill', PALE_GOLD)} {shapes.ink('stroke', INK)}"
    line = 'stroke-width="0.9" stroke-linecap="round" stroke-linejoin="round"'
    return shapes.square(f'<path d="{_PATHS["hand"]}" {paints} {line}/>', side, 24)


@lru_cache(maxsize=32)
def medal(name: str, side: int, earned: bool) -> Picture:
    return Picture((side, side), partial(art.render_medal, name, side, earned))


def badge(name: str, at: Point, side: float, colour: Colour) -> list[Item]:
    """An icon on a disc."""
    disc = shapes.disc(round(side), colour, NIGHT)
    return [put(disc, at), put(icon(name, round(side * 0.7), INK, 3.2), at)]
