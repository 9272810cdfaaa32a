"""Statistics' periods, fresh starts, Surprise and the medal for no Undo."""

import random
from contextlib import closing
from datetime import date, timedelta
from itertools import groupby

import pytest

from game.play.player import Player
from game.play.records.medals import Medal
from game.play.records.statistics import Period, gather
from game.play.settings import SURPRISE
from game.play.setup import Setup
from game.solver import Effort, Verdict, finish, solve
from game.storage.database import Database
from game.storage.rows import Result, SavedGame, State
from game.storage.store import Store
from tests.play.playing import begin, play_line, win

TODAY = date(2026, 3, 18)


def recount(games):
    wins = [game for game in games if game.state is State.WON]
    unaided = [game for game in wins if not game.assisted]
    times = [game.seconds for game in unaided]
    over = [game.moves - game.par for game in unaided if game.par]
    best = min(times, default=None)
    return len(games), len(wins), len(times), sum(times), best, len(over), sum(over)


def take_a_turn(store, dice, today):
    """Begins or ends one of a few games, or learns that one was practice."""
    id, day = str(dice.randint(1, 6)), today.isoformat()
    game = store.game("deal", id)
    if game is None:
        cells, practice = dice.choice([None, 1, 2, 4]), store.is_practice(("deal", id, 0))
        store.save_moves(
            SavedGame("deal", id, True, cells, 0, 0, False, day, 0, "=", 0, 0, practice)
        )
    elif id == "6" and dice.random() < 0.3:
        store.decide(game.key, is_practice=True)
    else:
        won, par = id != "6" and dice.random() < 0.8, dice.choice([None, 30, 40])
        facts = dice.randint(1, 999), dice.randint(25, 60), 0, dice.random() < 0.2, 0, game.begun
        store.add_result(Result("deal", id, won, game.cells, *facts, history="=", par=par))


@pytest.mark.parametrize("seed", range(4))
def test_every_period_equals_a_recount_whatever_the_date_does_and_after_fresh_starts(seed):
    dice, today, starts = random.Random(seed), TODAY, [0]
    with closing(Database()) as database:
        store = Store(database)
        for _ in range(150):
            today += timedelta(dice.choice([0, 0, 0, 1, 1, 3, -1]))
            take_a_turn(store, dice, today)
            games = store.history(999)
            if (luck := dice.random()) < 0.04 and games[0].number > starts[-1]:
                store.figures.count_afresh(today)
                starts.append(games[0].number)
            elif luck > 0.96 and starts[-1]:
                store.figures.take_back_fresh_start()
                starts.pop()
            counted = [it for it in games if not it.practice and it.number > starts[-1]]
            runs = [
                len(list(run)) * won for won, run in groupby(it.state == "won" for it in counted)
            ]
            assert store.figures.streak() == (runs or [0])[0]
            assert store.figures.best_streak() == max(runs, default=0)
            period = dice.choice(list(Period))
            if days := period.value:
                ages = {it: (today - date.fromisoformat(it.begun)).days for it in counted}
                counted = [it for it, age in ages.items() if -1 <= age < days]
            figures = gather(store, period.days(today))
            assert figures.whole.totals == recount(counted)
            for cells, band in [*figures.by_cells.items(), (None, figures.others)]:
                assert band.totals == recount([it for it in counted if it.cells == cells])
            assert figures.latest == [it for it in counted if isinstance(it, Result)][:20][::-1]


def test_a_game_belongs_to_the_day_of_its_first_move(player, calendar):
    game = player.open(Setup.level(1))
    calendar.today += timedelta(1)
    win(game)
    assert gather(player.store, Period.TODAY.days(calendar.today)).whole.totals.won == 1


def test_the_game_being_played_is_in_no_win_rate_until_it_is_left(player):
    win(player.open(Setup.level(1)))
    begin(player.open(Setup.level(2)))
    figures = gather(player.store)
    assert (figures.whole.totals.played, figures.whole.rated, figures.by_cells[1].rated) == (
        2,
        1,
        1,
    )
    player.open(Setup.level(3))
    assert gather(player.store).whole.rated == 2


def test_a_surprise_can_be_won_and_is_kept_secret_until_its_result(player):
    player.change(difficulty=SURPRISE, only_needed_cells=True)
    setups = [player.new_deal() for _ in range(10)]
    assert {(it.cells, finish(solve(it.start, effort=Effort.ANY)).verdict) for it in setups} == {
        (4, Verdict.WON)
    }
    game = player.open(setups[0])
    game.cells = 2
    begin(game)
    again = Player(player.store).open(game.setup)
    assert (again.is_surprise, gather(player.store).others.totals.played) == (True, 1)
    player.give_up(game)
    assert (game.is_surprise, gather(player.store).by_cells[2].totals.played) == (False, 1)
    assert not (player.open(game.setup).is_surprise or player.next_setup(game.setup))


@pytest.mark.parametrize(
    ("before", "is_earned"),
    [
        (lambda game: None, True),
        (lambda game: game.undo(), True),
        (lambda game: begin(game).undo(), False),
        (lambda game: begin(game).reset(), False),
        (lambda game: game.assist(), False),
        (lambda game: setattr(game, "undos", None), False),
    ],
    ids=["nothing", "nothing to undo", "undo", "reset", "help", "begun in an older version"],
)
def test_no_undo_is_for_an_unaided_win_with_no_step_back(player, before, is_earned):
    game = player.open(Setup.level(1))
    before(game)
    game.save()
    result = play_line(game, game.setup.entry.par_line).outcome.result
    assert (Medal.NO_UNDO in Medal(result.medals)) is is_earned
