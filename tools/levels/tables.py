"""Reads and writes the tab-separated tables in `levels/`."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.deals import deal
from game.notation import format_move
from game.play.deals.catalog import DAILIES_FILE, LEVELS_FILE, SPARES_FILE, SUPPLY_FILE, Entry
from game.rules import Move, apply, is_free
from game.solver import finish
from game.solver.lines import play_out
from game.solver.packed import PackedMove

Row = dict[str, str]

_COLUMNS = {
    LEVELS_FILE: ("deal", "cells", "level", "par", "par_line", "cells_line", "wins"),
    DAILIES_FILE: ("deal", "cells", "date", "par", "par_line"),
    SPARES_FILE: ("deal", "cells"),
    SUPPLY_FILE: ("deal", "cells"),
}


def read_table(folder: Path, name: str) -> list[Row]:
    with (folder / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def write_table(folder: Path, name: str, rows: Iterable[Row]) -> None:
    """Replaces a table in one step, so that an interrupted run leaves the old one whole."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{name}.draft"
    with draft.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, _COLUMNS[name], delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    draft.replace(folder / name)


def stored_line(number: int, moves: Sequence[Move]) -> str:
    """A line from the deal as the tables hold it, without the moves that auto-play makes."""
    position, texts = deal(number), []
    for move in moves:
        if not is_free(position, move):
            texts.append(format_move(position, move))
        position = apply(position, move)
    return " ".join(texts)


def replayed_line(number: int, line: Iterable[PackedMove]) -> str:
    """A search's win as the tables hold it, once the rules have accepted it."""
    moves, _ = finish(play_out(deal(number), line))
    return stored_line(number, moves)


def par_fields(line: str) -> Row:
    return {"par": str(len(line.split())), "par_line": line}


def entry_of(row: Row) -> Entry:
    lines = (tuple(row.get(name, "").split()) for name in ("par_line", "cells_line"))
    return Entry(int(row["deal"]), int(row["cells"]), int(row["par"]), *lines)
