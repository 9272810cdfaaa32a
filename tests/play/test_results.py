import pytest

from game.play.deals import catalog
from game.play.player import LEVELS
from game.play.records.medals import Medal, medals_for
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules import apply, is_free
from game.storage.rows import Record, Totals
from tests.play.playing import ALMOST_WON, begin, play_line, win


@pytest.mark.parametrize("auto_play", ["safe", "off"])
def test_every_medal_can_be_earned_on_every_level_and_they_add_up(player, auto_play):
    player.change(auto_play=auto_play)
    for level in LEVELS:
        setup, entry = Setup.level(level), catalog.level(level)
        for moves, medal in (
            (entry.par_moves(), Medal.PAR),
            (entry.cells_moves(), Medal.MIN_CELLS),
        ):
            game = player.open(setup)
            position = setup.start
            for move in moves:
                if auto_play == "off" or not is_free(position, move):
                    game.play(move)
                position = apply(position, move)
            assert game.outcome.result.medals & medal, (level, medal)
        assert player.record(setup).medals == sum(Medal)
        assert player.record(setup).best_moves <= entry.par


def test_a_move_over_par_or_a_cell_too_many_misses_the_medal(player):
    game = player.open(Setup.level(1))
    play_line(game, ["1a", "2b"]).undo(2)
    assert win(game).outcome.result.medals & Medal.PAR, "undone moves do not count"
    game = play_line(player.open(Setup.board(ALMOST_WON)), ["1a"])
    assert game.outcome.result.medals == Medal.WON | Medal.UNAIDED | Medal.NO_UNDO
    history = win(player.open(Setup.level(30))).history
    limits = {"par": history.now.moves_made - 1, "cells": history.now.most_cells - 1, "undos": 1}
    assert medals_for(history, assisted=False, **limits) == Medal.WON | Medal.UNAIDED


def test_a_game_counts_from_its_first_move_and_a_look_does_not(player):
    game = player.open(Setup.level(1))
    game.tick(5)
    player.give_up(game)
    assert (player.store.figures.totals(), game.seconds) == (Totals(), 0)
    begin(game).undo()
    assert player.store.figures.totals() == player.store.figures.totals(cells=1) == Totals(played=1)
    assert player.store.figures.totals(cells=2) == Totals()


def test_only_giving_up_or_starting_afresh_loses_a_game(player):
    win(player.open(Setup.level(1)))
    begin(player.open(Setup.level(2))).reset()
    begin(player.open(Setup.level(3)))
    assert player.store.figures.totals()[:2] == (3, 1)
    fresh = player.start_afresh(player.open(Setup.level(2)))
    player.give_up(player.open(Setup.level(3)))
    assert (fresh.started, len(fresh.history.steps)) == (False, 1)
    assert [result.won for result in player.store.figures.latest_results(9)] == [True, False, False]
    assert player.store.figures.totals() == Totals(3, 1, 1, 60, 60, 1)


def test_statistics_are_kept_by_the_cells_needed(player):
    for level, seconds in ((1, 100), (2, 50), (8, 200)):
        win(player.open(Setup.level(level)), seconds)
    player.give_up(begin(player.open(Setup.level(9))))
    assert player.store.figures.totals(1) == Totals(2, 2, 2, 150, 50, 2)
    assert player.store.figures.totals(2) == Totals(2, 1, 1, 200, 200, 1)
    assert player.store.figures.totals() == Totals(4, 3, 3, 350, 50, 3)


def test_help_outlasts_undo_reset_and_reopening_and_earns_only_the_first_medal(player):
    setup = Setup.level(1)
    game = player.open(setup)
    game.assist(hint=True)
    player.open(Setup.level(2))
    game = begin(player.open(setup))
    game.undo()
    begin(game).reset()
    assert win(player.open(setup), seconds=5).outcome.result.hints == 1
    assert player.record(setup) == Record(1, None, None, Medal.WON)
    assert player.store.figures.totals().best_seconds is None
    win(player.open(setup), seconds=70)
    assert player.record(setup)[:3] == (2, 70, setup.par)


def test_nothing_changes_a_finished_game(player):
    game = win(player.open(Setup.level(1)))
    stored = player.store.figures.latest_results(9)
    game.assist(hint=True)
    game.tick(100)
    game.give_up()
    game.save()
    assert not (game.undo() or game.reset() or game.assisted)
    assert (player.store.figures.latest_results(9), player.unfinished()) == (stored, None)


def test_starting_another_deal_never_destroys_an_unfinished_one(player):
    puzzles = [Setup.level(4), Setup.daily(player.today()), Setup.numbered(4)]
    puzzles.append(Setup.board(puzzles[-1].start))
    steps = [begin(player.open(setup)).history.steps for setup in puzzles]
    assert player.unfinished() == puzzles[-1]
    player.open(Setup.numbered(99))
    assert [player.open(setup).history.steps for setup in puzzles] == steps


def test_a_reopened_game_can_undo_through_a_reset_and_redo(player):
    game = play_line(player.open(Setup.numbered(1)), ["1a", "2b"])
    game.reset()
    player.change(auto_play="off")
    play_line(game, ["3a", "4b"]).undo()
    again = player.open(game.setup)
    assert (again.history.steps, again.position) == (game.history.steps, game.position)
    assert again.redo() and not again.redo()
    assert again.undo(3) and again.history.now.moves_made == 2


def test_a_stored_setting_that_makes_no_sense_keeps_its_default():
    stored = {"tap": "fly", "volume": 30, "light": 1, "window_width": -5, "speed": [], "new": 1}
    assert Settings.from_stored(stored) == Settings(volume=30)
