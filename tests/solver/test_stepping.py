import sys
from itertools import islice, pairwise

import pytest

from game import rules
from game.deals import deal
from game.solver import Budget, Effort, Verdict, finish, solve

LOST = rules.with_cells(deal(3), 1)


@pytest.mark.parametrize("position", [deal(6), LOST])
def test_result_does_not_depend_on_the_size_of_the_steps(position):
    results = {
        finish(solve(position, Budget(3000), Effort.SHORT, step_size=size)) for size in (1, 7, 9999)
    }
    assert len(results) == 1


def test_searches_that_take_turns_give_what_each_gives_alone():
    positions = [deal(5), LOST, rules.with_cells(deal(5), 2)]
    alone = [finish(solve(position)) for position in positions]
    together = {}

    def run(position):
        together[position] = yield from solve(position)

    running = list(map(run, positions))
    while running:
        running = [search for search in running if next(search, "done") != "done"]
    assert [together[position] for position in positions] == alone


def test_step_expands_no_more_positions_than_its_size():
    budget, spent = Budget(2000), 0
    for _ in solve(deal(6), budget, Effort.SHORT, step_size=5):
        assert budget.spent - spent <= 5
        spent = budget.spent
    assert spent > 1000


def test_one_node_short_of_a_proof_is_unknown():
    needed = finish(solve(LOST)).nodes
    assert finish(solve(LOST, Budget(needed))).verdict is Verdict.LOST
    cut_short = finish(solve(LOST, Budget(needed - 1)))
    assert (cut_short.verdict, cut_short.nodes) == (Verdict.UNKNOWN, needed - 1)


def test_shared_budget_counts_every_search_and_each_reports_its_own_part():
    budget = Budget()
    first, second = (finish(solve(deal(number), budget)).nodes for number in (1, 2))
    assert min(first, second) > 0
    assert budget.spent == first + second


def test_cancelled_search_expands_nothing_more_and_is_unknown():
    budget = Budget()
    search = solve(deal(11982), budget)
    assert len(list(islice(search, 10))) == 10
    spent = budget.spent
    budget.cancel()
    solution = finish(search)
    assert (solution.verdict, solution.nodes) == (Verdict.UNKNOWN, spent)


def test_search_cancelled_while_shortening_keeps_its_win():
    budget = Budget()
    search = solve(deal(2), budget, Effort.SHORT)
    while budget.spent < 2000:
        next(search)
    budget.cancel()
    assert rules.replay(deal(2), finish(search).moves).is_won


def test_large_search_frees_its_positions_over_several_steps():
    nodes = 13_000
    budget = Budget(nodes)
    search = solve(deal(11982), budget)
    blocks = [sys.getallocatedblocks() for _ in search if not budget.left]
    blocks.append(sys.getallocatedblocks())
    assert blocks[0] - blocks[-1] >= nodes
    assert max(before - after for before, after in pairwise(blocks)) < nodes / 2
