"""Sounds. With no audio device it stays silent."""

import pygame

from game.resources import resource
from game.ui.quiet import quietly


class Speaker:
    """Opening the device takes a while, so it waits until the window shows something."""

    def __init__(self) -> None:
        self.volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._missed = ""

    def open(self) -> None:
        try:
            with quietly():
                pygame.mixer.init(44100, -16, 2, 1024)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(16)
        for path in resource("assets", "sounds").glob("*.wav"):
            self._sounds[path.stem] = pygame.mixer.Sound(path)
        if self._missed:
            self.play(self._missed)

    def play(self, name: str) -> None:
        if not self._sounds:
            self._missed = name
        elif self.volume:
            self._sounds[name].set_volume(self.volume)
            self._sounds[name].play()
