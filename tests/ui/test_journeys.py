"""Whole games, through the game's own input."""

import random

import pytest

from game.play.player import LEVELS
from game.play.records.medals import Medal
from game.play.setup import Kind, Setup
from game.rules import legal_moves
from game.ui.screens.deals.levels import LevelsScreen
from tools.robot.users import KeyboardUser, MouseUser


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_one_device_alone_goes_from_first_start_to_quit(start, user_of, tmp_path, device):
    rig = start(folder=tmp_path)
    user = user_of(device, rig)
    assert rig.game.setup == Setup.level(1)
    user.play(rig.game.setup.entry.par_moves())
    assert Medal.PAR in Medal(user.await_result().result.medals)
    for name in ("Home", "Daily", "Play"):
        user.choose(name)
    assert rig.game.setup == Setup.daily(rig.today)
    user.open_menu()
    for name in ("Settings", "Look", "Four-colour deck", "Back", "Quit"):
        user.choose(name)
    assert not rig.app.running
    assert rig.app.devices.last_used.name.lower() == device
    rig.close()

    again = start(folder=tmp_path)
    assert again.settings.four_colour
    assert again.game.setup.kind is Kind.DAILY
    assert again.player.level_records()[1].wins == 1


def test_hints_win_all_thirty_levels(start):
    rig = start(fps=5, reduced_motion=True, speed=2.5)
    keys = KeyboardUser(rig)
    for level in LEVELS:
        assert rig.game.setup == Setup.level(level)
        keys.follow_hints()
        keys.await_result()
        keys.choose("next" if level < 30 else "home")
    keys.choose("levels")
    assert isinstance(rig.top, LevelsScreen)
    assert "30 of 30 won" in rig.labels


def play_scripted(rig, seed):
    """Random drags, undos and hints, at set moments of the game's clock."""
    chance, mouse, game = random.Random(seed), MouseUser(rig), rig.game
    for _ in range(25):
        rig.wait(0.1)
        roll, moves = chance.random(), list(legal_moves(game.position))
        if roll < 0.3 and moves:
            rig.settle()
            mouse.move(chance.choice(moves))
        elif roll < 0.4:
            mouse.choose("Undo")
        else:
            mouse.await_hint()
            mouse.choose("Hint" if rig.logic.hint else "Undo")
    return game.history.to_text(), game.history.cursor


@pytest.mark.parametrize("seed", [1, 4])
def test_the_same_input_gives_the_same_game_at_any_frame_rate(start, seed):
    games = []
    for fps in (30, 60, 144):
        with start(Setup.numbered(seed + 1), fps=fps, light=True) as rig:
            games.append(play_scripted(rig, seed))
    assert games[0] == games[1] == games[2]
    assert games[0][1] > 5


def test_the_first_game_teaches_tap_drag_and_the_run_limit_once(start):
    rig = start()
    mouse, lessons = MouseUser(rig), []
    for _ in range(10):
        rig.settle()
        rig.frame()
        lessons += [words for words in rig.labels if words not in lessons]
        mouse.await_hint()
        mouse.hint()
    for words, lesson in zip(
        ("Click a card", "drag a card", "move together"), lessons, strict=True
    ):
        assert words in lesson
    assert rig.labels == []
