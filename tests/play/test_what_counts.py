"""Practice, help that was pasted, and the deals that New game promises can be won."""

import pytest

from game.play.history import History
from game.play.scheduler import Scheduler
from game.play.setup import Setup
from game.solver import Effort, Verdict, finish, solve
from game.storage.rows import Totals
from tests.play.playing import ALMOST_WON, begin, play_line, win

# Two cells win it, which no shipped table says.
UNGRADED = Setup.numbered(3)


def think(question):
    scheduler = Scheduler()
    while scheduler.run(question):
        pass


def figures_of(player):
    figures = player.store.figures
    return *figures.totals()[:2], figures.streak(), figures.best_streak()


def paste_for(player, setup):
    player.study(setup, History(setup.start), None)


def test_a_won_endgame_is_in_history_and_in_no_figure(player):
    game = play_line(player.open(Setup.board(ALMOST_WON)), ["1a"])
    assert [it.practice for it in player.store.history(9)] == [True]
    assert (player.store.figures.totals(), figures_of(player)) == (Totals(), (0, 0, 0, 0))
    assert (game.achievements.streak, game.achievements.first_medals) == (0, 0)
    assert win(player.open(Setup.level(1))).achievements.first_medals


def test_a_board_that_is_a_numbered_deal_counts(player):
    begin(player.open(Setup.board(UNGRADED.start)))
    assert figures_of(player) == (1, 0, 0, 0)


@pytest.mark.parametrize("gives_up", [False, True])
@pytest.mark.parametrize("setup", [Setup.numbered(11982), Setup.level(30).with_cells(3)])
def test_a_deal_that_cannot_be_won_ends_no_streak(player, setup, gives_up):
    win(player.open(Setup.level(1)))
    game = begin(player.open(setup))
    assert player.streak_at_stake() == 0
    if gives_up:
        player.give_up(game)
    assert figures_of(player) == (1, 1, 1, 1)
    win(player.open(Setup.level(2)))
    assert figures_of(player) == (2, 2, 2, 2)


def test_practice_after_a_game_in_play_leaves_its_streak_at_stake(player):
    win(player.open(Setup.level(1)))
    begin(player.open(Setup.level(2)))
    play_line(player.open(Setup.board(ALMOST_WON)), ["1a"])
    player.open(Setup.level(2))
    assert player.streak_at_stake() == 1


@pytest.mark.parametrize(("cells", "figures"), [(1, (2, 2, 2, 2)), (2, (4, 2, 1, 1))])
def test_games_left_before_the_proof_are_decided_in_idle_moments(player, cells, figures):
    win(player.open(Setup.level(1)))
    player.give_up(begin(player.open(UNGRADED.with_cells(cells))))
    begin(player.open(UNGRADED.with_cells(cells)))
    win(player.open(Setup.level(2)))
    assert figures_of(player) == (4, 2, 1, 1)
    think(player.undecided.question)
    assert (figures_of(player), player.store.undecided()) == (figures, None)
    assert player.open(UNGRADED.with_cells(cells)).is_practice is (cells == 1)


def test_a_pasted_line_is_help_in_every_open_attempt_at_its_cards(player):
    level = Setup.level(8)
    names = [level, level.with_cells(3), Setup.numbered(level.number), Setup.board(level.start)]
    for setup in (*names, Setup.level(9)):
        begin(player.open(setup))
    paste_for(player, Setup.numbered(level.number))
    assert [it.assisted for it in player.store.history(9)] == [False] + [True] * 4


def test_with_none_open_it_is_help_in_the_next_attempt_and_no_other(player):
    level = Setup.level(8)
    paste_for(player, Setup.numbered(level.number))
    player.open(level)
    player.open(Setup.level(9))
    assert win(player.start_afresh(player.open(level))).outcome.result.assisted
    assert not win(player.open(level)).outcome.result.assisted


@pytest.mark.parametrize(("cells", "difficulty"), [(0, 1), (1, 4), (2, 3)])
def test_new_game_can_be_won_with_the_cells_that_it_is_given(player, cells, difficulty):
    player.random.seed(1)
    player.change(difficulty=difficulty)
    setup = player.first_setup(None, cells)
    assert (setup.cells, finish(solve(setup.start, effort=Effort.ANY)).verdict) == (
        cells,
        Verdict.WON,
    )


def test_undos_count_the_steps_undone_across_reopening(player):
    game = play_line(player.open(UNGRADED), ["1a", "2b", "3c"])
    game.undo(2)
    game.redo()
    game = player.open(UNGRADED)
    game.undo()
    player.give_up(game)
    assert player.store.history(1)[0].undos == 3
