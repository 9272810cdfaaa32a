"""Sounds. With no audio device it stays silent."""

from functools import cache
from pathlib import Path

import pygame

from game.resources import resource
from game.ui.shell.system import sdl
from game.ui.shell.system.stderr import stderr_hidden

IDLE_SECONDS = 60.0


class Speaker:
    """An open device keeps some systems from sleeping, so it is open only while it may be needed.

    Opening takes a while, so sounds wait for `update`, which comes after the frame is shown.
    """

    def __init__(self) -> None:
        self.volume = 0.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._due: list[str] = []
        self._has_failed = self._is_unplugged = False

    @property
    def is_open(self) -> bool:
        return bool(self._sounds)

    def play(self, name: str) -> None:
        self._due.append(name)

    def update(self, volume: float, idle_seconds: float) -> None:
        due, self._due, self.volume = self._due, [], volume
        if not volume or idle_seconds > IDLE_SECONDS:
            self.close()
        elif not (self.is_open or self._has_failed) and (due or not self._is_unplugged):
            self._open()
        for name in due if self.is_open else ():
            self._sounds[name].set_volume(volume)
            self._sounds[name].play()

    def close(self) -> None:
        if self.is_open:
            self._sounds.clear()
            pygame.mixer.quit()
        # Looking for a missing device can take seconds, so only unmuting tries again.
        self._has_failed &= bool(self.volume)

    def _open(self) -> None:
        # This look is quick, so each sound takes another, and finds headphones plugged in since.
        self._is_unplugged = sdl.would_wait_for_audio()
        if self._is_unplugged:
            return
        try:
            with stderr_hidden():
                pygame.mixer.init(44100, -16, 2, 1024)
        except pygame.error:
            self._has_failed = True
            return
        pygame.mixer.set_num_channels(16)
        device_format = pygame.mixer.get_init()
        for path in resource("assets", "sounds").glob("*.wav"):
            self._sounds[path.stem] = pygame.mixer.Sound(buffer=_samples(path, device_format))


@cache
def _samples(path: Path, _device_format: tuple[int, int, int]) -> bytes:
    """Converting the files is most of what it costs to open the device again."""
    return pygame.mixer.Sound(path).get_raw()
