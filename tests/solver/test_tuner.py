"""Everything that runs the trainer's compiled code is here, so that it is compiled once."""

import pytest

from game.deals import deal
from game.play.deals.catalog import LEVELS_FILE
from game.resources import resource
from game.rules import settled, with_cells
from game.solver import Budget, finish
from game.solver.heuristic import heuristics
from game.solver.ordering import DECIDING, SHORTENING
from game.solver.packed import MOVE_MASK, pack
from game.solver.search import beam, decide
from game.solver.tree import Tree
from game.solver.weights import read_weights

pytest.importorskip("numba", reason="the tuner needs numba")

from tools.levels import verifying
from tools.levels.journal import Journal
from tools.levels.polishing import polish
from tools.levels.tables import par_fields, read_table
from tools.tune_solver.search import Searcher
from tools.tune_solver.training import PLANS, train
from tools.tune_solver.trials import trial

WEIGHTS = read_weights()


def test_compiled_beam_gives_every_move_the_games_cost_and_finds_the_games_line():
    compiled, heuristic, widths = (
        Searcher(WEIGHTS.shortening, SHORTENING, 999),
        heuristics()[1],
        [9] * 60,
    )
    for position in (deal(1), deal(2), with_cells(deal(5), 3)):
        tree = Tree(pack(settled(position)), heuristic)
        line = finish(beam(tree, widths, Budget(), step_size=99))
        won, _, expanded = compiled.search(position, widths)
        assert compiled.line_to(won) == line
        for node in range(expanded):
            moves = compiled.nodes[node]["moves"][: compiled.nodes[node]["count"]].tolist()
            assert moves == heuristic.rank(tree.key(node))[: len(moves)]
            assert min(moves, default=MOVE_MASK + 1) > MOVE_MASK


def test_compiled_best_first_search_takes_the_games_nodes_and_line():
    compiled = Searcher(WEIGHTS.deciding, DECIDING, 9999)
    for position in map(deal, range(1, 31)):
        budget = Budget()
        _, line = finish(decide(pack(settled(position)), heuristics().deciding, budget, 99))
        won, _, expanded = compiled.search(position)
        assert (compiled.line_to(won), expanded) == (line, budget.spent)


def test_training_repeats_itself_and_beats_the_rough_weights():
    plan = PLANS["deciding"]._replace(steps=25)
    rough, trained, again = (train(plan, range(steps)) for steps in (0, 25, 25))
    assert trained == again
    unseen = list(map(deal, range(1, 301)))
    before, after = (trial(network, DECIDING, unseen) for network in (rough, trained))
    assert after.nodes < before.nodes and after.length < before.length - 3


def test_polishing_shortens_a_par_line_and_keeps_the_deal(tmp_path):
    row = read_table(resource("levels"), LEVELS_FILE)[0]
    row |= par_fields(row["cells_line"])
    before = dict(row)
    polish(Journal(tmp_path / "journal"), [row], width=20, jobs=1)
    assert row["deal"] == before["deal"] and int(row["par"]) < int(before["par"])
    assert list(verifying.line_faults([row])) == [] and row["par_is_shortest"] == "no"
