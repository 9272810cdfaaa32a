import random

import pytest

from game.boards import format_board
from game.cards import DECK
from game.deals import LAST_DEAL, deal, number_of
from game.rules import with_cells
from tests.sketches import random_game
from tools.other_programs import is_installed, output_of

EDGES = [1, 32_000, 1_000_000, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**32 + 2**31, LAST_DEAL]
SAMPLE = [
    random.Random(seed).randint(1, highest)
    for highest in (32_000, 2**31, LAST_DEAL)
    for seed in range(8)
]


@pytest.mark.skipif(
    not is_installed("make-microsoft-freecell-board"), reason="needs Freecell Solver's dealer"
)
@pytest.mark.parametrize("number", EDGES + SAMPLE)
def test_a_deal_is_the_one_that_freecell_solver_deals(number):
    command = ["make-microsoft-freecell-board", "-t", str(number)]
    assert format_board(deal(number)) + "\n" == output_of(command)


@pytest.mark.parametrize(
    ("number", "first_column"),
    [
        (1, "JD KD 2S 4C 3S 6D 6S"),
        (3_000_000_000, "8D TS JS TD JH JD JC"),
        (6_000_000_000, "2D 2C QS 8D KD 8C 4C"),
    ],
)
def test_each_of_the_three_generators_gives_its_known_deal(number, first_column):
    assert format_board(deal(number)).splitlines()[0] == first_column


def test_a_deal_has_every_card_once_in_four_columns_of_seven_and_four_of_six():
    for number in EDGES + SAMPLE:
        columns = deal(number).columns
        assert [len(column) for column in columns] == [7, 7, 7, 7, 6, 6, 6, 6]
        assert sorted(sum(columns, ())) == list(DECK)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_a_number_out_of_range_is_no_deal(number):
    with pytest.raises(ValueError, match="out of range"):
        deal(number)


def test_each_of_the_first_million_deals_is_known_by_its_cards():
    king_second = next(n for n in range(1, 999) if deal(n).columns[1][0] == DECK[-1])
    king_first = next(n for n in range(1, 999) if deal(n).columns[0][0] == DECK[-1])
    sample = random.Random(1).sample(range(1, 10**6), 20)
    for number in [1, 617, 1_000_000, king_first, king_second, *sample]:
        assert number_of(deal(number)) == number
    assert number_of(with_cells(deal(617), 2)) == 617


def test_any_other_position_has_no_number():
    columns = deal(617).columns
    swapped = deal(617)._replace(columns=(*columns[:6], columns[7], columns[6]))
    for position in [deal(1_000_001), swapped, list(random_game(0))[1]]:
        assert number_of(position) is None
