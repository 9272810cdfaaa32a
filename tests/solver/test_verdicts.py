import json
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from game import rules
from game.boards import parse_board
from game.deals import deal
from game.solver import Budget, Effort, Verdict, finish, grade, solve
from tests.sketches import sketch
from tests.solver.checks import assert_wins, end_game, plain_verdict

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("positions.jsonl").read_text().splitlines()
]


def test_first_hundred_deals_are_won_by_lines_that_average_at_most_48_moves():
    lengths = []
    for number in range(1, 101):
        solution = finish(solve(deal(number), Budget(5000)))
        assert solution.verdict is Verdict.WON
        assert_wins(deal(number), solution.moves)
        lengths.append(rules.line_length(deal(number), solution.moves))
    assert sum(lengths) <= 48 * len(lengths)


def test_deal_11982_is_lost_with_four_cells_and_needs_five():
    graded = finish(grade(deal(11982)))
    assert (graded.min_cells, graded.at_least, graded.at_most) == (5, 5, 5)
    assert_wins(rules.with_cells(deal(11982), 5), graded.moves)


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_positions_either_side_of_a_losing_move_get_their_verdicts(case):
    position = parse_board(case["board"])
    solution = finish(solve(position, effort=Effort.ANY))
    assert solution.verdict == case["verdict"]
    if solution.verdict is Verdict.WON:
        assert_wins(position, solution.moves)
    else:
        assert solution.moves == ()


@pytest.mark.parametrize("verdict", [Verdict.WON, Verdict.LOST])
def test_end_games_get_the_verdict_of_a_plain_unpruned_search(verdict):
    games = map(end_game, range(2000))
    alike = (game for game in games if finish(solve(game, Budget(60))).verdict is verdict)
    plain = Counter(plain_verdict(game, most_positions=600) for game in islice(alike, 30))
    assert set(plain) <= {verdict, "unknown"}
    assert plain[verdict] >= 20


@pytest.mark.parametrize("cells", range(3, 8))
def test_lines_use_only_the_cells_that_there_are(cells):
    position = rules.with_cells(deal(1), cells)
    assert_wins(position, finish(solve(position)).moves)


@pytest.mark.parametrize(
    "position",
    [sketch(home=(13,) * 4, gaps=8), sketch("KS QS", cells="KH", home=(13, 13, 12, 11), gaps=7)],
)
def test_position_that_auto_play_finishes_is_won_without_a_search(position):
    for effort in Effort:
        solution = finish(solve(position, Budget(0), effort))
        assert (solution.verdict, solution.nodes) == (Verdict.WON, 0)
        assert_wins(position, solution.moves)


# From Theodore Pringle's table of the fewest cells that win Microsoft's deals.
@pytest.mark.parametrize(("number", "cells"), [(2, 1), (3, 2), (4, 2), (164, 0)])
def test_grades_agree_with_the_published_table(number, cells):
    graded = finish(grade(deal(number)))
    assert graded.min_cells == cells
    assert_wins(rules.with_cells(deal(number), cells), graded.moves)


def test_grade_tells_what_it_knows_so_far():
    known = list(dict.fromkeys(grade(deal(2))))
    assert known[:4] == [None, 4, 3, 2]
    assert set(known[4:]) <= {1}


def test_grade_is_never_below_the_cells_already_full():
    position = sketch("JS KS", cells="QS KH - -", home=(13, 13, 12, 10), gaps=7)
    assert finish(grade(position)).min_cells == 2


def test_grade_that_runs_out_of_budget_gives_bounds_but_no_answer():
    needed = finish(grade(deal(3))).nodes
    graded = finish(grade(deal(3), Budget(needed - 1)))
    assert (graded.min_cells, graded.at_least, graded.at_most) == (None, 0, 2)
