"""A PNG or JPEG file from outside. Its header is read first, so a huge one is never unpacked."""

import io
import struct
from enum import Enum, auto
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.scene import Size

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_PADDING, _SCAN, _TAGS, _END = 0xFF, 0xDA, 0xE1, b"\xff\xd9"
_MOST_SEGMENTS, _MOST_CHUNKS, _BAND = 4096, 100_000, 128
_MOST_SCANS = 64  # Each is a pass over every pixel. The usual progressive JPEG has ten.
_PIXEL_CHUNKS, _CHUNK_FRAME = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"), 12
_EXIF, _ORIENTATION = b"Exif\0\0", 0x0112
# By EXIF orientation: whether to mirror the picture, and then how far to turn it anticlockwise.
_TURNS = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}


class Unfit(Enum):
    UNREADABLE = auto()
    TOO_MANY_BYTES = auto()
    TOO_MANY_PIXELS = auto()
    NO_PICTURE = auto()
    DAMAGED = auto()


class PhotoError(ValueError):
    def __init__(self, reason: Unfit) -> None:
        super().__init__(reason)
        self.reason = reason


class Photo(NamedTuple):
    """Still packed. `size` is as it is stored, before it is turned upright."""

    data: bytes
    size: Size
    orientation: int = 1

    def unpack(self, longest: int) -> Surface:
        """Upright, and shrunk if a side is longer than this."""
        try:
            pixels = _shrunk(pygame.image.load(io.BytesIO(self.data)), longest)
        except pygame.error as error:
            is_whole = "memory" in str(error)
            raise PhotoError(Unfit.UNREADABLE if is_whole else Unfit.DAMAGED) from None
        if self.orientation in _TURNS:
            is_mirrored, degrees = _TURNS[self.orientation]
            pixels = pygame.transform.flip(pixels, is_mirrored, False)
            pixels = pygame.transform.rotate(pixels, degrees)
        return pixels


def _shrunk(whole: Surface, longest: int) -> Surface:
    """A band at a time, since smoothing all at once needs thrice the picture's memory."""
    scale = min(longest / max(whole.size), 1)
    width, height = (max(round(side * scale), 1) for side in whole.size)
    small = Surface((width, height), pygame.SRCALPHA, 32)
    for top, bottom in pairwise((*range(0, height, _BAND), height)):
        first, last = (row * whole.height // height for row in (top, bottom))
        band = Surface((whole.width, last - first), pygame.SRCALPHA, 32)
        band.blit(whole, (0, -first))
        small.blit(pygame.transform.smoothscale(band, (width, bottom - top)), (0, top))
    return small


def read_photo(path: Path, most_bytes: int) -> Photo:
    data = _first_bytes(path, most_bytes + 1)
    if len(data) > most_bytes:
        raise PhotoError(Unfit.TOO_MANY_BYTES)
    try:
        if data.startswith(_PNG):
            return _png(data)
        if data.startswith(_JPEG):
            return _jpeg(data)
    except struct.error:
        raise PhotoError(Unfit.DAMAGED) from None
    raise PhotoError(Unfit.NO_PICTURE)


def begins_as_photo(path: Path) -> bool:
    try:
        return _first_bytes(path, len(_PNG)).startswith((_PNG, _JPEG))
    except PhotoError:
        return False


def _first_bytes(path: Path, count: int) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(count)
    except OSError:
        pass
    raise PhotoError(Unfit.UNREADABLE)


def _png(data: bytes) -> Photo:
    """Only the pixels are kept, since a little packed text can unpack to gigabytes."""
    at, kept = len(_PNG), bytearray(_PNG)
    for _ in range(_MOST_CHUNKS):
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + length + _CHUNK_FRAME
        if kind in _PIXEL_CHUNKS:
            kept += data[at:end]
        if kind == b"IEND":
            width, height = struct.unpack_from(">II", kept, 16)
            return Photo(bytes(kept), (width, height))
        at = end
    raise PhotoError(Unfit.DAMAGED)


def _jpeg(data: bytes) -> Photo:
    at, size, orientation = 2, None, 1
    for _ in range(_MOST_SEGMENTS):
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, at)
        if marker in _FRAMES:
            size = size or (width, height)
        elif marker == _TAGS and data.startswith(_EXIF, at + 4):
            orientation = _orientation(data[at + 4 + len(_EXIF) : at + 2 + length])
        elif marker == _SCAN:
            # SDL would fill what is missing of a file that was cut short with grey.
            end = data.find(_END, at)
            if size and end > 0 and data.count(bytes((0xFF, _SCAN)), at, end) <= _MOST_SCANS:
                return Photo(data, size, orientation)
            break
        at += 1 if marker == _PADDING else 2 + length
    raise PhotoError(Unfit.DAMAGED)


def _orientation(tags: bytes) -> int:
    """SDL does not read it. Tags that make no sense do not spoil the picture."""
    order = "<" if tags.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tags, 4)
        (count,) = struct.unpack_from(f"{order}H", tags, start)
        entries = struct.iter_unpack(f"{order}H6xH2x", tags[start + 2 :][: 12 * count])
        return next((value for tag, value in entries if tag == _ORIENTATION), 1)
    except struct.error:
        return 1
