"""Until its first win, a daily has one clock and one count of help."""

from datetime import date, timedelta

import pytest

from game.play.player import Player
from game.play.setup import Setup
from tests.play.playing import begin, shared_text, win

DAILY = Setup.daily(date(2026, 3, 18))


@pytest.fixture
def helped(player):
    """A daily after a move, ten hints and 101 seconds."""
    game = begin(player.open(DAILY))
    for _ in range(10):
        game.assist(hint=True)
    game.tick(100)
    game.tick(1)
    return game


def after_a_restart(player):
    return Player(player.store, player.today).open(DAILY)


def replay(player, game):
    return player.start_afresh(game)


def replay_twice(player, game):
    return player.start_afresh(begin(player.start_afresh(game)))


def replay_untouched(player, game):
    return player.start_afresh(player.start_afresh(game))


def give_up_and_play_another(player, game):
    player.give_up(game)
    player.open(Setup.level(1))
    return player.open(DAILY)


def give_up_and_restart(player, game):
    game.give_up()
    return after_a_restart(player)


def open_it_again(player, game):
    return player.open(DAILY)


@pytest.mark.parametrize(
    "start_again",
    [
        replay,
        replay_twice,
        replay_untouched,
        give_up_and_play_another,
        give_up_and_restart,
        open_it_again,
    ],
)
def test_the_clock_and_the_hints_survive(player, helped, start_again):
    result = win(start_again(player, helped), seconds=60).outcome.result
    assert (result.seconds, result.hints, result.assisted) == (161, 10, True)
    assert "10 hints, assisted" in shared_text(player.store.daily_wins()[DAILY.day], 1)


def test_help_that_is_no_hint_survives(player):
    game = begin(player.open(DAILY))
    game.assist()
    assert player.start_afresh(game).assisted


def test_they_survive_a_calendar_that_is_set_back(player, helped, calendar):
    calendar.today -= timedelta(1)
    player.give_up(helped)
    calendar.today += timedelta(1)
    again = player.open(DAILY)
    assert (again.seconds, again.hints) == (101, 10)


def test_they_are_stored_in_the_same_write_as_the_loss(player, helped, monkeypatch):
    database = player.store.database
    write = database.write

    def write_and_die(*change, **key):
        write(*change, **key)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(database, "write", write_and_die)
        player.give_up(helped)
    again = after_a_restart(player)
    assert (again.started, again.seconds, again.hints) == (False, 101, 10)


def test_after_the_first_win_it_starts_clean(player, helped):
    win(helped)
    game = begin(player.open(DAILY))
    assert (game.seconds, game.hints, game.assisted) == (0, 0, False)
    game.assist(hint=True)
    game.tick(9)
    player.give_up(game)
    game.tick(9)
    assert not game.is_secret
    again = player.open(DAILY)
    assert (again.seconds, again.hints, again.assisted) == (0, 0, False)


@pytest.mark.parametrize("quits", [False, True])
def test_a_review_after_giving_up_is_help_and_runs_the_clock(player, quits):
    game = begin(player.open(DAILY))
    game.tick(10)
    player.give_up(game)
    game.assist()
    game.tick(3)
    if quits:
        game.save()
    again = after_a_restart(player) if quits else player.open(DAILY)
    assert (again.seconds, again.assisted, again.started) == (13, True, False)
    assert player.store.figures.latest_results(9) == [game.outcome.result._replace(number=1)]
    assert (game.outcome.result.seconds, game.outcome.result.assisted) == (10, False)


def test_the_cards_are_secret_until_the_win(player, helped):
    assert helped.is_secret
    again = player.start_afresh(helped)
    assert helped.is_secret and again.is_secret
    assert not win(again).is_secret
    assert not player.open(Setup.level(1)).is_secret
