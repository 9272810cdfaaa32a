"""The question before quitting, when the save file has not taken everything."""

import tempfile
from contextlib import suppress
from pathlib import Path

from pygame import FRect

from game.language import _
from game.storage.database import Database
from game.storage.errors import FAILURES
from game.text.terminal import printable
from game.ui.screens.screen import Context, Overlay
from game.ui.theme import Face
from game.ui.widgets.page import Action, Page, grid


class UnsavedScreen(Overlay):
    def __init__(self, context: Context, database: Database, quit: Action) -> None:
        super().__init__(context)
        self._database, self._quit = database, quit
        self._has_tried = False
        self.copy: Path | None = None

    def save_in(self, folder: Path) -> None:
        self._has_tried, self.act = True, self.act + 1
        with suppress(*FAILURES):
            self.copy, self.focus = self._database.save_copy(folder), "quit"

    def build(self, page: Page) -> None:
        area = FRect(page.middle - 225, page.height / 2 - 150, 450, 290)
        self.panel_with_prompts(page, area)
        is_safe = bool(self.copy) or not self._database.has_unsaved
        title = _("Your games are saved") if is_safe else _("Your games are not saved")
        page.label(title, (area.centerx, area.top + 42), 29, face=Face.TITLE, width=410)
        page.paragraph(self._detail(), FRect(area.left + 24, area.top + 68, 402, 140), centred=True)
        cells = grid((area.left + 16, area.bottom - 68, 418, 48), 2 if is_safe else 3, 1)
        page.button("stay", _("Stay"), next(cells), self.back, primary=not is_safe)
        if not is_safe:
            page.button("elsewhere", _("Save elsewhere"), next(cells), self._save_elsewhere)
        leave = _("Quit") if is_safe else _("Quit anyway")
        page.button("quit", leave, next(cells), self._quit, primary=is_safe)

    def _detail(self) -> str:
        if not self._database.has_unsaved:
            return _("Saving works again.")
        if self.copy:
            return _(
                "They are in {folder}. When there is room, put it in place of the save folder.",
                folder=printable(str(self.copy)),
            )
        if self._has_tried:
            return _("That did not work either. Drop a folder from another disk on this window.")
        return _("The save file cannot be written. If you quit now, your latest moves are lost.")

    def _save_elsewhere(self) -> None:
        # With no folder that it can write in, there is no temporary one.
        with suppress(OSError):
            self.save_in(Path.home())
            if not self.copy:
                self.save_in(Path(tempfile.gettempdir()))
