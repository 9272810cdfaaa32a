"""A kiosk's logo. Its size is read from its header, so a huge one is never unpacked."""

import io
import struct
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.ui.scene import Picture, Size

MOST_BYTES, LONGEST_SIDE = 2 * 1024 * 1024, 2048
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def read_logo(path: Path) -> Surface:
    """Raises ValueError, with the reason."""
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise ValueError(f"{path} is over 2 MiB")
        if max(size := _size_of(data)) > LONGEST_SIDE:
            raise ValueError(f"{path} is {size[0]}×{size[1]}, and a side may be {LONGEST_SIDE}")
        loaded = pygame.image.load(io.BytesIO(data))
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except (pygame.error, struct.error):
        raise ValueError(f"{path} is not a whole PNG or JPEG picture") from None
    pixels = Surface(loaded.size, pygame.SRCALPHA, 32)
    pixels.blit(loaded)
    return pixels


def _size_of(data: bytes) -> Size:
    if data.startswith(_PNG):
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    at = len(_JPEG) if data.startswith(_JPEG) else len(data)
    while True:
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, at)
        if marker in _JPEG_FRAMES:
            return width, height
        at += 1 if marker == 0xFF else 2 + length


@lru_cache(maxsize=1)
def logo_picture(logo: Surface, room: Size) -> Picture:
    width, height = logo.get_rect().fit(Rect((0, 0), room)).size
    size = max(width, 1), max(height, 1)
    return Picture(size, partial(pygame.transform.smoothscale, logo, size))
