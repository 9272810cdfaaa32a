"""The unit that text and buttons are measured in, so that one layout serves any window."""

from game.ui.scene import Size

# A screen is square up to this much wider than it is tall, as the lower part of an upright one is.
WIDEST_SQUARE = 1.2


def is_square(size: Size) -> bool:
    return size[1] <= size[0] <= WIDEST_SQUARE * size[1]


def is_portrait(size: Size) -> bool:
    return size[1] > size[0]


def unit_of(size: Size) -> float:
    """Pixels to one unit of a page of 800 by 480, or 480 by 800."""
    if is_square(size):
        return size[0] / 800
    fit = min(max(size) / 800, min(size) / 480)
    return max(min(fit, 1.0), fit * (0.94 if is_portrait(size) else 0.84))


def button_unit_of(size: Size) -> float:
    """A square's buttons are taller than its width alone would make them, and so are their words.

    They get 80% of the unit of an upright screen that is as wide.
    """
    return 0.8 * size[0] / 480 if is_square(size) else unit_of(size)
