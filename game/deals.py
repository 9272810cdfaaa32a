"""Numbered deals, as in Microsoft FreeCell and FreeCell Pro."""

from collections.abc import Iterator
from itertools import islice

from game.cards import DECK, Card
from game.rules import Position

LAST_DEAL = 2**33 - 1
_LAST_RECOGNISED = 1_000_000
_MULTIPLIER, _INCREMENT = 214013, 2531011


def _random_numbers(number: int) -> Iterator[int]:
    """Microsoft's C generator, with FreeCell Pro's two variations for deals from 2**31 up."""
    seed = number % 2**32
    while True:
        seed = (seed * _MULTIPLIER + _INCREMENT) % 2**32
        if number < 2**31:
            yield seed >> 16 & 0x7FFF
        elif number < 2**32:
            yield seed >> 16 & 0x7FFF | 0x8000
        else:
            yield (seed >> 16) + 1


def deal(number: int) -> Position:
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deal {number} is out of range: deals run from 1 to {LAST_DEAL}")
    deck = list(DECK)
    dealt = []
    numbers = _random_numbers(number)
    while deck:
        chosen = next(numbers) % len(deck)
        deck[chosen], deck[-1] = deck[-1], deck[chosen]
        dealt.append(deck.pop())
    return Position(tuple(tuple(dealt[column::8]) for column in range(8)))


def _deals_that_start_with(card: Card) -> Iterator[int]:
    """Of the recognised deals, those whose first random number picks this card."""
    # Each random number stands for 2**16 states of the generator, and deals lie further apart than
    # that. So go through the numbers that pick the card, and find the deal that gives each.
    for lap in range((_LAST_RECOGNISED * _MULTIPLIER + _INCREMENT >> 31) + 1):
        for random_number in range(card, 2**15, len(DECK)):
            lowest = (lap << 31) + (random_number << 16)
            number, excess = divmod(lowest + 0xFFFF - _INCREMENT, _MULTIPLIER)
            if excess <= 0xFFFF and 1 <= number <= _LAST_RECOGNISED:
                yield number


def number_of(position: Position) -> int | None:
    """The number of the deal that this position is, if it is one of the first million."""
    if [len(column) for column in position.columns] != [7, 7, 7, 7, 6, 6, 6, 6]:
        return None
    first, second = position.columns[0][0], position.columns[1][0]
    # Dealing the first card put the last of the deck in its place.
    chosen = first if second == DECK[-1] else second
    for number in _deals_that_start_with(first):
        _, random_number = islice(_random_numbers(number), 2)
        if random_number % (len(DECK) - 1) == chosen and deal(number).columns == position.columns:
            return number
    return None


__all__ = ["LAST_DEAL", "deal", "number_of"]
