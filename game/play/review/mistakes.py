"""The few mistakes that lose most games, each with a name that a player can remember."""

from enum import StrEnum, auto

from game.cards import DECK, KING, Card, rank_of
from game.play.lines import after, parked, room
from game.play.review.choices import can_go_back
from game.rules import Area, Move, Position, builds_on, can_go_home, is_safe, wanted_cards

# With more room than this, covering a card or sending one home hardly ever loses.
CRAMPED_ROOM = 1


class Mistake(StrEnum):
    """A move that is of several kinds is told by the first. The values are stored and printed."""

    KING_PARKED = auto()
    LAST_CELL = auto()
    HOME_EARLY = auto()
    NO_WAY_OUT = auto()
    BURIED = auto()


def mistakes_in(position: Position, move: Move) -> dict[Mistake, Card]:
    """The kinds that a move from a settled position is of, whether or not it does any harm.

    Each comes with the card that it is about. Three are mistakes only on a jammed table.
    """
    then, deeds = after(position, move), _deeds(position, move)
    is_jammed = room(then) <= CRAMPED_ROOM and not any(_has_place(then, it) for it in parked(then))
    always = Mistake.KING_PARKED, Mistake.NO_WAY_OUT
    return {it: cards[0] for it, cards in deeds.items() if cards and (is_jammed or it in always)}


def avoids(position: Position, move: Move, mistake: Mistake) -> bool:
    """Whether a move does nothing that the mistake's name could be taken to mean."""
    then, area = after(position, move), move.target.area
    match mistake:
        case Mistake.HOME_EARLY:
            return area is not Area.FOUNDATION
        case Mistake.BURIED:
            return not (area is Area.COLUMN and _wanted_under(then, move))
    return not _deeds(position, move)[mistake]


def _deeds(position: Position, move: Move) -> dict[Mistake, list[Card]]:
    then, card = after(position, move), position.pile(move.source)[-move.size]
    area, leaves_column = move.target.area, move.source.area is Area.COLUMN
    parks = [card] if leaves_column and card in then.cells else []
    goes_early = leaves_column and area is Area.FOUNDATION and not is_safe(position, card)
    covers = leaves_column and area is Area.COLUMN and card in then.pile(move.target)
    had_place = [it for it in parked(then) if it in position.cells and _has_place(position, it)]
    return {
        Mistake.KING_PARKED: parks if rank_of(card) == KING else [],
        Mistake.LAST_CELL: [] if then.empty_cells else parks,
        Mistake.HOME_EARLY: _builders_at_hand(then, card) if goes_early else [],
        Mistake.NO_WAY_OUT: [it for it in parks + had_place if not _has_place(then, it)],
        Mistake.BURIED: _wanted_under(then, move)
        if covers and not can_go_back(position, move)
        else [],
    }


def _has_place(position: Position, card: Card) -> bool:
    """Whether a card in a cell could leave it now."""
    fits = (not column or builds_on(card, column[-1]) for column in position.columns)
    return can_go_home(position, card) or any(fits)


def _builders_at_hand(position: Position, base: Card) -> list[Card]:
    """Cards that could have lain on this one: in a cell, or under at most one other."""
    at_hand = {*position.cells, *(card for column in position.columns for card in column[-2:])}
    return [card for card in DECK if card in at_hand and builds_on(card, base)]


def _wanted_under(then: Position, move: Move) -> list[Card]:
    """Cards under those that were moved, which the foundations take next."""
    covered = then.pile(move.target)[: -move.size]
    return [card for card in wanted_cards(then.foundations, False) if card in covered]
