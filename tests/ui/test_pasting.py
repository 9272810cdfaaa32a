"""Boards and lines of moves, pasted into the real game or dropped on it."""

import io
from datetime import date

import pygame
import pytest

from game.boards import format_board
from game.cli import main
from game.deals import deal
from game.play.setup import Setup
from game.rules import Position, legal_moves
from game.text.events import help_cost
from game.ui.screens.coaching.review import ReviewScreen
from tests.play.playing import win
from tests.test_board_round_trip import ODD_SHAPES, in_columns
from tests.ui.boards import LAST_MOVE
from tools.robot.users import KeyboardUser

QUICK = {"fps": 5, "reduced_motion": True, "speed": 2.5}


def paste(rig, text):
    pygame.scrap.put_text(text)
    KeyboardUser(rig).press("v", pygame.KMOD_CTRL)


def drop(rig, path):
    rig.post(pygame.DROPFILE, file=str(path))
    rig.frame()


@pytest.mark.parametrize("setup", [Setup.level(1), Setup.daily(date(2020, 3, 1))], ids=["1", "day"])
def test_a_line_solved_from_the_position_now_opens_at_its_first_move(
    start, setup, monkeypatch, capsys
):
    rig = start(setup, **QUICK)
    game = rig.game
    KeyboardUser(rig).type("10")
    assert game.history.now.depth == 1
    board = io.BytesIO(format_board(game.position).encode())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(board))
    assert main(["solve", "--board", "-"]) == 0
    paste(rig, capsys.readouterr().out)
    rig.wait(1)
    review = rig.screen(ReviewScreen)
    assert review.game.position.is_won and game.assisted
    assert review.played.position == game.position


@pytest.mark.parametrize("sizes", ODD_SHAPES)
def test_a_board_of_an_odd_shape_is_dropped_played_and_resumed(start, tmp_path, sizes):
    position = Position(in_columns(sum(deal(1).columns, ()), sizes))
    lines = format_board(position).splitlines()[-8:]
    (path := tmp_path / "board.txt").write_text("\n".join(": " + it.strip(": ") for it in lines))
    rig = start(Setup.level(1), tmp_path, **QUICK)
    drop(rig, path)
    game = rig.game
    assert game.setup.start == position
    game.play(next(legal_moves(game.position)))
    assert rig.player.unfinished() == game.setup
    assert rig.player.open(game.setup).position == game.position


def test_paste_says_which_reading_it_took(start):
    rig = start(Setup.numbered(10913), **QUICK)
    paste(rig, "26 76 72 72 5a 27 57 67 1b")
    rig.frame()
    assert rig.screen(ReviewScreen)
    assert rig.app.notices.showing == "Move 6 (27) was read as 1 card. For 2, write 27v2."


@pytest.mark.parametrize(("moves", "is_said"), [("3b 4c", True), ("3a 4c", False), ("a3", False)])
def test_paste_says_so_if_the_moves_fit_both_the_deal_and_the_position(start, moves, is_said):
    rig = start(Setup.numbered(617), **QUICK)
    KeyboardUser(rig).type("10")
    paste(rig, moves)
    rig.frame()
    assert ("from the start of the deal" in (rig.app.notices.showing or "")) == is_said


@pytest.mark.parametrize("is_own", [True, False])
def test_a_copy_of_the_games_own_position_is_help(start, is_own):
    rig = start(Setup.numbered(617), **QUICK)
    game = rig.game
    KeyboardUser(rig).type("10z")
    position = game.history.steps[1].position if is_own else LAST_MOVE.start
    paste(rig, format_board(position))
    assert (rig.game.setup, game.assisted) == (Setup.board(position), is_own)


def test_an_illegal_move_is_refused_with_its_rule(start):
    rig = start(Setup.numbered(1), **QUICK)
    paste(rig, "6a 6b 13")
    said = rig.message or rig.app.notices.showing
    assert said.endswith("(13) cannot be made in this deal. The six of spades goes on a red seven.")


@pytest.mark.parametrize("cells", [3, 4])
def test_a_solution_asks_before_it_costs_the_medals_and_the_question_does_not_linger(start, cells):
    rig = start(Setup.level(1), **QUICK)
    win(rig.game)
    rig.screens.play(Setup.level(2).with_cells(cells))
    KeyboardUser(rig).type("10")
    paste(rig, line := f"Deal {rig.game.setup.number}\n{' '.join(Setup.level(2).entry.par_line)}")
    assert rig.message == help_cost() and not rig.game.assisted
    paste(rig, line)
    assert rig.screen(ReviewScreen)
    rig.screens.show(rig.screens.open[0])
    rig.wait(1.5)
    assert rig.game.assisted and not rig.message
