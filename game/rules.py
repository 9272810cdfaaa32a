"""The rules of FreeCell, as plain functions on immutable values."""

from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from game.cards import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    KING,
    SPADES,
    SUITS,
    Card,
    is_red,
    make_card,
    rank_of,
    suit_of,
)

T = TypeVar("T")


class Area(IntEnum):
    COLUMN = 0
    CELL = 1
    FOUNDATION = 2


class Place(NamedTuple):
    """A column, a free cell or a foundation. A foundation's number is its suit."""

    area: Area
    number: int


COLUMNS = tuple(Place(Area.COLUMN, number) for number in range(8))
CELLS = tuple(Place(Area.CELL, number) for number in range(7))
USUAL_CELLS = 4
FOUNDATIONS = tuple(Place(Area.FOUNDATION, suit) for suit in SUITS)


class Move(NamedTuple):
    source: Place
    target: Place
    size: int = 1


_SUIT_CARDS = [tuple(make_card(rank, suit) for rank in range(ACE, KING + 1)) for suit in SUITS]
_HOME_MOVES = [[Move(source, home) for home in FOUNDATIONS] for source in COLUMNS + CELLS]


class Position(NamedTuple):
    """Columns list their deepest card first; foundations hold the top rank of each suit."""

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...] = (None,) * USUAL_CELLS
    foundations: tuple[int, ...] = (0,) * 4

    @property
    def empty_cells(self) -> int:
        return self.cells.count(None)

    @property
    def empty_columns(self) -> int:
        return self.columns.count(())

    @property
    def is_won(self) -> bool:
        return min(self.foundations) == KING

    @property
    def sources(self) -> tuple[Place, ...]:
        """Every place that a card can leave."""
        return COLUMNS + CELLS[: len(self.cells)]

    def pile(self, place: Place) -> tuple[Card, ...]:
        """The cards at a place, deepest first. A cell that this game lacks has none."""
        if place.area is Area.COLUMN:
            return self.columns[place.number]
        if place.area is Area.CELL:
            card = self.cells[place.number] if place.number < len(self.cells) else None
            return () if card is None else (card,)
        return _SUIT_CARDS[place.number][: self.foundations[place.number]]


class Refusal(Enum):
    """Why cards cannot move."""

    NO_CARD = auto()
    ALREADY_HOME = auto()
    NOT_A_RUN = auto()
    DOES_NOT_FIT = auto()
    TOO_LONG = auto()
    NOWHERE_TO_GO = auto()


class IllegalMoveError(ValueError):
    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f"illegal move: {reason.name.lower().replace('_', ' ')}")
        self.move = move
        self.reason = reason


def with_cells(position: Position, count: int) -> Position:
    """The same position with `count` free cells. Cards stay in their cells where those remain."""
    cells = position.cells
    if any(card is not None for card in cells[count:]):
        cells = tuple(card for card in cells if card is not None)
        if len(cells) > count:
            raise ValueError(f"{len(cells)} cards are in free cells, but there are {count} cells")
    return position._replace(cells=(cells + (None,) * count)[:count])


@cache
def builds_on(card: Card, base: Card) -> bool:
    """Whether `card` may lie on `base` in a column."""
    return rank_of(base) == rank_of(card) + 1 and is_red(base) != is_red(card)


def run_length(pile: tuple[Card, ...]) -> int:
    """How many cards at the top of a pile descend in alternating colours."""
    length = min(len(pile), 1)
    while length < len(pile) and builds_on(pile[-length], pile[-length - 1]):
        length += 1
    return length


def run_limit(position: Position, *, into_empty_column: bool = False) -> int:
    """How many cards can move together, using spare cells and columns as stepping stones."""
    spare_columns = position.empty_columns - into_empty_column
    return (position.empty_cells + 1) << spare_columns


def room_for(position: Position, target: Place) -> int:
    """The run limit for a move to this place."""
    if target.area is not Area.COLUMN:
        return 1
    return run_limit(position, into_empty_column=not position.columns[target.number])


def can_go_home(position: Position, card: Card) -> bool:
    return position.foundations[suit_of(card)] == rank_of(card) - 1


def is_safe(position: Position, card: Card) -> bool:
    """Whether no card still in play could need this one to build on."""
    one, other = (CLUBS, SPADES) if is_red(card) else (DIAMONDS, HEARTS)
    home, below = position.foundations, rank_of(card) - 1
    return below <= ACE or (home[one] >= below and home[other] >= below)


def lift_refusal(position: Position, source: Place, size: int) -> Refusal | None:
    """Why these cards cannot be picked up, or None if they can."""
    return _lift_refusal(position.pile(source), source, size)


def _lift_refusal(pile: tuple[Card, ...], source: Place, size: int) -> Refusal | None:
    if not 1 <= size <= len(pile):
        return Refusal.NO_CARD
    if source.area is Area.FOUNDATION:
        return Refusal.ALREADY_HOME
    return Refusal.NOT_A_RUN if size > 1 and size > run_length(pile) else None


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why a move is illegal, or None if it is legal."""
    return _refusal(position, move, position.pile(move.source))


def _refusal(position: Position, move: Move, pile: tuple[Card, ...]) -> Refusal | None:
    source, target, size = move
    if reason := _lift_refusal(pile, source, size):
        return reason
    card, (area, number) = pile[-size], target
    if area is Area.FOUNDATION:
        fits = size == 1 and suit_of(card) == number and can_go_home(position, card)
    elif area is Area.CELL:
        fits = size == 1 and position.cells[number : number + 1] == (None,)
    else:
        column = position.columns[number]
        fits = source != target and (not column or builds_on(card, column[-1]))
    if not fits:
        return Refusal.DOES_NOT_FIT
    return Refusal.TOO_LONG if size > 1 and size > room_for(position, target) else None


def _with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def apply(position: Position, move: Move) -> Position:
    """The position after a move."""
    source, target, size = move
    pile = position.pile(source)
    if reason := _refusal(position, move, pile):
        raise IllegalMoveError(move, reason)
    columns, cells, foundations = position
    if source.area is Area.COLUMN:
        columns = _with_item(columns, source.number, pile[:-size])
    else:
        cells = _with_item(cells, source.number, None)
    if target.area is Area.COLUMN:
        columns = _with_item(columns, target.number, columns[target.number] + pile[-size:])
    elif target.area is Area.CELL:
        cells = _with_item(cells, target.number, pile[-1])
    else:
        foundations = _with_item(foundations, target.number, foundations[target.number] + 1)
    return Position(columns, cells, foundations)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = apply(position, move)
    return position


def legal_targets(position: Position, source: Place, size: int) -> list[Place]:
    """Every place that can take these cards."""
    return [
        target
        for target in FOUNDATIONS + position.sources
        if refusal(position, Move(source, target, size)) is None
    ]


def legal_moves(position: Position) -> Iterator[Move]:
    for source in position.sources:
        for size in range(1, run_length(position.pile(source)) + 1):
            for target in legal_targets(position, source, size):
                yield Move(source, target, size)


def is_idle(position: Position, move: Move) -> bool:
    """Whether a move only swaps one cell, or one otherwise empty column, for another."""
    whole_pile = move.size == len(position.pile(move.source))
    return whole_pile and move.source.area is move.target.area and not position.pile(move.target)


def is_stuck(position: Position) -> bool:
    """Whether the game is unfinished and no move changes anything."""
    if position.is_won or (position.empty_cells and any(position.columns)):
        return False
    return all(is_idle(position, move) for move in legal_moves(position))


def fitting_size(position: Position, source: Place, target: Place) -> int:
    """How many cards a move onto an occupied column takes: the run that fits, or else one."""
    pile, column = position.pile(source), position.pile(target)
    if pile and column and target.area is Area.COLUMN:
        size = rank_of(column[-1]) - rank_of(pile[-1])
        if 1 <= size <= run_length(pile):
            return size
    return 1


def tap_move(
    position: Position, source: Place, size: int, *, careful: bool = False
) -> Move | Refusal:
    """Where a tap sends these cards: home, else a column, else a cell.

    A run with no legal place gets the move that only its length forbids, if there is one, so
    the result must still be checked. `careful` tries home last unless the card is safe there.
    """
    if reason := lift_refusal(position, source, size):
        return reason
    card = position.pile(source)[-size]
    home = [FOUNDATIONS[suit_of(card)]]
    building_first = sorted(COLUMNS, key=lambda column: not position.pile(column))
    others = [*building_first, *CELLS[: len(position.cells)]]
    targets = others + home if careful and not is_safe(position, card) else home + others
    moves = [Move(source, target, size) for target in targets]
    for wanted in (None, Refusal.TOO_LONG):
        for move in moves:
            if refusal(position, move) is wanted and not is_idle(position, move):
                return move
    return Refusal.NOWHERE_TO_GO


def next_home_move(position: Position, *, safe_only: bool) -> Move | None:
    """The move of the lowest card that can go to its foundation, if one can."""
    columns, cells, foundations = position
    tops = [column[-1] if column else None for column in columns]
    tops += cells
    for card in wanted_cards(foundations, safe_only):
        if card in tops:
            return _HOME_MOVES[tops.index(card)][suit_of(card)]
    return None


@lru_cache(maxsize=1024)
def wanted_cards(foundations: tuple[int, ...], safe_only: bool) -> tuple[Card, ...]:
    """The cards that the foundations take next, lowest first."""
    position = Position((), (), foundations)
    cards = [make_card(top + 1, suit) for suit, top in enumerate(foundations) if top < KING]
    return tuple(card for card in sorted(cards) if not safe_only or is_safe(position, card))


def home_moves(position: Position, *, safe_only: bool) -> list[Move]:
    """Foundation moves, lowest card first, until there are no more."""
    moves = []
    while move := next_home_move(position, safe_only=safe_only):
        moves.append(move)
        position = apply(position, move)
    return moves


def auto_moves(position: Position) -> list[Move]:
    """What auto-play does from here."""
    return home_moves(position, safe_only=True)


def settled(position: Position) -> Position:
    """The position once every safe card has gone home. It can be won exactly if this one can."""
    while move := next_home_move(position, safe_only=True):
        position = apply(position, move)
    return position


def with_auto_play(position: Position, move: Move) -> list[Move]:
    return [move, *auto_moves(apply(position, move))]


def finishing_moves(position: Position) -> list[Move]:
    """The foundation moves that win from here, or none if they alone cannot."""
    moves = home_moves(position, safe_only=False)
    return moves if sum(position.foundations) + len(moves) == 4 * KING else []


def is_free(position: Position, move: Move) -> bool:
    """Whether a move goes uncounted, as a safe card going home does."""
    return move.target.area is Area.FOUNDATION and is_safe(position, position.pile(move.source)[-1])


def line_length(position: Position, moves: Iterable[Move]) -> int:
    """The number of a player's moves in a line."""
    length = 0
    for move in moves:
        length += not is_free(position, move)
        position = apply(position, move)
    return length


def cells_used(position: Position, move: Move) -> int:
    """The most cells that are full during a legal move, with those a run must pass through."""
    full = len(position.cells) - position.empty_cells
    if move.target.area is Area.CELL:
        return full + (move.source.area is not Area.CELL)
    if move.size == 1:
        return full
    cards_per_cell = room_for(position, move.target) // (position.empty_cells + 1)
    return full + (move.size - 1) // cards_per_cell


__all__ = [
    "CELLS",
    "COLUMNS",
    "FOUNDATIONS",
    "USUAL_CELLS",
    "Area",
    "IllegalMoveError",
    "Move",
    "Place",
    "Position",
    "Refusal",
    "apply",
    "auto_moves",
    "builds_on",
    "can_go_home",
    "cells_used",
    "finishing_moves",
    "fitting_size",
    "home_moves",
    "is_free",
    "is_idle",
    "is_safe",
    "is_stuck",
    "legal_moves",
    "legal_targets",
    "lift_refusal",
    "line_length",
    "next_home_move",
    "refusal",
    "replay",
    "room_for",
    "run_length",
    "run_limit",
    "settled",
    "tap_move",
    "wanted_cards",
    "with_auto_play",
    "with_cells",
]
