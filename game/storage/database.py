"""Keeps the save file usable, and the game going when it is not."""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.storage.schema import TABLES, VERSION, migrate, version_of

FILE_NAME = "birch-freecell.sqlite3"
# A larger file is not checked at start-up, so that start-up stays quick. Reads find its damage.
LARGEST_CHECKED_BYTES = 256 * 1024
WRITES_PER_CHECKPOINT = 100
PATIENCE_SECONDS = 5.0
RETRY_SECONDS = 2.0

Change = Callable[[sqlite3.Connection], object]


class NewerFileError(Exception):
    def __init__(self) -> None:
        super().__init__("The save file is from a newer version of the game, and is left as it is")


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("birch-freecell", appauthor=False)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def _is_locked(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _is_damage(error: Exception) -> bool:
    """A plain SQL error counts: the statements are fixed, so the tables must be wrong."""
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError) and _code(error) in (*damage, sqlite3.SQLITE_CONSTRAINT)


def _open_read_only(path: Path) -> sqlite3.Connection:
    uri = path.absolute().as_uri()
    db = sqlite3.connect(f"{uri}?mode=ro", uri=True, timeout=PATIENCE_SECONDS)
    try:
        version_of(db)
    except sqlite3.Error as error:
        db.close()
        if _is_damage(error):
            raise
        # Reading a WAL file needs a side file, which a read-only or full folder cannot hold.
        db = sqlite3.connect(f"{uri}?immutable=1", uri=True)
    return db


def _memory_copy(path: Path | None) -> sqlite3.Connection:
    """What the file holds, or nothing if there is none, without changing it."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    if path and path.exists():
        with closing(_open_read_only(path)) as source:
            if version_of(source) > VERSION:
                raise NewerFileError
            source.backup(memory)
    migrate(memory)
    return memory


def _open_for_writing(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        with closing(_open_read_only(path)) as source:
            if version_of(source) > VERSION:
                raise NewerFileError
    db = sqlite3.connect(path, isolation_level=None, timeout=PATIENCE_SECONDS)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA wal_autocheckpoint = 0")
        migrate(db)
        small = path.stat().st_size <= LARGEST_CHECKED_BYTES
        if small and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("database disk image is malformed")
        db.execute("PRAGMA busy_timeout = 0")
    except (sqlite3.Error, OSError, ValueError):
        db.close()
        raise
    return db


def _salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Copy every row that can still be read."""
    with suppress(sqlite3.Error, ValueError), closing(_open_read_only(damaged)) as source, db:
        db.execute("BEGIN")
        for table in TABLES:
            with suppress(sqlite3.Error, ValueError):
                names = ", ".join(row[1] for row in db.execute(f"PRAGMA table_info({table})"))
                for row in source.execute(f"SELECT rowid, {names} FROM {table}"):
                    marks = ", ".join("?" * len(row))
                    db.execute(f"INSERT INTO {table} (rowid, {names}) VALUES ({marks})", row)


class Database:
    """Reads and queued writes that never raise and never wait.

    While the file cannot be written, a copy in memory stands in for it, and the writes wait in
    the queue until it can. With no folder, there is only that copy.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.notices: list[str] = []
        self._path = folder / FILE_NAME if folder else None
        self._file: sqlite3.Connection | None = None
        self._stand_in = None if folder else _memory_copy(None)
        self._queue: dict[Hashable, Change] = {}
        self._writes = 0
        self._retry_at = 0.0
        if folder:
            self._write_queue()

    @classmethod
    def snapshot(cls, folder: Path) -> "Database":
        """A copy that leaves the file alone. Raises if the file cannot be read."""
        database = cls()
        database.close()
        database._stand_in = _memory_copy(folder / FILE_NAME)
        return database

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader().execute(query, values).fetchall()
        except (sqlite3.Error, ValueError) as error:
            if self._file is None:
                return []
            self._recover(error)
        with suppress(sqlite3.Error, ValueError):
            return self._reader().execute(query, values).fetchall()
        return []

    def write(self, change: Change, key: Hashable = None) -> None:
        """Make a change. It replaces a queued change with the same key."""
        if self._stand_in:
            self._apply_to_stand_in(change)
        if self._path:
            key = key or object()
            self._queue.pop(key, None)
            self._queue[key] = change
            self.flush()

    def flush(self) -> None:
        """Write what is queued, if the file will take it now."""
        if self._queue and time.monotonic() >= self._retry_at:
            self._write_queue()

    def tidy(self) -> None:
        """Fold the log into the file. This waits for the disk, so it is for idle moments."""
        if self._file and self._writes >= WRITES_PER_CHECKPOINT:
            self._writes = 0
            with suppress(sqlite3.Error):
                self._file.execute("PRAGMA wal_checkpoint(PASSIVE)")
                # The first write to a fresh log waits for the disk too: get that over with.
                self._file.execute(f"PRAGMA user_version = {version_of(self._file)}")

    def close(self) -> None:
        if self._file:
            self._file.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000:.0f}")
        if self._queue:
            self._write_queue()
        for db in (self._file, self._stand_in):
            if db:
                db.close()
        self._path = self._file = self._stand_in = None
        self._queue.clear()

    def set_aside(self) -> None:
        """Move a damaged file to another name, and start a new one with what can be read."""
        if not self._path:
            return
        if self._file:
            self._file.close()
            self._file = None
        names = (self._path.with_name(f"damaged-{n}-{FILE_NAME}") for n in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            for suffix in ("", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
            self._file = _open_for_writing(self._path)
        except (sqlite3.Error, OSError) as error:
            self._use_stand_in(f"The save file is damaged and cannot be replaced ({error})")
            return
        _salvage(aside, self._file)
        self.notices.append(f"The save file was damaged. It is kept as {aside.name}.")

    def _reader(self) -> sqlite3.Connection:
        db = self._stand_in or self._file
        if db is None:
            raise sqlite3.ProgrammingError("the save file is closed")
        return db

    def _write_queue(self) -> None:
        assert self._path
        try:
            self._file = self._file or _open_for_writing(self._path)
            if self._queue:
                with self._file:
                    self._file.execute("BEGIN IMMEDIATE")
                    if version_of(self._file) > VERSION:
                        raise NewerFileError
                    for change in self._queue.values():
                        change(self._file)
        except NewerFileError as error:
            self._use_stand_in(str(error))
            self._path = None
            self._queue.clear()
        except (sqlite3.Error, OSError, ValueError) as error:
            self._recover(error)
        else:
            self._writes += 1
            if self._stand_in and self._queue:
                self._stand_in.close()
                self._stand_in = None
                self.notices.append("Saving works again.")
            self._queue.clear()

    def _recover(self, error: Exception) -> None:
        if _is_damage(error):
            self.set_aside()
        elif not (_is_locked(error) and self._file):
            reason = error.strerror if isinstance(error, OSError) else error
            self._use_stand_in(f"The save file cannot be written ({str(reason).lower()})")

    def _use_stand_in(self, problem: str) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if self._stand_in:
            return
        self.notices.append(f"{problem}. Cannot save for now.")
        try:
            self._stand_in = _memory_copy(self._path)
        except (sqlite3.Error, OSError, ValueError, NewerFileError):
            self._stand_in = _memory_copy(None)
        for change in self._queue.values():
            self._apply_to_stand_in(change)

    def _apply_to_stand_in(self, change: Change) -> None:
        assert self._stand_in
        # The copy of a damaged file may refuse a change. The queue still holds it.
        with suppress(sqlite3.DatabaseError):
            change(self._stand_in)
