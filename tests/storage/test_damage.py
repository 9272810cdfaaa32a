import random
import sqlite3
from contextlib import closing

import pytest

from game.play.setup import Setup
from game.storage import files
from tests.play.playing import begin, win
from tests.storage.conftest import sql, zero_table
from tools.check_saves.damage import DAMAGES, survive


def aside_of(path, number=1):
    return path.with_name(f"damaged-{number}-{path.name}")


@pytest.fixture(params=["checked on opening", "too large to check"])
def either_size(request, monkeypatch):
    if request.param == "too large to check":
        monkeypatch.setattr(files, "LARGEST_CHECKED_BYTES", 0)


@pytest.mark.parametrize("name", DAMAGES)
def test_the_game_and_stats_survive_seeded_damage(name, path, either_size, tmp_path):
    outcomes = set()
    for seed in range(4):
        (copy := tmp_path / str(seed)).mkdir()
        (copy / path.name).write_bytes(path.read_bytes())
        DAMAGES[name](copy / path.name, random.Random(seed))
        outcomes.add(survive(copy))
    assert "set aside" in outcomes


def another_programs_file(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name TEXT)")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_text("not a database, but somebody's notes\n" * 9),
        lambda path: path.write_bytes(path.read_bytes()[:30_000]),
        lambda path: sql(path, "DROP TABLE totals"),
        lambda path: sql(path, "PRAGMA user_version = -1"),
        lambda path: zero_table(path, "games"),
        another_programs_file,
    ],
)
def test_a_damaged_file_is_set_aside_byte_for_byte_with_a_message(path, sit_down, stats, spoil):
    spoil(path)
    damaged = path.read_bytes()
    aside_of(path).write_text("an earlier one")
    assert "is damaged" in stats()
    player = sit_down()
    [notice] = player.store.database.notices
    assert aside_of(path, 2).name in notice
    assert (aside_of(path, 2).read_bytes(), aside_of(path).read_text()) == (
        damaged,
        "an earlier one",
    )
    win(player.open(Setup.level(3)))
    assert stats()["levels"]["3"]["won"]


@pytest.mark.parametrize("table", ["results", "records", "totals", "daily_wins", "daily_streaks"])
def test_progress_survives_the_loss_of_any_one_table_of_it(
    path, sit_down, stats, table, either_size
):
    # Only the results tell which games of an old file were practice.
    sql(path, "UPDATE results SET kind = 'deal', id = '5' WHERE kind = 'board'")
    before = stats()
    zero_table(path, table)
    player = sit_down()
    store = player.store
    assert store.figures.totals().won == 8 and len(store.daily_wins()) == 4
    assert store.next_streak(player.today().replace(day=1))[0].day == 15
    assert player.record(Setup.level(1)).wins == 1
    store.figures.latest_results(9)
    assert aside_of(path).exists()
    assert stats() == before | ({"streak": 0} if table == "results" else {})


def test_damage_met_in_mid_game_loses_no_move(path, sit_down, stats, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_CHECKED_BYTES", 0)
    zero_table(path, "results")
    win(sit_down().open(Setup.level(3)))
    assert aside_of(path).exists()
    assert (stats()["won"], list(stats()["levels"])) == (9, ["1", "3", "8"])


@pytest.mark.parametrize(
    "change", ["history = '=' || char(10) || '99'", "cursor = 99", "id = 31", "seconds = 'soon'"]
)
def test_a_game_that_cannot_be_resumed_costs_that_game_alone(start, path, folder, stats, change):
    sql(path, f"UPDATE games SET {change} WHERE kind = 'level'")
    with start(None, folder) as rig:
        assert "damaged" in rig.app.notices.all[0]
    with start(None, folder) as rig:
        assert rig.app.notices.all == []
    assert (stats()["played"], stats()["won"]) == (11, 7)


def test_a_best_time_without_its_moves_is_damage(path, sit_down, stats):
    sql(path, "UPDATE records SET best_moves = NULL")
    assert "is damaged" in stats()
    assert sit_down().record(Setup.level(1)).best_moves > 0


def test_a_folder_in_the_files_place_is_set_aside_with_what_it_holds(path, sit_down, stats):
    path.unlink()
    (path / "inside").mkdir(parents=True)
    assert "is damaged" in stats()
    begin(sit_down().open(Setup.level(1)))
    assert (aside_of(path) / "inside").is_dir()
    assert stats()["played"] == 1


def test_an_empty_file_is_a_first_start(path, sit_down, stats):
    path.write_bytes(b"")
    assert stats()["played"] == 0
    store = sit_down().store
    assert (store.is_new, store.database.notices) == (True, [])


def test_a_disk_that_keeps_damaging_files_is_not_filled_with_them(path, folder, sit_down):
    player = sit_down()
    for _ in range(6):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE totals SET won = 'many'")
        assert player.store.figures.totals().won == 7
    assert len(list(folder.glob("damaged-*.sqlite3"))) == 3
    assert "Cannot save" in player.store.database.notices[-1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE TABLE totals", b"CREATE \xffABLE totals"),
        (b"unaided_seconds", b"unaided_s\xffconds"),
        (b"level2", b"l\xffvel2"),
        (b"\0\0\0\4\0\0\0\0\0\0\0\0\0\0\0\1", b"\0\0\0\x09" + bytes(11) + b"\1"),
    ],
    ids=["statement", "column", "value", "format number"],
)
def test_damage_that_sqlite_does_not_call_corrupt_is_found(path, stats, either_size, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))
    assert "is damaged" in stats()
    assert survive(path.parent) == "set aside"


def test_a_strange_value_that_stops_a_write_is_damage(path, sit_down, stats):
    player = sit_down()
    sql(path, "UPDATE streaks SET last_number = 9e999 WHERE first_number = 1")
    player.give_up(begin(player.open(Setup.level(3))))
    assert aside_of(path).exists()
    assert (stats()["won"], len(player.store.history(99))) == (7, 14)


def test_another_programs_file_may_need_a_module_that_is_missing(path, sit_down, stats):
    another_programs_file(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA writable_schema = ON")
        db.execute("UPDATE sqlite_master SET sql = 'CREATE VIRTUAL TABLE recipes USING cook'")
    assert "is damaged" in stats()
    assert "damaged-1" in sit_down().store.database.notices[0]


def test_stats_calls_a_game_that_does_not_replay_damage(path, stats):
    sql(path, "UPDATE games SET cursor = 99")
    assert "is damaged (there is no step 99)" in stats()
