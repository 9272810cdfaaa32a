"""Lists the moves and features that game/solver/moves.py adds up. A test holds the two equal."""

from itertools import accumulate
from math import prod

import numpy as np

from game.cards import DECK, KING
from game.solver import packed, surroundings
from game.solver.features import FEATURES, MOST_UNDER, SHAPES, Need, Source, Target
from game.solver.packed import CELL, HOME, SPACE
from game.solver.piles import CELL_SEEKS, FITS, RUN_SEEKS
from game.solver.surroundings import HEAD, IN_THE_WAY, NO_PAIR, OPEN, PAIRS, STATE_BYTES
from tools.tune_solver.board import PAIR, PILES, is_safe
from tools.tune_solver.compiled import Array, Record, compiled

MOST_MOVES = 128
REMOVED = len(FEATURES)
"""Added to the number of a feature that a move takes away."""

LISTING = np.dtype(
    [
        # The features that all the moves share come first. Then each move has its own.
        ("features", "u2", 64 * MOST_MOVES),
        ("used", "i8"),
        ("starts", "i8", MOST_MOVES + 1),
        ("moves", "i8", MOST_MOVES),
        ("count", "i8"),
        ("unlikely", "i8", MOST_MOVES),
        ("unlikely_count", "i8"),
        # What is worked out on the way.
        ("cells", "i8"),
        ("spaces", "i8"),
        ("firsts", "i2", (PILES, MOST_UNDER + 1)),  # Where each card's features start.
        ("lowest", "i1", PILES),
        ("run_sizes", "i1", PILES),
        ("top_of", "i1", len(DECK)),
        ("needs", "i1", len(DECK)),
        ("states", "u1", STATE_BYTES),
        ("flags", "u1", PAIRS),
        ("pairings", "u1", PAIRS),
    ],
    align=True,
)


def numbers(name: str) -> Array:
    """The numbers of the features of one name, by their indices."""
    firsts = dict(zip(SHAPES, accumulate(map(prod, SHAPES.values()), initial=0), strict=False))
    return firsts[name] + np.arange(prod(SHAPES[name])).reshape(SHAPES[name])


_BOTTOM, _MISPLACED, _HEIGHT, _OVER = map(numbers, ("bottom", "misplaced", "height", "over"))
_BUILT, _CELL, _ROOM, _HOME = map(numbers, ("built", "cell", "room", "home"))
_WANTED, _PAIRING, _NEAR, _FAR = map(numbers, ("wanted", "pairing", "near", "far"))
_FLAGS, _KIND, _MOVED, _ONTO_MOVED = map(numbers, ("flags", "kind", "moved", "onto_moved"))
_UNCOVERED, _ONTO_UNCOVERED = map(numbers, ("uncovered", "onto_uncovered"))

_STATE_AT = np.array(surroundings.STATE_AT)
_DEPTH, _DEMAND, _SUPPLY, _EITHER_ORDER = (
    np.array(list(table))
    for table in (
        surroundings.DEPTH,
        surroundings.DEMAND,
        surroundings.SUPPLY,
        surroundings.EITHER_ORDER,
    )
)
_FIRST_BASE = np.array([bases[0] if bases else -1 for bases in packed.BASES])
_LOWER_OF_SUIT = np.array(packed.LOWER_OF_SUIT)
_LOWER_OF_OTHER_COLOUR = np.array(packed.LOWER_OF_OTHER_COLOUR)
_SAFE, _READY, _AFTER_NEXT, _LATER, _NO_CARD = map(int, Need)
_FROM_CELL, _FROM_SPACE, _FROM_BASE, _FROM_OTHER_CARD = map(int, Source)
_TO_HOME, _TO_CELL, _TO_BASE, _TO_SPACE = map(int, Target)


@compiled
def _put(listing: Record, feature: int) -> None:
    listing["features"][np.uint64(listing["used"])] = feature
    listing["used"] += 1


@compiled
def _read_column(board: Record, listing: Record, pile: int) -> None:
    cards, height = board["cards"], board["heights"][pile]
    card = cards[pile, 0]
    lowest, under, depth, size = card >> 2, 0, 1, 1
    _put(listing, _BOTTOM[lowest])
    listing["states"][_STATE_AT[card]] = HEAD + OPEN
    for at in range(1, height):
        listing["firsts"][pile, at] = listing["used"]
        base, card = card, cards[pile, at]
        rank, under = card >> 2, under | 1 << base
        if PAIR[card] + 2 == PAIR[base]:
            size += 1
            _put(listing, _BUILT[rank, lowest])
            listing["states"][_STATE_AT[base]] -= OPEN
            listing["states"][_STATE_AT[card]] = OPEN
        else:
            depth, size = depth + 1, 1
            one = _FIRST_BASE[card]
            bases = int(one >= 0 and under & (1 << one | 1 << (one ^ 3)) > 0)
            suit = int(under & _LOWER_OF_SUIT[card] > 0)
            _put(listing, _MISPLACED[rank, lowest, suit])
            _put(listing, _HEIGHT[at, int(rank > lowest)])
            _put(listing, _OVER[rank, bases, suit, int(under & _LOWER_OF_OTHER_COLOUR[card] > 0)])
            listing["states"][_STATE_AT[card]] = HEAD + OPEN + IN_THE_WAY * (rank > lowest)
        lowest = min(lowest, rank)
    listing["lowest"][pile], listing["run_sizes"][pile] = lowest, size
    listing["top_of"][card] = pile
    listing["flags"][PAIR[card] - 2] |= FITS
    listing["flags"][PAIR[cards[pile, height - size]] + 2] |= RUN_SEEKS
    depth += 1
    for at in range(height):
        slot = _STATE_AT[cards[pile, at]]
        depth -= listing["states"][slot] & HEAD > 0
        listing["states"][slot] += depth


@compiled
def _read_position(board: Record, listing: Record) -> None:
    """List the features that all moves share, and note what those of each move depend on."""
    states, flags, home = listing["states"], listing["flags"], board["home"]
    listing["used"] = listing["cells"] = listing["spaces"] = 0
    for card in range(52):
        listing["top_of"][card], listing["needs"][card] = -1, _LATER
    for pair in range(PAIRS):
        states[2 * pair] = states[2 * pair + 1] = flags[pair] = 0
    for pile in range(board["piles"]):
        listing["firsts"][pile, 0] = listing["used"]
        if not board["heights"][pile]:
            listing["spaces"] += pile < 8
            listing["cells"] += pile >= 8
        elif pile < 8:
            _read_column(board, listing, pile)
        else:
            card = board["cards"][pile, 0]
            _put(listing, _CELL[card >> 2])
            listing["run_sizes"][pile], states[_STATE_AT[card]] = 1, IN_THE_WAY
            flags[PAIR[card] + 2] |= CELL_SEEKS
        listing["firsts"][pile, board["heights"][pile]] = listing["used"]
    flags[NO_PAIR] = 0
    for suit in range(2):
        _put(listing, _HOME[min(home[suit], home[suit ^ 3]), max(home[suit], home[suit ^ 3])])
    for suit in range(4):
        if home[suit] < KING:
            card, later = 4 * home[suit] + suit, 0
            need = listing["needs"][card] = _SAFE if is_safe(board, card) else _READY
            if card + 4 < 52:
                listing["needs"][card + 4], later = _AFTER_NEXT, _DEPTH[states[_STATE_AT[card + 4]]]
            _put(listing, _WANTED[need, _DEPTH[states[_STATE_AT[card]]], later])
    for pair in range(NO_PAIR):
        twins, bases = 2 * pair, 2 * (pair + 2)
        demand = _EITHER_ORDER[5 * _DEMAND[states[twins]] + _DEMAND[states[twins + 1]]]
        supply = _EITHER_ORDER[5 * _SUPPLY[states[bases]] + _SUPPLY[states[bases + 1]]]
        listing["pairings"][pair] = 15 * demand + supply
        if demand:
            _put(listing, _PAIRING[15 * demand + supply])


@compiled
def _need(board: Record, listing: Record, pile: int, at: int) -> int:
    return int(listing["needs"][board["cards"][pile, at]]) if at >= 0 else _NO_CARD


@compiled
def _add_move(board: Record, listing: Record, pile: int, at: int, base: int) -> None:
    """List the move of a pile's cards from `at` up, with the features that it changes."""
    cards, height, pairings = board["cards"], board["heights"][pile], listing["pairings"]
    card, top = cards[pile, at], PAIR[cards[pile, height - 1]]
    rank, under = card >> 2, PAIR[cards[pile, at - 1]] if at else NO_PAIR
    for index in range(listing["firsts"][pile, at], listing["firsts"][pile, height]):
        _put(listing, listing["features"][index] + REMOVED)
    second = _need(board, listing, pile, at - 2)
    _put(listing, _NEAR[listing["needs"][card], _need(board, listing, pile, at - 1), second])
    third, fourth = _need(board, listing, pile, at - 3), _need(board, listing, pile, at - 4)
    _put(listing, _FAR[second, third, fourth])
    _put(listing, _FLAGS[listing["flags"][under], listing["flags"][top]])
    _put(listing, _MOVED[pairings[PAIR[card]]])
    _put(listing, _ONTO_MOVED[pairings[top - 2]])
    _put(listing, _UNCOVERED[pairings[under]])
    _put(listing, _ONTO_UNCOVERED[pairings[under - 2 if at else NO_PAIR]])

    cells, spaces, lowest = listing["cells"], listing["spaces"], KING - 1
    if pile >= 8:
        source, cells = _FROM_CELL, cells + 1
    elif at == 0:
        source, spaces = _FROM_SPACE, spaces + 1
    else:
        source = _FROM_BASE if PAIR[card] + 2 == under else _FROM_OTHER_CARD
    target = _TO_HOME
    if base == CELL:
        target, cells = _TO_CELL, cells - 1
        _put(listing, _CELL[rank])
    elif base == SPACE:
        target, spaces = _TO_SPACE, spaces - 1
        _put(listing, _BOTTOM[rank])
    elif base != HOME:
        target, lowest = _TO_BASE, listing["lowest"][listing["top_of"][base]]
        _put(listing, _BUILT[rank, lowest])
    for follower in range(rank + 1 - (height - at), rank):
        _put(listing, _BUILT[follower, min(lowest, follower + 1)])
    _put(listing, _KIND[source, target])
    _put(listing, _ROOM[cells, spaces])  # Last, where the search looks for it.
    listing["moves"][listing["count"]] = card << 6 | base
    listing["count"] += 1
    listing["starts"][listing["count"]] = listing["used"]


@compiled
def _is_worth_last_cell(board: Record, listing: Record, pile: int) -> bool:
    height = board["heights"][pile]
    if height == 1:
        return True
    under = board["cards"][pile, height - 2]
    if min(listing["needs"][under], listing["needs"][under ^ 3]) <= _READY:
        return True
    for other in range(8):
        top = board["cards"][other, board["heights"][other] - 1]
        if other != pile and PAIR[top] + 2 == PAIR[under]:
            return True
    return bool(listing["flags"][PAIR[under]] & FITS + CELL_SEEKS)


@compiled
def list_moves(board: Record, listing: Record, rates_all: bool) -> None:
    _read_position(board, listing)
    listing["starts"][0] = listing["used"]
    listing["count"] = listing["unlikely_count"] = 0
    cells, spaces = listing["cells"], listing["spaces"]
    limit = cells + 1 << spaces
    for pile in range(board["piles"]):
        height, run = board["heights"][pile], listing["run_sizes"][pile]
        if not height:
            continue
        top = board["cards"][pile, height - 1]
        to_home, fits = listing["needs"][top] <= _READY, listing["flags"][PAIR[top]] & FITS
        to_cell = (
            cells > 0 and pile < 8 and (limit > 2 or _is_worth_last_cell(board, listing, pile))
        )
        is_roomy = not to_home and 2 * run <= limit
        for size in range(1, min(run, limit) + 1):
            at = height - size
            card, is_part = board["cards"][pile, at], size < run
            one = _FIRST_BASE[card]
            for base in (CELL, one, one ^ 3, SPACE, HOME):
                is_unlikely = False
                if base == CELL:
                    is_legal, is_unlikely = size == 1 and to_cell, is_part
                elif base == SPACE:
                    is_legal = spaces > 0 and 2 * size <= limit and (at > 0 or pile >= 8)
                    is_unlikely = is_part or (pile >= 8 and cells > 0 and not (to_home or fits))
                elif base == HOME:
                    is_legal = size == 1 and to_home
                else:
                    is_legal = one >= 0 and listing["top_of"][base] >= 0
                    is_unlikely = is_part and is_roomy
                if is_legal and (rates_all or not is_unlikely):
                    _add_move(board, listing, pile, at, base)
                elif is_legal and size == 1:
                    listing["unlikely"][listing["unlikely_count"]] = card << 6 | base
                    listing["unlikely_count"] += 1
