"""What is stored. Fields are in the order of their table's columns."""

from typing import NamedTuple


class SavedGame(NamedTuple):
    kind: str
    id: str
    history: str
    cursor: int
    seconds: float
    hints: int
    assisted: bool
    started: bool
    begun: str
    cells: int | None


class Result(NamedTuple):
    """One finished attempt."""

    kind: str
    id: str
    won: bool
    cells: int | None
    seconds: float
    moves: int
    hints: int
    assisted: bool
    medals: int
    begun: str


class Record(NamedTuple):
    """The best of all attempts at one puzzle."""

    wins: int = 0
    best_seconds: float | None = None
    best_moves: int | None = None
    medals: int = 0


class Totals(NamedTuple):
    """Running sums, so that statistics never read every result."""

    played: int = 0
    won: int = 0
    unaided: int = 0
    unaided_seconds: float = 0.0
    best_seconds: float | None = None
    streak: int = 0
    best_streak: int = 0
