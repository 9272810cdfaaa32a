"""Packs small pictures into one large texture."""

from game.ui.scene import Size


class Shelves:
    """Hands out room in rows. A picture goes in the first row that is about its height."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self._shelves: list[list[int]] = []
        self._top = 0

    def take(self, width: int, height: int) -> tuple[int, int] | None:
        """The corner of some unused room, if there is any."""
        for shelf in self._shelves:
            left, top, tall = shelf
            if height <= tall <= 1.5 * height and left + width <= self.size[0]:
                shelf[0] += width
                return left, top
        if width > self.size[0] or self._top + height > self.size[1]:
            return None
        self._shelves.append([width, self._top, height])
        self._top += height
        return 0, self._top - height
