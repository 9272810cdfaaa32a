"""A kiosk's opening hours, by the local clock."""

import re
from datetime import datetime
from typing import NamedTuple, Self

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MOST_SPANS = 4
_DAY_MINUTES = 24 * 60
_TIME = r"\s*([01]?[0-9]|2[0-3]|24(?=:00)):([0-5][0-9])\s*"


class Span(NamedTuple):
    """In minutes after midnight. It belongs to the day on which it opens, and may run on."""

    opens: int
    closes: int

    @property
    def times(self) -> list[str]:
        return [f"{minute // 60:02}:{minute % 60:02}" for minute in self]

    @property
    def length(self) -> int:
        return (self.closes - self.opens) % _DAY_MINUTES or _DAY_MINUTES


class Hours(NamedTuple):
    """The spans of each day, from Monday."""

    week: tuple[tuple[Span, ...], ...]

    @classmethod
    def daily(cls, text: str) -> Self:
        return cls((read_spans(text),) * len(DAYS))

    def include(self, moment: datetime) -> bool:
        # When the clocks go back an hour comes twice, and nothing opens or closes a second time.
        while moment.fold:
            moment = minutes_after(moment, -1)
        day, minute = moment.weekday(), moment.hour * 60 + moment.minute
        return any(
            0 <= minute + days_ago * _DAY_MINUTES - span.opens < span.length
            for days_ago in (0, 1)
            for span in self.week[day - days_ago]
        )

    def close_within(self, minutes: int, moment: datetime) -> bool:
        return not all(self.include(minutes_after(moment, n + 1)) for n in range(minutes))


def minutes_after(moment: datetime, minutes: int) -> datetime:
    """In real time, whatever the clocks do meanwhile."""
    return datetime.fromtimestamp(moment.timestamp() + 60 * minutes, moment.tzinfo)


def read_spans(text: str) -> tuple[Span, ...]:
    """Raises ValueError, with the reason."""
    if text.strip().lower() == "closed":
        return ()
    if len(spans := text.split(",")) > MOST_SPANS:
        raise ValueError(f"has {len(spans)} spans of time, and a day may have {MOST_SPANS}")
    read = tuple(map(_read_span, spans))
    # "9:00-12:00, 1:00-5:00" is more likely an afternoon than a night.
    for written, span in zip(map(str.strip, spans), read, strict=True):
        if span.opens < read[0].opens and written.index(":") == 1:
            raise ValueError(f"write {written} on the 24-hour clock, with two digits for an hour")
    return tuple(sorted(read))


def spans_text(spans: tuple[Span, ...], dash: str) -> str:
    return ", ".join(dash.join(span.times) for span in spans)


def _read_span(text: str) -> Span:
    found = re.fullmatch(f"{_TIME}[-–—]{_TIME}", text)
    if not found:
        raise ValueError(
            'must be two times on the 24-hour clock, such as "09:00-18:00",'
            ' or "09:00-12:00, 13:00-18:00" with a break'
        )
    span = Span(*(int(found[n]) * 60 + int(found[n + 1]) for n in (1, 3)))
    if span.opens == span.closes:
        raise ValueError('opens and closes at the same time: the whole day is "00:00-24:00"')
    # "9:00-5:00" is more likely an afternoon than a night.
    if span.closes < span.opens < 13 * 60 and len(found[3]) == 1:
        hour, minute = int(found[3]), found[4]
        raise ValueError(f"write {hour + 12}:{minute}, or 0{hour}:{minute} for the next morning")
    return span
