"""What there is to play: a level, a daily, a numbered deal or a board."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from game.boards import format_board, parse_board
from game.deals import deal
from game.play import catalog
from game.rules import Position


class Kind(StrEnum):
    LEVEL = "level"
    DAILY = "daily"
    DEAL = "deal"
    BOARD = "board"


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    id: str
    start: Position
    number: int | None = None
    entry: catalog.Entry | None = None

    @classmethod
    def level(cls, level: int) -> "Puzzle":
        entry = catalog.level(level)
        return cls(Kind.LEVEL, str(level), deal(entry.deal), entry.deal, entry)

    @classmethod
    def daily(cls, day: date) -> "Puzzle":
        entry = catalog.daily(day)
        return cls(Kind.DAILY, day.isoformat(), deal(entry.deal), entry.deal, entry)

    @classmethod
    def numbered(cls, number: int) -> "Puzzle":
        return cls(Kind.DEAL, str(number), deal(number), number)

    @classmethod
    def board(cls, position: Position) -> "Puzzle":
        return cls(Kind.BOARD, format_board(position), position)

    @classmethod
    def named(cls, kind: str, id: str) -> "Puzzle":
        """The puzzle that a save file's kind and id stand for."""
        match Kind(kind):
            case Kind.LEVEL:
                return cls.level(int(id))
            case Kind.DAILY:
                return cls.daily(date.fromisoformat(id))
            case Kind.DEAL:
                return cls.numbered(int(id))
            case Kind.BOARD:
                return cls.board(parse_board(id))

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.id) if self.kind is Kind.DAILY else None

    @property
    def par(self) -> int | None:
        return self.entry.par if self.entry else None

    @property
    def known_cells(self) -> int | None:
        """The fewest cells that win, where the shipped tables have it."""
        if self.entry:
            return self.entry.cells
        return catalog.known_cells(self.number) if self.number else None
