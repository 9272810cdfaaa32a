"""Trouble that is not the file's never costs the file."""

import os
import shutil
import sys
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from game.cli import stats as stats_command
from game.play.setup import Setup
from game.storage import rows, schema
from game.storage.errors import FAILURES
from game.storage.files import FILE_NAME
from game.storage.store import Store
from tests.play.playing import win
from tests.storage.conftest import sql

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs names that only Linux allows")


def assert_plays_on_in(folder, sit_down, stats):
    assert stats(folder)["won"] == 7
    player = sit_down(folder)
    win(player.open(Setup.level(3)))
    assert (player.store.database.notices, stats(folder)["won"]) == ([], 8)


@on_linux
@pytest.mark.parametrize(
    "name", [r"\\host\share\a b", r"\\?\C:\saves", r"\\?\UNC\host\share", r"\\.\C:\x", r"C:\#%41"]
)
def test_sqlite_is_given_a_windows_path_as_it_is(name, path, sit_down, stats, monkeypatch):
    """On Linux the whole path is one name, and a link of that name leads to the file."""
    windows_path = PureWindowsPath(name, FILE_NAME)
    monkeypatch.chdir(path.parent)
    Path(str(windows_path)).symlink_to(path)
    monkeypatch.setattr(Path, "absolute", lambda _: windows_path)
    assert_plays_on_in(path.parent, sit_down, stats)


LINUX_NAMES = ["a?mode=memory&b", "file:x", ":memory:", "a\\b\n", "\udce9"]


@pytest.mark.parametrize(
    "name", ["#", "%41%00%", "Мої ігри", *(pytest.param(it, marks=on_linux) for it in LINUX_NAMES)]
)
def test_a_folder_may_have_any_name(name, folder, sit_down, stats, monkeypatch):
    monkeypatch.chdir(folder.parent)
    assert_plays_on_in(folder.rename(name), sit_down, stats)


@on_linux
def test_a_path_may_begin_with_two_slashes(folder, sit_down, stats):
    assert_plays_on_in(Path(f"/{folder}"), sit_down, stats)


if sys.platform == "win32":

    def test_a_path_may_have_the_prefix_of_long_ones(folder, sit_down, stats):
        assert_plays_on_in(Path(rf"\\?\{folder}"), sit_down, stats)

    @pytest.fixture
    def share():
        if "BIRCH_SHARE" not in os.environ:
            pytest.skip("give a share to write in as BIRCH_SHARE")
        with TemporaryDirectory(dir=os.environ["BIRCH_SHARE"]) as share:
            yield Path(share)

    def test_a_folder_may_be_on_a_share(share, folder, sit_down, stats):
        assert share.drive.startswith("\\\\")
        assert_plays_on_in(shutil.copytree(folder, share / folder.name), sit_down, stats)


def test_a_mistyped_query_raises_and_leaves_the_file(folder, sit_down, stats):
    player = sit_down()
    with pytest.raises(FAILURES, match="no such column"):
        player.store.database.read("SELECT wno FROM results")
    assert (player.store.database.notices, player.store.figures.totals().won) == ([], 7)
    assert_plays_on_in(folder, sit_down, stats)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT sum(seconds) FROM results",
        "SELECT kind AS sort FROM games",
        "SELECT best_moves FROM records",
    ],
)
def test_a_column_with_no_check_of_its_own_is_not_damage(sit_down, query):
    database = sit_down().store.database
    assert database.read(query)
    assert database.notices == []


def test_every_stored_column_has_a_check():
    for columns in schema.columns_at(schema.latest_version()).values():
        assert set(columns) <= set(rows.CHECKS)


@pytest.mark.parametrize(
    "change",
    [
        lambda db: db.execute("UPDATE results SET wno = 1"),
        lambda db: db.execute("INSERT INTO settings VALUES ('tap', '1')"),
        lambda db: db.execute("DELETE FROM results WHERE id = ?", (1, 2)),
        lambda db: db.execute("DELETE FROM results") and int("one"),
    ],
    ids=["column", "constraint", "bindings", "ValueError"],
)
def test_a_faulty_change_is_reported_and_holds_up_no_other(path, sit_down, stats, change):
    player = sit_down()
    player.store.database.write(change)
    win(player.open(Setup.level(3)))
    [notice] = player.store.database.notices
    assert "could not be saved" in notice
    assert (stats()["won"], sql(path, "SELECT count(*) FROM results")) == (8, [(10,)])
    assert not list(path.parent.glob("damaged-*"))


def test_a_migration_that_fails_leaves_the_file_as_it_was(path, sit_down, stats, add_migration):
    content = path.read_bytes()
    add_migration("CREATE UNIQUE INDEX one_of_a_kind ON results (kind)")
    assert "cannot be read" in stats()
    database = sit_down().store.database
    assert "Cannot save" in database.notices[0]
    database.close()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])


def test_stats_does_not_call_its_own_fault_damage(stats, monkeypatch):
    monkeypatch.setattr(Store, "daily_wins", lambda it: it.database.read("SELECT wno FROM games"))
    assert "cannot be read: no such column" in stats()
    monkeypatch.setattr(stats_command, "_gather", lambda _: int("one"))
    assert "cannot be read" in stats()
