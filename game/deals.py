"""Numbered deals, as in Microsoft FreeCell and FreeCell Pro."""

from collections.abc import Iterator

from game.cards import DECK
from game.rules import Position

LAST_DEAL = 2**33 - 1


def _random_numbers(number: int) -> Iterator[int]:
    """Microsoft's C generator, with FreeCell Pro's two variations for deals from 2**31 up."""
    seed = number % 2**32
    while True:
        seed = (seed * 214013 + 2531011) % 2**32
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
