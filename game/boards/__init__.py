"""Positions to and from the text format of Freecell Solver."""

from game.boards.errors import BoardError
from game.boards.files import read_board
from game.boards.formatting import format_board
from game.boards.parsing import parse_board

__all__ = ["BoardError", "format_board", "parse_board", "read_board"]
