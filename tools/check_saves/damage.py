"""Seeded damage to a save file, and what the game and `stats` must make of it."""

import io
import random
import sqlite3
from collections.abc import Callable
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from pathlib import Path

from game.cli import main
from game.play.setup import Setup
from game.storage.files import FILE_NAME
from game.storage.rows import State
from game.storage.schema import columns_of
from game.ui.requests import Go
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser

PAGE = 4096
_STRANGE = ("", "text", "é", "[]", "1e999", "2026-13-45", -1, 2**63 - 1, 0.5, 9e999, b"\xff\0")


def _truncate(path: Path, dice: random.Random) -> None:
    content = path.read_bytes()
    path.write_bytes(content[: dice.randrange(1, len(content))])


def _zero_a_page(path: Path, dice: random.Random) -> None:
    with path.open("r+b") as file:
        file.seek(PAGE * dice.randrange(path.stat().st_size // PAGE))
        file.write(bytes(PAGE))


def _flip_bits(path: Path, dice: random.Random) -> None:
    content = bytearray(path.read_bytes())
    in_use = [at for at, byte in enumerate(content) if byte]
    for at in dice.sample(in_use, dice.choice((1, 3, 20))):
        content[at] ^= 1 << dice.randrange(8)
    path.write_bytes(content)


def _store_a_strange_value(path: Path, dice: random.Random) -> None:
    with closing(sqlite3.connect(path)) as db, db:
        table, columns = dice.choice(list(columns_of(db).items()))
        change = f"UPDATE OR IGNORE {table} SET {dice.choice(columns)} = ?"
        with suppress(sqlite3.IntegrityError):  # A table's rowid takes only whole numbers.
            db.execute(change, (dice.choice(_STRANGE),))


DAMAGES: dict[str, Callable[[Path, random.Random], None]] = {
    "cut short": _truncate,
    "a zeroed page": _zero_a_page,
    "flipped bits": _flip_bits,
    "a strange value": _store_a_strange_value,
}


def _check_stats(folder: Path) -> None:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main(["stats", "--data-dir", str(folder)])
    told = (status, bool(out.getvalue()), err.getvalue().count("\n"))
    assert told in ((0, True, 0), (2, False, 1)), told


def _visit_everything(folder: Path) -> list[str]:
    """Opens each screen that reads the file, and loses a game. Returns the notices."""
    with Rig(None, folder) as rig:
        for screen in (Go.LEVELS, Go.DAILY, Go.STATISTICS, Go.HISTORY):
            rig.screens.go(screen)
            rig.top.page()
        for setup in (Setup.level(2), Setup.daily(rig.today), Setup.numbered(1)):
            rig.screens.play(setup)
        KeyboardUser(rig).type("r10")
        rig.player.give_up(rig.game)
        rig.frame()
        lost = rig.player.store.history(1, state=State.LOST, setup=("deal", "1"))
        assert lost, "the new result is missing"
        return rig.app.notices.all


def survive(folder: Path) -> str:
    """Raises unless `stats` and the game both cope with the file. Returns what the game did."""
    path = folder / FILE_NAME
    damaged = path.read_bytes()
    _check_stats(folder)
    assert path.read_bytes() == damaged, "stats changed the file"
    notices = " ".join(_visit_everything(folder))
    if "Cannot save" in notices:
        assert path.read_bytes() == damaged
        return "left alone"
    if aside := [it.name for it in folder.glob(f"damaged-*{path.suffix}")]:
        assert all(name in notices for name in aside), "a file was moved without a word"
        return "set aside"
    return "played on"
