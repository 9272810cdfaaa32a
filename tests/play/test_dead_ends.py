"""A game that is over says so, a refusal gives its rule, and help asks only a player who wins."""

from itertools import islice

import pytest

from game.cards import HEARTS, SPADES, make_card
from game.notation import parse_move
from game.play import commands, events
from game.play.dead_ends import cards_left_to_move
from game.play.exercises.exercise import Exercise
from game.play.exercises.goals import MakeRoom
from game.play.game_table import GameTable
from game.play.places import Run
from game.play.searches import answer_all
from game.play.setup import Setup
from game.rules import COLUMNS, Position
from game.solver import finish
from game.text.events import dead_end_text, describe
from game.text.refusals import room_text
from tests.play.playing import win
from tests.play.test_exercise import ONE_MOVE
from tools.check_dead_ends import endings
from tools.check_refusals import SENTENCES, kind_if_true, refusals

SHUTTLING = "2b 8a 8d 3c 21 17 12"


def played(player, setup, line):
    table = GameTable(player.open(setup), lambda: player.settings)
    for code in line.split():
        table.do(commands.MakeMove(parse_move(table.position, code)))
    answer_all(table.question)
    return table


@pytest.fixture
def shuttling(player):
    player.store.deals.keep_par(Setup.numbered(617).key, 36)
    player.store.deals.add_graded(617, 3)
    return played(player, Setup.numbered(617), SHUTTLING)


def test_a_card_that_only_goes_back_and_forth_ends_the_game_at_no_cost(shuttling):
    words = dead_end_text(shuttling.dead_end, shuttling.movable)
    assert words == "Game over. Only the ten of spades can still move, and that leads nowhere."
    assert not shuttling.game.assisted and not shuttling.game.is_over


def test_undo_carries_the_same_game_on_and_it_is_then_not_conceded(player, shuttling):
    shuttling.do(commands.Undo(7))
    answer_all(shuttling.question)
    player.concede_dead_end()
    assert shuttling.dead_end is None and not shuttling.game.is_over


def test_a_game_is_over_with_up_to_200_positions_in_reach_and_not_with_more(player):
    assert finish(cards_left_to_move(played(player, Setup.numbered(83), "1a 2b 3c 4d").position))
    lost_with_more = played(player, Setup.numbered(6), "1a 3b 8c 6d").position
    assert finish(cards_left_to_move(lost_with_more)) is None


def test_a_game_with_a_win_in_reach_is_not_over():
    assert finish(cards_left_to_move(ONE_MOVE)) is None


def test_every_notice_is_confirmed_by_a_plain_search():
    games = list(islice(endings(), 4))
    assert sum(it.notices for it in games) and not any(it.false_notices for it in games)


def test_every_kind_of_refusal_is_true_and_none_is_true_of_most_other_moves():
    cases = list(islice(refusals(), 1500))
    words = list(map(describe, cases))
    assert set(map(kind_if_true, cases, words)) == set(SENTENCES)
    shuffled = zip(cases, words[700:], strict=False)
    assert sum(bool(kind_if_true(*it)) for it in shuffled if "no card" not in it[1]) < 10


def test_the_room_on_the_table_is_the_room_that_a_refusal_names():
    run = tuple(make_card(rank, (SPADES, HEARTS)[rank % 2]) for rank in (9, 8, 7, 6))
    position = Position(((0, *run), (1,), (2,), (3,), (4,), (5,), (), ()), (48, 49, 50, 51))
    [refused] = Exercise(position, MakeRoom()).do(commands.Tap(Run(COLUMNS[0], 4)))
    assert describe(refused) == (
        "The nine of hearts heads a run of 4 cards; to an empty column there is room for 2."
    )
    assert room_text(position) == "Can move 4, or 2 to an empty column"


@pytest.mark.parametrize("helped", [False, True])
def test_help_asks_first_only_after_an_unaided_win_and_once_a_game(player, helped):
    def hint(level, presses):
        table = GameTable(player.open(Setup.level(level)), lambda: player.settings)
        return [type(table.do(commands.AskHint())[0]) for _ in range(presses)]

    assert hint(1, 1) == [events.Searching]
    game = player.open(Setup.level(2))
    if helped:
        game.assist()
    win(game)
    wanted = [events.Searching] if helped else [events.HelpCosts, events.Searching]
    assert hint(3, len(wanted)) == hint(4, len(wanted)) == wanted
