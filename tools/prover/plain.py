"""A breadth-first search with no bound and no pruning, to check the prover against.

It moves cards on the trainer's board, so it shares no code with what it checks.
"""

import numpy as np

from game.rules import Position
from game.solver.packed import CELL, HOME, SPACE
from tools.tune_solver.board import BOARD, PAIR, is_won, make_move, set_up
from tools.tune_solver.compiled import Array, Record, compiled

LOST, TOO_LARGE = -1, -2
_MIXER = 0x2545F4914F6CDD1D


def fewest_moves(position: Position, most_positions: int) -> int:
    """The length of a shortest win, or LOST, or TOO_LARGE."""
    boards = np.zeros(most_positions, BOARD)
    set_up(boards[0], position)
    return _breadth_first(boards, np.zeros(most_positions, int))


@compiled
def _hashed(board: Record) -> int:
    """Two positions with one hash would at worst make the check fail."""
    total = 0
    for pile in range(board["piles"]):
        code = 1 + (pile >= 8)
        for at in range(board["heights"][pile]):
            code = (code ^ code >> 29 ^ board["cards"][pile, at] << 2) * _MIXER
        total += (code ^ code >> 29) * _MIXER
    return total


@compiled
def _legal_moves(board: Record) -> list[int]:
    cards, heights, moves = board["cards"], board["heights"], []
    spaces = cells = 0
    for pile in range(board["piles"]):
        spaces += pile < 8 and not heights[pile]
        cells += pile >= 8 and not heights[pile]
    for pile in range(board["piles"]):
        for size in range(1, min(heights[pile], cells + 1 << spaces) + 1):
            card = cards[pile, heights[pile] - size]
            if size > 1 and PAIR[cards[pile, heights[pile] - size + 1]] + 2 != PAIR[card]:
                break
            if size == 1 and board["home"][card & 3] == card >> 2:
                moves.append(card << 6 | HOME)
            if size == 1 and cells:
                moves.append(card << 6 | CELL)
            if spaces and size <= cells + 1 << spaces - 1:
                moves.append(card << 6 | SPACE)
            for other in range(8):
                if heights[other] and PAIR[cards[other, heights[other] - 1]] == PAIR[card] + 2:
                    moves.append(card << 6 | cards[other, heights[other] - 1])
    return moves


@compiled
def _breadth_first(boards: Array, depths: Array) -> int:
    if is_won(boards[0]):
        return 0
    seen, at, count = {_hashed(boards[0])}, 0, 1
    while at < count:
        for move in _legal_moves(boards[at]):
            if count == len(boards):
                return TOO_LARGE
            boards[count], depths[count] = boards[at], depths[at] + 1
            make_move(boards[count], move)
            if is_won(boards[count]):
                return int(depths[count])
            seen.add(_hashed(boards[count]))
            count = len(seen)
        at += 1
    return LOST
