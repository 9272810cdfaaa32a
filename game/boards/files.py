"""Reads a board from a file, in whatever encoding it was saved."""

import codecs
import sys
from pathlib import Path

from game.boards.errors import BoardError
from game.boards.parsing import parse_board
from game.rules import USUAL_CELLS, Position

MAX_BYTES = 64 * 1024

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKED_ENCODINGS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def _encoding(data: bytes) -> str:
    for encoding, marks in _MARKED_ENCODINGS.items():
        if data.startswith(marks):
            return encoding
    if data.rstrip(b"\0").count(0) > len(data) // 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BoardError("over 64 KiB, which is too large for a board")
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise BoardError("a document or workbook, not text: save it as plain text or CSV")
    text = data.decode(_encoding(data), errors="replace").rstrip("\0")
    if "\0" in text:
        raise BoardError("not a text file")
    return text


def _first_bytes(path: str | Path) -> bytes:
    """One byte more than a board may have, so that an endless file is refused at once."""
    if str(path) != "-":
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""


def read_board(path: str | Path, cells: int = USUAL_CELLS) -> Position:
    """The board in a file, or on standard input for "-", with `cells` free cells."""
    name = "standard input" if str(path) == "-" else path
    try:
        return parse_board(decode(_first_bytes(path)), cells)
    except OSError as error:
        raise BoardError(f"cannot read {name}: {error.strerror}") from error
    except BoardError as error:
        raise BoardError(f"{name}: {error}") from error
