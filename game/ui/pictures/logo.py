"""A kiosk's logo."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.ui.pictures.photos import PhotoError, Unfit, read_photo
from game.ui.scene import Picture, Size

MOST_BYTES, LONGEST_SIDE = 2 * 1024 * 1024, 2048


def read_logo(path: Path) -> Surface:
    """Raises ValueError, with the reason."""
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    try:
        photo = read_photo(path, MOST_BYTES)
        if max(size := photo.size) > LONGEST_SIDE:
            raise ValueError(f"{path} is {size[0]}×{size[1]}, and a side may be {LONGEST_SIDE}")
        return photo.unpack(LONGEST_SIDE)
    except PhotoError as error:
        reasons = {
            Unfit.UNREADABLE: f"cannot read {path}",
            Unfit.TOO_MANY_BYTES: f"{path} is over 2 MiB",
        }
        other = f"{path} is not a whole PNG or JPEG picture"
        raise ValueError(reasons.get(error.reason, other)) from None


@lru_cache(maxsize=1)
def logo_picture(logo: Surface, room: Size) -> Picture:
    width, height = logo.get_rect().fit(Rect((0, 0), room)).size
    size = max(width, 1), max(height, 1)
    return Picture(size, partial(pygame.transform.smoothscale, logo, size))
