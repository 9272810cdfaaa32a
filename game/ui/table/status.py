"""The line under the table."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.language import _
from game.play import events
from game.play.coaching.coach import Coach
from game.play.game import Game
from game.play.settings import Settings
from game.play.setup import Kind
from game.text.deals import cells_text, par_text, title
from game.text.events import describe
from game.text.refusals import room_text
from game.text.times import clock_text
from game.ui.pictures import text
from game.ui.pictures.text import Text
from game.ui.scene import Fill, Item, box_of, put
from game.ui.table.layout import Layout
from game.ui.theme import CREAM, GOLD, NIGHT, SAGE, Colour, Face

MESSAGE_SECONDS = 4.0
_GAP = 16


class Message(NamedTuple):
    """What the line says in place of the deal's facts, until a time or the next move."""

    words: str
    colour: Colour = CREAM
    until: float = math.inf
    event: events.Event | None = None


class Status(NamedTuple):
    deal: tuple[str, ...]
    progress: tuple[str, ...] = ()
    message: Message | None = None
    clock: str = ""


def message_after(event: events.Event, message: Message | None, now: float) -> Message | None:
    """What the line says once it has taken an event."""
    words = describe(event) or ""
    match event:
        case events.AimReady() | events.HintReady() | events.Rescued(steps=int()):
            is_brief = isinstance(event, events.Rescued) and not event.steps
            return Message(words, GOLD, now + MESSAGE_SECONDS if is_brief else math.inf, event)
        case events.HelpCosts():
            return Message(words, GOLD, event=event)
        case events.Searching() | events.Rescued():
            return Message(words, event=event)
        case _ if words:
            return Message(words, CREAM, now + MESSAGE_SECONDS, event)
        case events.Moved() | events.Jumped() | events.NoHint():
            return None
        case events.PickedUp() if message and message.until < math.inf:
            return None
    return message


def retold(message: Message | None) -> Message | None:
    """In the language that has just been chosen. A passing tip has no event, and goes."""
    if message and message.event:
        return message._replace(words=describe(message.event) or "")
    return None


def game_status(coach: Coach, settings: Settings, message: Message | None) -> Status:
    """Five items at most. The rest are in `game_details`."""
    game = coach.game
    is_lost = coach.cells_needed().is_lost
    note = _("Assisted") if game.assisted and not is_lost else _difficulty(coach)
    progress = room_text(game.position), _moves(game, settings)
    clock = clock_text(game.seconds) if settings.show_clock else ""
    return Status((title(game.setup), note), progress, message, clock)


def game_details(coach: Coach) -> list[str]:
    """What the line leaves to the menu and to speech."""
    game, details = coach.game, []
    if game.setup.kind is Kind.LEVEL:
        details.append(_("Deal {number}", number=game.setup.number))
    if game.assisted:
        details.append(_("Assisted") if coach.cells_needed().is_lost else _difficulty(coach))
    return [*details, _("Most cells used {count}", count=game.history.now.most_cells)]


def _difficulty(coach: Coach) -> str:
    game = coach.game
    return _("Surprise") if game.is_surprise else cells_text(coach.cells_needed(), game.setup.cells)


def _moves(game: Game, settings: Settings) -> str:
    moves = game.history.now.moves_made
    if not (game.par and settings.medals) or game.is_surprise:
        return _("Moves {count}", count=moves)
    if not moves:
        return par_text(game.par, game.setup.par_is_shortest)
    return _("Moves {count}, par {par}", count=moves, par=game.par)


@lru_cache(maxsize=2)
def status_items(layout: Layout, status: Status) -> list[Item]:
    """The deal's facts and the progress share a row in landscape, and have one each in portrait."""
    if layout.is_large:
        return _large_items(layout, status)
    unit, footer = layout.unit, layout.footer
    upper, lower = (
        footer.top + down * unit for down in ((17, 42) if layout.portrait else (15, 15))
    )
    left, right = 12 * unit, footer.right - (64 if status.clock else 0) * unit
    progress_room = (right - left) * (1 if layout.portrait else 0.5)
    progress = _facts(status.progress, unit, progress_room, Face.TEXT)
    progress_left = left if layout.portrait else right - _width(progress, unit)
    room = (footer.right if layout.portrait else progress_left) - left
    if status.message:
        words, colour, *_rest = status.message
        whole = text.line(words, round(16 * unit), colour, Face.STRONG)
        if not layout.portrait and whole.size[0] > room:
            progress, room = [], right - left
        first = [text.fitted(words, 16 * unit, room - left, colour, Face.STRONG)]
    else:
        first = _facts(status.deal, unit, room, Face.STRONG)
    items: list[Item] = [Fill(box_of(footer), NIGHT)]
    items += _side_by_side(tuple(first), left, upper, unit)
    items += _side_by_side(tuple(progress), progress_left, lower, unit)
    if status.clock:
        clock = text.fitted(status.clock, 16 * unit, 62 * unit, CREAM, Face.STRONG)
        items.append(put(clock, (footer.right - 12 * unit, lower), "midright"))
    return items


def _large_items(layout: Layout, status: Status) -> list[Item]:
    """The deal and the progress have half of the rows each. A message takes what it needs."""
    size, half = 16 * layout.text_scale * layout.unit, layout.status_rows // 2
    room = layout.status.inflate(-24 * layout.unit, 0)

    def lines(facts: tuple[str, ...], colour: Colour, face: Face) -> tuple[Text, ...]:
        unbroken = (fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts if fact)
        return text.in_rows("    ".join(unbroken), size, room.width, half, colour, face)

    if status.message:
        words, colour, *_rest = status.message
        first = text.in_rows(words, size, room.width, 2 * half, colour, Face.STRONG)
    else:
        first = lines(status.deal, SAGE, Face.STRONG)
    rows = dict(enumerate(first))
    if len(first) <= half:
        rows |= dict(enumerate(lines((*status.progress, status.clock), CREAM, Face.TEXT), half))
    pitch = room.height / layout.status_rows
    return [
        Fill(box_of(layout.footer), NIGHT),
        *(put(it, (room.left, room.top + (n + 0.5) * pitch), "midleft") for n, it in rows.items()),
    ]


@lru_cache(maxsize=4)
def _facts(facts: tuple[str, ...], unit: float, width: float, lead: Face) -> list[Text]:
    """In type small enough to fit side by side."""
    size = round(15 * unit)
    looks = [(CREAM, lead)] + [(SAGE if lead is Face.STRONG else CREAM, Face.TEXT)] * len(facts)
    while True:
        parts = [text.line(fact, size, *look) for fact, look in zip(facts, looks, strict=False)]
        if _width(parts, unit) <= width or size <= text.SMALLEST_TYPE:
            return parts
        size -= max(size // 14, 1)


@lru_cache(maxsize=4)
def _side_by_side(parts: tuple[Text, ...], x: float, y: float, unit: float) -> list[Item]:
    items: list[Item] = []
    for part in parts:
        items.append(put(part, (x, y), "midleft"))
        x = round(x) + part.size[0] + _GAP * unit
    return items


def _width(parts: list[Text], unit: float) -> float:
    return sum(part.size[0] + _GAP * unit for part in parts)
