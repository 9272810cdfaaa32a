"""Everything that runs the compiled prover is here, so that it is compiled once."""

from itertools import islice

import pytest

from game.deals import deal
from game.play.deals import catalog
from game.play.deals.catalog import LEVELS_FILE
from game.resources import resource
from game.rules import settled
from game.solver import finish, solve
from game.solver.packed import pack
from game.solver.proof.bound import lower_bound
from game.solver.proof.lazy import lazy_moves

pytest.importorskip("numba", reason="the prover needs numba")

import numpy as np

from tools.levels import verifying
from tools.levels.journal import Journal
from tools.levels.proving import par_faults, prove_pars
from tools.levels.tables import par_fields, read_table
from tools.prover.checking import comparisons, small_position
from tools.prover.keys import start_key
from tools.prover.layout import WORKSPACE, lay_out
from tools.prover.moves import list_moves
from tools.prover.rounds import Machine, node_caps
from tools.prover.search import BYTES_A_NODE, prove

ROOMY, CRAMPED = Machine(jobs=1, memory=20_000_000), Machine(jobs=1, memory=50_000)


def level_rows(*levels):
    rows = read_table(resource("levels"), LEVELS_FILE)
    return [rows[level - 1] for level in levels]


def with_a_wasted_move(level):
    """Its first card goes to its cell by way of another."""
    (row,) = level_rows(level)
    first, rest = row["par_line"].split(" ", 1)
    assert first[1] == "a"
    return row | par_fields(f"{first[0]}b ba {rest}")


def test_prover_agrees_with_a_plain_search_with_and_without_lazy_parking():
    done = list(islice(comparisons(most_positions=10_000), 40))
    assert [each for each in done if not each.agrees] == []
    assert {each.cells for each in done} == {1, 2, 3, 4}
    assert max(each.plain for each in done) >= 6


def test_both_copies_give_the_same_bound_and_moves():
    line = finish(solve(deal(3))).positions
    space = np.zeros(1, WORKSPACE)[0]
    for position in {*map(settled, line), *map(small_position, range(300))}:
        key, space["covers"] = start_key(position)
        space["cell_count"], space["is_lazy"] = len(position.cells), True
        bound = lower_bound(pack(position))
        assert lay_out(space, key) == bound.moves
        list_moves(space, key, 99)
        listed = zip(space["moves"][: space["count"]], space["wastes"], strict=False)
        assert sorted(listed) == sorted(lazy_moves(pack(position), bound))


def test_the_quick_levels_pars_are_proved_again():
    assert list(par_faults(level_rows(1, 2, 8, 14, 15, 19, 27, 28), ROOMY)) == []


def test_a_whole_deal_is_proved_without_lazy_parking_too_but_with_more_nodes():
    level = catalog.level(28)
    lazy, eager = (prove(deal(level.deal), level.par, 99_999, lazy=it) for it in (True, False))
    assert lazy.at_least == eager.at_least == level.par and lazy.nodes < eager.nodes


def test_a_par_that_can_be_beaten_is_a_fault_and_proving_lowers_it(tmp_path):
    row = with_a_wasted_move(28)
    (fault,) = par_faults([row], ROOMY)
    assert "31 moves beat its par" in fault
    list(prove_pars(Journal(tmp_path / "journal"), [row], ROOMY))
    assert (row["par"], row["par_is_shortest"]) == ("31", "yes")
    assert list(verifying.line_faults([row])) == []


def test_a_proof_that_runs_out_of_memory_proves_nothing(tmp_path):
    (row,) = level_rows(15)
    assert list(par_faults([row], CRAMPED)) == ["deal 22594: its proof needs more memory"]
    row |= par_fields(row["par_line"])
    (report,) = prove_pars(Journal(tmp_path / "journal"), [row], CRAMPED)
    assert "no win is under" in report and row["par_is_shortest"] == "no"


def test_no_round_holds_more_than_the_memory_allows():
    caps = node_caps(4 * 10**9)
    assert len(caps) > 1 and caps == sorted(caps) and caps[-1] * BYTES_A_NODE <= 4 * 10**9
