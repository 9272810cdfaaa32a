"""Taking twins for each other saves work, and changes no verdict."""

import random
from collections import Counter

import pytest

from game.boards import parse_board
from game.cards import DECK
from game.deals import deal
from game.rules import with_cells
from game.solver import Budget, Effort, Verdict, finish, search, solve, tree
from game.solver.heuristic import heuristics
from game.solver.packed import CELL, MOVE_MASK, pack
from game.solver.twins import confusable_columns
from tests.sketches import CARDS, cards, sketch
from tests.solver.checks import assert_wins, plain_verdict
from tools.players import player_positions

# The first arrangement of the twins that the search meets is lost, and another wins.
WON_BY_THE_OTHER_TWIN = parse_board(
    """
    Foundations: H-5 C-0 S-4 D-4
    Freecells: 2C TD 3C KS
    : AC 5S KH 8H QH 6D
    : 7S 6H 5C
    : 7C
    : JS QD JC TH 9S
    : QS JD TS 9D 8S 7H 6S
    : TC 9H 8C 7D 6C 5D 4C
    : 9C 8D KD QC JH
    : KC
    """
)
# It would be won if the black sixes traded places.
LOST_BY_THE_WRONG_TWIN = parse_board(
    """
    Foundations: H-A C-4 S-5 D-4
    Freecells: TS KC 6C 6D
    : KH QS
    : JH TC 9D 8C
    : QC QH QD
    : 9H 8S 7D 6S 5H
    : JD JC JS 9S
    : TH 5D 2H 8D 9C
    : 4H 7H KS 5C TD 8H 7C 6H
    : KD 7S 3H
    """
)
# Parking either black king gives one pattern, unless the fives are told apart. Only one wins.
WON_BY_THE_OTHER_COLUMN = parse_board(
    """
    Foundations: H-4 C-3 S-4 D-3
    Freecells: -
    : 5H KS
    : 5D KC
    : QH JS 8S 4C 6D 6H
    : QD JC 8C 4D 7D 7H
    : KH TS 7S 5S 8D 8H
    : KD TC 7C 5C 9D 9H
    : QS 9S 6S TD TH
    : QC 9C 6C JD JH
    """,
    cells=1,
)


def decided(position, nodes=100_000):
    return finish(solve(position, Budget(nodes), Effort.ANY))


@pytest.fixture
def tell_all_apart(monkeypatch):
    return lambda: monkeypatch.setattr(search, "confusable_columns", lambda _: frozenset(DECK))


def test_a_win_that_only_another_arrangement_of_twins_has_is_found(monkeypatch):
    assert_wins(WON_BY_THE_OTHER_TWIN, decided(WON_BY_THE_OTHER_TWIN).moves)
    monkeypatch.setattr(tree, "twin_swaps", lambda *_: [])
    assert decided(WON_BY_THE_OTHER_TWIN).verdict is Verdict.LOST, "the board tests nothing"


def test_a_win_that_needs_a_twin_swap_is_no_win():
    assert plain_verdict(LOST_BY_THE_WRONG_TWIN, most_positions=100) == "lost"
    solution = decided(LOST_BY_THE_WRONG_TWIN)
    assert (solution.verdict, solution.moves) == (Verdict.LOST, ())


def test_cramped_positions_get_the_verdicts_of_a_search_that_tells_all_twins_apart(tell_all_apart):
    positions = []
    for seed in range(1, 201):
        dice = random.Random(seed)
        start = with_cells(deal(seed), dice.randint(1, 3))
        positions.append(dice.choice(list(player_positions(start, seed, carelessness=0.9))))
    ours = [decided(position, 300).verdict for position in positions]
    tell_all_apart()
    pairs = Counter(zip(ours, (decided(it, 300).verdict for it in positions), strict=True))
    assert pairs["won", "lost"] == pairs["lost", "won"] == 0
    assert min(pairs["won", "won"], pairs["lost", "lost"]) >= 20


def test_a_proof_that_meets_many_twins_takes_under_half_the_nodes(tell_all_apart):
    position = deal(11982)
    proof = decided(position)
    assert proof.verdict is Verdict.LOST
    tell_all_apart()
    assert decided(position, 2 * proof.nodes).verdict is Verdict.UNKNOWN


def test_a_win_in_the_second_of_two_confusable_columns_is_found(monkeypatch):
    heuristic, wrong_king = heuristics().deciding, CARDS["KC"] << 6 | CELL
    usual_rank = heuristic.rank

    def wrong_king_first(key):
        return sorted(usual_rank(key), key=lambda move: move & MOVE_MASK != wrong_king)

    monkeypatch.setattr(heuristic, "rank", wrong_king_first)
    assert_wins(WON_BY_THE_OTHER_COLUMN, decided(WON_BY_THE_OTHER_COLUMN).moves)
    monkeypatch.setattr(search, "confusable_columns", lambda _: frozenset())
    assert decided(WON_BY_THE_OTHER_COLUMN).verdict is Verdict.LOST, "the board tests nothing"


def test_columns_that_start_alike_have_their_deepest_cards_told_apart():
    assert confusable_columns(pack(sketch("7H 2S 9C", "7D 2C KD"))) == set(cards("7H 7D"))
    assert confusable_columns(pack(sketch("7H 2S 9C", "7D 2H KD"))) == set()
