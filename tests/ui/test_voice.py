"""The real voice, on servers of the tests' own."""

import multiprocessing
import os
import shutil
import sys
from array import array
from contextlib import ExitStack

import pytest

from game.cards import KING, make_card
from game.play.setup import Setup
from game.text.cards import card_name
from game.ui.access.engine import best_voice
from game.ui.access.system_voice import SystemVoice
from game.ui.access.voice import VoiceState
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
            rig = start(Setup.numbered(1), fps=5, reduced_motion=True)
            rig.player.change(**settings)
            rig.app.access.voice = SystemVoice()
            stack.callback(rig.close)
            return rig, server

        yield game_with


def await_voice(rig, condition, what):
    """The game's clock stands still, so that it never loses patience with a busy machine."""
    wait_for(lambda: rig.app.think() or condition(), what, pause=0.1)


def loud_seconds(server):
    """Counted in hundredths that rise well above silence."""
    data = server.sound.read_bytes() if server.sound.exists() else b""
    samples, step = array("h", data[: len(data) // 2 * 2]), SAMPLE_RATE // 100
    return sum(max(samples[at : at + step : 5]) > 1000 for at in range(0, len(samples), step)) / 100


@needs_speech_dispatcher
def test_real_speech_comes_out_of_speech_dispatcher(game_with, monkeypatch):
    rig, server = game_with(speech_dispatcher)
    monkeypatch.setenv("PATH", os.devnull)  # So it finds no screen reader of this machine's.
    keys, voice = KeyboardUser(rig), rig.app.access.voice
    rig.until(lambda: voice.state is not VoiceState.CLOSED)
    await_voice(rig, lambda: voice.state is VoiceState.NO_VOICE, "the search for a screen reader")
    assert not (rig.app.access.is_speech_on or rig.app.notices.all or loud_seconds(server))
    keys.press("f4")
    await_voice(rig, lambda: loud_seconds(server) > 2, "the welcome")
    assert voice.state is VoiceState.READY
    assert b"SYNTHESIS_VOICE English (America)" in server.log.read_bytes()
    rig.player.change(language="uk")
    keys.press("k")
    await_voice(rig, lambda: b"SYNTHESIS_VOICE Ukrainian" in server.log.read_bytes(), "its voice")
    king = card_name(make_card(KING, 0)).encode()
    await_voice(rig, lambda: king in server.log.read_bytes(), "a card's name")


@needs_speech_dispatcher
def test_a_hung_server_holds_up_nothing_and_is_given_up(game_with, monkeypatch):
    monkeypatch.setattr("game.ui.access.system_voice.PATIENCE_SECONDS", 4)
    others = set(multiprocessing.active_children())
    rig, _server = game_with(hung_server, speech="on")
    keys = KeyboardUser(rig)
    keys.type("sss10")
    assert rig.game.started and rig.app.access.voice.state is VoiceState.OPENING
    rig.skip(4)
    rig.wait(1)
    assert rig.app.notices.showing.startswith("No voice was found")
    wait_for(lambda: set(multiprocessing.active_children()) <= others, "the engine to end")


def test_without_the_library_no_process_is_started(game_with, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    rig, _server = game_with(no_server, speech="on")
    rig.frame()
    assert rig.app.access.voice.state is VoiceState.NO_LIBRARY
    assert rig.app.notices.all[0].endswith("pip install prismatoid")


def test_no_other_test_can_reach_a_voice():
    voice = SystemVoice()
    voice.open(wants_reader=False)
    assert voice.state is VoiceState.NO_VOICE


@pytest.mark.parametrize(
    ("language", "tag"),
    [("en", "en-US"), ("fr", "fr-FR"), ("pt_BR", "pt-BR"), ("de", "de_AT"), ("uk", None)],
)
def test_the_voice_is_of_the_games_language(language, tag):
    tags = ["af", "en-029", "en-US", "de_AT", "fr-BE", "fr-FR", "pt", "pt-BR", "ukw"]
    assert best_voice(tags, language) == (tag and tags.index(tag))
