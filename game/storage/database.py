"""Keeps the save file usable, and the game going when it is not."""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import IntEnum, auto
from functools import partial
from pathlib import Path
from typing import Any, Self

from game.language import _
from game.storage import files, salvage
from game.storage.errors import FAILURES, NewerFileError, cause, is_damage, is_locked, is_refusal
from game.storage.rows import check_rows

WRITES_PER_CHECKPOINT = 100
PATIENCE_SECONDS = 3.0
RETRY_SECONDS = 2.0
# A disk that keeps damaging files must not be filled with them.
MOST_SET_ASIDE = 3

Change = Callable[[sqlite3.Connection], object]


class Sync(IntEnum):
    """When a change waits for the disk. Until then it outlasts a kill, but not a power cut."""

    WITH_THE_NEXT = auto()
    WHEN_IDLE = auto()
    AT_ONCE = auto()


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("birch-freecell", appauthor=False)


class Database:
    """Reads and writes that no trouble with the file stops. `notices` is what to tell the player.

    A change waits in a queue until the file takes it. Meanwhile a copy in memory, which has the
    queued changes too, answers reads. With no folder, there is only that copy.
    """

    def __init__(
        self, folder: Path | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.notices: list[str] = []
        self._clock = clock
        self._path = folder / files.FILE_NAME if folder else None
        self._file: sqlite3.Connection | None = None
        self._identity: int | None = None
        self._copy: sqlite3.Connection | None = None
        self._queue: dict[Hashable, Change] = {}
        self._failed_change: Hashable = None
        self._writes = self._times_set_aside = 0
        self._sync = Sync.WITH_THE_NEXT
        self._is_only_in_memory = False
        self._locked_since: float | None = None
        self._retry_at: float | None = None
        self._wait_for(lambda: self._file is not None)
        # The first write to a fresh log waits for the disk: get that over with.
        self._touch_log()

    @classmethod
    def snapshot(cls, folder: Path) -> Self:
        """The file as it is now, to read. It raises on damage, and so do its reads."""
        database = cls()
        database._copy = files.snapshot(folder / files.FILE_NAME, PATIENCE_SECONDS)
        return database

    @property
    def has_unsaved(self) -> bool:
        """Whether closing now might lose something."""
        return bool(self._queue) or self._is_only_in_memory

    def save_copy(self, folder: Path) -> Path:
        """Write everything to a new folder inside this one, and return that. Raises on failure."""
        return files.save_copy(self._reader(), folder)

    def read(self, query: str, *values: object) -> list[Any]:
        """Raises if the query itself is at fault."""
        while True:
            try:
                cursor = self._reader().execute(query, values)
                rows, columns = cursor.fetchall(), [column[0] for column in cursor.description]
                check_rows(columns, rows)
            except FAILURES as error:
                if self._path is None:
                    raise
                if self._shows_damage(error):
                    self.set_aside()
                elif self._file:
                    self._close_file()
                else:
                    raise
            else:
                return rows

    def write(self, change: Change, key: Hashable = None, sync: Sync = Sync.WHEN_IDLE) -> None:
        """Make a change. It replaces a queued change with the same key."""
        if self._path is None:
            change(self._reader())
            return
        self._sync = max(self._sync, sync)
        key = key or object()
        self._queue.pop(key, None)
        self._queue[key] = change
        if self._copy:
            _apply_if_possible(change, self._copy)
        self.flush()

    def flush(self) -> None:
        """Write what is queued, if the file will take it now."""
        if self._queue and (self._retry_at is None or self._clock() >= self._retry_at):
            self._write_queue()

    def sync(self) -> None:
        """Wait until the disk has every change, so this is for idle moments."""
        if self._sync is Sync.WHEN_IDLE and not self._queue and self._touch_log():
            self._sync = Sync.WITH_THE_NEXT

    def tidy(self) -> None:
        """Fold the log into the file. This waits for the disk, so it is for idle moments."""
        if self._file and self._writes >= WRITES_PER_CHECKPOINT:
            self._writes = 0
            with suppress(sqlite3.Error):
                self._file.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self._touch_log()

    def finish(self) -> None:
        """Write what is queued, even if that means waiting out a lock."""
        if self._queue:
            self._wait_for(lambda: not self._queue)

    def close(self) -> None:
        self.finish()
        self.sync()
        self._close_file()
        self._drop_copy()
        self._path = None
        self._queue.clear()

    def set_aside(self) -> None:
        """Move a damaged file to another name, and start a new one with what can be read."""
        path = self._path
        if path is None:
            return
        self._close_file()
        self._drop_copy()
        try:
            restore = partial(salvage.restore, salvage.readable_rows(path))
        except FAILURES as error:
            why = cause(error)
            self._stop_saving(_("The save file is damaged and cannot be mended ({why}).", why=why))
            return
        if files.identity(path) != self._identity:
            self._identity = files.identity(path)  # Another copy of the game was quicker.
            return
        self._queue = {object(): restore} | self._queue
        self._times_set_aside += 1
        if self._times_set_aside > MOST_SET_ASIDE:
            self._stop_saving(_("The save file keeps getting damaged."))
            return
        try:
            aside = files.move_aside(path)
        except OSError as error:
            why = cause(error)
            self._stop_saving(_("The save file is damaged and cannot be moved ({why}).", why=why))
        else:
            self.notices.append(
                _("The save file was damaged. It is kept as {name}.", name=aside.name)
            )
            self._write_queue()

    def _shows_damage(self, error: Exception) -> bool:
        """A refused statement may be the game's own fault, so the checks decide."""
        if is_refusal(error) and self._path:
            return files.is_damaged(self._path)
        return is_damage(error)

    def _reader(self) -> sqlite3.Connection:
        if self._file and not self._queue:
            return self._file
        if self._copy is None:
            try:
                self._copy = files.copy_in_memory(self._path)
            except FAILURES:
                self._copy = files.copy_in_memory()
            for change in self._queue.values():
                _apply_if_possible(change, self._copy)
        return self._copy

    def _wait_for(self, is_done: Callable[[], bool]) -> None:
        """At start-up and at the end there are no frames to hold up, so a lock can be outwaited."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        self._write_queue()
        while not is_done() and self._locked_since is not None and time.monotonic() < deadline:
            time.sleep(0.005)
            self._write_queue()

    def _touch_log(self) -> bool:
        """A write that changes nothing, and takes the whole log to the disk with it."""
        if self._file:
            try:
                with files.transaction(self._file, waits_for_disk=True):
                    self._file.execute(f"PRAGMA user_version = {files.check_version(self._file)}")
            except FAILURES as error:
                # A lock passes. Any other trouble is met by the next real write.
                return not is_locked(error)
        return True

    def _write_queue(self) -> None:
        if self._path is None:
            return
        was_open = self._file is not None
        try:
            self._commit(self._path)
        except FAILURES as error:
            self._recover(error, was_open)
            return
        self._writes += 1
        if self._sync is Sync.AT_ONCE:
            self._sync = Sync.WITH_THE_NEXT
        self._locked_since = None
        self._queue.clear()
        self._drop_copy()
        if self._retry_at is not None:
            self._retry_at = None
            self.notices.append(_("Saving works again."))

    def _commit(self, path: Path) -> None:
        if self._file is None or files.identity(path) != self._identity:
            self._close_file()
            self._identity = files.identity(path)
            self._file = files.open_to_write(path)
            self._identity = files.identity(path)
        if self._queue:
            with files.transaction(self._file, waits_for_disk=self._sync is Sync.AT_ONCE):
                files.check_version(self._file)
                for key, change in self._queue.items():
                    self._failed_change = key
                    change(self._file)
                self._failed_change = None

    def _recover(self, error: Exception, was_open: bool) -> None:
        locked_since, self._locked_since = self._locked_since, None
        failed_change, self._failed_change = self._failed_change, None
        if isinstance(error, NewerFileError):
            self._stop_saving(_("The save file is from a newer version, and is left as it is."))
        elif self._shows_damage(error):
            self.set_aside()
        elif is_refusal(error) and failed_change:
            del self._queue[failed_change]
            self.notices.append(_("A change could not be saved ({why}).", why=cause(error)))
            self._write_queue()
        elif is_locked(error):
            self._locked_since = self._clock() if locked_since is None else locked_since
            if self._clock() > self._locked_since + PATIENCE_SECONDS:
                self._try_later(_("another program has locked it"))
        else:
            self._close_file()
            if was_open and self._retry_at is None:
                self._write_queue()  # Closing gave the log's space back, which may be enough.
            elif self._path and files.is_disk_full(self._path):
                self._try_later(_("the disk is full"))
            else:
                self._try_later(cause(error))

    def _try_later(self, why: str) -> None:
        if self._retry_at is None:
            self.notices.append(
                _("The save file cannot be written ({why}). Cannot save for now.", why=why)
            )
        self._retry_at = self._clock() + RETRY_SECONDS

    def _stop_saving(self, problem: str) -> None:
        self.notices.append(" ".join((problem, _("Cannot save."))))
        self._close_file()
        self._drop_copy()
        self._path, self._is_only_in_memory = None, True
        self._reader()
        self._queue.clear()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy.close()
            self._copy = None


def _apply_if_possible(change: Change, copy: sqlite3.Connection) -> None:
    """The copy of a damaged file may refuse a change. The queue still holds it."""
    with suppress(*FAILURES):
        change(copy)
