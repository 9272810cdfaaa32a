"""The unit that text and buttons are measured in, so that one layout serves any window."""

from game.ui.scene import Size


def is_portrait(size: Size) -> bool:
    return size[1] > size[0]


def unit_of(size: Size) -> float:
    """Pixels to one unit of a page of 800 by 480, or 480 by 800."""
    fit = min(max(size) / 800, min(size) / 480)
    return max(min(fit, 1.0), fit * (0.94 if is_portrait(size) else 0.84))
