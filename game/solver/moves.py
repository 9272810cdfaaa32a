"""Lists a position's moves, and adds up the rows of each one's features without making it.

This is the solver's inner loop. docs/solver.md says why no move that it leaves out is needed.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from game.cards import Card
from game.solver.features import Feature, Need, needs
from game.solver.packed import BASES, CELL, EMPTY_CELL, HOME, SEPARATOR, SPACE, Step, home_ranks
from game.solver.piles import BUILDERS, CELL_SEEKS, FITS, Pile, PileStore

_READY = Need.READY.value


class MoveLister:
    def __init__(self, rows: Mapping[Feature, int]) -> None:
        self._rows = rows
        self._store = PileStore(rows)
        self._read_home = lru_cache(maxsize=2048)(self._home_row_and_needs)
        self._rooms = [[rows["room", cells, spaces] for spaces in range(9)] for cells in range(8)]
        self._marks = [[rows["marks", under, top] for under in range(8)] for top in range(8)]
        self._views = {
            bytes([e, d, c, b, a]): rows["near", a, b, c] + rows["far", c, d, e]
            for a, b, c, d, e in product(range(len(Need)), repeat=5)
        }

    def _home_row_and_needs(self, home: bytes) -> tuple[int, bytes]:
        ranks = clubs, diamonds, hearts, spades = home_ranks(home)
        black, red = sorted((clubs, spades)), sorted((diamonds, hearts))
        return self._rows["home", *black] + self._rows["home", *red], needs(ranks)

    def list_moves(self, key: bytes) -> tuple[list[Step], list[int], list[Step]]:
        """The likely steps, the sum for each of those, and the unlikely steps.

        It is unlikely that a card should leave its run for a cell or a space. That describes nearly
        half of all moves, so they are not rated.
        """
        parts = key.split(SEPARATOR)
        total, need = self._read_home(parts.pop())
        spaces, cells = parts.count(b""), parts.count(EMPTY_CELL)
        limit = cells + 1 << spaces
        known, rooms, views = self._store.known.get, self._rooms, self._views

        piles = []
        lowest_under = {}  # For each column's top card.
        marks = 0
        for cards in parts[spaces:8] + parts[8 + cells :]:
            pile = known(cards) or self._store.learn(cards)
            piles.append(pile)
            total += pile.total
            marks |= pile.marks
            if not pile.in_cell:
                lowest_under[pile.card] = pile.lowest

        steps, sums, unlikely = [], [], []
        for pile in piles:
            card, in_cell = pile.card, pile.in_cell
            to_home = need[card] <= _READY
            to_cell = cells and not in_cell
            if to_cell and limit == 2:
                to_cell = _is_worth_last_cell(pile, marks, need, lowest_under)
            if pile.builds:
                if to_cell:
                    unlikely.append(card << 6 | CELL)
                    to_cell = False
                if spaces:
                    unlikely.append(card << 6 | SPACE)
            if not (to_cell or spaces or to_home or marks & pile.run_fit_marks):
                continue

            lift, size = pile, 1
            while True:
                under = lift.under
                fits = marks & lift.fit_mark
                to_space = spaces and not lift.builds and (under or in_cell) and 2 * size <= limit
                if fits or to_cell or to_space or to_home:
                    lifted = total - pile.total + views[lift.view.translate(need)]
                    by_uncovered = self._marks[marks >> pile.marks_at & 7]
                    lifted += by_uncovered[marks >> lift.uncovered_marks_at & 7]
                    if under:
                        lifted += under.total
                        cells_after, spaces_after = cells, spaces
                    else:
                        cells_after, spaces_after = cells + in_cell, spaces + (not in_cell)
                    onto, space, cell, home = lift.landings[size - 1]
                    step = lift.card << 6
                    if fits:
                        for base in BASES[lift.card]:
                            if base in lowest_under:
                                steps.append(step + base)
                                room = rooms[cells_after][spaces_after]
                                sums.append(lifted + onto[lowest_under[base]] + room)
                    if to_cell:
                        steps.append(step + CELL)
                        sums.append(lifted + cell + rooms[cells_after - 1][spaces_after])
                    if to_space:
                        steps.append(step + SPACE)
                        sums.append(lifted + space + rooms[cells_after][spaces_after - 1])
                    if to_home:
                        steps.append(step + HOME)
                        sums.append(lifted + home + rooms[cells_after][spaces_after])
                if not (under and lift.builds and size < limit):
                    break
                lift, size, to_home = under, size + 1, False
        return steps, sums, unlikely


def _is_worth_last_cell(pile: Pile, marks: int, need: bytes, tops: Mapping[Card, int]) -> bool:
    """Whether parking a pile's top card, with no space to spare, makes another move possible."""
    under = pile.under
    if not under or need[under.card] <= _READY or marks >> under.marks_at & (FITS | CELL_SEEKS):
        return True
    for card in BUILDERS[under.card]:  # noqa: SIM110 (a generator costs as much as the rest)
        if card in tops and card != pile.card:
            return True
    return False
