"""What follows a move home."""

import pytest

from game.boards import parse_board
from game.notation import parse_move
from game.play.setup import Setup
from game.rules import apply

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


def test_only_safe_cards_go_home_before_the_first_move(player):
    player.change(auto_play="all")
    start = apply(TEN_UNDER_KING, parse_move(TEN_UNDER_KING, "1a"))
    assert player.open(Setup.board(start)).position.foundations[2] == 9


def test_help_that_is_no_hint_is_not_counted_as_one(player):
    game = player.open(Setup.numbered(1))
    game.assist()
    assert (game.assisted, game.hints) == (True, 0)
