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
    queries = [
        f"SELECT {', '.join(columns)} FROM {table} ORDER BY rowid"
        for table, columns in schema.columns_at(1).items()
        if table not in ("settings", "totals")
    ]
    queries.append("SELECT * FROM settings WHERE name != 'last_game'")
    before = [sql(path, query) for query in queries]
    store = sit_down().store
    assert [sql(path, query) for query in queries] == before
    assert store.current_game().id == "2"
    assert sql(path, "SELECT deal, met FROM deals") == [(617, 1), (8_589_934_591, 1)]


@pytest.mark.parametrize("begun", ["2026-03-18", "2026-03-01"])
def test_a_running_streak_of_version_1_runs_on_past_its_unfinished_games(path, stats, begun):
    sql(path, f"UPDATE games SET begun = '{begun}'")
    sql(path, "UPDATE results SET kind = 'deal', id = '5' WHERE kind = 'board'")
    assert sql(path, "SELECT streak FROM totals WHERE band = 'all'") == [(6,)]
    assert (stats()["streak"], stats()["best_streak"]) == (6, 6)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_old_save_is_counted_again_without_practice_and_loses_no_game(
    sit_down, tmp_path, version
):
    folder = shutil.copytree(SAVES / f"version-{version}", tmp_path / "old")
    path = folder / FILE_NAME
    sql(path, "UPDATE results SET kind = 'deal', id = '11982' WHERE NOT won")
    sql(path, "UPDATE results SET seconds = 200 WHERE id = '617'")
    kept = "SELECT kind, id, won, seconds, moves, medals FROM results ORDER BY rowid"
    results, [(in_play,)] = sql(path, kept), sql(path, "SELECT count(*) FROM games WHERE started")
    # A deal that needs more cells than it had, and one that was left before that was known.
    for cells in ("5", "NULL"):
        copy = shutil.copytree(folder, tmp_path / cells)
        sql(copy / FILE_NAME, f"UPDATE results SET cells = {cells} WHERE NOT won")
        store = sit_down(copy).store
        games = store.history(99)
        assert [it.number for it in games] == list(range(len(results) + in_play, 0, -1))
        assert [it.kind for it in games if it.practice] == ["board", "deal"]
        assert sql(copy / FILE_NAME, kept) == results
        totals = store.figures.totals()
        assert (totals.played, totals.won, totals.best_seconds) == (7 + in_play, 7, 95.2)
        assert store.figures.best_streak() == (5 if version == 1 else 7)


def test_winning_a_game_from_version_1_adds_to_its_streak(path, sit_down):
    player = sit_down()
    win(player.open(Setup.level(2)))
    assert (player.store.figures.streak(), player.store.figures.best_streak()) == (6, 6)


def test_a_best_streak_outlives_results_that_were_lost_earlier(path, sit_down):
    sql(path, "DELETE FROM results")
    sql(path, "DELETE FROM games")
    player = sit_down()
    win(player.open(Setup.level(2)))
    assert (player.store.figures.streak(), player.store.figures.best_streak()) == (1, 6)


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


@pytest.mark.parametrize("version", [2, 3, 4])
def test_a_later_versions_file_opens_whole(sit_down, stats, tmp_path, version):
    folder = shutil.copytree(SAVES / f"version-{version}", tmp_path / "later")
    assert sql(folder / FILE_NAME, "PRAGMA user_version") == [(version,)]
    said, player = stats(folder), sit_down(folder)
    assert [said[key] for key in ("played", "won", "streak", "best_streak")] == [13, 7, 0, 5]
    assert said["kiosk"] == {"2026-03-18": {"visits": 41, "played": 30, "won": 12, "minutes": 310}}
    assert all(result.history for result in player.store.figures.latest_results(99))
    assert player.open(Setup.level(2)).history.cursor == 8
    tight = player.open(player.as_left(Setup.level(15)))
    assert (tight.setup.cells, tight.par, len(tight.history.detours)) == (3, 44, 1)
    assert player.store.deals.graded_ahead(2) == [10_000_000]
    assert player.store.database.notices == []
    assert (said["lessons"]["1"], said["puzzle_rating"]) == (
        (True, 875) if version > 3 else (False, 800)
    )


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
