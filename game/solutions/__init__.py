"""Reads a line of moves, however a person or a solver wrote it.

The text becomes a script of clues, each of which is what one move says. Then every reading of
the clues that the rules allow is followed, and one is chosen.
"""

from game.solutions.choosing import Doubt, MoveLine, read_line
from game.solutions.clues import MOST_MOVES, Script
from game.solutions.errors import IllegalLineError, MoveLineError, UnknownFormError
from game.solutions.files import read_scripts
from game.solutions.scripts import parse_scripts

__all__ = [
    "MOST_MOVES",
    "Doubt",
    "IllegalLineError",
    "MoveLine",
    "MoveLineError",
    "Script",
    "UnknownFormError",
    "parse_scripts",
    "read_line",
    "read_scripts",
]
