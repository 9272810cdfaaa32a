"""A daily's result as text for the clipboard, and as a QR code."""

from datetime import date

import pygame
from pygame import FRect, Surface

from game.play import daily
from game.ui.page import Page
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.theme import CREAM, GOLD, INK, SAGE, Face

QUIET_ZONE = 4


def _copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def _qr_code(text: str) -> Surface:
    """One pixel a module. A fixed mask saves trying all eight within a frame."""
    import segno  # Slow to import, so `launch` loads it once the table is showing.

    rows = list(segno.make_qr(text, error="m", mask=2).matrix_iter(border=QUIET_ZONE))
    code = pygame.image.frombytes(b"".join(map(bytes, rows)), (len(rows), len(rows)), "P")
    code.set_palette([CREAM, INK])
    return code.convert()


class ShareScreen(Screen):
    def __init__(self, stage: Stage, day: date) -> None:
        super().__init__(stage)
        store = stage.player.store
        win = store.daily_wins(day, day).get(day)
        streak = daily.streak(store, stage.player.today())
        self.text = daily.share_text(win, streak) if win else "This daily's win was not saved."
        # A kiosk's clipboard would pass from one visitor to the next.
        self._is_copied = not stage.is_kiosk and _copy(self.text)
        self._code = _qr_code(self.text)

    def build(self, page: Page) -> None:
        self.heading(page, "Share")
        panel = FRect(30, 80, 420, 600) if page.portrait else FRect(50, 76, 700, 340)
        page.panel(panel)
        scale = int(290 * page.unit / self._code.width)
        middle = (240, 255) if page.portrait else (220, panel.centery)
        page.picture(pygame.transform.scale_by(self._code, max(scale, 1)), middle)
        left, top = (96, 440) if page.portrait else (400, 130)
        for row, line in enumerate(self.text.splitlines()):
            face = Face.TEXT if row else Face.STRONG
            page.label(
                line, (left, top + row * 31), 20, CREAM if row else GOLD, face, "midleft", 320
            )
        note = "Copied to the clipboard. Or scan the code." if self._is_copied else "Scan the code."
        page.label(note, (left, top + 186), 16, SAGE, anchor="midleft", width=320)
