"""What each lesson teaches, as a kind of move that a line must make, or must do without."""

from collections.abc import Callable
from typing import NamedTuple

from game.cards import ACE, KING, Card, is_red, rank_of
from game.play.lines import after
from game.rules import Area, Move, Position, builds_on, can_go_home, is_safe, wanted_cards

Kind = Callable[[Position, Move], bool]


class Idea(NamedTuple):
    """With no move that it `needs`, the idea is to make no move that `tempts`."""

    tempts: Kind
    needs: Kind | None = None


def _card(position: Position, move: Move) -> Card:
    return position.pile(move.source)[-move.size]


def _base(position: Position, move: Move) -> Card | None:
    pile = position.pile(move.target)
    return pile[-1] if pile and move.target.area is Area.COLUMN else None


def parks(_position: Position, move: Move) -> bool:
    return move.target.area is Area.CELL and move.source.area is Area.COLUMN


def unparks(_position: Position, move: Move) -> bool:
    return move.source.area is Area.CELL and move.target.area is Area.COLUMN


def builds(position: Position, move: Move) -> bool:
    return _base(position, move) is not None


def starts_column(position: Position, move: Move) -> bool:
    return move.target.area is Area.COLUMN and not position.pile(move.target)


def _has_base(position: Position, card: Card) -> bool:
    return any(column and builds_on(card, column[-1]) for column in position.columns)


def _is_beside_the_aces(position: Position, move: Move) -> bool:
    return not any(rank_of(card) == ACE for card in position.pile(move.source))


def _is_beside_the_low_cards(position: Position, move: Move) -> bool:
    return not any(rank_of(card) <= 2 for card in position.pile(move.source))


def _builds_from_below(position: Position, move: Move) -> bool:
    """Onto a card that could itself move onto a higher one."""
    return (base := _base(position, move)) is not None and _has_base(position, base)


def _parks_with_no_way_out(position: Position, move: Move) -> bool:
    then, card = after(position, move), _card(position, move)
    has_place = then.empty_columns or can_go_home(then, card) or _has_base(then, card)
    return parks(position, move) and card in then.cells and not has_place


def _goes_home_early(position: Position, move: Move) -> bool:
    return move.target.area is Area.FOUNDATION and not is_safe(position, _card(position, move))


def _builds_on_card_that_could_go_home(position: Position, move: Move) -> bool:
    return (base := _base(position, move)) is not None and can_go_home(position, base)


def _buries(position: Position, move: Move) -> bool:
    wanted = wanted_cards(position.foundations, False)
    return builds(position, move) and any(card in wanted for card in position.pile(move.target))


def _moves_the_wrong_twin(position: Position, move: Move) -> bool:
    """Its twin ends a column too, and only the twin lies on a card that a foundation needs next."""
    card, wanted = _card(position, move), set(wanted_cards(position.foundations, False))
    twins = [
        column
        for column in position.columns
        if column
        and column[-1] != card
        and (rank_of(column[-1]), is_red(column[-1])) == (rank_of(card), is_red(card))
    ]
    covers_none = wanted.isdisjoint(position.pile(move.source)) and move.size == 1
    return builds(position, move) and covers_none and any(wanted.intersection(it) for it in twins)


IDEAS = {
    "aces": Idea(_is_beside_the_low_cards),
    "column": Idea(
        lambda position, move: starts_column(position, move) and move.size == 1,
        lambda position, move: starts_column(position, move) and move.size > 1,
    ),
    "cells": Idea(parks, unparks),
    "high_cards": Idea(_builds_from_below),
    "king_column": Idea(
        lambda it, move: starts_column(it, move) and rank_of(_card(it, move)) == KING
    ),
    "no_way_out": Idea(_parks_with_no_way_out, unparks),
    "last_cell": Idea(lambda it, move: parks(it, move) and not after(it, move).empty_cells),
    "king_parked": Idea(lambda it, move: parks(it, move) and rank_of(_card(it, move)) == KING),
    "emptying": Idea(parks, starts_column),
    "long_run": Idea(
        lambda position, move: starts_column(position, move) or parks(position, move),
        lambda position, move: move.size > position.empty_cells + 1,
    ),
    "home_early": Idea(_goes_home_early, _builds_on_card_that_could_go_home),
    "buried": Idea(_buries),
    "twins": Idea(_moves_the_wrong_twin),
    "reading": Idea(_is_beside_the_aces),
    "cramped": Idea(parks, unparks),
}
