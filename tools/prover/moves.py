"""Lists the moves of game/solver/proof/lazy.py, each with the parking that it needs."""

import numpy as np

from game.solver import packed
from game.solver.packed import CELL, HOME, SPACE
from tools.prover.keys import Key, at_home, placed, safe, wanted
from tools.prover.machine import lowest_bit
from tools.tune_solver.compiled import Record, compiled

_BASES = np.array([sum(1 << base for base in bases) for bases in packed.BASES])


@compiled
def _add(
    space: Record, key: Key, move: int, parked: int, tops: int, length: int, waste: int
) -> None:
    """List a move and its auto-play. `tops` has the cards that the move leaves uncovered."""
    card, base = move >> 6, move & 63
    moved = placed(placed(key, parked, CELL), 1 << card, base)
    home = at_home(moved)
    while tops & safe(home):
        gone = lowest_bit(tops & safe(home))
        home |= 1 << gone
        if gone == card:
            tops |= 1 << base
        elif not parked >> gone & 1:
            tops |= 1 << space["base"][gone]
    at = np.uint64(space["count"])
    space["count"] += 1
    space["keys"][at, 0], space["keys"][at, 1], space["keys"][at, 2] = placed(moved, home, HOME)
    space["moves"][at], space["lengths"][at], space["wastes"][at] = move, length, waste


@compiled
def _dig(space: Record, key: Key, slack: int) -> int:
    """List the parkings that cannot wait. Returns the cards that the others can uncover."""
    tops, going, reached = space["tops"], safe(at_home(key)), 0
    while tops:
        top = card = lowest_bit(tops)
        tops &= tops - 1
        parked = parkings = waste = 0
        while True:
            reached |= 1 << card
            space["parked"][card], space["parkings"][card] = parked, parkings
            space["waste"][card], space["top"][card] = waste, top
            base = space["base"][card]
            waste += ~space["counted"] >> card & 1
            if base == CELL or parkings == space["cells"] or waste > slack:
                break
            parked, parkings = parked | 1 << card, parkings + 1
            if base == SPACE or going >> base & 1 or not space["is_lazy"]:
                uncovered = space["tops"] | parked | 1 << base
                _add(space, key, card << 6 | CELL, parked, uncovered, parkings, waste)
                break
            card = base
    return reached


@compiled
def list_moves(space: Record, key: Key, slack: int) -> None:
    """Leaves out a move whose waste is over `slack`."""
    space["count"] = 0
    misplaced, to_home = ~(key[0] | key[1] | key[2]), wanted(at_home(key))
    tops, counted, spaces = space["tops"], space["counted"], space["spaces"]
    ends = reached = _dig(space, key, slack)
    bases = reached & ~(key[0] & key[1])
    while ends:
        card = end = lowest_bit(ends)
        ends &= ends - 1
        parked, parkings, waste = space["parked"][end], space["parkings"][end], space["waste"][end]
        cells = space["cells"] - parkings
        if to_home >> end & 1:
            wasted = waste + (~(counted | space["counted_home"]) >> end & 1)
            if wasted <= slack:
                uncovered = tops | parked | 1 << space["base"][end]
                _add(space, key, end << 6 | HOME, parked, uncovered, parkings + 1, wasted)

        # A card that was just parked may come back to its own column.
        returning = parked if bases >> end & 1 else 0
        while returning:
            back = lowest_bit(returning)
            returning &= returning - 1
            if _BASES[back] >> end & 1 and space["base"][back] != end and waste < slack:
                others = parked ^ 1 << back
                _add(space, key, back << 6 | end, others, tops | parked, parkings + 1, waste + 1)

        if parked and not space["covers"][end] & misplaced:
            continue  # The card that builds on it can go along, and be parked afterwards.
        size, run = 1, 1 << end
        while size <= cells + 1 << spaces:
            base, wasted = space["base"][card], waste + (not run & counted)
            if wasted <= slack:
                uncovered = tops | parked | 1 << end | 1 << base
                if spaces and base != SPACE and 2 * size <= cells + 1 << spaces:
                    _add(space, key, card << 6 | SPACE, parked, uncovered, parkings + 1, wasted)
                targets = _BASES[card] & bases
                while targets:
                    target = lowest_bit(targets)
                    targets &= targets - 1
                    more, total = space["parkings"][target], wasted + space["waste"][target]
                    if (
                        more <= cells
                        and total <= slack
                        and size <= cells - more + 1 << spaces
                        and space["top"][target] != space["top"][end]
                    ):
                        others = space["parked"][target]
                        left = (uncovered | others) & ~(1 << target)
                        move, length = card << 6 | target, parkings + more + 1
                        _add(space, key, move, parked | others, left, length, total)
            if base >= SPACE or misplaced >> card & 1:
                break
            card, size, run = base, size + 1, run | 1 << base
