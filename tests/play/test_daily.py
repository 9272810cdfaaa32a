import random
import time
from datetime import date, timedelta

import pytest

from game.play.deals import catalog
from game.play.player import Player
from game.play.records import daily
from game.play.setup import Setup
from game.storage.rows import Result, Totals
from game.ui.screens.records.share import ShareScreen
from tests.play.playing import begin, shared_text, win
from tools.robot.users import KeyboardUser, MouseUser

DAY = timedelta(days=1)
WEDNESDAY = date(2026, 3, 18)


@pytest.fixture
def win_on(player, calendar):
    def win_on(today, day=None, seconds=60):
        calendar.today = today
        return win(player.open(Setup.daily(day or today)), seconds)

    return win_on


def first_win(player, day):
    return player.store.daily_wins(day, day).get(day)


def test_a_game_begun_before_midnight_belongs_to_its_day_even_after_a_restart(start, tmp_path):
    with start(Setup.daily(WEDNESDAY), tmp_path, today=WEDNESDAY) as rig:
        rig.today += DAY
        KeyboardUser(rig).type("10")
    rig = start(None, tmp_path, today=WEDNESDAY + DAY, reduced_motion=True)
    user, player = KeyboardUser(rig), rig.player
    user.press("z")
    user.follow_hints()
    user.await_result()
    assert "1 day in a row" in rig.labels[1]
    assert not daily.is_late(first_win(player, WEDNESDAY))
    assert first_win(player, WEDNESDAY + DAY) is None


def test_a_daily_that_was_only_looked_at_is_late_when_won_another_day(player, win_on):
    player.open(Setup.daily(WEDNESDAY))
    win_on(WEDNESDAY + 3 * DAY, WEDNESDAY)
    assert daily.is_late(first_win(player, WEDNESDAY))


def test_a_replay_never_changes_the_first_time(player, win_on):
    win_on(WEDNESDAY, seconds=181)
    shared = shared_text(first_win(player, WEDNESDAY), 1)
    win_on(WEDNESDAY, seconds=20)
    win_on(WEDNESDAY + DAY, WEDNESDAY, seconds=10)
    assert shared_text(first_win(player, WEDNESDAY), 1) == shared
    assert "Won in 3:01" in shared
    assert player.record(Setup.daily(WEDNESDAY))[:2] == (3, 10)
    assert daily.streak(player.store, WEDNESDAY + DAY) == 1


def test_a_streak_stands_until_a_whole_day_has_passed_with_no_win(player, win_on):
    for days in range(3):
        win_on(WEDNESDAY + days * DAY)
    assert [daily.streak(player.store, WEDNESDAY + days * DAY) for days in (2, 3, 4)] == [3, 3, 0]


def test_a_late_win_is_marked_and_does_not_mend_a_streak(player, win_on):
    win_on(WEDNESDAY)
    win_on(WEDNESDAY + 2 * DAY)
    win_on(WEDNESDAY + 2 * DAY, WEDNESDAY + DAY)
    assert daily.streak(player.store, WEDNESDAY + 2 * DAY) == 1
    assert "0 hints, late" in shared_text(first_win(player, WEDNESDAY + DAY), 1)


@pytest.mark.parametrize(
    ("first", "days"), [(date(2028, 2, 28), 3), (date(2027, 2, 28), 2), (date(2026, 12, 31), 2)]
)
def test_a_streak_runs_through_29_february_and_new_year(player, win_on, first, days):
    games = [win_on(first + number * DAY) for number in range(days)]
    assert games[-1].setup.day.day == 1
    assert len({game.setup.number for game in games}) == days
    assert daily.streak(player.store, games[-1].setup.day) == days


def test_missing_29_february_ends_a_streak(player, win_on):
    win_on(date(2028, 2, 28))
    win_on(date(2028, 3, 1))
    assert daily.streak(player.store, date(2028, 3, 1)) == 1


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs time.tzset")
def test_flying_west_over_the_date_line_keeps_the_win_and_adds_the_earlier_day(player, monkeypatch):
    traveller, days = Player(player.store), []
    with monkeypatch.context() as zone:
        for name in ("EAST-12", "WEST+12"):
            zone.setenv("TZ", name)
            time.tzset()
            days.append(traveller.today())
            assert daily.streak(player.store, days[-1]) == len(days) - 1
            win(traveller.open(Setup.daily(days[-1])))
    time.tzset()
    assert days[0] - days[1] == DAY
    assert [daily.streak(player.store, day) for day in days] == [2, 2]


def test_a_clock_set_back_loses_no_game_and_changes_no_result(player, calendar, win_on):
    win_on(WEDNESDAY - DAY)
    win_on(WEDNESDAY, WEDNESDAY - 9 * DAY)
    begin(player.open(Setup.daily(WEDNESDAY))).tick(30)
    win_on(WEDNESDAY - 9 * DAY)
    assert daily.is_late(first_win(player, calendar.today))
    assert daily.streak(player.store, calendar.today) == 0
    win(player.open(Setup.daily(WEDNESDAY)), seconds=60)
    assert first_win(player, WEDNESDAY).seconds == 90
    assert daily.streak(player.store, WEDNESDAY) == 2


@pytest.mark.parametrize("day", [date(1999, 12, 31), date(2025, 12, 28), date(2099, 6, 7)])
def test_a_date_outside_the_table_has_its_weekdays_cells_and_can_be_won(player, win_on, day):
    assert win_on(day).cells == (1, 1, 2, 2, 3, 3, 4)[day.weekday()]
    assert daily.streak(player.store, day) == 1


def test_the_first_day_of_the_calendar_can_be_won_late(player, win_on):
    win_on(WEDNESDAY, date.min)
    assert daily.is_late(first_win(player, date.min))


def test_a_future_daily_records_nothing(player, win_on):
    assert win_on(WEDNESDAY, WEDNESDAY + DAY).outcome.result.won
    player.give_up(begin(player.open(Setup.daily(date.max))))
    assert (player.store.figures.totals(), player.unfinished()) == (Totals(), None)
    assert player.store.daily_wins() == {}


def test_streaks_join_up_in_whatever_order_the_days_are_won(player):
    dice = random.Random(4)
    days = dice.sample([WEDNESDAY + number * DAY for number in range(80)], 64)
    for day in map(str, days):
        player.store.add_result(Result("daily", day, True, 1, 60, 40, 0, False, 1, day))
    for last in (day for day in days if day + DAY not in days):
        length = next(back for back in range(99) if last - back * DAY not in days)
        assert daily.streak(player.store, last) == length


def test_the_clock_starts_with_the_cards_and_nothing_rewinds_it(start):
    rig = start(Setup.daily(WEDNESDAY), fps=10, reduced_motion=True)
    rig.wait(3)
    KeyboardUser(rig).type("10z10r")
    seconds = rig.game.seconds
    assert seconds > 3
    assert rig.player.start_afresh(rig.game).seconds == seconds


def test_an_assisted_win_keeps_the_streak_and_the_shared_text_says_so(start):
    rig = start(Setup.daily(WEDNESDAY), reduced_motion=True)
    game, user = rig.game, MouseUser(rig)
    game.tick(180)
    KeyboardUser(rig).follow_hints()
    user.await_result()
    user.choose("Share")
    par = catalog.daily(WEDNESDAY).par
    assert rig.screen(ShareScreen).text.splitlines() == [
        "Birch FreeCell daily 2026-03-18",
        f"Needs 2 cells, Par {par}",
        f"Won in 3:{int(game.outcome.result.seconds) - 180:02}, {par} moves",
        f"{par} hints, assisted",
        "Medals: Won",
        "1 day in a row",
        f"Can you beat 3:01, or {game.history.now.moves_made} moves?",
    ]


@pytest.mark.parametrize("is_left", [False, True])
def test_a_start_does_not_run_the_clock_of_a_daily_that_was_left(start, tmp_path, is_left):
    with start(None, tmp_path) as rig:
        rig.screens.play(daily := Setup.daily(rig.today))
        rig.wait(2)
        rig.screens.go_home()
        if is_left:
            win(rig.player.open(Setup.level(1)))
    rig = start(None, tmp_path)
    assert rig.player.unfinished() == daily
    assert (rig.top.game is None) == is_left
