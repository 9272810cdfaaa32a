"""A first move that tests can make on a known table."""

from game.deals import deal
from game.rules import CELLS, COLUMNS, Move, apply

DEAL = 1
START = deal(DEAL)
TO_CELL = Move(COLUMNS[1], CELLS[0], 1)
AFTER = apply(START, TO_CELL)
