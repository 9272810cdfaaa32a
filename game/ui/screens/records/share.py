"""A deal or a win as text, and as a QR code."""

from pygame import FRect

from game.language import _
from game.ui.pictures.qr import qr_code
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, SAGE, Face
from game.ui.widgets.page import Page

# In units. A whole board still gets two pixels to a module on the smallest screen.
QR_SIDE = 170


class ShareScreen(Screen):
    """A board has no number, so its cards follow the text."""

    def __init__(self, context: Context, text: str, board: str = "", *, is_copied: bool) -> None:
        super().__init__(context)
        self.text, self._board, self._is_copied = text, board, is_copied

    def build(self, page: Page) -> None:
        self.heading(page, _("Share"))
        panel = FRect(30, 80, 420, 500) if page.portrait else FRect(100, 84, 600, 300)
        page.panel(panel)
        middle = (240, 195) if page.portrait else (220, panel.centery)
        left, top = (80, 330) if page.portrait else (350, 124)
        for row, line in enumerate(self.text.splitlines()):
            colour, face = (CREAM, Face.TEXT) if row else (GOLD, Face.STRONG)
            page.label(line, (left, top + row * 31), 20, colour, face, "midleft", 320)
        copied = _("Copied to the clipboard. Or scan the code.")
        note = copied if self._is_copied else _("Scan the code.")
        page.label(note, (left, top + 216), 16, SAGE, anchor="midleft", width=320)
        with page.illustration(FRect(0, 0, QR_SIDE, QR_SIDE).move_to(center=middle)):
            page.picture(qr_code(self.text + self._board, QR_SIDE * page.unit), middle)
