"""What follows a move home."""

import pytest

from game.boards import parse_board
from game.notation import parse_move
from game.play.setup import Setup

# Moving the king uncovers the ten of hearts, which can go home, but which a black nine could need.
TEN_UNDER_KING = parse_board(
    "Foundations: H-9 C-K D-K S-7\n: TH KH\n: 8S 9S TS JS QS KS\n: JH QH" + "\n:" * 5
)


@pytest.mark.parametrize(("is_hinted", "hearts"), [(False, 10), (True, 9)])
def test_only_safe_cards_follow_a_hinted_move_home(player, is_hinted, hearts):
    player.change(auto_play="all")
    game = player.open(Setup.board(TEN_UNDER_KING))
    game.play(parse_move(game.position, "1a"), is_hinted=is_hinted)
    assert game.position.foundations[2] == hearts
