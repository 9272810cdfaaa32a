"""Reads a board from a file, in whatever encoding it was saved."""

import errno
import sys
from pathlib import Path

from game.boards.errors import BoardError
from game.boards.parsing import parse_board
from game.rules import USUAL_CELLS, Position

MAX_BYTES = 64 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BoardError("over 64 KiB, which is too large for a board")
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise BoardError("a document or workbook, not text: save it as plain text or CSV")
    from charset_normalizer import from_bytes  # Slow to import.

    found = from_bytes(data, cp_isolation=_ENCODINGS).best()
    text = str(found).rstrip("\0")
    if found is None or "\0" in text:
        raise BoardError("not a text file that can be read: save it as UTF-8")
    return text


def first_bytes(path: str | Path) -> bytes:
    """One byte more than a board may have, so that an endless file is refused at once."""
    if str(path) != "-":
        if Path(path).is_dir():  # Windows would say "Permission denied".
            raise IsADirectoryError(errno.EISDIR, "it is a folder", str(path))
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""


def read_board(path: str | Path, cells: int = USUAL_CELLS) -> Position:
    """The board in a file, or on standard input for "-", with `cells` free cells."""
    name = "standard input" if str(path) == "-" else path
    try:
        return parse_board(decode(first_bytes(path)), cells)
    except OSError as error:
        raise BoardError(f"cannot read {name}: {error.strerror}") from error
    except BoardError as error:
        raise BoardError(f"{name}: {error}") from error
