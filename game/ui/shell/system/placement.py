"""Where the window was left."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pygame import Rect

from game.play.player import Player
from game.play.settings import Settings

# A window that is being maximised moves and grows before it says so.
STEADY_SECONDS = 0.3
# So much of the window's top must be on a display for a hand to take hold of it.
_GRIP = 120, 40


class Placement(NamedTuple):
    """`corner` is the top left of what the window shows, when it is not maximised."""

    corner: tuple[int, int]
    is_maximised: bool

    @classmethod
    def of(cls, settings: Settings) -> "Placement":
        return cls((settings.window_left, settings.window_top), settings.maximised)

    def display(self, width: int, displays: Iterable[Rect]) -> int | None:
        """The one on which a window of this width would lie, if any."""
        top = Rect(self.corner, (width, _GRIP[1]))
        shown = [top.clip(area) for area in displays]
        reachable = [n for n, it in enumerate(shown) if it.w >= _GRIP[0] and it.h == _GRIP[1]]
        return max(reachable, key=lambda n: shown[n].width, default=None)


class PlacementMemory:
    """Stores the window's settings once they have stopped changing."""

    def __init__(self, player: Player) -> None:
        self._player, self._since = player, 0.0
        self._seen: dict[str, Any] = {}

    def follow(self, seen: dict[str, Any], now: float) -> None:
        if seen != self._seen:
            self._seen, self._since = seen, now
        elif now > self._since + STEADY_SECONDS:
            self.store()

    def store(self) -> None:
        if any(getattr(self._player.settings, name) != it for name, it in self._seen.items()):
            self._player.change(**self._seen)
