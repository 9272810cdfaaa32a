"""Games of any length that get nowhere, for timing long histories."""

import random

from game.play.game import Game
from game.rules import Area, Move, legal_moves


def idle_move(game: Game, dice: random.Random) -> Move:
    """A move that gets nowhere, so that a game of them never ends: a card from cell to cell."""
    moves = [move for move in legal_moves(game.position) if move.target.area is Area.CELL]
    return dice.choice([move for move in moves if move.source.area is Area.CELL] or moves)


def wander(game: Game, moves: int, dice: random.Random) -> None:
    for _ in range(moves):
        game.play(idle_move(game, dice))
