"""Boards that no deal leads to, such as a person may type."""

import random

import pytest

from game.cards import DECK, rank_of, suit_of
from game.rules import Position, replay
from game.solver import Budget, Effort, Verdict, finish, solve


def lopsided_board(chance):
    foundations = tuple(chance.choice((0, 0, 0, 1, 6, 13)) for _ in range(4))
    cards = [card for card in DECK if rank_of(card) > foundations[suit_of(card)]]
    chance.shuffle(cards)
    size = chance.randint(0, 7)
    cells = tuple(cards.pop() if cards and chance.random() < 0.3 else None for _ in range(size))
    used = chance.randint(1, 8)
    columns = tuple(tuple(cards[column::used]) if column < used else () for column in range(8))
    return Position(columns, cells, foundations)


@pytest.mark.parametrize("effort", [Effort.ANY, Effort.SHORT])
def test_columns_of_any_height_are_searched_and_won(effort):
    chance, tallest_won = random.Random(1), 0
    for _ in range(60):
        position = lopsided_board(chance)
        solution = finish(solve(position, Budget(400), effort))
        if solution.verdict is Verdict.WON:
            assert replay(position, solution.moves).is_won
            tallest_won = max(tallest_won, *map(len, position.columns))
    assert tallest_won > 21
