"""Why a position is lost: what holds in every position that can be reached from it."""

from collections.abc import Generator, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.cards import DECK, KING, Card, make_card, rank_of, suit_of
from game.rules import Position, builds_on, is_stuck, settled, wanted_cards
from game.solver import Budget

MOST_POSITIONS = 30_000
_POSITIONS_PER_STEP = 10
_BASES = [[base for base in DECK if builds_on(card, base)] for card in DECK]
_BREAK = b"\xff"


class Cause(StrEnum):
    STUCK = auto()
    BURIED = auto()
    NO_COLUMN = auto()
    NEVER_HOME = auto()


class Why(NamedTuple):
    """A buried `card` is never uncovered, because the `cover` somewhere above it never moves.

    The `trapped` cards never leave their cells.
    """

    cause: Cause
    card: Card | None = None
    cover: Card | None = None
    trapped: tuple[Card, ...] = ()


def explain(position: Position, budget: Budget) -> Generator[None, None, Why | None]:
    """None if the budget ends before every position has been seen, or if one of them is won."""
    position = settled(position)
    parked = tuple(card for card in position.cells if card is not None)
    if is_stuck(position):
        return Why(Cause.STUCK, trapped=parked)
    reach = _Reach(position)
    while reach.waiting:
        if not budget.left:
            return None
        budget.spent += 1
        reach.visit()
        if budget.spent % _POSITIONS_PER_STEP == 0:
            yield
    why = next(_facts(position, reach.moved, reach.highest), None)
    return why and why._replace(trapped=tuple(it for it in parked if it not in reach.moved))


def _facts(position: Position, moved: set[Card], highest: list[int]) -> Iterator[Why]:
    """The most telling first. The lowest card is the one that the foundations wait for."""
    buried = []
    for column in position.columns:
        if fixed := [card for card in column if card not in moved]:
            buried += [Why(Cause.BURIED, card, fixed[-1]) for card in fixed[:-1]]
    wanted = [make_card(top + 1, suit) for suit, top in enumerate(highest) if top < KING]
    yield from sorted(why for why in buried if why.card in wanted)
    if all(column and column[0] not in moved for column in position.columns):
        yield Why(Cause.NO_COLUMN)
    yield from (Why(Cause.NEVER_HOME, card) for card in sorted(wanted))


class _Reach:
    """Moves one card at a time, which spells out every run move too. Safe cards go home at once.

    The solver's search will not do here: it leaves out positions that cannot matter to a win.
    """

    def __init__(self, position: Position) -> None:
        self._cells = len(position.cells)
        self._seen: set[bytes] = set()
        self.waiting: list[bytes] = []
        self.moved: set[Card] = set()
        self.highest = list(position.foundations)
        held = bytes(card for card in position.cells if card is not None)
        self._add([*map(bytes, position.columns)], held, bytes(position.foundations))

    def visit(self) -> None:
        *columns, held, home = self.waiting.pop().split(_BREAK)
        tops = {column[-1]: index for index, column in enumerate(columns) if column}
        for card in (*tops, *held):
            targets = [tops[base] for base in _BASES[card] if base in tops]
            if not columns[0]:  # An empty column sorts first.
                targets.append(0)
            to_cell = card in tops and len(held) < self._cells
            goes_home = home[suit_of(card)] == rank_of(card) - 1
            if not (targets or to_cell or goes_home):
                continue
            rest, others = self._without(card, columns, held, tops)
            for index in targets:
                built = rest.copy()
                built[index] += bytes([card])
                self._settle(built, others, home, rest[tops[card]] if card in tops else b"")
            if to_cell:
                self._settle(rest, bytes(sorted([*others, card])), home, rest[tops[card]])
            if goes_home:
                self._settle(rest, others, self._sent_home(card, home), None)

    def _without(
        self, card: Card, columns: list[bytes], held: bytes, tops: dict[Card, int]
    ) -> tuple[list[bytes], bytes]:
        self.moved.add(card)
        if card not in tops:
            return columns, held.replace(bytes([card]), b"")
        rest = columns.copy()
        rest[tops[card]] = rest[tops[card]][:-1]
        return rest, held

    def _sent_home(self, card: Card, home: bytes) -> bytes:
        suit, rank = suit_of(card), rank_of(card)
        self.highest[suit] = max(self.highest[suit], rank)
        return home[:suit] + bytes([rank]) + home[suit + 1 :]

    def _settle(self, columns: list[bytes], held: bytes, home: bytes, left: bytes | None) -> None:
        """`left` is the pile that a card has left, or None if a foundation has grown."""
        if left is None or (left and left[-1] in wanted_cards(tuple(home), True)):
            tops = {column[-1]: index for index, column in enumerate(columns) if column}
            for card in wanted_cards(tuple(home), True):
                if card in tops or card in held:
                    rest = self._without(card, columns, held, tops)
                    self._settle(*rest, self._sent_home(card, home), None)
                    return
        self._add(columns, bytes(sorted(held)), home)

    def _add(self, columns: list[bytes], held: bytes, home: bytes) -> None:
        key = _BREAK.join([*sorted(columns), held, home])
        if key not in self._seen:
            self._seen.add(key)
            self.waiting.append(key)
