"""The graded deals in `levels/`: the levels, the dailies, and a supply for New game."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from game.deals import deal
from game.notation import parse_move
from game.resources import resource
from game.rules import USUAL_CELLS, Move, auto_moves, replay, settled, with_auto_play

LEVEL_COUNT = 30
PUZZLE_COUNT = 434
FIRST_DAILY = date(2025, 12, 29)  # The Monday before 2026 begins.
LEVELS_FILE, DAILIES_FILE, SPARES_FILE = "levels.tsv", "dailies.tsv", "spares.tsv"
SUPPLY_FILE = "supply.tsv"


@dataclass(frozen=True)
class Entry:
    """A deal, the fewest cells that win it, and lines that leave out what auto-play does."""

    deal: int
    cells: int
    par: int
    par_is_shortest: bool
    par_line: tuple[str, ...]
    cells_line: tuple[str, ...] = ()

    def par_moves(self) -> list[Move]:
        """Every move of a win in `par` moves, those to the foundations too."""
        return list(self.lazy_par_moves())

    def lazy_par_moves(self) -> Iterator[Move]:
        """Parsed as they are taken, so that no frame pays for the whole line."""
        return _with_auto_play(self.deal, self.par_line)

    def lazy_moves_with(self, cells: int) -> Iterator[Move]:
        """A stored win that needs no more cells than this, or nothing."""
        if cells >= USUAL_CELLS:
            return self.lazy_par_moves()
        has_line = self.cells_line and cells >= self.cells
        return _with_auto_play(self.deal, self.cells_line) if has_line else iter(())

    def cells_moves(self) -> list[Move]:
        """Every move of a win with the fewest cells. Only a level has one."""
        return list(_with_auto_play(self.deal, self.cells_line)) if self.cells_line else []


def _with_auto_play(number: int, line: Iterable[str]) -> Iterator[Move]:
    start = deal(number)
    yield from auto_moves(start)
    position = settled(start)
    for text in line:
        step = with_auto_play(position, parse_move(position, text))
        position = replay(position, step)
        yield from step


@cache
def _lines(table: str) -> list[str]:
    """A table's header, and then its rows."""
    return resource("levels", table).read_text(encoding="utf-8").splitlines()


def _entry(table: str, index: int) -> Entry:
    """Only this row is parsed, as the start of the game waits for today's."""
    lines = _lines(table)
    return entry_of(next(csv.DictReader((lines[0], lines[1 + index]), delimiter="\t")))


def entry_of(row: Mapping[str, str]) -> Entry:
    return Entry(
        deal=int(row["deal"]),
        cells=int(row["cells"]),
        par=int(row["par"]),
        par_is_shortest=row["par_is_shortest"] == "yes",
        par_line=tuple(row["par_line"].split()),
        cells_line=tuple(row.get("cells_line", "").split()),
    )


def level(number: int) -> Entry:
    if not 1 <= number <= LEVEL_COUNT:
        raise ValueError(f"level {number} is out of range: levels run from 1 to {LEVEL_COUNT}")
    return _entry(LEVELS_FILE, number - 1)


def daily(day: date) -> Entry:
    """The table holds whole weeks, so wrapping at either end keeps the weekday."""
    return _entry(DAILIES_FILE, (day - FIRST_DAILY).days % (len(_lines(DAILIES_FILE)) - 1))


@cache
def _grades(table: str) -> dict[int, int]:
    """Every table starts with the columns `deal` and `cells`."""
    return {int(row[0]): int(row[1]) for row in csv.reader(_lines(table)[1:], delimiter="\t")}


def deals_needing(cells: int) -> Sequence[int]:
    """Deals that need exactly so many cells, from 1 to 4. None is a level or a daily."""
    graded = _grades(SPARES_FILE) | _grades(SUPPLY_FILE)
    return [number for number, needed in graded.items() if needed == cells]


def known_cells(number: int) -> int | None:
    """The fewest cells that win a deal, if it is in one of the tables."""
    for table in (LEVELS_FILE, DAILIES_FILE, SPARES_FILE, SUPPLY_FILE):
        if number in _grades(table):
            return _grades(table)[number]
    return None


def known_entry(number: int) -> Entry | None:
    """The entry of a deal that is a level or a daily."""
    for table in (LEVELS_FILE, DAILIES_FILE):
        if number in _grades(table):
            return _entry(table, list(_grades(table)).index(number))
    return None
