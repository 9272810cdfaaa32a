"""Holds the solver's packed positions, move lists and arithmetic to the rules."""

import struct

import pytest

from game import rules
from game.deals import deal
from game.rules import Area, settled
from game.solver import finish, solve
from game.solver.features import FEATURES
from game.solver.heuristic import OFFSET, Heuristic, heuristics
from game.solver.moves import MoveLister
from game.solver.ordering import Ordering
from game.solver.packed import MOVE_BITS, MOVE_MASK, make_move, pack
from game.solver.weights import read_weights, write_weights
from tests.sketches import random_game
from tests.solver.checks import every_move

WEIGHTS = read_weights()


def positions(seed):
    """Cramped ones from random play, and open ones from a winning line."""
    position = rules.with_cells(deal(seed + 1), 3 + seed % 5)
    found = list(random_game(seed, 15, rules.with_cells(position, seed % 4)))
    for move in finish(solve(position)).moves:
        found.append(position := rules.apply(position, move))
    return list(dict.fromkeys(settled(position) for position in found))


def may_be_left_out(position, move):
    """The two kinds of move that docs/contributing/solver.md shows to be needless."""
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
        key = pack(position)
        for heuristic in heuristics():
            listed = {make_move(key, move & MOVE_MASK) for move in heuristic.rank(key)}
            assert needed <= listed <= set(after.values())
        assert {make_move(key, move) for move in every_move(key)} == set(after.values())


def test_key_forgets_the_order_of_columns_and_cells_and_nothing_else():
    looks = {}
    for position in positions(1):
        reordered = position._replace(columns=position.columns[::-1], cells=position.cells[::-1])
        assert pack(reordered) == pack(position)
        position_key = sorted(position.columns), sorted(position.cells, key=str)
        assert looks.setdefault(pack(position), position_key) == position_key
    assert len(looks) > 30


def test_big_integer_arithmetic_gives_what_the_network_gives_unit_by_unit():
    heuristic = Heuristic(WEIGHTS.deciding, Ordering(revisit_penalty=0))
    rows = [struct.unpack(f"<{len(row) // 2}h", row) for row in WEIGHTS.deciding]
    units = [
        MoveLister(dict(zip(FEATURES, weights, strict=True)), rates_all=False)
        for weights in zip(*rows, strict=True)
    ]
    differences = set()
    for key in map(pack, positions(0)):
        costs = dict(divmod(move, 1 << MOVE_BITS)[::-1] for move in heuristic.rank(key))
        inputs = [dict(unit.list_moves(key)[0]) for unit in units]
        for move in inputs[0]:
            output = sum((-1) ** unit * max(0, sums[move]) for unit, sums in enumerate(inputs))
            differences.add(costs[move] - output)
    assert differences == {OFFSET}


def test_weights_are_read_as_they_were_written(tmp_path):
    write_weights(WEIGHTS, tmp_path / "weights.txt")
    assert read_weights(tmp_path / "weights.txt") == WEIGHTS


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda lines: lines[1:], "line 1 should have the two rows of bottom.0"),
        (lambda lines: [lines[0], *lines[:0:-1]], "line 2 should have the two rows of bottom.1"),
        (lambda lines: [lines[0].rsplit(" ", 1)[0], *lines[1:]], "line 1 should have"),
        (lambda lines: lines[:-1], f"line {len(FEATURES)} should have the two rows of"),
        (lambda lines: [*lines, lines[0]], "should have nothing more"),
    ],
)
def test_weights_for_other_features_are_refused(tmp_path, spoil, message):
    path = tmp_path / "weights.txt"
    write_weights(WEIGHTS, path)
    path.write_text("\n".join(spoil(path.read_text().splitlines())))
    with pytest.raises(ValueError, match=message):
        read_weights(path)
