"""The supply of deals, fewer cells, par, auto-play and the price of help."""

from datetime import date

import pytest

from game.deals import deal
from game.play import commands, events
from game.play.deals import catalog
from game.play.game_table import GameTable
from game.play.records.medals import Medal
from game.play.scheduler import Scheduler
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules import home_moves
from game.solver import finish, grade
from tests.play.playing import begin, play_line, win


def think(question):
    scheduler = Scheduler()
    while scheduler.run(question):
        pass


def table_of(player, setup):
    return GameTable(player.open(setup), lambda: player.settings)


@pytest.mark.parametrize("cells", [1, 2, 3, 4])
def test_new_game_deals_what_was_chosen_and_never_a_deal_that_was_met(player, monkeypatch, cells):
    seeds = catalog.deals_needing(cells)[-4:]
    monkeypatch.setattr(catalog, "deals_needing", lambda _: seeds)
    player.change(difficulty=cells)
    player.open(Setup.numbered(seeds[0]))
    assert sorted(player.new_deal().number for _ in range(3)) == seeds[1:]


@pytest.mark.parametrize("has_time", [True, False])
def test_the_supply_goes_on_when_the_shipped_deals_run_out(player, monkeypatch, has_time):
    monkeypatch.setattr(catalog, "deals_needing", lambda _: [])
    monkeypatch.setattr("game.play.deals.supply.KEPT_AHEAD", 2)
    player.random.seed(1)
    player.change(difficulty=2, only_needed_cells=True)
    if has_time:
        think(lambda: player.supply.question(2))
    assert len(player.store.deals.graded_ahead(2)) == 2 * has_time
    game = player.open(player.new_deal())
    assert game.cells == game.setup.cells == finish(grade(deal(game.setup.number))).min_cells == 2


def test_a_game_with_fewer_cells_has_its_own_place_and_records(player):
    whole, tight = Setup.level(8), Setup.level(8).with_cells(2)
    begin(player.open(whole))
    game = play_line(player.open(tight), whole.entry.cells_line)
    assert Medal.MIN_CELLS in Medal(game.outcome.result.medals)
    assert (player.record(whole).wins, player.record(tight).wins) == (0, 1)
    assert player.level_records()[8][:2] == (1, None)
    assert player.open(whole).started


def test_a_dailys_clock_and_help_follow_it_to_other_cells_and_to_its_number(player):
    daily = Setup.daily(date(2026, 3, 18))
    game = player.open(daily)
    game.tick(50)
    game.assist(hint=True)
    for other in (daily.with_cells(3), Setup.numbered(daily.number)):
        again = player.start_afresh(player.open(other))
        assert (again.setup.day, again.seconds, again.hints) == (daily.day, 50, 1)


def test_a_lost_daily_cannot_be_studied_from_history_for_free(player):
    daily = Setup.daily(date(2026, 3, 18))
    player.give_up(begin(player.open(daily)))
    recalled = player.recall(player.store.history(1)[0])
    recalled.assist()
    recalled.tick(30)
    assert win(player.open(daily), 10).outcome.result[4:8:3] == (40, True)


def test_a_par_is_worked_out_once_and_kept(player):
    table = table_of(player, Setup.numbered(10913))
    think(table.question)
    assert 18 <= table.game.par <= 30
    assert player.open(table.game.setup).par == table.game.par
    assert player.open(table.game.setup.with_cells(2)).par is None
    assert Setup.numbered(catalog.level(3).deal).par == catalog.level(3).par


def test_help_is_priced_once_and_a_hint_with_nothing_to_show_is_free(player):
    win(player.open(Setup.level(1)))
    table = table_of(player, Setup.numbered(1))
    play_line(table.game, ["1a", "2b", "3c", "4d"])
    assert [type(it) for it in table.do(commands.AskHint())] == [events.HelpCosts]
    table.do(commands.AskHint())
    while not table.dead_end:
        Scheduler().run(table.question, 0.5)
        table.collect()
    assert (table.game.assisted, table.game.hints) == (False, 0)


def test_an_untouched_deal_starts_afresh_with_no_loss_and_no_help(player):
    game = player.open(Setup.level(1))
    game.assist(hint=True)
    assert not player.start_afresh(game).assisted
    assert player.store.figures.totals().played == 0


def test_auto_play_follows_the_setting_and_only_safe_cards_are_free(player):
    game = player.open(Setup.level(1))
    for code in game.setup.entry.par_line:
        made = play_line(game, [code]).history.now.moves_made
        if home_moves(game.position, safe_only=False):
            break
    game.undo()
    player.change(auto_play="all")
    assert play_line(game, [code]).history.now.moves_made > made
    assert not home_moves(game.position, safe_only=False)
    stored = [Settings.from_stored({"auto_play": old}).auto_play for old in (True, False)]
    assert stored == ["safe", "off"]


def test_the_command_lines_cells_choose_the_first_game(player):
    level = Setup.level(8)
    assert player.first_setup(None, None) is None
    assert player.first_setup(None, 2).cells == 2
    begin(player.open(level.with_cells(2)))
    for named, cells, wanted in ((level, None, 2), (level, 4, 4), (None, 2, 2)):
        assert player.first_setup(named, cells) == level.with_cells(wanted)


def test_next_deal_follows_only_a_deal_that_was_chosen_by_number(player):
    assert player.next_setup(Setup.numbered(617)) == Setup.numbered(618)
    assert player.next_setup(player.new_deal()) is None
