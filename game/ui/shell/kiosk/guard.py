"""Keeps a kiosk running through errors, and logs them."""

import logging
import sys
from contextlib import suppress
from logging import Logger, LogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.play.scheduler import Scheduler
from game.ui.shell.app import App
from game.ui.shell.loop import Loop

LOG_NAME, LOG_BYTES = "kiosk.log", 256 * 1024


class _LogFile(RotatingFileHandler):
    def handleError(self, record: LogRecord) -> None:
        """What the file cannot take goes to standard error, which may be on the same full disk."""
        if sys.stderr:
            with suppress(OSError):
                print(self.format(record), file=sys.stderr)


def open_log(folder: Path) -> Logger:
    """Two files of at most LOG_BYTES each, or standard error while the folder cannot take them."""
    with suppress(OSError):
        (folder / LOG_NAME).touch()
    handler = _LogFile(folder / LOG_NAME, "a", LOG_BYTES, 1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log = Logger("kiosk")
    log.addHandler(handler)
    return log


def kiosk_frame(app: App, loop: Loop, log: Logger) -> bool:
    """One frame that no error escapes. Returns whether it went well."""
    assert app.kiosk
    troubles = app.saves.database.notices
    while troubles:
        log.warning(troubles.pop(0))
    try:
        loop.frame()
    except Exception:
        log.exception("Returning to the attract screen after an error")
        app.scheduler = Scheduler()
        app.kiosk.end_visit()
        return False
    return True
