"""What there is to play: a level, a daily, a numbered deal or a board."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cached_property

from game.boards.ids import board_from_id, board_id
from game.deals import deal, number_of
from game.play.deals import catalog
from game.rules import USUAL_CELLS, Position, with_cells
from game.storage.rows import SetupKey


class Kind(StrEnum):
    LEVEL = "level"
    DAILY = "daily"
    DEAL = "deal"
    BOARD = "board"


@dataclass(frozen=True)
class Setup:
    """With fewer cells it is another setup, with its own game, record and par."""

    kind: Kind
    id: str
    start: Position
    number: int | None = None
    entry: catalog.Entry | None = None

    @classmethod
    def level(cls, level: int) -> "Setup":
        entry = catalog.level(level)
        return cls(Kind.LEVEL, str(level), deal(entry.deal), entry.deal, entry)

    @classmethod
    def daily(cls, day: date) -> "Setup":
        entry = catalog.daily(day)
        return cls(Kind.DAILY, day.isoformat(), deal(entry.deal), entry.deal, entry)

    @classmethod
    def numbered(cls, number: int) -> "Setup":
        return cls(Kind.DEAL, str(number), deal(number), number)

    @classmethod
    def board(cls, position: Position) -> "Setup":
        return cls(Kind.BOARD, board_id(position), position)

    @classmethod
    def named(cls, kind: str, id: str, locked: int = 0) -> "Setup":
        """The setup that a save file's key stands for."""
        if not 0 <= locked <= USUAL_CELLS:
            raise ValueError(f"{locked} cells cannot be locked")
        if locked:
            return cls.named(kind, id).with_cells(USUAL_CELLS - locked)
        match Kind(kind):
            case Kind.LEVEL:
                return cls.level(int(id))
            case Kind.DAILY:
                return cls.daily(date.fromisoformat(id))
            case Kind.DEAL:
                return cls.numbered(int(id))
            case Kind.BOARD:
                return cls.board(board_from_id(id))

    def with_cells(self, count: int) -> "Setup":
        """Raises ValueError if a board has more cards than that in its cells."""
        whole = Setup.named(self.kind, self.id) if self.locked else self
        return replace(whole, start=with_cells(whole.start, count))

    @property
    def cells(self) -> int:
        """How many it is played with."""
        return len(self.start.cells)

    @property
    def locked(self) -> int:
        return USUAL_CELLS - self.cells

    @property
    def key(self) -> SetupKey:
        return self.kind.value, self.id, self.locked

    @cached_property
    def deal_id(self) -> str:
        """The same for the same cards, be they a level, a daily, a number or a board."""
        return str(self.number or number_of(self.start) or self.id)

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.id) if self.kind is Kind.DAILY else None

    @property
    def _par_entry(self) -> catalog.Entry | None:
        """The shipped tables' pars are for four cells."""
        if self.locked or not self.number:
            return None
        return self.entry or catalog.known_entry(self.number)

    @property
    def par(self) -> int | None:
        return entry.par if (entry := self._par_entry) else None

    @property
    def par_is_shortest(self) -> bool:
        return entry.par_is_shortest if (entry := self._par_entry) else False

    @property
    def known_cells(self) -> int | None:
        """The fewest cells that win, where the shipped tables have it."""
        if self.entry:
            return self.entry.cells
        return catalog.known_cells(self.number) if self.number else None
