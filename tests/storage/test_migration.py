"""From each version to the latest."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from game.boards import format_board
from game.deals import deal
from game.play.puzzles.practice import Practice
from game.play.setup import Setup
from game.storage import schema
from game.storage.files import FILE_NAME
from tests.play.playing import win
from tests.storage.conftest import SAVES, sql


def test_every_value_of_version_1_is_kept(path, sit_down):
    moved = {"streak", "best_streak"}
    queries = [
        f"SELECT {', '.join(sorted(set(columns) - moved))} FROM {table} ORDER BY rowid"
        for table, columns in schema.columns_at(1).items()
        if table != "settings"
    ]
    queries.append("SELECT * FROM settings WHERE name != 'last_game'")
    before = [sql(path, query) for query in queries]
    [(best_streak,)] = sql(path, "SELECT best_streak FROM totals WHERE band = 'all'")
    store = sit_down().store
    sql(path, "DELETE FROM totals WHERE band = 'unknown'")  # New in version 2.
    assert [sql(path, query) for query in queries] == before
    assert (store.best_streak(), store.current_game().id) == (best_streak, "2")
    assert sql(path, "SELECT deal, met FROM deals") == [(617, 1), (8_589_934_591, 1)]


@pytest.mark.parametrize(("begun", "streak"), [("2026-03-18", 0), ("2026-03-01", 6)])
def test_unfinished_games_go_before_or_after_all_results(path, sit_down, begun, streak):
    sql(path, f"UPDATE games SET begun = '{begun}'")
    store = sit_down().store
    numbers = sql(path, "SELECT number FROM games UNION ALL SELECT number FROM results ORDER BY 1")
    assert numbers == [(number,) for number in range(1, 14)]
    assert (store.streak(), store.best_streak()) == (streak, 6)


def test_winning_a_game_from_version_1_mends_its_streak(path, sit_down):
    sql(path, "DELETE FROM games WHERE kind != 'level'")
    player = sit_down()
    win(player.open(Setup.level(2)))
    assert (player.store.streak(), player.store.best_streak()) == (7, 7)


def test_a_best_streak_outlives_results_that_were_lost_earlier(path, sit_down):
    sql(path, "DELETE FROM results")
    sql(path, "DELETE FROM games")
    player = sit_down()
    win(player.open(Setup.level(2)))
    assert (player.store.streak(), player.store.best_streak()) == (1, 6)


def test_the_files_are_whole_between_any_two_statements(path, stats, tmp_path):
    """A copy of the folder is what a kill at that moment would leave."""
    before, moments = stats(), count()
    copies = tmp_path / "copies"
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA cache_size = 1")  # Half-done work spills into the log.
        db.set_trace_callback(lambda _: shutil.copytree(path.parent, copies / str(next(moments))))
        schema.migrate(db)
    assert next(moments) > 30
    assert all(stats(copy) == before for copy in copies.iterdir())


def test_an_own_puzzle_from_version_2_is_set_without_its_losing_move(sit_down, tmp_path):
    folder, start = shutil.copytree(SAVES / "version-2", tmp_path / "second"), deal(1)
    row = f"'{format_board(start)}', 0, 'deal', '1', '2026-01-01', 0, 0"
    sql(folder / FILE_NAME, f"INSERT INTO own_puzzles VALUES ({row})")
    puzzle = Practice(sit_down(folder)).next_own()
    assert (puzzle.start, puzzle.blunder) == (start, None)


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_versions_file_opens_whole(sit_down, stats, tmp_path, version):
    folder = shutil.copytree(SAVES / f"version-{version}", tmp_path / "later")
    assert sql(folder / FILE_NAME, "PRAGMA user_version") == [(version,)]
    said, player = stats(folder), sit_down(folder)
    assert [said[key] for key in ("played", "won", "streak", "best_streak")] == [14, 8, 0, 6]
    assert said["kiosk"] == {"2026-03-18": {"visits": 41, "played": 30, "won": 12, "minutes": 310}}
    assert all(result.history for result in player.store.latest_results(99))
    assert player.open(Setup.level(2)).history.cursor == 8
    tight = player.open(player.as_left(Setup.level(15)))
    assert (tight.setup.cells, tight.par, len(tight.history.detours)) == (3, 44, 1)
    assert player.store.deals.graded_ahead(2) == [10_000_000]
    assert player.store.database.notices == []


def test_a_kiosks_counts_add_up_by_day_and_its_times_can_be_cleared(sit_down, stats):
    store = sit_down().store
    store.add_to_kiosk_day("2026-03-18", visits=1, seconds=100)
    store.add_to_kiosk_day("2026-03-18", played=2, won=1, seconds=80)
    store.add_to_kiosk_day("2026-03-19", visits=1)
    store.clear_kiosk_times("2026-03-18")
    assert store.kiosk_times("2026-03-18") == []
    assert stats()["kiosk"] == {
        "2026-03-18": {"visits": 1, "played": 2, "won": 1, "minutes": 3},
        "2026-03-19": {"visits": 1, "played": 0, "won": 0, "minutes": 0},
    }
