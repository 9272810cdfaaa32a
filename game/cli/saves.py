"""What the commands that read the save file share. None of them changes it."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from game.cli.arguments import UsageError
from game.play.history import History
from game.play.setup import Kind, Setup
from game.storage.database import Database, default_folder
from game.storage.errors import FAILURES, DamagedFileError, NewerFileError, cause, is_damage
from game.storage.rows import DAILY, SavedGame
from game.storage.store import Store

T = TypeVar("T")


def add_folder_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="the save file's folder")


def read_save(args: argparse.Namespace, gather: Callable[[Store], Iterable[T]]) -> Iterator[T]:
    """Each thing as it is gathered. A failure to print it is not the save file's."""
    folder = args.data_dir or default_folder()
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder")
    try:
        with closing(Database.snapshot(folder)) as database:
            yield from gather(Store(database))
    except FAILURES as error:
        raise UsageError(f"the save file in {folder} {_problem(error)}") from None


def _problem(error: Exception) -> str:
    if isinstance(error, NewerFileError):
        return "is from a newer version of the game"
    if is_damage(error):
        return f"is damaged ({cause(error)}); the game will set it aside and keep what it can"
    return f"cannot be read: {cause(error)}"


def replayed(saved: SavedGame) -> History:
    try:
        return History.from_text(Setup.named(*saved.key).start, saved.history, saved.cursor)
    except ValueError as error:
        raise DamagedFileError(error) from None


def public_id(kind: str, id: str) -> int | str | None:
    if kind == Kind.BOARD:
        return None
    return id if kind == DAILY else int(id)
