"""Reads and writes the tab-separated tables in `levels/`."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.deals import deal
from game.notation import format_move
from game.play.deals.catalog import DAILIES_FILE, LEVELS_FILE, SPARES_FILE, SUPPLY_FILE
from game.rules import Move, apply, is_free
from game.solver import finish
from game.solver.lines import play_out
from game.solver.packed import PackedMove

Row = dict[str, str]

_PAR = ("par", "par_is_shortest", "par_line")
_COLUMNS = {
    LEVELS_FILE: ("deal", "cells", "level", *_PAR, "cells_line", "wins"),
    DAILIES_FILE: ("deal", "cells", "date", *_PAR),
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


def par_fields(line: str, *, is_shortest: bool = False) -> Row:
    values = str(len(line.split())), "yes" if is_shortest else "no", line
    return dict(zip(_PAR, values, strict=True))


def chosen_rows(levels: list[Row], dailies: list[Row], names: Iterable[str]) -> list[Row]:
    """A name is "levels", "dailies", a level's number, or a year, month or day of dailies."""
    chosen: dict[str, Row] = {}
    for name in names:
        rows = [row for row in levels if name in ("levels", row["level"])] + [
            row for row in dailies if name in ("dailies", *(row["date"][:n] for n in (4, 7, 10)))
        ]
        if not rows:
            raise LookupError(f"{name!r} is no level, and no year, month or day of the dailies")
        chosen |= {row["deal"]: row for row in rows}
    return list(chosen.values())
