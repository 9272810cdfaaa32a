"""Two copies of the game on one file: only a move replaces moves."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.play.setup import Setup
from game.rules import legal_moves
from tests.play.playing import begin, win

DAILY = Setup.daily(date(2026, 3, 10))


def leave(game):
    game.tick(0.5)
    game.save()


def learn_the_cells(game):
    game.cells = 3
    game.save()


@pytest.fixture(params=[Setup.level(3), DAILY], ids=["level", "daily"])
def setup(request):
    return request.param


@pytest.fixture(
    params=[
        lambda game: game.tick(7),
        leave,
        learn_the_cells,
        lambda game: game.assist(hint=True),
        lambda game: game.assist(),
        lambda game: (game.tick(1), game.undo(0)),
    ],
    ids=["clock", "leaving", "cells", "hint", "light", "play on from the review's end"],
)
def linger(request):
    """Each thing but a move that makes a game save itself."""
    return request.param


def test_a_stale_copy_keeps_the_others_moves(sit_down, setup, linger):
    stale = begin(sit_down().open(setup))
    game = begin(begin(sit_down().open(setup)))
    linger(stale)
    assert sit_down().open(setup).history.steps == game.history.steps


def test_a_stale_copy_does_not_bring_back_a_game_that_was_won(sit_down, stats, setup, linger):
    stale = begin(sit_down().open(setup))
    win(sit_down().open(setup))
    before = stats()
    linger(stale)
    assert stats() == before


def test_a_stale_copy_leaves_the_next_attempt_alone(sit_down, linger):
    stale, other = begin(sit_down().open(Setup.level(3))), sit_down()
    other.start_afresh(other.open(stale.setup))
    linger(stale)
    fresh = sit_down().open(stale.setup)
    assert (fresh.started, fresh.seconds, fresh.assisted) == (False, 0, False)


def test_an_opening_that_is_written_late_keeps_the_others_moves(path, sit_down, setup):
    game, late = begin(sit_down().open(setup)), sit_down()
    with closing(sqlite3.connect(path)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        late.open(setup)
    begin(game)
    late.store.database.flush()
    assert sit_down().open(setup).history.steps == game.history.steps


def test_a_stale_undo_keeps_the_others_moves_and_the_clock_and_help_of_both(sit_down, setup):
    stale = begin(sit_down().open(setup))
    game = begin(sit_down().open(setup))
    game.tick(100)
    game.assist(hint=True)
    stale.assist(hint=True)
    stale.undo()
    kept = sit_down().open(setup)
    assert (kept.position, kept.seconds, kept.hints) == (game.position, 100, 2)


def test_when_both_copies_have_moved_undo_reaches_the_moves_of_each(sit_down, setup):
    stale = begin(sit_down().open(setup))
    game = sit_down().open(setup)
    begin(game).undo()
    begin(begin(game))
    stale.play(list(legal_moves(stale.position))[-1])
    kept = sit_down().open(setup)
    assert kept.history.line == stale.history.line
    kept.undo(len(stale.history.line))
    assert kept.history.line == game.history.line


def test_a_move_after_the_other_copy_has_won_is_a_game_of_its_own(sit_down, setup):
    stale = begin(sit_down().open(setup))
    win(sit_down().open(setup))
    begin(stale).tick(7)
    kept = sit_down().open(setup)
    assert (kept.position, kept.seconds) == (stale.position, 7)


@pytest.mark.parametrize("gives_up", [False, True])
def test_hints_on_a_daily_in_one_copy_count_in_the_other(sit_down, gives_up):
    clean, other = sit_down().open(DAILY), sit_down()
    studied = begin(other.open(DAILY))
    studied.assist(hint=True)
    studied.tick(100)
    if gives_up:
        other.give_up(studied)
    result = win(clean, seconds=60).outcome.result
    assert (result.seconds, result.hints, result.assisted) == (160, 1, True)


def test_a_move_that_waits_for_the_file_is_not_displaced_by_the_clock(path, sit_down, setup):
    player = sit_down()
    game = begin(player.open(setup))
    with closing(sqlite3.connect(path)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        begin(game).tick(7)
    player.store.database.flush()
    kept = sit_down().open(setup)
    assert (kept.position, kept.seconds) == (game.position, 7)


def test_the_clock_puts_back_a_game_that_the_file_has_lost(path, sit_down, setup):
    game = begin(sit_down().open(setup))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM games")
    game.tick(7)
    assert sit_down().open(setup).position == game.position
