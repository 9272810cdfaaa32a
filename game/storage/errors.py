"""What can go wrong with a save file."""

import sqlite3

# A damaged file's text may not decode, which is a ValueError.
FAILURES = (sqlite3.Error, OSError, ValueError)

_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
    # The statements are fixed, so a plain SQL error means that the tables are wrong.
    sqlite3.SQLITE_ERROR,
)


class NewerFileError(OSError):
    """The file was written by a later version of the game."""


class DamagedFileError(ValueError):
    """The file holds something that the game never wrote."""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def is_locked(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_damage(error: Exception) -> bool:
    return not isinstance(error, OSError) and _code(error) in _DAMAGE


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
