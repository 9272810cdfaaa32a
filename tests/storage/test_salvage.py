"""A damaged file keeps every row that can be read, whichever version wrote it."""

import sqlite3
from contextlib import closing, suppress

import pytest

from game.play.setup import Setup
from game.storage import files, schema
from tests.play.playing import win
from tests.storage.conftest import sql, zero_page, zero_table
from tools.check_saves.damage import PAGE

TABLES = list(schema.columns_at(1))
NEW_COLUMNS = """
    ALTER TABLE results ADD COLUMN line TEXT;
    ALTER TABLE games ADD COLUMN open_cells INTEGER NOT NULL DEFAULT 4;
    UPDATE results SET line = 'of ' || id;
    CREATE TABLE notes (words TEXT);
    INSERT INTO notes SELECT id FROM games
"""


def contents(path):
    """What the first version's columns hold once the file is migrated."""
    with closing(files.copy_in_memory(path)) as db:
        found = {}
        for table, columns in schema.columns_at(1).items():
            kept = [column for column in columns if column in schema.columns_in(db, table)]
            found[table] = sorted(db.execute(f"SELECT {', '.join(kept)} FROM {table}"), key=repr)
        return found


@pytest.mark.parametrize("table", TABLES)
def test_a_later_build_keeps_all_but_the_damaged_page(path, sit_down, add_migration, table):
    expected = contents(path)
    if table in ("settings", "games", "results", "kiosk_times"):  # The rest are sums of results.
        expected[table] = []
    if table == "results":  # Only they tell a day's games, or which were practice.
        query = "SELECT band, played, won, unaided, unaided_seconds, best_seconds FROM totals"
        expected["totals"] = sorted(sql(path, query), key=repr)
    zero_table(path, table)
    add_migration(NEW_COLUMNS)
    assert "damaged-1" in sit_down().store.database.notices[0]
    assert contents(path) == expected
    assert sql(path, "PRAGMA user_version") == [(schema.latest_version(),)]


def test_the_rows_that_are_kept_go_through_the_migration(path, sit_down, stats, add_migration):
    before = stats()
    zero_table(path, "totals")
    add_migration(NEW_COLUMNS)
    assert "is damaged" in stats()
    player = sit_down()
    assert stats() == before
    assert sql(path, "SELECT count(*) FROM results WHERE line = 'of ' || id") == [(9,)]
    assert len(sql(path, "SELECT * FROM notes")) == 4
    win(player.open(Setup.level(2)))
    assert player.record(Setup.level(2)).wins == 1
    assert len(player.store.database.notices) == 1


def test_stats_reads_an_older_file_and_leaves_it(path, stats, add_migration):
    content, before = path.read_bytes(), stats()
    add_migration(NEW_COLUMNS)
    assert (stats(), path.read_bytes()) == (before, content)


def test_a_later_builds_own_file_keeps_its_new_columns(path, sit_down, add_migration):
    add_migration(NEW_COLUMNS)
    sit_down().store.database.close()
    sql(path, "UPDATE results SET line = 'since'")
    zero_table(path, "totals")
    assert len(sit_down().store.database.notices) == 1
    assert sql(path, "SELECT line FROM results") == [("since",)] * 9


@pytest.mark.parametrize("version", [-1, 0, 2])
def test_a_damaged_version_number_is_told_from_the_columns(path, sit_down, add_migration, version):
    expected = contents(path)
    sql(path, f"PRAGMA user_version = {version}")
    add_migration(NEW_COLUMNS)
    assert "damaged-1" in sit_down().store.database.notices[0]
    assert contents(path) == expected


def test_a_file_whose_rows_cannot_be_migrated_stays_where_it_is(path, sit_down, add_migration):
    zero_table(path, "totals")
    content = path.read_bytes()
    add_migration("CREATE UNIQUE INDEX one_of_a_kind ON results (kind)")
    assert "Cannot save" in sit_down().store.database.notices[0]
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])


def readable_results(path, count):
    """Asks for each row by its number."""
    ids = []
    with closing(sqlite3.connect(path)) as db:
        for number in range(1, count + 1):
            with suppress(sqlite3.DatabaseError):
                ids += db.execute("SELECT id FROM results WHERE rowid = ?", (number,))
    return ids


@pytest.mark.parametrize("largest_checked", [0, 10**9])
@pytest.mark.parametrize("pages_from_end", [[0], [4], [1, 3], [0, 2, 3, 4, 5, 7]])
def test_the_rows_beside_and_between_bad_pages_are_kept(
    path, sit_down, add_migration, monkeypatch, pages_from_end, largest_checked
):
    monkeypatch.setattr(files, "LARGEST_CHECKED_BYTES", largest_checked)
    sql(
        path,
        """WITH RECURSIVE deals(n) AS (SELECT 10 UNION SELECT n + 1 FROM deals WHERE n < 1200)
           INSERT INTO results SELECT 'deal', n, 0, 2, 1.5, 9, 0, 0, 0, '2026-03-18' FROM deals""",
    )
    for back in pages_from_end:
        zero_page(path, path.stat().st_size // PAGE - back)
    readable = readable_results(path, 1200)
    assert 400 < len(readable) < 1200
    add_migration(NEW_COLUMNS)
    assert "damaged-1" in sit_down().store.database.notices[0]
    assert sql(path, "SELECT id FROM results ORDER BY rowid") == readable
