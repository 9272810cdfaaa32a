import sys

import pygame

from game.ui.shell.system import sdl
from game.ui.shell.system.speaker import Speaker


def test_a_device_that_is_plugged_in_later_is_found_by_the_next_sound(monkeypatch):
    looks, speaker = [True, True, False], Speaker()
    monkeypatch.setattr(sdl, "would_wait_for_audio", lambda: looks.pop(0))
    is_open = []
    for sound in (None, None, "win", None, "win"):
        if sound:
            speaker.play(sound)
        speaker.update(1, 0)
        is_open.append(speaker.is_open)
    speaker.close()
    assert is_open == [False, False, False, False, True]


if sys.platform == "win32":

    def test_windows_is_never_asked_for_a_device_that_it_lacks(monkeypatch):
        """That would freeze the game for 8 seconds."""
        tries, init, speaker = [], pygame.mixer.init, Speaker()
        monkeypatch.setenv("SDL_AUDIODRIVER", "wasapi")
        monkeypatch.setattr(pygame.mixer, "init", lambda *args: tries.append(1) or init(*args))
        speaker.update(1, 0)
        was_open = speaker.is_open
        speaker.close()
        assert was_open == bool(tries)
