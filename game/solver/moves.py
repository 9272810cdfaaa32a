"""Lists a position's moves, and adds up the rows of each one's features without making it.

This is the solver's inner loop. docs/solver.md says why no move that it leaves out is needed.
"""

from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import product

from game.cards import Card
from game.solver.features import Feature, Need, needs
from game.solver.packed import (
    BASES,
    CELL,
    EMPTY_CELL,
    HOME,
    SEPARATOR,
    SPACE,
    TWIN,
    Step,
    home_ranks,
)
from game.solver.piles import BUILDERS, CELL_SEEKS, FITS, MARK_BYTES, ROOM_PER_CELL, Pile, PileStore

_READY = Need.READY.value


class MoveLister:
    def __init__(self, rows: Mapping[Feature, int]) -> None:
        self._rows = rows
        self._store = PileStore(rows)
        self._read_home = lru_cache(maxsize=2048)(self._home_row_and_needs)
        self._rooms = [rows["room", *room] for room in product(range(8), range(ROOM_PER_CELL))]
        self._marks = [[rows["marks", under, top] for under in range(8)] for top in range(8)]
        self._views = {
            bytes([e, d, c, b, a]): rows["near", a, b, c] + rows["far", c, d, e]
            for a, b, c, d, e in product(range(len(Need)), repeat=5)
        }

    def _home_row_and_needs(self, home: bytes) -> tuple[int, bytes]:
        ranks = clubs, diamonds, hearts, spades = home_ranks(home)
        black, red = sorted((clubs, spades)), sorted((diamonds, hearts))
        return self._rows["home", *black] + self._rows["home", *red], needs(ranks)

    def list_moves(self, key: bytes) -> tuple[list[tuple[Step, int]], list[Step]]:
        """The likely steps, each with its sum, and the unlikely steps.

        It is unlikely that a card should leave its run for a cell or a space, or for another base
        while the whole run has room to move; or leave a cell for a space while a cell is empty.
        That describes most moves, so they are not rated.
        """
        parts = key.split(SEPARATOR)
        total, need = self._read_home(parts.pop())
        spaces, cells = parts.count(b""), parts.count(EMPTY_CELL)
        limit = cells + 1 << spaces
        known, views, mark_rows = self._store.known.get, self._views, self._marks
        rooms, room_before = self._rooms, cells * ROOM_PER_CELL + spaces

        piles = []
        tops = {}
        all_marks = 0
        del parts[8 : 8 + cells], parts[:spaces]
        for cards in parts:
            pile = known(cards) or self._store.learn(cards)
            piles.append(pile)
            total += pile.total
            all_marks |= pile.marks
            tops[pile.offers] = pile

        marks = all_marks.to_bytes(MARK_BYTES, "little")
        likely, unlikely = [], []
        for pile in piles:
            to_home = need[pile.card] <= _READY
            to_cell = cells and pile.offers != CELL
            if to_cell and limit == 2:
                to_cell = _is_worth_last_cell(pile, marks, need, tops)
            lift, size = pile, 1
            if pile.base:
                if to_cell:
                    unlikely.append(pile.step + CELL)
                    to_cell = False
                if spaces:
                    unlikely.append(pile.step + SPACE)
                if not to_home and 2 * pile.run_size <= limit:
                    if marks[pile.marks_at] & FITS:
                        unlikely += [pile.step + base for base in BASES[pile.card] if base in tops]
                    lift, size = pile.run_head or pile, pile.run_size
                elif not (to_home or all_marks & pile.run_fit_marks):
                    continue
            elif spaces:
                if cells and pile.offers == CELL and not (to_home or marks[pile.marks_at] & FITS):
                    unlikely.append(pile.step + SPACE)
                    continue
            elif not (to_cell or to_home or marks[pile.marks_at] & FITS):
                continue

            while True:
                fits = marks[lift.marks_at] & FITS
                to_space = spaces and lift.is_loose and 2 * size <= limit
                if to_cell or fits or to_space or to_home:
                    lifted = (
                        total
                        - (pile.top_rows if size == 1 else pile.total - lift.total + lift.top_rows)
                        + views[lift.view.translate(need)]
                        + mark_rows[marks[pile.marks_at]][marks[lift.under_marks_at]]
                    )
                    onto, space, cell, home = lift.landings[size]
                    step, room = lift.step, room_before + lift.room_made
                    if to_cell:
                        likely.append((step + CELL, lifted + cell + rooms[room - ROOM_PER_CELL]))
                    if fits:
                        for base in BASES[lift.card]:
                            if base in tops:
                                landed = lifted + onto[tops[base].lowest]
                                likely.append((step + base, landed + rooms[room]))
                    if to_space:
                        likely.append((step + SPACE, lifted + space + rooms[room - 1]))
                    if to_home:
                        likely.append((step + HOME, lifted + home + rooms[room]))
                if not lift.base or size == limit:
                    break
                lift, size, to_home = lift.base, size + 1, False
        return likely, unlikely


def _is_worth_last_cell(pile: Pile, marks: bytes, need: bytes, tops: Container[Card]) -> bool:
    """Whether parking a column's top card, with no space to spare, makes another move possible."""
    under = pile.view[-2]
    if pile.room_made or need[under] <= _READY or marks[pile.under_marks_at] & FITS + CELL_SEEKS:
        return True
    if need[TWIN[under]] <= _READY:  # The uncovered card may stand in for it.
        return True
    for card in BUILDERS[under]:  # noqa: SIM110 (a generator would double the cost)
        if card in tops and card != pile.card:
            return True
    return False
