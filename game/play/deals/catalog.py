"""The graded deals in `levels/`: the levels, the dailies, and a supply for New game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from game.deals import deal
from game.notation import parse_move
from game.resources import resource
from game.rules import USUAL_CELLS, Move, auto_moves, replay, settled, with_auto_play

LEVEL_COUNT = 30
PUZZLE_COUNT = 240
FIRST_DAILY = date(2025, 12, 29)  # The Monday before 2026 begins.
LEVELS_FILE, DAILIES_FILE, SPARES_FILE = "levels.tsv", "dailies.tsv", "spares.tsv"
SUPPLY_FILE = "supply.tsv"


@dataclass(frozen=True)
class Entry:
    """A deal, the fewest cells that win it, and lines that leave out what auto-play does."""

    deal: int
    cells: int
    par: int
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
def _rows(table: str) -> list[str]:
    """A table's lines below its header. Every table starts with the columns `deal` and `cells`."""
    return resource("levels", table).read_text(encoding="utf-8").splitlines()[1:]


def _entry(row: str) -> Entry:
    number, cells, _name, par, par_line, *rest = row.split("\t")
    cells_line = rest[0].split() if rest else ()
    return Entry(int(number), int(cells), int(par), tuple(par_line.split()), tuple(cells_line))


def level(number: int) -> Entry:
    if not 1 <= number <= LEVEL_COUNT:
        raise ValueError(f"level {number} is out of range: levels run from 1 to {LEVEL_COUNT}")
    return _entry(_rows(LEVELS_FILE)[number - 1])


def daily(day: date) -> Entry:
    """The table holds whole weeks, so wrapping at either end keeps the weekday."""
    rows = _rows(DAILIES_FILE)
    return _entry(rows[(day - FIRST_DAILY).days % len(rows)])


@cache
def _grades(table: str) -> dict[int, int]:
    fields = (row.split("\t", 2) for row in _rows(table))
    return {int(field[0]): int(field[1]) for field in fields}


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


def known_par(number: int) -> int | None:
    """The par of a deal that is a level or a daily."""
    for table in (LEVELS_FILE, DAILIES_FILE):
        if number in _grades(table):
            return _entry(_rows(table)[list(_grades(table)).index(number)]).par
    return None
