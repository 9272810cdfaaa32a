"""The coach's queries: kept reviews, and how the player has done at puzzles."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from game.storage.rows import DAILY, Result, SavedGame, values_for
from game.storage.store import Store

_LAST_SEARCHED, _RATING = "last_result_searched", "puzzle_rating"
_MOST_UNFINISHED = 20


class Progress(NamedTuple):
    solved: bool = False
    misses: int = 0


class OwnPuzzle(NamedTuple):
    """The position before a losing move. `kind` and `id` are those of the game.

    `number` and `code` are the move's, which version 2 of the save file did not keep.
    """

    board: str
    locked: int
    kind: str
    id: str
    due: str
    solved: bool = False
    misses: int = 0
    number: int = 0
    code: str = ""


class Reviewed(NamedTuple):
    """What the review of the game with this number came to. Mistakes' names have spaces between."""

    number: int
    accuracy: int | None = None
    mistakes: str = ""
    # A game that was left at a dead end may yet be carried on.
    is_final: bool = True


class CoachStore:
    def __init__(self, store: Store) -> None:
        self._store, self._read = store, store.database.read

    def review(self, id: str) -> str:
        rows = self._read("SELECT findings FROM reviews WHERE id = ?", id)
        return rows[0][0] if rows else ""

    def keep_review(self, id: str, findings: str) -> None:
        self._write("REPLACE INTO reviews", {"id": id, "findings": findings})

    def next_to_review(self, latest: int) -> Result | None:
        """Of so many finished games, the latest that has no final `Reviewed`."""
        query = f"""SELECT {", ".join(Result._fields)} FROM results WHERE rowid = (
                        SELECT max(rowid)
                        FROM (SELECT rowid, number FROM results ORDER BY rowid DESC LIMIT ?)
                        WHERE number NOT IN (SELECT number FROM reviewed WHERE is_final)
                    )"""
        return next((Result(*row) for row in self._read(query, latest)), None)

    def unreviewed_in_play(self) -> list[SavedGame]:
        """Of the latest unfinished games. A daily keeps its secrets."""
        query = f"""SELECT * FROM (
                        SELECT {", ".join(SavedGame._fields)} FROM games WHERE number > 0
                        ORDER BY number DESC LIMIT {_MOST_UNFINISHED}
                    ) WHERE kind != '{DAILY}' AND number NOT IN (SELECT number FROM reviewed)"""
        return [SavedGame(*row) for row in self._read(query)]

    def reviewed(self, latest: int) -> list[Reviewed]:
        """The oldest first."""
        query = f"SELECT {', '.join(Reviewed._fields)} FROM reviewed ORDER BY number DESC LIMIT ?"
        return [Reviewed(*row) for row in reversed(self._read(query, latest))]

    def keep_reviewed(self, reviewed: Reviewed) -> None:
        self._write("REPLACE INTO reviewed", reviewed._asdict())

    def progress(self) -> dict[int, Progress]:
        rows = self._read("SELECT number, solved, misses FROM puzzles")
        return {number: Progress(*rest) for number, *rest in rows}

    def note_try(self, number: int, *, is_solved: bool) -> None:
        row = {"number": number, "solved": is_solved, "misses": not is_solved}
        sums = "solved = max(solved, :solved), misses = misses + :misses"
        self._write("INSERT INTO puzzles", row, f"ON CONFLICT (number) DO UPDATE SET {sums}")

    def rating(self) -> int | None:
        rating = self._store.settings().get(_RATING)
        return rating if isinstance(rating, int) and 0 < rating < 10_000 else None

    def keep_rating(self, rating: int) -> None:
        self._store.save_setting(_RATING, rating)

    def own_puzzles(self) -> list[OwnPuzzle]:
        """The earliest due first. A daily's are held back until it is won, like its cards."""
        query = f"""SELECT {", ".join(OwnPuzzle._fields)} FROM own_puzzles
                    WHERE kind != '{DAILY}' OR id IN (SELECT day FROM daily_wins)
                    ORDER BY due, rowid DESC"""
        return [OwnPuzzle(*row) for row in self._read(query)]

    def due_puzzles(self, today: date) -> list[OwnPuzzle]:
        return [it for it in self.own_puzzles() if not it.solved and it.due <= today.isoformat()]

    def add_own(self, setup: OwnPuzzle) -> None:
        self._write("INSERT OR IGNORE INTO own_puzzles", setup._asdict())

    def update_own(self, setup: OwnPuzzle) -> None:
        self._write("REPLACE INTO own_puzzles", setup._asdict())

    def assisted_games(self) -> list[SavedGame]:
        """The latest unfinished games that have had help. A puzzle from another would be help."""
        query = f"""SELECT {", ".join(SavedGame._fields)} FROM games WHERE started AND assisted
                    ORDER BY rowid DESC LIMIT {_MOST_UNFINISHED}"""
        return [SavedGame(*row) for row in self._read(query)]

    def next_to_search(self) -> tuple[int, Result] | None:
        """The oldest finished game not yet searched for losing moves, after its rowid."""
        last = self._store.settings().get(_LAST_SEARCHED)
        # Mending a damaged file may have given the results lower rowids.
        since = last if isinstance(last, int) and last <= self._store.last_result_number() else 0
        query = f"""SELECT rowid, {", ".join(Result._fields)} FROM results
                    WHERE rowid > ? AND history != '' ORDER BY rowid LIMIT 1"""
        return next(((rowid, Result(*rest)) for rowid, *rest in self._read(query, since)), None)

    def note_searched(self, rowid: int) -> None:
        self._store.save_setting(_LAST_SEARCHED, rowid)

    def _write(self, verb: str, row: Mapping[str, object], rest: str = "") -> None:
        self._store.database.write(lambda db: db.execute(f"{verb} {values_for(row)} {rest}", row))
