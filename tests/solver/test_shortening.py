from itertools import pairwise

import pytest

from game import rules
from game.deals import deal
from game.rules import CELLS, COLUMNS, IllegalMoveError, Move
from game.solver import Budget, Effort, finish, shorten, solve
from tests.sketches import random_game
from tests.solver.checks import assert_wins


def first_line(position):
    return finish(solve(position, effort=Effort.ANY)).moves


def test_more_effort_gives_shorter_lines():
    totals = []
    for effort in Effort:
        total = 0
        for position in map(deal, (1, 2, 3)):
            moves = finish(shorten(position, first_line(position), Budget(6000), effort)).moves
            assert_wins(position, moves)
            total += rules.line_length(position, moves)
        totals.append(total)
    assert totals[0] > totals[1] >= totals[2]
    assert totals[2] <= 3 * 38


def test_a_long_line_takes_no_more_nodes_to_shorten_than_a_usual_one():
    found = finish(solve(deal(86), effort=Effort.SHORT))
    assert found.length > 40 and found.nodes < 17_000


@pytest.mark.parametrize("seed", range(12))
def test_wandering_line_without_auto_play_comes_back_in_shape_and_no_longer(seed):
    start = rules.with_cells(deal(seed + 1), 7)
    positions = list(random_game(seed, 12, start))
    moves = [
        next(move for move in rules.legal_moves(here) if rules.apply(here, move) == there)
        for here, there in pairwise(positions)
    ]
    moves += first_line(positions[-1])
    shortened = finish(shorten(start, moves, Budget(0))).moves
    assert_wins(start, shortened)
    assert rules.line_length(start, shortened) <= rules.line_length(start, moves)


def test_shortening_cuts_out_every_move_that_is_taken_back():
    position, looped = deal(1), []
    line = first_line(position)
    for move in line:
        for out in rules.legal_moves(position):
            back = Move(out.target, out.source, out.size)
            there = rules.apply(position, out)
            if not rules.auto_moves(there) and rules.refusal(there, back) is None:
                looped += [out, back]
        looped.append(move)
        position = rules.apply(position, move)
    assert len(looped) > 2 * len(line)
    assert finish(shorten(deal(1), looped, effort=Effort.ANY)).moves == line


def test_line_that_does_not_win_is_refused():
    with pytest.raises(ValueError, match="does not win"):
        finish(shorten(deal(1), first_line(deal(1))[:5]))
    with pytest.raises(IllegalMoveError):
        finish(shorten(deal(1), [Move(CELLS[0], COLUMNS[0])]))
