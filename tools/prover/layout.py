"""Lays a key out as piles, and works out the lower bound of game/solver/proof/bound.py."""

import numpy as np

from game.cards import DECK
from game.solver import piles
from game.solver.packed import CELL, SPACE
from game.solver.proof import bound
from tools.prover.keys import Key, at_home
from tools.prover.machine import lowest_bit
from tools.tune_solver.compiled import Record, compiled

MOST_MOVES = 512
WORKSPACE = np.dtype(
    [
        # These hold for a whole search.
        ("covers", "i8", len(DECK)),
        ("cell_count", "i8"),
        ("is_lazy", "i8"),
        # These describe the position that was last laid out.
        ("base", "i8", 64),  # What each card lies on: a card, SPACE or CELL.
        ("under", "i8", len(DECK)),  # All the cards under a suspect.
        ("tops", "i8"),
        ("cells", "i8"),
        ("spaces", "i8"),
        ("counted", "i8"),  # Lifting one of these cards may be a move that the bound counts.
        ("counted_home", "i8"),  # So may sending one of these home.
        # What it takes to uncover each card that parking can uncover.
        ("parked", "i8", len(DECK)),
        ("parkings", "i8", len(DECK)),
        ("waste", "i8", len(DECK)),  # The parkings that the bound does not count.
        ("top", "i8", len(DECK)),
        # The moves that were last listed.
        ("count", "i8"),
        ("keys", "i8", (MOST_MOVES, 3)),
        ("moves", "i8", MOST_MOVES),
        ("lengths", "i8", MOST_MOVES),
        ("wastes", "i8", MOST_MOVES),
        ("hashes", "i8", MOST_MOVES),
    ],
    align=True,
)

_AWAITED, _WAITING = np.array(bound.AWAITED), np.array(bound.WAITING)
_LOWER_OF_TWIN = np.array(bound.LOWER_OF_TWIN)
_BUILDERS = np.array([sum(1 << card for card in cards) for cards in piles.BUILDERS])


@compiled
def lay_out(space: Record, key: Key) -> int:
    """Returns the lower bound."""
    loose, first, second = key
    misplaced = ~(loose | first | second)
    tops = parked = loose & first & ~second
    cells, spaces = space["cell_count"], 8
    while parked:
        space["base"][lowest_bit(parked)] = CELL
        parked, cells = parked & parked - 1, cells - 1
    moves = counted = suspects = 0
    bottoms = loose & second & ~first
    while bottoms:
        bit, base, under, is_counted = bottoms & -bottoms, SPACE, 0, False
        bottoms, spaces = bottoms ^ bit, spaces - 1
        while bit:
            card = np.uint64(lowest_bit(bit))
            space["base"][card], space["under"][card] = base, under
            is_counted &= not bit & misplaced
            is_blocking = (_AWAITED[card] & under != 0) & (not is_counted)
            is_counted |= is_blocking
            moves, counted = moves + is_blocking, counted | bit * is_blocking
            suspects |= bit * ((_LOWER_OF_TWIN[card] & under != 0) & (not is_counted))
            suspects &= ~((1 << base) * (is_blocking & (not bit & misplaced)))
            base, under = lowest_bit(bit), under | bit
            built = (second if base & 2 else first) & ~loose
            bit = space["covers"][card] & misplaced | _BUILDERS[card] & built
        tops |= 1 << base
    space["tops"], space["cells"], space["spaces"] = tops, cells, spaces
    space["counted"], space["counted_home"] = counted, 0
    return moves + _deadlocks(space, suspects, at_home(key))


@compiled
def _deadlocks(space: Record, suspects: int, home: int) -> int:
    moves = unmatched = 0
    taken = home | space["counted"] | suspects
    while suspects:
        card = lowest_bit(suspects)
        suspects &= suspects - 1
        under = space["under"][card]
        between = _AWAITED[card] & _WAITING[lowest_bit(under & _LOWER_OF_TWIN[card])] & ~taken
        if between:
            taken |= between & -between
            space["counted_home"] |= between & -between
            space["counted"] |= 1 << card
            moves += 1
            continue
        others, unmatched = unmatched, unmatched | 1 << card
        while others:
            other = lowest_bit(others)
            others &= others - 1
            if _AWAITED[other] & under and _AWAITED[card] & space["under"][other]:
                unmatched ^= 1 << card | 1 << other
                space["counted"] |= 1 << card | 1 << other
                moves += 1
                break
    return moves
