"""Reads a board from a file, in whatever encoding it was saved."""

import errno
import sys
from pathlib import Path

from game.boards.errors import BoardError
from game.boards.parsing import parse_board
from game.boards.wrapping import first_position_end
from game.rules import USUAL_CELLS, Position

MAX_BYTES = 64 * 1024
MAX_SOLUTION_BYTES = 1024 * 1024  # A solver may print the whole board after every move.

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


def decode(data: bytes) -> str:
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise BoardError("a document or workbook, not text: save it as plain text or CSV")
    from charset_normalizer import from_bytes  # Slow to import.

    found = from_bytes(data, cp_isolation=_ENCODINGS).best()
    text = str(found).rstrip("\0")
    if found is None or "\0" in text:
        raise BoardError("not a text file that can be read: save it as UTF-8")
    return text


def first_bytes(path: str | Path, limit: int = MAX_BYTES) -> bytes:
    """One byte more than the limit, so that an endless file is refused at once."""
    if str(path) != "-":
        if Path(path).is_dir():  # Windows would say "Permission denied".
            raise IsADirectoryError(errno.EISDIR, "it is a folder", str(path))
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""


def is_too_large(text: str, size: int) -> bool:
    """Whether it is past the limit for a board. The rest of a solution does not count."""
    return size > MAX_BYTES and first_position_end(text[:MAX_BYTES]) is None


def read_board(path: str | Path, cells: int = USUAL_CELLS) -> Position:
    """The board in a file, or on standard input for "-", with `cells` free cells."""
    name = "standard input" if str(path) == "-" else path
    try:
        data = first_bytes(path, MAX_SOLUTION_BYTES)
        if len(data) > MAX_SOLUTION_BYTES or is_too_large(text := decode(data), len(data)):
            raise BoardError("over 64 KiB, which is too large for a board")
        return parse_board(text, cells)
    except OSError as error:
        raise BoardError(f"cannot read {name}: {error.strerror}") from error
    except BoardError as error:
        raise BoardError(f"{name}: {error}") from error
