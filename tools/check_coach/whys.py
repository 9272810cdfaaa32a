"""Tests the words of a why by a plain search of the rules. It shares no code with the coach."""

import re
from typing import NamedTuple

from game.cards import DECK, Card, card_name, rank_of, suit_of
from game.rules import Position, apply, is_stuck, legal_moves, settled

_CARDS = {card_name(card): card for card in DECK}
_CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


class Seen(NamedTuple):
    """What happens in any position that can be reached."""

    start: Position
    covered: set[Card]  # Cards that always lie under another, in the column where they began.
    unmoved: set[Card]
    highest: list[int]
    has_empty_column: bool
    trapped: set[Card | None]  # Cards that are always in a cell.


def look_everywhere(start: Position, most_positions: int) -> Seen | None:
    """Every legal move of every position, runs included. None if there are too many."""
    start = settled(start)
    covered = {card for column in start.columns for card in column[:-1]}
    unmoved = {card for column in start.columns for card in column}
    highest, has_empty_column = list(start.foundations), False
    trapped = set(start.cells)
    waiting, seen = [start], {_look(start)}
    while waiting:
        position = waiting.pop()
        highest = list(map(max, highest, position.foundations))
        trapped &= set(position.cells)
        has_empty_column |= () in position.columns
        for first, now in zip(start.columns, position.columns, strict=True):
            covered -= {card for card in first if card not in now[:-1]}
            unmoved -= {card for card in first if card not in now}
        for move in legal_moves(position):
            moved = apply(position, move)
            unmoved -= set(position.pile(move.source)[-move.size :])
            covered -= set(moved.pile(move.source)[-1:])
            if (look := _look(reached := settled(moved))) not in seen:
                seen.add(look)
                waiting.append(reached)
        if len(seen) > most_positions:
            return None
    return Seen(start, covered, unmoved, highest, has_empty_column, trapped)


def _look(position: Position) -> object:
    return frozenset(position.columns), frozenset(position.cells)


def is_true(words: str, seen: Seen) -> bool:
    cards = [_CARDS[name] for name in _CARD.findall(words)]
    match _CARD.sub("CARD", words).removeprefix("After this, "):
        case "there is no move left.":
            return is_stuck(seen.start)
        case "the CARD can never be reached: the CARD can never move off it.":
            card, cover = cards
            lies_on_it = any(
                cover in it[it.index(card) + 1 :] for it in seen.start.columns if card in it
            )
            return lies_on_it and card in seen.covered and cover in seen.unmoved
        case "It leaves the CARD in a cell with no way out, ever.":
            return cards[0] in seen.trapped
        case "no column can ever be emptied.":
            return not seen.has_empty_column
        case "the CARD can never go home.":
            return seen.highest[suit_of(cards[0])] < rank_of(cards[0])
    return False
