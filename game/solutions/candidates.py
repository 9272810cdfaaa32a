"""The moves that a clue can stand for in a position."""

from collections.abc import Iterator

from game.cards import SUITS, card_name, make_card, suit_of
from game.rules import (
    FOUNDATIONS,
    Area,
    IllegalMoveError,
    Move,
    Place,
    Position,
    apply,
    fitting_size,
    legal_targets,
    refusal,
    room_for,
    run_length,
)
from game.solutions.clues import Clue
from game.solutions.errors import IllegalLineError


def _sources(position: Position, clue: Clue) -> list[Place]:
    piles = ((place, position.pile(place)) for place in clue.sources)
    return [place for place, pile in piles if pile and all(card in pile for card in clue.cards)]


def _targets(position: Position, clue: Clue, source: Place, numbered: set[Area]) -> list[Place]:
    """One empty place is as good as another, unless moves are given from there by number."""
    area = clue.targets[0].area
    if area is Area.FOUNDATION:
        return [FOUNDATIONS[suit_of(position.pile(source)[-1])]]
    places = [it for it in clue.targets if area is Area.COLUMN or it.number < len(position.cells)]
    if clue.base is not None:
        return [place for place in places if position.pile(place)[-1:] == (clue.base,)]
    empty = [place for place in places if not position.pile(place)]
    full = [] if clue.is_to_empty else [place for place in places if place not in empty]
    return full + (empty if area in numbered else empty[:1])


def _sizes(position: Position, clue: Clue, source: Place, target: Place) -> range | list[int]:
    pile = position.pile(source)
    if clue.cards:
        # A run is named by the card at either end. With no count, it is the deepest.
        depth = len(pile) - min(map(pile.index, clue.cards))
        return [clue.size if clue.size and depth == 1 else max(depth, clue.size or 0)]
    if clue.size:
        return [clue.size]
    if target.area is Area.COLUMN and not position.pile(target):
        return range(1, min(run_length(pile), room_for(position, target)) + 1)
    return [fitting_size(position, source, target)]


def _attempts(position: Position, clue: Clue, numbered: set[Area]) -> Iterator[Move]:
    for source in _sources(position, clue):
        for target in _targets(position, clue, source, numbered):
            for size in _sizes(position, clue, source, target):
                yield Move(source, target, size)


def moves_for(position: Position, clue: Clue, numbered: set[Area]) -> list[Move]:
    """The legal ones, with what our own notation means first."""
    return [move for move in _attempts(position, clue, numbered) if not refusal(position, move)]


def is_done_already(position: Position, clue: Clue) -> bool:
    """Whether it sends home a card that is there."""
    return clue.targets == FOUNDATIONS and any(
        card in position.pile(FOUNDATIONS[suit_of(card)]) for card in clue.cards
    )


def why_illegal(position: Position, clue: Clue, number: int) -> IllegalLineError:
    for move in _attempts(position, clue, set()):
        try:
            apply(position, move)
        except IllegalMoveError as error:
            reason = str(error).partition(": ")[2]
            return IllegalLineError(number, clue.text, reason, (position, error))
    if not _sources(position, clue):
        card = f"the {card_name(clue.cards[0])}" if clue.cards else ""
        reason = f"{card} is not there to move" if card else "it starts where there is no card"
    elif clue.base is not None:
        reason = f"the {card_name(clue.base)} is not there to build on"
    elif clue.is_to_empty:
        reason = "it needs an empty place, and there is none"
    else:
        reason = "it ends in a cell that this game does not have"
    return IllegalLineError(number, clue.text, reason)


def layout(position: Position) -> object:
    """Equal for positions that differ only in the order of their columns or cells."""
    return frozenset(position.columns), frozenset(position.cells) - {None}, position.foundations


def homeward(position: Position, shown: Position) -> tuple[list[Move], Position]:
    """Sends home, as far as they can go, the cards that are home in the position shown."""
    moves: list[Move] = []
    while position.foundations != shown.foundations:
        tops = {pile[-1]: place for place in position.sources if (pile := position.pile(place))}
        home = position.foundations
        wanted = [make_card(home[s] + 1, s) for s in SUITS if home[s] < shown.foundations[s]]
        if (card := min((card for card in wanted if card in tops), default=None)) is None:
            break
        moves.append(Move(tops[card], FOUNDATIONS[suit_of(card)]))
        position = apply(position, moves[-1])
    return moves, position


def moves_to(position: Position, shown: Position) -> list[Move]:
    """The legal moves that may lead there, those that put the cards in their very place first."""
    moves = [
        Move(source, target, size)
        for source in position.sources
        if (pile := position.pile(source)) != shown.pile(source)[: len(pile)]
        for size in range(1, run_length(pile) + 1)
        for target in legal_targets(position, source, size)
    ]
    return sorted(moves, key=lambda it: position.pile(it.source)[-1] not in shown.pile(it.target))
