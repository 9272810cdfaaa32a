"""Finds, opens and moves the save file. Nothing is written to it before it has been checked."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from operator import methodcaller
from pathlib import Path
from urllib.parse import quote

from game.storage.errors import FAILURES, DamagedFileError, NewerFileError, is_damage, is_locked
from game.storage.rows import check_row
from game.storage.schema import (
    columns_at,
    columns_in,
    empty_at,
    latest_version,
    migrate,
    tables_in,
    version_of,
)

FILE_NAME = "birch-freecell.sqlite3"
# A larger file's pages are not checked on opening, which must stay quick. Reads find its damage.
LARGEST_CHECKED_BYTES = 256 * 1024
# The log is folded into the file at idle moments. This is for a game that never has one.
MOST_LOGGED_PAGES = 10_000
_SIDE_FILE_BYTES = 32 * 1024


def identity(path: Path) -> int | None:
    """Changes when the file is deleted or replaced."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def is_disk_full(path: Path) -> bool:
    """SQLite calls some failures on a full disk plain I/O errors."""
    try:
        return shutil.disk_usage(path.parent).free < _SIDE_FILE_BYTES
    except OSError:
        return False


def _open(name: str, patience: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(name, uri=True, isolation_level=None, timeout=patience)
    # Text that does not decode is for check_row to find.
    db.text_factory = methodcaller("decode", "utf-8", "replace")
    return db


def _connect(path: Path, options: str, patience: float) -> sqlite3.Connection:
    # With the separators escaped too, SQLite cannot take the start of a Windows path for a host.
    return _open(f"file:{quote(os.fsencode(path.absolute()), safe='')}?{options}", patience)


def open_to_read(path: Path, patience: float = 0) -> sqlite3.Connection:
    """Leaves the file as it is, and works in a read-only folder or on a full disk."""
    if not path.is_file():
        raise DamagedFileError("it is not a file")
    if Path(f"{path}-wal").exists():
        ways = ["mode=ro", "mode=ro&readonly_shm=1"]
    else:
        # Only a connection that may write removes its side files when it closes.
        ways = ["mode=rw"] if os.access(path, os.W_OK) else []
    for options in ways:
        db = _connect(path, options, patience)
        try:
            version_of(db)
        except sqlite3.Error as error:
            if is_damage(error):
                return db
            db.close()
            if is_locked(error):
                raise
        else:
            return db
    return _connect(path, "immutable=1", patience)


def check_version(db: sqlite3.Connection) -> int:
    if (version := version_of(db)) > latest_version():
        raise NewerFileError
    return version


def _table_names(db: sqlite3.Connection) -> list[str]:
    """Reading the schema is where damage can come without SQLite's code for it."""
    try:
        return tables_in(db)
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        raise DamagedFileError("its list of tables is garbled") from None
    except sqlite3.OperationalError as error:
        if str(error) == "unsupported file format":
            raise DamagedFileError("its header is garbled") from None
        raise


def _check(db: sqlite3.Connection, path: Path, *, in_full: bool = False) -> None:
    # One transaction, for another copy of the game may be making the tables just now.
    db.execute("BEGIN")
    version = check_version(db)
    found, expected = _table_names(db), columns_at(version)
    is_foreign = version < 0 or (version == 0 and bool(found))
    if is_foreign or any(columns_in(db, table) != each for table, each in expected.items()):
        raise DamagedFileError("its tables are not this game's")
    checks_pages = in_full or path.stat().st_size <= LARGEST_CHECKED_BYTES
    if checks_pages and db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedFileError("its pages do not add up")
    if in_full:
        for table, columns in expected.items():
            for row in db.execute(f"SELECT * FROM {table}"):
                check_row(columns, row)


def is_damaged(path: Path) -> bool:
    """Checks every page and every value, so it is slow."""
    try:
        if path.exists():
            with closing(open_to_read(path)) as db:
                _check(db, path, in_full=True)
    except FAILURES as error:
        return is_damage(error)
    return False


def copy_in_memory(path: Path | None = None) -> sqlite3.Connection:
    """What the file holds, or empty tables if there is none."""
    memory = _open(":memory:")
    if path and path.exists():
        with closing(open_to_read(path)) as source:
            _check(source, path)
            source.backup(memory)
    else:
        empty_at(latest_version()).backup(memory)
    migrate(memory)
    return memory


def snapshot(path: Path, patience: float) -> sqlite3.Connection:
    """What the file holds now, in little memory however large it is."""
    if not path.exists():
        return copy_in_memory()
    with ExitStack() as unless_returned:
        source = unless_returned.enter_context(closing(open_to_read(path, patience)))
        _check(source, path)  # Its transaction stays open, so later writes do not show.
        if version_of(source) == latest_version():
            unless_returned.pop_all()
            return source
        # With no name, SQLite spills into a temporary file of its own.
        source.backup(copy := _open(""))
    migrate(copy)
    return copy


def save_copy(db: sqlite3.Connection, parent: Path) -> Path:
    """Returns the data folder that it has made. A copy that fails leaves nothing behind."""
    folders = (parent / f"birch-freecell-saved-{number}" for number in count(1))
    folder = next(it for it in folders if not it.exists())
    folder.mkdir(mode=0o700)
    try:
        with closing(_connect(folder / FILE_NAME, "mode=rwc", 0)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            db.backup(copy)
    except FAILURES:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


@contextmanager
def transaction(db: sqlite3.Connection, *, waits_for_disk: bool) -> Iterator[None]:
    if waits_for_disk:
        db.execute("PRAGMA synchronous = FULL")
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            yield
    finally:
        if waits_for_disk:
            db.execute("PRAGMA synchronous = NORMAL")


def open_to_write(path: Path) -> sqlite3.Connection:
    """The connection never waits for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        with closing(open_to_read(path)) as source:
            _check(source, path)
        if not os.access(path, os.W_OK):
            raise PermissionError("it is read-only")
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_connect(path, "mode=rwc", 0)))
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        # Without these, what macOS calls a sync stops at the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute(f"PRAGMA wal_autocheckpoint = {MOST_LOGGED_PAGES}")
        migrate(db)
        on_failure.pop_all()
    return db


def move_aside(path: Path) -> Path:
    """Rename the file, with its log, and overwrite nothing."""
    names = (path.with_name(f"damaged-{number}-{path.name}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    # The log goes first, so that a new file can never meet the old one's log.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside
