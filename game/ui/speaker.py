"""Sounds. With no audio device it stays silent."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.resources import resource


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA writes a page of complaints straight to standard error when there is no device."""
    if sys.stderr is None:
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Speaker:
    def __init__(self) -> None:
        self.volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        try:
            with _quietly():
                pygame.mixer.init(44100, -16, 2, 1024)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        for path in resource("assets", "sounds").glob("*.wav"):
            self._sounds[path.stem] = pygame.mixer.Sound(path)

    def play(self, name: str) -> None:
        if self._sounds and self.volume:
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
