from datetime import date
from types import SimpleNamespace

import pytest

from game.play.player import Player
from game.storage.database import Database
from game.storage.store import Store


@pytest.fixture
def calendar():
    return SimpleNamespace(today=date(2026, 3, 18))


@pytest.fixture
def player(tmp_path, calendar):
    database = Database(tmp_path)
    yield Player(Store(database), lambda: calendar.today)
    assert database.notices == []
    database.close()
