import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.play.records import daily
from game.play.settings import Settings
from game.play.setup import Setup
from game.storage import schema
from game.storage.rows import Record
from tests.play.playing import ALMOST_WON, win
from tests.storage.conftest import sql
from tools.robot.users import KeyboardUser


def test_the_first_releases_file_opens_whole(start, folder):
    rig = start(None, folder)
    player, game, store = rig.player, rig.game, rig.app.saves
    assert rig.app.notices.all == []
    kept = {"tap": "careful", "volume": 30, "speed": 1.5, "four_colour": True, "lessons_done": 3}
    assert player.settings == Settings(**kept)
    assert (game.setup, game.hints, game.assisted) == (Setup.level(2), 1, True)
    assert (game.history.cursor, int(game.seconds)) == (8, 42)
    assert [step.depth for step in game.history.steps] == [0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6]
    board = Setup.board(Setup.numbered(2).start)
    for setup in (Setup.daily(rig.today), Setup.numbered(8_589_934_591), board):
        assert player.open(setup).history.cursor == 1
    assert store.figures.totals()[:3] == (12, 7, 6)
    assert len(store.history(99)) == 13
    assert player.record(Setup.level(1))[:2] == (1, 95.2)
    assert player.record(Setup.level(8)) == Record(1, None, None, 1)
    assert player.record(Setup.numbered(617)).wins == 1
    assert player.record(Setup.board(ALMOST_WON)) == Record(1, 0, 1, 3)
    assert daily.streak(store, rig.today) == 3
    assert daily.is_late(store.daily_wins()[date(2026, 3, 1)])
    assert store.kiosk_times("2026-03-18") == [(123.4, 56)]


def test_a_released_migration_is_never_edited(path, sit_down, tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
    sit_down(tmp_path / "new").store.database.close()
    tables = "SELECT sql FROM sqlite_master"
    assert sql(tmp_path / "new" / path.name, tables) == sql(path, tables)


def test_a_later_version_migrates_the_file_and_stats_does_not(path, sit_down, stats, add_migration):
    before = stats()
    add_migration("CREATE TABLE notes (words TEXT); INSERT INTO notes SELECT id FROM games")
    assert (stats(), sql(path, "PRAGMA user_version")) == (before, [(1,)])
    assert sit_down().store.database.notices == []
    assert sql(path, "PRAGMA user_version") == [(schema.latest_version(),)]
    assert (stats(), len(sql(path, "SELECT * FROM notes"))) == (before, 4)


def test_a_migration_that_fails_changes_nothing(path, add_migration):
    add_migration("DELETE FROM games; DELETE FROM no_such_table")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db)
        assert (schema.version_of(db), len(db.execute("SELECT * FROM games").fetchall())) == (1, 4)


def test_a_newer_versions_file_is_left_untouched_and_the_game_plays_on(start, path, folder, stats):
    sql(path, "PRAGMA user_version = 99")
    newer = path.read_bytes()
    with start(None, folder) as rig:
        assert "newer version" in rig.app.notices.all[0]
        KeyboardUser(rig).follow_hints()
        assert rig.player.record(Setup.level(1)).wins == 1
    assert "newer version" in stats()
    assert (path.read_bytes(), list(folder.iterdir())) == (newer, [path])


def test_a_file_that_a_newer_copy_migrates_in_mid_game_is_written_no_more(path, sit_down):
    player = sit_down()
    sql(path, "PRAGMA user_version = 99")
    win(player.open(Setup.level(3)))
    assert "newer version" in player.store.database.notices[0]
    assert sql(path, "SELECT count(*) FROM results") == [(9,)]
