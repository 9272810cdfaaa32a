"""Released versions stored a board of 52 cards as bare lines, whatever the columns' lengths."""

import shutil
from pathlib import Path

import pytest

from game.cards import card_code
from game.deals import deal
from game.play.setup import Setup
from tests.storage.conftest import sql
from tests.test_board_round_trip import ODD_SHAPES, in_columns

SAVES = Path(__file__).parent.parent / "fixtures" / "saves"


@pytest.mark.parametrize(("version", "sizes"), list(enumerate(ODD_SHAPES, 1)))
def test_a_game_on_such_a_board_opens_where_it_was_left(start, tmp_path, version, sizes):
    folder = shutil.copytree(SAVES / f"version-{version}", tmp_path / "old")
    columns = in_columns(sum(deal(1).columns, ()), sizes)
    stored = "\n".join(" ".join(map(card_code, column)) for column in columns)
    sql(
        folder / "birch-freecell.sqlite3",
        f"UPDATE games SET id = '{stored}', cursor = 1, history = '=\n1a' WHERE rowid = "
        "(SELECT min(rowid) FROM games WHERE kind = 'board')",
    )
    rig = start(None, folder)
    game = rig.player.open(Setup.named("board", stored))
    assert rig.app.notices.all == [] and game.setup.start.columns == columns
    assert game.position.cells[0] == columns[0][-1]
