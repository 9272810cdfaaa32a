"""The real voice, on servers of the tests' own."""

import multiprocessing
import shutil
import sys
from array import array
from contextlib import ExitStack

import pytest

from game.play.puzzle import Puzzle
from game.ui.access.engine import best_voice
from game.ui.access.voice import PATIENCE_SECONDS, State, SystemVoice
from tools.robot.users import KeyboardUser
from tools.speech_server import hung_server, no_server, speech_dispatcher
from tools.xvfb import wait_for

needs_speech_dispatcher = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("speech-dispatcher"),
    reason="needs speech-dispatcher and espeak-ng",
)
SAMPLE_RATE = 22_050


@pytest.fixture
def game_with(start, monkeypatch):
    with ExitStack() as stack:

        def game_with(kind, **settings):
            server = stack.enter_context(kind())
            for name, value in server.variables.items():
                monkeypatch.setenv(name, value)
            rig = start(Puzzle.numbered(1), fps=5, reduced_motion=True)
            rig.player.change(**settings)
            rig.app.access.voice = SystemVoice()
            stack.callback(rig.close)
            return rig, server

        yield game_with


def await_voice(rig, condition, what):
    """The game's clock stands still, so that it never loses patience with a busy machine."""
    wait_for(lambda: rig.app.think() or condition(), what)


def loud_seconds(server):
    """Counted in hundredths that rise well above silence."""
    data = server.sound.read_bytes() if server.sound.exists() else b""
    samples, step = array("h", data[: len(data) // 2 * 2]), SAMPLE_RATE // 100
    return sum(max(samples[at : at + step]) > 1000 for at in range(0, len(samples), step)) / 100


@needs_speech_dispatcher
def test_real_speech_comes_out_of_speech_dispatcher(game_with):
    rig, server = game_with(speech_dispatcher)
    keys, voice = KeyboardUser(rig), rig.app.access.voice
    rig.until(lambda: voice.state is not State.CLOSED)
    await_voice(rig, lambda: voice.state is State.NO_VOICE, "the search for a screen reader")
    assert not (rig.app.access.is_speaking or rig.app.notices.all or loud_seconds(server))
    keys.press("f4")
    await_voice(rig, lambda: loud_seconds(server) > 2, "the welcome")
    assert voice.state is State.READY
    keys.press("s")
    await_voice(rig, lambda: loud_seconds(server) > 30, "the whole table")


@needs_speech_dispatcher
def test_a_hung_server_holds_up_nothing_and_is_given_up(game_with):
    others = set(multiprocessing.active_children())
    rig, _server = game_with(hung_server, speech="on")
    keys = KeyboardUser(rig)
    keys.type("s" * 40 + "10")
    assert rig.game.started and rig.app.access.voice.state is State.OPENING
    rig.skip(PATIENCE_SECONDS)
    rig.wait(1)
    assert rig.app.notices.showing.startswith("No voice was found")
    wait_for(lambda: set(multiprocessing.active_children()) <= others, "the engine to end")


def test_without_the_library_the_game_says_how_to_get_it(game_with, monkeypatch, tmp_path):
    (tmp_path / "prism.py").write_text("raise ImportError", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    rig, _server = game_with(no_server, speech="on")
    await_voice(rig, lambda: rig.app.notices.all, "the notice")
    assert rig.app.notices.all[0].endswith("pip install prismatoid")


def test_no_other_test_can_reach_a_voice():
    voice = SystemVoice()
    voice.open(wants_reader=False)
    assert voice.state is State.NO_VOICE


@pytest.mark.parametrize(
    ("language", "tag"),
    [("en", "en-US"), ("fr", "fr-FR"), ("pt_BR", "pt-BR"), ("de", "de_AT"), ("uk", None)],
)
def test_the_voice_is_of_the_games_language(language, tag):
    tags = ["af", "en-029", "en-US", "de_AT", "fr-BE", "fr-FR", "pt", "pt-BR", "ukw"]
    assert best_voice(tags, language) == (tag and tags.index(tag))
