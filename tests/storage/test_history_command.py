import json
import shutil
import sqlite3
import tracemalloc
from contextlib import closing, redirect_stdout

import pytest

from game.cli import main
from game.storage import schema
from game.storage.files import FILE_NAME
from tests.storage.conftest import SAVES


def folder_with(tmp_path, games, version):
    folder = shutil.copytree(SAVES / "version-3", tmp_path / str(games))
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as db:
        db.execute(
            """WITH RECURSIVE deals(n) AS (SELECT 15 UNION SELECT n + 1 FROM deals WHERE n < ?)
               INSERT INTO results SELECT 'deal', n, 0, 2, 1.5, 9, 0, 0, 0, '2026-03-18', 0, n, 0,
               '=' || char(10) || printf('%.900c', ' ') || '1a' FROM deals""",
            (games,),
        )
        schema.migrate(db, version)
    return folder


@pytest.mark.parametrize("version", [3, schema.latest_version()])
def test_history_lists_every_game_in_memory_that_does_not_grow(tmp_path, version):
    def peak(games):
        folder, listed = folder_with(tmp_path, games, version), tmp_path / "listed"
        with listed.open("w") as out, redirect_stdout(out):
            tracemalloc.start()
            assert main(["history", "--json", "--data-dir", str(folder)]) == 0
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        ids = [json.loads(line)["id"] for line in listed.read_text().splitlines()]
        assert ids[:-14] == list(range(games, 14, -1))
        return most

    assert 1.5 * peak(1100) > peak(4000)


def test_history_marks_practice_and_has_no_count_of_an_old_games_undos(folder, capsys):
    main(["history", "--json", "--data-dir", str(folder)])
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [game["practice"] for game in games] == [True] + [False] * 12
    assert {game["undos"] for game in games} == {None}
    main(["history", "--data-dir", str(folder)])
    assert capsys.readouterr().out.splitlines()[0].endswith("1 move, practice")
