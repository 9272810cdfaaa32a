import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.play.player import Player
from game.storage import schema
from game.storage.database import Database
from game.storage.files import FILE_NAME
from game.storage.store import Store
from tools.check_saves.damage import PAGE

SAVES = Path(__file__).parents[1] / "fixtures" / "saves"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def zero_page(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def zero_table(path, table):
    [(page,)] = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    zero_page(path, page)


@pytest.fixture
def add_migration(monkeypatch):
    yield lambda text: monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, text))
    schema.empty_at.cache_clear()
    schema.columns_at.cache_clear()


@pytest.fixture
def folder(tmp_path):
    """A data folder with the first release's save file in it."""
    return shutil.copytree(SAVES / "version-1", tmp_path / "a folder #1, 100% ünusual")


@pytest.fixture
def path(folder):
    return folder / FILE_NAME


@pytest.fixture
def sit_down(folder):
    """Opens the save file as a copy of the game does."""
    with ExitStack() as databases:

        def sit_down(where=folder, **options):
            database = databases.enter_context(closing(Database(where, **options)))
            return Player(Store(database), lambda: date(2026, 3, 18))

        yield sit_down


@pytest.fixture
def stats(folder, capsys):
    """What `stats --json` prints, or its one line of complaint."""

    def stats(where=folder):
        capsys.readouterr()
        status = main(["stats", "--json", "--data-dir", str(where)])
        out, err = capsys.readouterr()
        assert (status, err.count("\n"), bool(out)) in ((0, 0, True), (2, 1, False))
        return err or json.loads(out)

    return stats
