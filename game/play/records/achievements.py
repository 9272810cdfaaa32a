"""What a win has changed."""

from datetime import date
from typing import NamedTuple

from game.play.records import daily
from game.play.records.medals import Medal
from game.storage.rows import DAILY, Record, Result
from game.storage.store import Store

_NO_MEDALS = Medal(0)


class Standing(NamedTuple):
    """How things stood just before a result was stored."""

    record: Record
    best_of_difficulty: float | None
    best_streak: int
    first_medals: Medal
    is_unwon_daily: bool


class Achievements(NamedTuple):
    """A best counts only when it beats an earlier one."""

    best_of_deal: bool = False
    best_of_difficulty: bool = False
    fewest_moves: bool = False
    streak: int = 0
    is_best_streak: bool = False
    is_past_streak: bool = False
    first_medals: Medal = _NO_MEDALS
    has_every_medal: bool = False
    first_daily_win: bool = False
    complete_month: date | None = None

    @property
    def is_finest(self) -> bool:
        is_record = self.best_of_deal or self.best_of_difficulty or self.fewest_moves
        return is_record or self.has_every_medal or self.complete_month is not None


def standing(store: Store, result: Result) -> Standing:
    day = date.fromisoformat(result.id) if result.kind == DAILY else None
    return Standing(
        store.record(*result.key),
        None if result.cells is None else store.figures.totals(result.cells).best_seconds,
        store.figures.best_streak(),
        Medal(sum(medal for medal in Medal(result.medals) if not store.has_medal(medal))),
        day is not None and not store.daily_wins(day, day),
    )


def achievements_of(store: Store, result: Result, before: Standing) -> Achievements:
    """Once the result is stored."""
    if not result.won:
        return Achievements()

    def beats(value: float, best: float | None) -> bool:
        return not result.assisted and best is not None and value < best

    if result.practice:
        return Achievements(
            best_of_deal=beats(result.seconds, before.record.best_seconds),
            fewest_moves=beats(result.moves, before.record.best_moves),
        )
    best_streak, record, every = store.figures.best_streak(), before.record, sum(Medal)
    is_best_streak = best_streak > before.best_streak
    day = date.fromisoformat(result.id) if before.is_unwon_daily else None
    return Achievements(
        best_of_deal=beats(result.seconds, record.best_seconds),
        best_of_difficulty=beats(result.seconds, before.best_of_difficulty),
        fewest_moves=beats(result.moves, record.best_moves),
        # An old game's win may mend a streak that has ended since.
        streak=best_streak if is_best_streak else store.figures.streak(),
        is_best_streak=is_best_streak,
        is_past_streak=is_best_streak and best_streak != store.figures.streak(),
        first_medals=before.first_medals,
        has_every_medal=every == result.medals
        or record.medals < record.medals | result.medals == every,
        first_daily_win=before.is_unwon_daily,
        complete_month=day if day and daily.is_month_complete(store, day) else None,
    )
