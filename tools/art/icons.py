"""The executable's icon files. Both formats are a table of contents around PNG pictures."""

import io
import struct

import pygame

from game.ui.pictures.art import render_icon

_WINDOWS_SIDES = (16, 32, 48, 256)
_MACOS_SIDES = {b"ic11": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(render_icon(side), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    table = struct.pack("<3H", 0, 1, len(_WINDOWS_SIDES))
    pictures = b""
    for side in _WINDOWS_SIDES:
        picture = png(side)
        offset = 6 + 16 * len(_WINDOWS_SIDES) + len(pictures)
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return table + pictures


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in _MACOS_SIDES.items()))
