import os
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from itertools import islice
from types import SimpleNamespace

import pytest

from game.play.setup import Setup
from game.storage.database import WRITES_PER_CHECKPOINT
from tests.play.playing import begin, play_line, win
from tests.storage.full_disk import full_disk
from tools.check_saves import syncs
from tools.check_saves.kills import events_in, kills, spawn, stored_state
from tools.robot.users import KeyboardUser


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


def leave_as_a_kill_would(folder, sit_down, tmp_path):
    """A copy of the folder whose last move is still in the log."""
    begin(sit_down().open(Setup.level(5)))
    return shutil.copytree(folder, tmp_path / "killed")


def test_kill_9_loses_no_move_that_was_shown(tmp_path):
    done = list(islice(kills(tmp_path, seed=0), 4))
    assert [kill.fault for kill in done] == [None] * 4
    assert sum(kill.saves for kill in done) > 4


def test_two_copies_started_together_lose_no_result(tmp_path):
    copies = [spawn(tmp_path / "new", seed, 4) for seed in (1, 2)]
    assert [events_in(copy.communicate()[0])[-1] for copy in copies] == [("notices", [])] * 2
    assert stored_state(tmp_path / "new")[0] == 8


def test_two_copies_that_win_the_same_level_both_count(sit_down):
    one, other = sit_down(), sit_down()
    games = [player.open(Setup.level(3)) for player in (one, other)]
    for game, seconds in zip(games, (50, 70), strict=True):
        win(game, seconds)
    assert one.record(Setup.level(3))[:2] == other.record(Setup.level(3))[:2] == (2, 50)


def test_a_copy_that_only_looks_does_not_overwrite_the_others_moves(sit_down):
    one, other = sit_down(), sit_down()
    for setup in (Setup.level(2), Setup.daily(one.today().replace(day=2))):
        idle = other.open(setup)
        game = begin(one.open(setup))
        idle.tick(0 if idle.started else 9)
        idle.save()
        assert sit_down().open(setup).position == game.position


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX, which can rename an open file")
def test_a_copy_follows_the_file_when_another_sets_it_aside(sit_down, stats):
    one, other = sit_down(), sit_down()
    one.store.database.set_aside()
    win(other.open(Setup.level(3)))
    other.store.database.close()
    win(one.open(Setup.level(4)))
    assert list(stats()["levels"]) == ["1", "3", "4", "8"]


if sys.platform == "win32":

    def test_a_file_that_another_copy_has_open_stays_with_that_copy(sit_down, stats):
        one, other = sit_down(), sit_down()
        one.store.database.set_aside()
        assert "cannot be moved" in one.store.database.notices[0]
        assert win(one.open(Setup.level(4))).outcome.result.won
        win(other.open(Setup.level(3)))
        assert list(stats()["levels"]) == ["1", "3", "8"]


def test_a_locked_file_holds_up_nothing_and_is_written_when_it_is_free(
    path, sit_down, stats, clock
):
    player = sit_down(clock=lambda: clock.now)
    database = player.store.database
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        win(player.open(Setup.level(2)))
        assert (player.record(Setup.level(2)).wins, database.notices) == (1, [])
        assert not player.open(Setup.level(2)).started
        clock.now += 10
        database.flush()
        assert "locked" in database.notices.pop()
    clock.now += 10
    database.flush()
    assert (stats()["won"], database.notices) == (8, ["Saving works again."])


def test_a_disk_that_fills_in_mid_game_says_so_and_catches_up_later(sit_down, stats, clock):
    player = sit_down(clock=lambda: clock.now)
    database = player.store.database
    with full_disk():
        win(player.open(Setup.level(3)))
        clock.now += 10
        play_line(player.open(Setup.numbered(1)), ["1a", "2b"])
        assert player.store.figures.totals().won == 8
    [notice] = database.notices
    assert "Cannot save" in notice
    clock.now += 10
    database.flush()
    assert database.notices[1:] == ["Saving works again."]
    assert (stats()["won"], stats()["current"]["moves"]) == (8, ["1a", "2b"])


@pytest.mark.parametrize("room", [0, 5000])
def test_on_a_full_disk_the_game_resumes_and_plays_on(start, folder, sit_down, tmp_path, room):
    killed = leave_as_a_kill_would(folder, sit_down, tmp_path)
    with full_disk(room), start(None, killed, reduced_motion=True) as rig:
        assert (rig.game.setup, rig.game.started) == (Setup.level(5), True)
        user = KeyboardUser(rig)
        user.press("z")
        user.follow_hints()
        assert "Cannot save" in rig.app.notices.all[0]
        assert rig.app.saves.figures.totals().won == 8
    assert stored_state(killed)[0] == 9


def test_a_nearly_full_disk_keeps_every_move_by_reusing_the_logs_space(sit_down, stats):
    player = sit_down()
    with full_disk(room=200_000):
        win(player.open(Setup.level(3)))
    assert (player.store.database.notices, stats()["won"]) == ([], 8)


def test_a_first_start_on_a_full_disk_leaves_a_file_that_works_later(sit_down, stats, tmp_path):
    with full_disk(5000):
        database = (player := sit_down(tmp_path / "new")).store.database
        win(player.open(Setup.level(1)))
    assert "Cannot save" in database.notices[0]
    database.close()
    assert stats(tmp_path / "new")["won"] == 1


@pytest.mark.parametrize("what", ["folder", "folder with a log", "file", "damaged"])
def test_with_a_read_only_folder_the_game_plays_on_and_says_so(what, folder, sit_down, tmp_path):
    if sys.platform == "win32" and what != "file":
        pytest.skip("needs POSIX permissions: Windows ignores a folder's read-only mark")
    # Root obeys permissions once it gives up the right to override them.
    is_root = os.name == "posix" and os.geteuid() == 0
    under = ["setpriv", "--bounding-set=-dac_override"] if is_root else []
    if under and not shutil.which("setpriv"):
        pytest.skip("needs setpriv, or a user other than root")
    if what == "folder with a log":
        folder = leave_as_a_kill_would(folder, sit_down, tmp_path)
    state = stored_state(folder)
    for path in folder.iterdir():
        if what == "damaged":
            os.truncate(path, path.stat().st_size - 4096)
        path.chmod(stat.S_IRUSR)
    folder.chmod(stat.S_IRWXU if what == "file" else stat.S_IRUSR | stat.S_IXUSR)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    events = events_in(spawn(folder, 3, 1, under=under).communicate()[0])
    folder.chmod(stat.S_IRWXU)
    assert events[1] == ("shown", state)
    assert events[-1][0] == "notices" and "Cannot save" in events[-1][1][0]
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_data_folder_that_is_a_file_cannot_save_and_is_kept(sit_down, stats, path):
    content = path.read_bytes()
    player = sit_down(path)
    assert win(player.open(Setup.level(3))).outcome.result.won
    assert "Cannot save" in player.store.database.notices[0]
    assert "not a folder" in stats(path)
    assert path.read_bytes() == content


def test_idle_moments_keep_the_log_small(sit_down, path):
    player = sit_down()
    game, sizes = begin(player.open(Setup.level(3))), []
    for _ in range(5):
        for _ in range(WRITES_PER_CHECKPOINT):
            assert game.undo() or game.redo()
        player.store.database.tidy()
        sizes.append(path.with_name(f"{path.name}-wal").stat().st_size)
    assert sizes[-1] < 1.5 * sizes[0]


@pytest.mark.skipif(not shutil.which("strace"), reason="needs Linux's strace")
def test_a_win_waits_for_the_disk_before_it_is_shown_and_moves_once_idle(tmp_path):
    assert syncs.stages_that_sync(tmp_path / "saves") == {syncs.IDLE, syncs.WINNING}
