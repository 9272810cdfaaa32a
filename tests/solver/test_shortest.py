"""Holds the lower bound, A* and `shortest` to a plain breadth-first search."""

import random
from collections import deque
from itertools import islice

import pytest

from game import rules
from game.cards import DECK, rank_of
from game.deals import deal
from game.play.deals import catalog
from game.play.lines import position_key
from game.rules import Position, settled
from game.solver import Budget, Effort, Verdict, finish, shortest, solve
from game.solver.lines import play_out
from game.solver.packed import CELL, is_won, make_move, pack
from game.solver.proof.astar import AStar
from game.solver.proof.bound import lower_bound
from game.solver.proof.lazy import lazy_moves, make_lazy_move
from tests.sketches import sketch
from tests.solver.checks import assert_wins, every_move


def plain_shortest(position, most_positions):
    """The fewest moves, by every legal move in turn. None if it is lost, or too far to tell."""
    queue, seen = deque([(position, 0)]), {position_key(position)}
    while queue and len(seen) < most_positions:
        here, made = queue.popleft()
        for move in rules.legal_moves(here):
            there = settled(rules.apply(here, move))
            if there.is_won:
                return made + 1
            if position_key(there) not in seen:
                seen.add(position_key(there))
                queue.append((there, made + 1))
    return None


def turns(position, nodes):
    """The position before each of a player's moves in some win, if one is found."""
    line = finish(solve(position, Budget(nodes), Effort.ANY))
    moves = zip(line.positions, line.moves, strict=True)
    return [position for position, move in moves if not rules.is_free(position, move)]


def nearly_sorted(seed):
    """Eight tall columns and few cells, so that a position has few moves and a win is near."""
    dice = random.Random(seed)
    cards = sorted(DECK, key=lambda card: dice.gauss(-rank_of(card), 1.1))
    columns = tuple(tuple(cards[column::8]) for column in range(8))
    return settled(Position(columns, (None,) * dice.randint(0, 2)))


GAMES = [position for position in map(nearly_sorted, range(150)) if not position.is_won]


def assert_shortest(position, fewest):
    """Returns by how much the bound falls short. A* also runs alone, with no beam's help."""
    alone = finish(AStar(pack(position)).beat(99, Budget(), 9999, step_size=99))
    moves, _ = finish(play_out(position, alone))
    solution = finish(shortest(position))
    assert_wins(position, solution.moves)
    assert rules.line_length(position, moves) == rules.line_length(position, solution.moves)
    assert len(alone) == solution.length == solution.at_least == fewest
    return fewest - lower_bound(pack(position)).moves


def test_bound_and_result_agree_with_a_plain_breadth_first_search():
    known = ((position, plain_shortest(position, 200)) for position in GAMES[:25])
    gaps = [assert_shortest(position, fewest) for position, fewest in known if fewest]
    assert min(gaps) == 0 and len(gaps) >= 10


def moves_left(start, most_positions):
    """Breadth first on packed positions, which reaches further, and then back from the win."""
    before, queue = {start: []}, deque([start])
    while queue and not is_won(key := queue.popleft()) and len(before) < most_positions:
        for move in every_move(key):
            if (after := make_move(key, move)) not in before:
                before[after] = []
                queue.insert(0 if is_won(after) else len(queue), after)
            before[after].append(key)
    left = {key: 0} if is_won(key) else {}
    for key in (queue := list(left)):
        for earlier in before[key]:
            if earlier not in left:
                left[earlier] = left[key] + 1
                queue.append(earlier)
    return left


def test_bound_and_result_agree_with_breadth_first_search_further_from_the_win():
    gaps = []
    for position in GAMES:
        if left := moves_left(pack(position), 600):
            assert all(lower_bound(key).moves <= moves for key, moves in left.items())
            gaps.append(assert_shortest(position, left[pack(position)]))
    assert len(gaps) >= 10 and sum(gap > 0 for gap in gaps) >= 3


@pytest.mark.parametrize(
    ("columns", "moves"),
    [
        (["9H 7H"], 0),
        (["7H 9H", "7C 9D"], 2),
        (["AC 2H"], 0),  # A two is safe as soon as its own ace is home.
        (["5C 9H 8S 7D"], 1),  # A run moves as one.
        (["5D 9H"], 0),  # The nine does not wait for the five...
        (["5D 9H", "7C"], 1),  # ...but it waits for a card that does.
        (["5D 9H", "7C", "6S"], 1),  # One move of the nine ends both deadlocks.
        (["5D 9H", "8H 7C"], 1),  # The card between may lie anywhere in a run.
        (["8D 9H", "8S 9C"], 1),  # Each nine waits for the eight under the other.
        (["5D 7H", "6C", "9C JS", "TH"], 2),
    ],
)
def test_bound_counts_blocking_runs_and_separate_deadlocks(columns, moves):
    assert lower_bound(pack(sketch(*columns, gaps=8 - len(columns)))).moves == moves


def test_a_lazy_move_is_legal_and_wastes_no_more_moves_than_it_makes():
    parkings = set()
    for position in turns(deal(3), 1000) + turns(rules.with_cells(deal(5), 3), 9999):
        key = pack(position)
        for move, waste in lazy_moves(key, lower_bound(key)):
            after, moves = make_lazy_move(key, move)
            here = key
            for each in moves:
                assert each in every_move(here)
                here = make_move(here, each)
            assert here == after and 0 <= waste <= len(moves)
            parkings.add(len(moves) - 1)
    assert parkings == {0, 1, 2, 3, 4}


def test_a_parked_card_may_come_back_to_its_own_column():
    position = sketch("8S KD 7H", gaps=7)
    key, (eight, king, seven) = pack(position), position.columns[0]
    assert seven << 6 | eight in dict(lazy_moves(key, lower_bound(key)))
    _, moves = make_lazy_move(key, seven << 6 | eight)
    assert moves == [seven << 6 | CELL, king << 6 | CELL, seven << 6 | eight]


def test_the_game_proves_a_levels_par_by_itself():
    level = catalog.level(2)
    solution = finish(shortest(deal(level.deal), Budget(5000)))
    assert solution.at_least == solution.length == level.par


def test_line_ten_moves_from_the_end_is_proved_whatever_the_size_of_the_steps():
    position = turns(deal(2), 1000)[-10]
    (solution,) = {finish(shortest(position, step_size=size)) for size in (1, 7, 9999)}
    assert solution.at_least == solution.length <= 10


def test_small_budget_gives_a_win_and_a_lower_bound_but_no_proof():
    solution = finish(shortest(deal(1), Budget(1500)))
    assert_wins(deal(1), solution.moves)
    assert solution.nodes == 1500
    assert lower_bound(pack(settled(deal(1)))).moves <= solution.at_least < solution.length


def test_given_win_is_kept_by_a_search_that_is_cancelled():
    known, budget = finish(solve(deal(1))), Budget()
    search = shortest(deal(1), budget, known.moves)
    assert len(list(islice(search, 10))) == 10
    budget.cancel()
    solution = finish(search)
    assert solution.moves == known.moves and solution.at_least < solution.length


def test_lost_undecided_and_finished_positions():
    lost = finish(shortest(rules.with_cells(deal(3), 1)))
    assert (lost.verdict, lost.length, lost.at_least) == (Verdict.LOST, None, None)
    unknown = finish(shortest(deal(1), Budget(5)))
    assert (unknown.verdict, unknown.length) == (Verdict.UNKNOWN, None) and unknown.at_least > 0
    won = finish(shortest(sketch("KS QS", home=(13, 13, 13, 11), gaps=7), Budget(0)))
    assert (won.verdict, won.length, won.at_least) == (Verdict.WON, 0, 0)
