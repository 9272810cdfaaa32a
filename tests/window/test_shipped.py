"""Everything that packaging could break. CI repeats these on the wheel and the executable."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import date

import pygame
import pytest

from game import __version__, language
from game.boards import format_board
from game.deals import deal
from game.language import _
from game.notation import parse_line
from game.play.deals import catalog
from game.play.lessons import course
from game.play.player import Player
from game.rules import replay
from game.storage.database import Database
from game.storage.store import Store
from game.text.deals import needs
from game.text.times import month_and_year
from game.ui.pictures.packs import Pack
from tests.ui.boards import LAST_MOVE
from tests.window.twin import Twin
from tools.speech_server import speech_dispatcher
from tools.xvfb import wait_for


@pytest.fixture
def recorder(tmp_path):
    """The variables that make SDL write its sound to a file, and whether any has been played."""
    tape = tmp_path / "sound.raw"
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape)}
    return variables, lambda: tape.exists() and any(tape.read_bytes())


def test_level_is_won_by_clicks_and_drags_with_art_and_sound(play, command, recorder):
    variables, has_sounded = recorder
    level = catalog.level(1)
    window = play("--level", 1, **variables)
    window.await_stillness()
    assert window.share_of_screen(Pack.BIRCH.paper) > 0.1
    assert all(window.share_of_screen(ink) > 0.0005 for ink in Pack.BIRCH.inks)

    counts = window.win_by_mouse(deal(level.deal), level.par_moves())

    assert counts["clicks"] and counts["drags"]
    assert has_sounded()
    stats = json.loads(command.run("stats", "--json", "--data-dir", command.saves).stdout)
    assert stats["levels"]["1"]["best_moves"] == level.par
    assert not list(command.empty.iterdir())


def test_a_daily_in_ukrainian_is_shared_on_the_real_clipboard(play, display):
    """The table names the day, so this takes Babel's data as well as the catalogue."""
    window = play("--daily", "2026-01-05", "--language", "uk")
    window.win_by_hints()

    def press_on_and_paste():
        window.press("Return")
        return display.ask("xclip", "-out", "-selection", "clipboard")

    shared = window.wait_for(press_on_and_paste, "the clipboard").splitlines()
    language.choose("uk")
    par = catalog.daily(date(2026, 1, 5)).par
    assert shared[:2] == [
        _("Birch FreeCell daily {date}", date="2026-01-05"),
        f"{needs(1)}, {_('Par {par}', par=par)}",
    ]
    assert not shared[0].isascii()
    window.quit()


@pytest.fixture
def twins(play, start, command, display):
    """Opens the game in Ukrainian, in a real window and for a robot."""

    def twins(opening, *words):
        settings = {"language": "uk", "reduced_motion": True}
        with closing(Database(command.saves)) as database:
            Player(Store(database)).change(**settings)
        window = play(*words, "--renderer", "software")
        rig = start(opening, size=display.size, fps=10, today=date.today(), **settings)
        return Twin(rig, window), window

    return twins


def test_a_lesson_is_finished_and_looks_as_it_does_from_the_source(twins, command):
    twin, window = twins(course.lesson(2), "--lesson", 2)
    while not twin.rig.top.table.is_solved:
        twin.hint()
        twin.await_same_picture()
    window.wait_for(lambda: command.stats().get("lessons", {}).get("2"), "the lesson to count")
    window.quit()


def test_a_review_and_a_translated_calendar_look_as_they_do_from_the_source(twins, tmp_path):
    (tmp_path / "board.txt").write_text(format_board(LAST_MOVE.start))
    twin, window = twins(LAST_MOVE, "--board", tmp_path / "board.txt")
    twin.type("1020")
    twin.await_result()
    twin.await_same_picture()
    twin.choose("review")
    twin.back()
    twin.choose("home")
    twin.choose("daily")
    assert month_and_year(date.today()) in twin.rig.labels
    window.quit()


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("speech-dispatcher"),
    reason="needs speech-dispatcher and espeak-ng",
)
def test_the_game_speaks(command):
    with (
        speech_dispatcher() as server,
        command.play(["--speak"], SDL_VIDEODRIVER="dummy", **server.variables) as game,
    ):
        wait_for(lambda: server.sound.exists() and any(server.sound.read_bytes()), "speech")
    assert game.communicate()[0] == ""


def test_kiosk_starts_without_a_real_display_and_logs_no_error(command):
    log = command.saves / "kiosk.log"
    with command.play(["--kiosk"], SDL_VIDEODRIVER="dummy") as game:
        wait_for(lambda: log.exists() or game.poll() is not None, "the kiosk's log")
        with pytest.raises(subprocess.TimeoutExpired):
            game.wait(1)
    assert (game.communicate()[0], log.read_text()) == ("", "")


def test_fifty_deals_are_solved_on_two_processes(command):
    result = command.run("solve", "1-50", "--jobs", 2, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer["deal"] for answer in answers] == list(range(1, 51))
    for answer in answers:
        start = deal(answer["deal"])
        assert replay(start, parse_line(start, answer["moves"])).is_won


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
def test_progress_bar_shows_on_a_terminal(command):
    import termios

    ours, theirs = os.openpty()
    with os.fdopen(ours, "rb", buffering=0) as screen, os.fdopen(theirs, "wb") as terminal:
        termios.tcsetwinsize(terminal, (24, 80))
        assert command.run("solve", "1-2", "--jobs", 1, stderr=terminal).returncode == 0
        assert b"0/2" in screen.read(4096)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_board_is_read_in_each_encoding_whatever_the_locale(command, tmp_path, encoding):
    board = tmp_path / "donne n° 1.txt"
    board.write_text(f"# Donne n° 1\n{format_board(deal(1))}", encoding)
    result = command.run("solve", "--board", board, LC_ALL="C")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Board: won")


def test_a_kiosks_logo_is_read_and_its_name_printed_whatever_the_locale(command, tmp_path):
    pygame.image.save(pygame.Surface((30, 20)), tmp_path / "logo.jpg")
    (tmp_path / "kiosk.toml").write_text('name = "Школа №7"\nlogo = "logo.jpg"', "utf-8")
    result = command.run("--config", tmp_path / "kiosk.toml", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("name: Школа №7\n")


def test_version_is_this_checkouts(command):
    assert command.run("--version").stdout == f"birch-freecell {__version__}\n"


def test_stats_finds_the_platforms_data_folder(command):
    result = command.run("stats")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Played ")
