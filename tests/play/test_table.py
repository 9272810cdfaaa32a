"""Whole games through commands and events alone."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.play import commands, events
from game.play.game_table import GameTable
from game.play.places import Run
from game.play.player import Player
from game.play.scheduler import Scheduler
from game.play.setup import Setup
from game.rules import CELLS, COLUMNS, Refusal
from game.storage.database import Database
from game.storage.store import Store
from game.text.events import describe


def table_of(setup):
    player = Player(Store(Database()))
    return GameTable(player.open(setup), lambda: player.settings)


def ask(table, command):
    """Gives the command, and lets the coach think until it has answered."""
    happened, scheduler = table.do(command), Scheduler()
    while table.waiting_for:
        scheduler.run(table.question)
        happened += table.collect()
    return happened


def kinds(happened):
    return [type(event) for event in happened]


def lose_deal_1():
    table = table_of(Setup.numbered(1))
    for column, cell in zip(COLUMNS[:4], CELLS, strict=False):
        table.do(commands.PickUp(Run(column, 1)))
        assert kinds(table.do(commands.PutDown(cell))) == [events.Released, events.Moved]
    return table


def win_by_hints(table):
    while not table.game.is_over:
        assert kinds(ask(table, commands.AskHint())) == [events.Searching, events.HintReady]
        happened = table.do(commands.AskHint())
    assert kinds(happened) == [events.Moved, events.Won]


def test_a_game_is_lost_rescued_and_won():
    table = lose_deal_1()
    assert ask(table, commands.AskHint())[-1] == events.NoHint(events.DeadEnd.OVER)
    *_, jumped, rescued = ask(table, commands.Rescue())
    assert (jumped.position, rescued) == (table.position, events.Rescued(1, is_sure=True))
    win_by_hints(table)
    assert table.game.outcome.result.assisted
    assert table.do(commands.Undo()) == []


@pytest.mark.parametrize("level", [1, 30])
def test_a_level_is_won(level):
    win_by_hints(table_of(Setup.level(level)))


def test_a_refusal_changes_nothing_and_can_be_put_into_words():
    table = table_of(Setup.numbered(1))
    [refused] = table.do(commands.Tap(Run(COLUMNS[0], 3)))
    assert (refused.reason, table.game.started) == (Refusal.NOT_A_RUN, False)
    assert describe(refused) == "The three of spades is covered: the six of spades must move first."


def test_none_of_that_loads_pygame():
    script = (
        "import sys; from tests.play import test_table as tests\n"
        "tests.test_a_game_is_lost_rescued_and_won(); tests.test_a_level_is_won(8)\n"
        "print('pygame' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False\n", "")
