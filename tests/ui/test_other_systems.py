"""Windows and macOS, as stand-ins that do what the sources of SDL and Prism say."""

import ctypes
import multiprocessing
import shutil
import struct
import sys
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pygame
import pytest

from game.play.setup import Setup
from game.ui.access import engine, readers, system_voice
from game.ui.access.system_voice import SystemVoice
from game.ui.access.voice import Utterance, VoiceState
from game.ui.input.names import keyboard_controls
from game.ui.shell.system import events, sdl
from tools.xvfb import running, wait_for


def on_a_mac(monkeypatch, module):
    monkeypatch.setattr(f"{module}.sys", SimpleNamespace(platform="darwin"))


@contextmanager
def dragged(rig, monkeypatch, sizes):
    """SDL's pump returns only when the edge is let go, and meanwhile its timer exposes."""
    shown = []

    def pump():
        time.sleep(events.HELD_AFTER_SECONDS + 0.02)
        for size in sizes:
            rig.window.resize(size)
            exposed = struct.pack("IIIB43x", 0x200, 0, 0, 3)
            sdl.library().SDL_PushEvent(ctypes.create_string_buffer(exposed))
            shown.append(rig.window.painter.showing.size)

    with monkeypatch.context() as windows:
        windows.setattr(events, "IS_EVER_HELD", True)
        windows.setattr(sdl.library(), "SDL_PumpEvents", pump)
        yield shown


def test_frames_go_on_while_windows_holds_up_the_pump_and_no_key_is_lost(start, monkeypatch):
    rig = start(Setup.numbered(1), fps=2, paints_every=1)
    rig.app.events.meanwhile = rig.frame
    for key in (pygame.K_1, pygame.K_0):
        rig.post(pygame.KEYDOWN, key=key)
    with dragged(rig, monkeypatch, [(700, 480), (700, 480), (600, 400), (600, 400)]) as shown:
        assert rig.app.has_input and not rig.game.started
    assert shown[1::2] == [(700, 480), (600, 400)]
    rig.frame()
    assert rig.game.started


def test_an_error_in_such_a_frame_is_not_lost(start, monkeypatch):
    rig = start(Setup.numbered(1))
    rig.app.events.meanwhile = lambda: 1 / 0
    with dragged(rig, monkeypatch, [(700, 480)]), pytest.raises(ZeroDivisionError):
        rig.frame()


def test_a_mac_has_its_own_keys_for_fullscreen_and_in_the_help(start, monkeypatch):
    rig, toggles = start(Setup.numbered(1)), []
    monkeypatch.setattr(rig.window, "toggle_fullscreen", lambda: toggles.append(1))
    for held in (pygame.KMOD_LGUI, pygame.KMOD_LCTRL, pygame.KMOD_LCTRL | pygame.KMOD_LGUI):
        rig.post(pygame.KEYDOWN, key=pygame.K_f, mod=held)
    rig.frame()
    assert toggles == [1]
    on_a_mac(monkeypatch, "game.ui.input.names")
    keys = " ".join(keyboard_controls()[1])
    assert "Cmd+C, Cmd+V" in keys and "Ctrl+Cmd+F, Cmd+Q" in keys and "F11" not in keys


class SystemsVoice:
    """Prism with OneCore alone, whose player drops what it is playing when it is given more."""

    backends_count, name = 1, "OneCore"
    features = SimpleNamespace(is_supported_at_runtime=True, supports_set_voice=False)

    def __init__(self):
        self.heard, self.cut_off, self._ends_at = [], [], 0

    def id_of(self, _index):
        return SimpleNamespace(name="ONE_CORE")

    def create(self, _id):
        return self

    @property
    def speaking(self):
        return time.monotonic() < self._ends_at

    def output(self, words, _interrupts):
        self.cut_off += self.heard[-1:] * self.speaking
        self.heard.append(words)
        self._ends_at = time.monotonic() + 0.2

    def stop(self):
        pass


@pytest.fixture
def prism(monkeypatch):
    fake = SystemsVoice()
    library = SimpleNamespace(Context=lambda: fake, PrismError=RuntimeError)
    monkeypatch.setitem(sys.modules, "prism", library)
    return fake


def test_onecore_finishes_a_sentence_before_the_next_even_if_it_is_slow(prism, monkeypatch):
    monkeypatch.setattr(engine, "seconds_to_say", lambda _words: 0.05)
    ours, theirs = multiprocessing.Pipe()

    def speak():
        with pytest.raises((EOFError, ConnectionError)):
            engine._Engine(wants_reader=False).run(theirs)

    thread = threading.Thread(target=speak, daemon=True)
    thread.start()
    for words, interrupts in (("One.", True), ("Two.", False), ("Three.", False)):
        ours.send(Utterance(words, "en", interrupts))
    wait_for(lambda: len(prism.heard) == 3, "three sentences")
    ours.close()
    thread.join()
    assert (prism.heard, prism.cut_off) == (["One.", "Two.", "Three."], [])


@contextmanager
def screen_reader(name, folder):
    """As much of one as shows from outside: Narrator's mutex, or a process of that name."""
    if name == "Narrator":
        mutex = ctypes.windll.kernel32.CreateMutexW(None, False, "NarratorRunning")
        yield
        ctypes.windll.kernel32.CloseHandle(mutex)
    else:
        with running([shutil.copy(shutil.which("sleep"), folder / name), "200"]):
            yield


@pytest.mark.parametrize("name", ["Narrator"] if sys.platform == "win32" else ["orca", "VoiceOver"])
def test_the_systems_voice_speaks_for_a_reader_that_prism_misses(
    prism, monkeypatch, tmp_path, name
):
    platform = {"Narrator": "win32", "orca": "linux", "VoiceOver": "darwin"}[name]
    monkeypatch.setattr(readers, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(LookupError):
        engine._Engine(wants_reader=True)
    with screen_reader(name, tmp_path):
        assert engine._Engine(wants_reader=True)._backend is prism


@pytest.mark.parametrize(
    ("is_mac", "state"), [(True, VoiceState.READY), (False, VoiceState.NO_VOICE)]
)
def test_a_mac_may_take_two_minutes_to_give_permission(monkeypatch, is_mac, state):
    monkeypatch.setattr(
        system_voice, "sys", SimpleNamespace(platform="darwin" if is_mac else "linux")
    )
    ours, theirs = multiprocessing.Pipe()
    system = SystemVoice()
    system._engine = SimpleNamespace(kill=lambda: None), ours
    system.state, system._is_busy = VoiceState.OPENING, True
    for now in (0, 125):
        system.update(now)
    if not ours.closed:
        theirs.send(VoiceState.READY)
    system.update(126)
    assert system.state is state
