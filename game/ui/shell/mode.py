"""Where the game is played. This is a player's own computer; `kiosk/visitors.py` has a kiosk."""

from collections.abc import Sequence

import pygame

from game.language import NAMES
from game.play.game import Game
from game.play.player import Player
from game.ui.shell.system.system_language import system_language


class Mode:
    can_leave = True

    def __init__(self, player: Player) -> None:
        self.player = player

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
