"""The order in which each search tries moves. No order changes a verdict."""

from typing import NamedTuple

from game.solver.weights import SCALE


class Ordering(NamedTuple):
    """What a search adds to its network's estimate. Amounts are in moves."""

    revisit_penalty: float
    """Added each time that the visits to a move's group double."""
    cell_bonus: float = 0
    """Taken off for each empty cell."""
    space_bonus: float = 0
    """Taken off for each empty column."""
    best_move_bonus: float = 0
    """Taken off the best move of each position, so that a line is followed through."""
    move_cost: float = 0
    """Added for each move made so far."""
    detour_share: float = 0
    """The share of a move's cost that is counted from its position's best move, not from zero.

    The rest of the line goes on paying that part.
    """
    memory: float = 1
    """How much of what a line pays for its detours is left after each further move."""
    rates_all: bool = False
    """Whether the unlikely moves are rated too."""

    def bonus(self, cells: int, spaces: int) -> int:
        return round((cells * self.cell_bonus + spaces * self.space_bonus) * SCALE)


DECIDING = Ordering(
    revisit_penalty=2, cell_bonus=0.5, space_bonus=1.5, best_move_bonus=5, move_cost=0.1
)
SHORTENING = Ordering(revisit_penalty=0.4, detour_share=0.3, memory=0.8, rates_all=True)
