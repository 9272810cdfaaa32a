from contextlib import closing

import pytest

from tools.check_saves.walk import Walk


@pytest.mark.parametrize("seed", [3, 5, 7])
def test_no_way_of_opening_leaving_or_helping_a_game_loses_a_move_or_a_count(tmp_path, seed):
    with closing(Walk(tmp_path, seed)) as walk:
        walk.run(20)
    assert len(set(walk.done)) >= 7
