"""What can go wrong with a save file."""

import sqlite3

FAILURES = (sqlite3.Error, OSError, ValueError)

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_REFUSALS = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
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
    return isinstance(error, DamagedFileError) or _code(error) in _DAMAGE


def is_refusal(error: Exception) -> bool:
    """Whether a statement failed for what it says, so that trying it again is no use."""
    return not isinstance(error, OSError | DamagedFileError) and _code(error) in _REFUSALS


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
