"""The picture that a player drops on the window, and its copy in the data folder."""

import io
import zlib
from contextlib import suppress
from pathlib import Path

import pygame

from game.language import _
from game.ui.pictures.art import opaque
from game.ui.pictures.photos import PhotoError, Unfit, begins_as_photo, read_photo

MOST_MEGABYTES, MOST_MEGAPIXELS = 32, 25
# The copy is read again whenever the window changes size, and it shows dimmed.
KEPT_SIDE = 2560
# Other kinds are here so that they are refused as pictures, and not as boards.
_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".heic", ".avif", ".tif", ".tiff"}
# The star is a checksum. Pixels are cached by a file's name, so a new picture needs a new one.
_COPY = "table-*.jpg"


def is_meant_as_picture(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES or begins_as_photo(path)


def kept_picture(folder: Path | None) -> str:
    """The copy's path, or nothing."""
    return str(max(folder.glob(_COPY), default="")) if folder else ""


def keep_picture(path: Path, folder: Path) -> str:
    """Returns the copy's path. It is upright, and has none of the tags that say where it was taken.

    Raises PhotoError, or OSError if it cannot be written. The copy from before then stays.
    """
    photo = read_photo(path, MOST_MEGABYTES * 10**6)
    if photo.size[0] * photo.size[1] > MOST_MEGAPIXELS * 10**6:
        raise PhotoError(Unfit.TOO_MANY_PIXELS)
    pixels = photo.unpack(KEPT_SIDE)
    flat, packed = opaque(pixels.size), io.BytesIO()
    flat.fill("gray")
    flat.blit(pixels)
    pygame.image.save(flat, packed, "jpg")
    copy = folder / _COPY.replace("*", f"{zlib.crc32(packed.getvalue()):08x}")
    folder.mkdir(parents=True, exist_ok=True)
    (unfinished := folder / "table.part").write_bytes(packed.getvalue())
    unfinished.replace(copy)
    for earlier in set(folder.glob(_COPY)) - {copy}:
        with suppress(OSError):
            earlier.unlink()
    return str(copy)


def refusal(reason: Unfit, name: str) -> str:
    return {
        Unfit.UNREADABLE: _("{file} cannot be read.", file=name),
        Unfit.NO_PICTURE: _("{file} is not a PNG or JPEG picture.", file=name),
        Unfit.DAMAGED: _("{file} is damaged, or was cut short.", file=name),
        Unfit.TOO_MANY_BYTES: _(
            "{file} is too large: a picture may have up to {most} MB.",
            file=name,
            most=MOST_MEGABYTES,
        ),
        Unfit.TOO_MANY_PIXELS: _(
            "{file} is too large: a picture may have up to {most} megapixels.",
            file=name,
            most=MOST_MEGAPIXELS,
        ),
    }[reason]
