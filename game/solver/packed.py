"""Positions packed into bytes for speed, and the moves between them.

A position is a sorted list of piles, so the order of columns and of cells is forgotten: the eight
columns (deepest card first), the cells (a marker, then the card if there is one) and the
foundations (a marker, then the top rank of each suit). Its key is those piles joined.
"""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from game import rules
from game.cards import DECK, KING, SUITS, Card, make_card, suit_of

K = TypeVar("K")
V = TypeVar("V")

Piles = list[bytes]
Step = int
"""A move that names no place: the deepest card that moves, times 64, plus what it lands on."""

# What a card can land on, besides another card.
SPACE, CELL, HOME = 52, 53, 54
STEP_BITS = 12

SEPARATOR = b"\xff"
EMPTY_CELL = bytes([CELL])
ALL_HOME = bytes([HOME, KING, KING, KING, KING])
COLUMN_COUNT = len(rules.COLUMNS)

BASES = [frozenset(base for base in DECK if rules.builds_on(card, base)) for card in DECK]
"""For each card, the two that it may lie on."""
_BUILDERS = [tuple(card for card in DECK if base in BASES[card]) for base in DECK]


class Memo(dict[K, V], Generic[K, V]):
    """Remembers a pure function's results. Faster than `functools.lru_cache`, and as bounded."""

    CAPACITY = 5000

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        if len(self) >= self.CAPACITY:
            self.clear()
        value = self[key] = self._function(key)
        return value


def pack(position: rules.Position) -> bytes:
    piles = [bytes(column) for column in position.columns]
    piles += [EMPTY_CELL if card is None else bytes([CELL, card]) for card in position.cells]
    return SEPARATOR.join([*sorted(piles), bytes([HOME, *position.foundations])])


def wanted_cards(home: bytes) -> list[Card]:
    """The next card of each unfinished suit."""
    return [make_card(home[1 + suit] + 1, suit) for suit in SUITS if home[1 + suit] < KING]


def _ways_home(home: bytes) -> tuple[dict[Card, bytes], frozenset[Card]]:
    """What the foundations become with each card that they take, and which of those are safe."""
    position = rules.Position((), (), tuple(home[1:]))
    after = {}
    for card in wanted_cards(home):
        grown = bytearray(home)
        grown[1 + suit_of(card)] += 1
        after[card] = bytes(grown)
    return after, frozenset(card for card in after if rules.is_safe(position, card))


_WAYS_HOME = Memo(_ways_home)


def _auto_play(piles: Piles) -> None:
    home = piles.pop()
    after, safe = _WAYS_HOME[home]
    searching = True
    while searching:
        searching = False
        for index, pile in enumerate(piles):
            if pile and pile[-1] in safe:
                piles[index] = pile[:-1]
                home = after[pile[-1]]
                after, safe = _WAYS_HOME[home]
                searching = True
    piles.append(home)


def successors(key: bytes) -> Iterator[tuple[Step, Piles]]:
    """Every move that changes the position, with the position after it and after auto-play.

    The position must itself have no safe card waiting to go home.
    """
    piles = key.split(SEPARATOR)
    home_index = len(piles) - 1
    after, safe = _WAYS_HOME[piles[home_index]]
    spaces = piles.count(b"")
    free_cells = piles.count(EMPTY_CELL)
    limit = (free_cells + 1) << spaces

    # Sorting puts an empty column first of all, and an empty cell first among the cells.
    takers: dict[Card, tuple[int, ...]] = {}
    for index in range(spaces, COLUMN_COUNT):
        for card in _BUILDERS[piles[index][-1]]:
            takers[card] = (*takers[card], index) if card in takers else (index,)

    for source in range(spaces, home_index):
        pile = piles[source]
        card = pile[-1]
        if card == CELL:
            continue
        size = 1
        while True:
            rest = pile[:-size]
            targets = takers.get(card, ())
            if spaces and rest and 2 * size <= limit:
                targets += (0,)
            if size == 1:
                if free_cells and source < COLUMN_COUNT:
                    targets += (COLUMN_COUNT,)
                if card in after:
                    targets += (home_index,)
            uncovered = rest[-1] if rest else SPACE
            for target in targets:
                child = piles.copy()
                child[source] = rest
                base = piles[target]
                if target == home_index:
                    child[target] = after[card]
                    _auto_play(child)
                    step = card << 6 | HOME
                else:
                    child[target] = base + pile[-size:]
                    if uncovered in safe:
                        _auto_play(child)
                    step = card << 6 | (base[-1] if base else SPACE)
                child.sort()
                yield step, child
            if size == limit or uncovered not in BASES[card]:
                break
            card = uncovered
            size += 1
