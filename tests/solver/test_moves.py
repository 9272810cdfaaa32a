"""Holds the solver's packed positions, move lists and arithmetic to the rules."""

import pytest

from game import rules
from game.deals import deal
from game.rules import Area, settled
from game.solver import finish, solve
from game.solver.features import FEATURES
from game.solver.heuristic import Heuristic
from game.solver.moves import MoveLister
from game.solver.packed import STEP_BITS, pack, take_step
from game.solver.weights import UNITS, read_weights, write_weights
from tests.sketches import random_game

WEIGHTS = read_weights()
HEURISTIC = Heuristic(WEIGHTS)


def positions(seed):
    """Cramped ones from random play, and open ones from a winning line."""
    position = rules.with_cells(deal(seed + 1), 3 + seed % 5)
    found = list(random_game(seed, 15, rules.with_cells(position, seed % 4)))
    for move in finish(solve(position)).moves:
        found.append(position := rules.apply(position, move))
    return list(dict.fromkeys(settled(position) for position in found))


def may_be_left_out(position, move):
    """The two kinds of move that docs/solver.md shows to be needless."""
    if move.size > 1:
        run = rules.run_length(position.pile(move.source))
        is_roomy = 2 * run <= rules.run_limit(position)
        return move.size < run and (is_roomy or not position.pile(move.target))
    if move.target.area is not Area.CELL or rules.run_limit(position) != 2:
        return False
    parked = rules.apply(position, move)
    return not any(
        move.source in (then.source, then.target) and then.source != move.target
        for then in rules.legal_moves(parked)
    )


@pytest.mark.parametrize("seed", range(10))
def test_listed_moves_lead_where_the_rules_lead(seed):
    for position in positions(seed):
        after = {
            move: pack(settled(rules.apply(position, move)))
            for move in rules.legal_moves(position)
            if not rules.is_idle(position, move)
        }
        needed = {key for move, key in after.items() if not may_be_left_out(position, move)}
        steps = [move % (1 << STEP_BITS) for move in HEURISTIC.rank(pack(position))]
        listed = {take_step(pack(position), step) for step in steps}
        assert needed <= listed <= set(after.values())


def test_key_forgets_the_order_of_columns_and_cells_and_nothing_else():
    looks = {}
    for position in positions(1):
        reordered = position._replace(columns=position.columns[::-1], cells=position.cells[::-1])
        assert pack(reordered) == pack(position)
        look = sorted(position.columns), sorted(position.cells, key=str)
        assert looks.setdefault(pack(position), look) == look
    assert len(looks) > 30


def test_big_integer_arithmetic_gives_what_the_network_gives_unit_by_unit():
    units = [
        MoveLister({feature: row[unit] for feature, row in zip(FEATURES, WEIGHTS, strict=True)})
        for unit in range(UNITS)
    ]
    differences = set()
    for key in map(pack, positions(0)):
        costs = dict(divmod(move, 1 << STEP_BITS)[::-1] for move in HEURISTIC.rank(key))
        inputs = [dict(unit.list_moves(key)[0]) for unit in units]
        for step in inputs[0]:
            output = sum((-1) ** unit * max(0, sums[step]) for unit, sums in enumerate(inputs))
            differences.add(costs[step] - output)
    assert len(differences) == 1  # Costs carry a constant offset.


def test_weights_are_read_as_they_were_written(tmp_path):
    write_weights(WEIGHTS, tmp_path / "weights.txt")
    assert read_weights(tmp_path / "weights.txt") == WEIGHTS
