"""Text as a QR code."""

from functools import lru_cache

import pygame

from game.ui.scene import Picture
from game.ui.theme import CREAM, INK

QUIET_ZONE = 4


@lru_cache(maxsize=1)
def qr_code(text: str, room: float) -> Picture:
    """As large as fits, with whole pixels to a module."""
    import segno  # Slow to import, so `launch` loads it once the table is showing.

    # A fixed mask saves trying all eight within a frame. A reader that is not told the encoding
    # has to guess it.
    symbol = segno.make_qr(
        text, error="m", mask=2, mode="byte", encoding="utf-8", eci=not text.isascii()
    )
    rows = list(symbol.matrix_iter(border=QUIET_ZONE))
    side = len(rows) * max(int(room / len(rows)), 1)

    def render() -> pygame.Surface:
        code = pygame.image.frombytes(b"".join(map(bytes, rows)), (len(rows), len(rows)), "P")
        code.set_palette([CREAM, INK])
        return pygame.transform.scale(code, (side, side))

    return Picture((side, side), render)
