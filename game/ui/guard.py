"""Keeps a kiosk running through errors, and logs them."""

import logging
from logging import Logger
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.play.scheduler import Scheduler
from game.ui.app import App
from game.ui.loop import Loop

LOG_NAME, LOG_BYTES = "kiosk.log", 256 * 1024


def open_log(folder: Path) -> Logger:
    """Two files of at most LOG_BYTES each, or standard error if the folder cannot take them."""
    handler: logging.Handler
    try:
        handler = RotatingFileHandler(folder / LOG_NAME, "a", LOG_BYTES, 1, encoding="utf-8")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log = Logger("kiosk")
    log.addHandler(handler)
    return log


def kiosk_frame(app: App, loop: Loop, log: Logger) -> bool:
    """One frame that no error escapes. Returns whether it went well."""
    assert app.kiosk
    troubles = app.stage.saves.database.notices
    while troubles:
        log.warning(troubles.pop(0))
    try:
        loop.frame()
    except Exception:
        log.exception("Returning to the attract screen after an error")
        app.stage.scheduler = Scheduler()
        app.kiosk.end_visit()
        return False
    return True
