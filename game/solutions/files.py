"""Reads solutions from a file."""

from pathlib import Path

from game.boards import BoardError
from game.boards.files import MAX_SOLUTION_BYTES, decode, first_bytes
from game.solutions.clues import Script
from game.solutions.errors import MoveLineError
from game.solutions.scripts import parse_scripts


def read_scripts(path: str | Path) -> list[Script]:
    """Those in a file, or on standard input for "-"."""
    name = "standard input" if str(path) == "-" else path
    try:
        data = first_bytes(path, MAX_SOLUTION_BYTES)
        if len(data) > MAX_SOLUTION_BYTES:
            raise MoveLineError("over 1 MiB, which is too large for a line of moves")
        return parse_scripts(decode(data))
    except OSError as error:
        raise MoveLineError(f"cannot read {name}: {error.strerror}") from error
    except (BoardError, MoveLineError) as error:
        raise MoveLineError(f"{name}: {error}") from error
