"""Lists a position's moves, and adds up the rows of each one's features without making it.

This is the solver's inner loop. docs/contributing/solver.md says why no move that it leaves out is
needed.
"""

from collections.abc import Container, Mapping
from itertools import chain, product

from game import rules
from game.cards import Card
from game.solver.features import Feature, Need, needs, rows_named
from game.solver.memo import Memo
from game.solver.packed import (
    BASES,
    CELL,
    EMPTY_CELL,
    HOME,
    SEPARATOR,
    SPACE,
    TWIN,
    PackedMove,
    home_ranks,
)
from game.solver.piles import BUILDERS, CELL_SEEKS, FITS, ROOM_PER_CELL, Pile, PileStore
from game.solver.surroundings import (
    DEPTH,
    NO_DEMAND,
    NO_PAIR,
    PAIRS,
    STATE_AT,
    STATE_BYTES,
    pairings,
)

_READY = Need.READY.value

_Wanted = tuple[list[list[int]], int, int]
"""The rows for the depths of a suit's next two cards, and where their states are."""


class MoveLister:
    def __init__(self, rows: Mapping[Feature, int], rates_all: bool) -> None:
        self._rates_all = rates_all
        self._pile = PileStore(rows).known.__getitem__
        self._known_homes = Memo(self._home_facts, 2048)
        self._rooms = list(chain(*rows_named(rows, "room")))
        self._homes, self._wanted, self._flags, near, far = (
            rows_named(rows, name) for name in ("home", "wanted", "flags", "near", "far")
        )
        self._by_pairing = [
            rows_named(rows, name)
            for name in ("pairing", "moved", "onto_moved", "uncovered", "onto_uncovered")
        ]
        self._views = {
            bytes([e, d, c, b, a]): near[a][b][c] + far[c][d][e]
            for a, b, c, d, e in product(range(len(Need)), repeat=5)
        }

    def _home_facts(self, home: bytes) -> tuple[int, bytes, list[_Wanted]]:
        ranks = clubs, diamonds, hearts, spades = home_ranks(home)
        black, red = sorted((clubs, spades)), sorted((diamonds, hearts))
        need, state_at = needs(ranks), [*STATE_AT, *[2 * NO_PAIR] * 4]
        wanted = [
            (self._wanted[need[card]], state_at[card], state_at[card + 4])
            for card in rules.wanted_cards(ranks, safe_only=False)
        ]
        return sum(self._homes[low][high] for low, high in (black, red)), need, wanted

    def list_moves(self, key: bytes) -> tuple[list[tuple[PackedMove, int]], list[PackedMove]]:
        """The likely moves, each with its sum, and the unlikely moves.

        It is unlikely that a card should leave its run for a cell or a space, or for another base
        while the whole run has room to move; or leave a cell for a space while a cell is empty.
        That describes most moves, so they are not rated unless all are to be.
        """
        parts = key.split(SEPARATOR)
        total, need, wanted = self._known_homes[parts.pop()]
        spaces, cells = parts.count(b""), parts.count(EMPTY_CELL)
        limit = cells + 1 << spaces
        views, flag_rows, rates_all = self._views, self._flags, self._rates_all
        rooms, room_before = self._rooms, cells * ROOM_PER_CELL + spaces

        del parts[8 : 8 + cells], parts[:spaces]
        piles = list(map(self._pile, parts))
        tops = {}
        all_flags = all_states = 0
        for pile in piles:
            total += pile.total
            all_flags |= pile.flags
            all_states += pile.states
            tops[pile.top] = pile

        states = all_states.to_bytes(STATE_BYTES, "little")
        pairing, depths = pairings(states), states.translate(DEPTH)
        pairing_rows, moved, onto_moved, uncovered, onto_uncovered = self._by_pairing
        total = sum(map(pairing_rows.__getitem__, pairing.translate(None, NO_DEMAND)), total)
        for wanted_rows, first, second in wanted:
            total += wanted_rows[depths[first]][depths[second]]

        flags = all_flags.to_bytes(PAIRS, "little")
        likely, unlikely = [], []
        for pile in piles:
            to_home = need[pile.card] <= _READY
            to_cell = cells and pile.top != CELL
            if to_cell and limit == 2:
                to_cell = _is_worth_last_cell(pile, flags, need, tops)
            lift, size = pile, 1
            if rates_all:
                if not (to_cell or to_home or spaces or all_flags & pile.run_fit_flags):
                    continue
            elif pile.base:
                if to_cell:
                    unlikely.append(pile.move + CELL)
                    to_cell = False
                if spaces:
                    unlikely.append(pile.move + SPACE)
                if not to_home and 2 * pile.run_size <= limit:
                    if flags[pile.pair] & FITS:
                        unlikely += [pile.move + base for base in BASES[pile.card] if base in tops]
                    lift, size = pile.run_head or pile, pile.run_size
                elif not (to_home or all_flags & pile.run_fit_flags):
                    continue
            elif spaces:
                if cells and pile.top == CELL and not (to_home or flags[pile.pair] & FITS):
                    unlikely.append(pile.move + SPACE)
                    continue
            elif not (to_cell or to_home or flags[pile.pair] & FITS):
                continue

            while True:
                fits = flags[lift.pair] & FITS
                to_space = (
                    spaces and 2 * size <= limit and (lift.wants_space or (rates_all and lift.base))
                )
                if to_cell or fits or to_space or to_home:
                    lifted = (
                        total
                        - (pile.top_rows if size == 1 else pile.total - lift.total + lift.top_rows)
                        + views[lift.view.translate(need)]
                        + flag_rows[flags[lift.under_pair]][flags[pile.pair]]
                        + moved[pairing[lift.pair]]
                        + onto_moved[pairing[pile.pair - 2]]
                        + uncovered[pairing[lift.under_pair]]
                        + onto_uncovered[pairing[lift.onto_under_pair]]
                    )
                    onto, space, cell, home = lift.landings[size - 1]
                    move, room = lift.move, room_before + lift.room_made
                    if to_cell:
                        likely.append((move + CELL, lifted + cell + rooms[room - ROOM_PER_CELL]))
                    if fits:
                        for base in BASES[lift.card]:
                            if base in tops:
                                landed = lifted + onto[tops[base].lowest]
                                likely.append((move + base, landed + rooms[room]))
                    if to_space:
                        likely.append((move + SPACE, lifted + space + rooms[room - 1]))
                    if to_home:
                        likely.append((move + HOME, lifted + home + rooms[room]))
                if not lift.base or size == limit:
                    break
                lift, size, to_home, to_cell = lift.base, size + 1, False, False
        return likely, unlikely


def _is_worth_last_cell(pile: Pile, flags: bytes, need: bytes, tops: Container[Card]) -> bool:
    """Whether parking a column's top card, with no space to spare, makes another move possible."""
    under = pile.view[-2]
    if pile.room_made or need[under] <= _READY or flags[pile.under_pair] & FITS + CELL_SEEKS:
        return True
    if need[TWIN[under]] <= _READY:  # The uncovered card may swap with it.
        return True
    for card in BUILDERS[under]:  # noqa: SIM110 (a generator would double the cost)
        if card in tops and card != pile.card:
            return True
    return False
