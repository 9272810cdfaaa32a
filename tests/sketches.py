"""Positions for tests: sketched from a few cards, or reached by random play."""

import random
from itertools import accumulate

from game.cards import DECK, card_code
from game.deals import deal
from game.notation import format_move
from game.rules import Position, apply, legal_moves

CARDS = {card_code(card): card for card in DECK}


def cards(text):
    return tuple(CARDS.get(code) for code in text.split())


def sketch(*columns, cells="- - - -", home=(0, 0, 0, 0), gaps=0):
    """These columns, then `gaps` empty ones, then aces that nothing can be built on.

    The deck is not complete. `home` is the top rank of clubs, diamonds, hearts and spades.
    """
    piles = [*columns, *[""] * gaps]
    piles += ["AS"] * (8 - len(piles))
    return Position(tuple(map(cards, piles)), cards(cells), home)


def format_line(position, moves):
    return list(map(format_move, accumulate(moves, apply, initial=position), moves))


def random_game(seed, moves=60, start=None):
    """The positions of a game of random legal moves."""
    dice = random.Random(seed)
    position = start or deal(seed + 1)
    for _ in range(moves):
        yield position
        if not (options := list(legal_moves(position))):
            return
        position = apply(position, dice.choice(options))
