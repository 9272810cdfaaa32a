"""Where the game is played. This is a player's own computer; `kiosk/visitors.py` has a kiosk."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pygame

from game.language import NAMES, _
from game.play.game import Game
from game.play.player import Player
from game.text.terminal import printable
from game.ui.pictures.own_picture import keep_picture, kept_picture, refusal
from game.ui.pictures.photos import PhotoError
from game.ui.shell.system.system_language import system_language


class Mode:
    can_leave = True

    def __init__(self, player: Player, folder: Path | None = None) -> None:
        self.player, self._folder = player, folder
        player.settings = replace(player.settings, own_picture=kept_picture(folder))

    @property
    def locked(self) -> frozenset[str]:
        """The settings that cannot be changed here."""
        return frozenset()

    @property
    def loudest(self) -> int:
        return 100

    @property
    def languages(self) -> Sequence[str]:
        """Those on offer."""
        return tuple(NAMES)

    @property
    def language(self) -> str:
        """The setting may be empty, or name a language that only another version has."""
        code = self.player.settings.language
        return code if code in NAMES else system_language()

    def best_times(self) -> Sequence[float] | None:
        """Today's, where they are shown."""
        return None

    def note_result(self, game: Game) -> None:
        pass

    def count(self) -> None:
        """Bring the counts of visits up to date."""

    def take_picture(self, path: Path) -> str:
        """Lays it on the table. Returns what to tell the player."""
        name, copy = printable(path.name), ""
        try:
            copy = keep_picture(path, self._folder) if self._folder else ""
        except PhotoError as error:
            return refusal(error.reason, name)
        except OSError:
            pass
        if not copy:
            return _("{file} cannot be copied to the data folder.", file=name)
        self.player.settings = replace(self.player.settings, own_picture=copy)
        self.player.change(season="picture")
        if self.player.settings.high_contrast:
            return _("Your picture will show when high contrast is off.")
        return _("Your picture is on the table.")

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def pasted(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""
