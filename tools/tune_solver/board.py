"""A position that a deal leads to, for compiled code. Piles 0 to 7 are columns, the rest cells."""

import numpy as np

from game import rules
from game.cards import KING
from game.solver import surroundings
from game.solver.features import MOST_UNDER
from game.solver.packed import CELL, HOME, SPACE
from tools.tune_solver.compiled import Record, compiled

PILES = 8 + rules.USUAL_CELLS
BOARD = np.dtype(
    [
        ("cards", "i1", (PILES, MOST_UNDER)),
        ("heights", "i1", PILES),
        ("home", "i1", 4),
        ("piles", "i1"),
    ]
)
PAIR = np.array(surroundings.PAIR)
_MIXER = 0x2545F4914F6CDD1D


def set_up(board: Record, position: rules.Position) -> None:
    position = rules.settled(position)
    piles = list(map(position.pile, position.sources))
    for at, pile in enumerate(piles):
        board["cards"][at, : len(pile)] = pile
        board["heights"][at] = len(pile)
    board["home"], board["piles"] = position.foundations, len(piles)


@compiled
def is_safe(board: Record, card: int) -> bool:
    rank, suit = card >> 2, card & 3
    return rank <= 1 or rank <= int(min(board["home"][suit ^ 1], board["home"][suit ^ 2]))


@compiled
def is_won(board: Record) -> bool:
    home = board["home"]
    return bool(min(home[0], home[1], home[2], home[3]) == KING)


@compiled
def make_move(board: Record, move: int) -> None:
    """Make a packed move, and the auto-play that follows it."""
    cards, heights, home = board["cards"], board["heights"], board["home"]
    card, base = move >> 6, move & 63
    source = start = target = -1
    for pile in range(board["piles"]):
        height = heights[pile]
        if not height:
            if base == (SPACE if pile < 8 else CELL):
                target = pile
        elif cards[pile, height - 1] == base:
            target = pile
        else:
            at = height - 1 - (card >> 2) + (cards[pile, height - 1] >> 2)
            if 0 <= at < height and cards[pile, at] == card:
                source, start = pile, at
    if base == HOME:
        home[card & 3] += 1
    else:
        for at in range(start, heights[source]):
            cards[target, heights[target]] = cards[source, at]
            heights[target] += 1
    heights[source] = start
    is_settled = False
    while not is_settled:
        is_settled = True
        for pile in range(board["piles"]):
            if heights[pile]:
                card = cards[pile, heights[pile] - 1]
                if home[card & 3] == card >> 2 and is_safe(board, card):
                    home[card & 3] += 1
                    heights[pile] -= 1
                    is_settled = False


@compiled
def pattern(board: Record) -> int:
    """A hash of the position's pattern. That is enough for a search that proves nothing."""
    total = 0
    for suit in range(4):
        total = 16 * total + board["home"][suit]
    for pile in range(board["piles"]):
        code = 1 + (pile >= 8)
        for at in range(board["heights"][pile]):
            code = 29 * code + PAIR[board["cards"][pile, at]] + 1
        code *= _MIXER
        total += (code ^ code >> 29) * _MIXER
    return total


@compiled
def misplaced_cards(board: Record) -> int:
    cards, bits = board["cards"], 0
    for pile in range(8):
        for at in range(1, board["heights"][pile]):
            if PAIR[cards[pile, at]] + 2 != PAIR[cards[pile, at - 1]]:
                bits |= 1 << cards[pile, at]
    return bits
