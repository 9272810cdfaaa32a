"""Quitting with a full disk, and two windows on one deal."""

import tempfile
from contextlib import closing

import pygame
import pytest

from game.play.player import Player
from game.play.setup import Setup
from game.storage.database import Database
from game.storage.store import Store
from game.ui.screens.unsaved import UnsavedScreen
from tests.play.playing import play_line, win
from tests.storage.full_disk import full_disk
from tools.robot.users import KeyboardUser, MouseUser

LEVEL = Setup.level(30)


def moves_in(folder):
    with closing(Database.snapshot(folder)) as database:
        return Store(database).current_game().cursor


@pytest.fixture
def rig(start, tmp_path):
    return start(LEVEL, tmp_path / "saves", reduced_motion=True)


@pytest.fixture
def other(rig, tmp_path):
    """A second copy of the game."""
    with closing(Database(tmp_path / "saves")) as database:
        yield Player(Store(database))


def test_quit_says_that_the_game_is_not_saved_and_lets_the_player_stay(rig, tmp_path):
    keys = KeyboardUser(rig)
    with full_disk():
        keys.type("1020p")
        assert rig.control("quit").note == "This game is not saved"
        keys.choose("quit")
        rig.post(pygame.QUIT)
        rig.frame()
        assert rig.app.running and rig.top.words()[0] == "Your games are not saved"
        keys.choose("stay")
    keys.choose("quit")
    assert (rig.app.running, moves_in(tmp_path / "saves")) == (False, 2)


@pytest.mark.parametrize("place", ["home", "temporary", "dropped"])
def test_the_games_can_be_saved_elsewhere(rig, tmp_path, monkeypatch, place):
    (tmp_path / place).mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    with full_disk():
        KeyboardUser(rig).type("1020")
        rig.post(pygame.WINDOWCLOSE)
        rig.frame()
    MouseUser(rig).choose("elsewhere")
    if place == "dropped":
        assert "Drop a folder" in rig.top.words()[1]
        rig.post(pygame.DROPFILE, file=str(tmp_path / place))
        rig.frame()
    copy = rig.screen(UnsavedScreen).copy
    assert (copy.parent, moves_in(copy)) == (tmp_path / place, 2)
    assert str(copy) in rig.top.words()[1]
    MouseUser(rig).choose("quit")
    assert not rig.app.running


def test_undo_in_a_stale_window_shows_the_others_moves_and_erases_none(rig, other, tmp_path):
    keys = KeyboardUser(rig)
    keys.type("10")
    game = other.open(LEVEL)
    game.reset()
    play_line(game, LEVEL.entry.par_line[:25])
    keys.press("z")
    assert (rig.game.position, moves_in(tmp_path / "saves")) == (game.position, 27)
    assert rig.message == "This game has been continued in another window."
    keys.press("z")
    assert (rig.game.history.can_redo, moves_in(tmp_path / "saves")) == (True, 26)


def test_a_window_that_is_left_alone_follows_the_other_to_its_win(rig, other):
    KeyboardUser(rig).type("10")
    win(other.open(LEVEL))
    rig.skip(1.1)
    assert (rig.game.started, rig.game.seconds) == (False, 0)


def test_giving_up_a_game_that_the_other_window_has_won_loses_nothing(rig, other):
    keys = KeyboardUser(rig)
    keys.type("10p")
    win(other.open(LEVEL))
    for id in ("deal", "give-up", "go"):
        keys.choose(id)
    assert [game.state for game in other.store.history(9)] == ["won"]
    assert rig.top is rig.table
