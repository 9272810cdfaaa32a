"""New game, fewer cells, History and pasting, through each device."""

import pygame
import pytest

from game.boards import format_board
from game.play.setup import Kind, Setup
from game.ui.screens.coaching.review import ReviewScreen
from game.ui.screens.coaching.summary import SummaryScreen
from game.ui.screens.leaving import LeavingDialog
from tests.play.playing import win
from tests.ui.boards import LAST_MOVE
from tools.robot.users import KeyboardUser, MouseUser

DEVICES = ["mouse", "touch", "keyboard", "gamepad"]
QUICK = {"fps": 5, "reduced_motion": True, "speed": 2.5}


@pytest.fixture
def won(start):
    """On a streak of one, which the endgame that is won last adds nothing to."""
    keys = KeyboardUser(start(LAST_MOVE, difficulty=3, **QUICK))
    win(keys.rig.player.open(Setup.level(1)))
    keys.type("20")
    keys.await_result()
    keys.rig.wait(1)
    return keys.rig


def paste(rig, text):
    pygame.scrap.put_text(text)
    KeyboardUser(rig).press("v", pygame.KMOD_CTRL)


@pytest.mark.parametrize("device", DEVICES)
def test_one_press_after_a_win_starts_the_next_game(won, user_of, device):
    user = user_of(device, won)
    user.choose("New game") if device in ("mouse", "touch") else user.select()
    assert (won.game.setup.kind, won.game.cells) == (Kind.DEAL, 3)


def test_the_table_speaks_before_a_streak_is_left_and_the_same_key_goes_on(won):
    keys = KeyboardUser(won)
    keys.press("f2")
    left = won.game.setup
    keys.type("10n")
    assert isinstance(won.top, LeavingDialog)
    keys.type("nn")
    assert won.game.setup != left
    assert won.player.store.history(1)[0].key == left.key


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("level", "cells"), [(1, 1), (8, 2), (15, 3)])
def test_hints_win_with_fewer_cells_across_a_restart(
    start, user_of, tmp_path, device, level, cells
):
    with start(Setup.level(level).with_cells(cells), tmp_path, **QUICK) as rig:
        KeyboardUser(rig).type("d1b10z")
    rig = start(None, tmp_path, **QUICK)
    game = rig.game
    assert (game.setup.id, len(game.position.cells), game.started) == (str(level), cells, True)
    game.reset()
    rig.screens.play(game.setup)
    user_of(device, rig).follow_hints()
    assert rig.player.record(game.setup).wins == 1


def test_a_deal_that_needs_more_cells_says_so_and_offers_only_what_helps(start):
    rig = start(Setup.level(15), **QUICK)
    keys = KeyboardUser(rig)
    keys.open_menu()
    assert len(rig.controls) <= 8
    for name in ("This deal", "Fewer cells", "1"):
        keys.choose(name)
    assert rig.labels == ["This deal cannot be won: it needs 3 cells."]
    assert not {"Rescue", "dead-end-undo"} & {*rig.controls, *(c.id for c in rig.controls.values())}
    keys.choose("Use 3 cells")
    assert (rig.game.setup.cells, rig.logic.dead_end) == (3, None)


def test_a_finished_game_is_reviewed_from_history(won):
    mouse = MouseUser(won)
    for name in ("Home", "History", "Won", "game-0", "Review"):
        mouse.choose(name)
    assert won.screen(SummaryScreen)


def test_a_number_a_board_a_dropped_file_and_a_solution_are_opened(start, tmp_path):
    rig = start(Setup.level(1), **QUICK)
    board = format_board(Setup.numbered(999_999).start)
    for text, number in (("Game #1,234\n", 1234), (board, 999_999), ("Birch FreeCell deal 5", 5)):
        paste(rig, text)
        assert rig.game.setup == Setup.numbered(number)
    KeyboardUser(rig).press("c", pygame.KMOD_CTRL)
    assert pygame.scrap.get_text() == format_board(rig.game.position)
    (path := tmp_path / "deal.txt").write_text(board, encoding="utf-16")
    rig.post(pygame.DROPFILE, file=str(path))
    rig.frame()
    assert rig.game.setup.number == 999_999
    rig.screens.play(Setup.level(2))
    game = rig.game
    paste(rig, " ".join(game.setup.entry.par_line).upper())
    assert rig.screen(ReviewScreen) and game.assisted and not game.started


def test_anything_else_gets_a_message_and_changes_nothing(start, tmp_path):
    rig = start(Setup.numbered(617), tmp_path, **QUICK)
    game, said = rig.game, []
    board = format_board(game.setup.start)
    for text in ("", "Dear {name}", "0", "1a 1a", board.replace("7D", "7H"), "1a " * 30_000):
        paste(rig, text)
        rig.frame()
        said += [rig.message, rig.app.notices.showing or ""]
    rig.post(pygame.DROPFILE, file=str(tmp_path))
    rig.wait(0.4)
    assert len({*said, rig.message} - {""}) == 7
    assert rig.game is game and not (game.started or game.assisted)
    assert rig.player.unfinished() == game.setup


def test_a_deal_that_cannot_be_won_is_left_with_no_question_and_keeps_the_streak(won):
    keys = KeyboardUser(won)
    won.screens.play(Setup.level(15).with_cells(1))
    won.until(lambda: won.logic.dead_end)
    assert won.labels == ["This deal cannot be won: it needs 3 cells."]
    keys.type("1b")
    assert won.labels == ["That cell is locked in this game."]
    keys.type("1020")
    assert won.message == "A cell holds one card, and none is empty for the ten of hearts."
    keys.press("n")
    assert (won.game.setup.kind, won.player.store.figures.streak()) == (Kind.DEAL, 1)


def test_statistics_shows_a_streak_that_is_still_at_stake(won):
    keys = KeyboardUser(won)
    keys.type("n10p")
    for name in ("home", "statistics"):
        keys.choose(name)
    assert won.labels[won.labels.index("streak at stake") - 1] == "1"


@pytest.mark.parametrize("cells", [3, 4])
def test_a_copied_deal_is_pasted_as_itself_though_an_ace_went_home(start, cells):
    setup = Setup.numbered(155).with_cells(cells)
    rig = start(setup, fps=5, reduced_motion=True)
    assert rig.game.position != setup.start
    paste(rig, format_board(rig.game.position))
    assert rig.game.setup == setup
