"""What the switch's highlight stops at on a screen: cards that can move, and buttons."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.language import _, pgettext
from game.play.commands import MakeMove
from game.play.places import Run
from game.play.settings import SETTINGS
from game.play.table import choices_of
from game.rules import Area, Move, Place
from game.text import spoken
from game.ui.access.phrases import Phrases, of_control
from game.ui.requests import Sound
from game.ui.screens.screen import Screen
from game.ui.table.marks.outlines import move_rects
from game.ui.table.steering.cursor import Cursor
from game.ui.widgets.controls import Control
from game.ui.widgets.page import Action, Page

# More than this many in a round are gathered into groups.
MOST_STOPS = 9
LEAVE = "leave"


class Stop(NamedTuple):
    """Choosing it does its action, or else goes on to the stops inside it.

    A control's stop has the control's id. `sign` is written under the highlight.
    """

    id: str
    rects: Sequence[Rect]
    phrases: Phrases
    action: Action | None = None
    inside: Sequence["Stop"] = ()
    sign: str = ""
    move: Move | None = None
    is_group: bool = False


def stops_of(screen: Screen) -> list[Stop]:
    page = screen.page()
    controls = [control for control in page.controls if control.enabled]
    if screen.has_one_answer:
        controls = [control for control in controls if control.primary]
    buttons = [_button(screen, page, control) for control in controls]
    if screen.cursor and not screen.cursor.table.is_over:
        # From the far end, so that Hint and Undo come before Reset and New.
        tools = {control.id for control in controls if not control.focusable}
        buttons = [it for it in buttons if it.id not in tools] + [
            it for it in reversed(buttons) if it.id in tools
        ]
        # Translators: spoken. The one-switch highlight is on the table's row of buttons.
        return [*_cards(screen.cursor), _group(buttons, pgettext("switch", "Buttons"))]
    if len(buttons) > MOST_STOPS:
        buttons = [_group(row) for row in _rows(buttons)]
    if len(buttons) > MOST_STOPS + 2:
        size = math.ceil(math.sqrt(len(buttons)))
        buttons = [_group(buttons[at : at + size]) for at in range(0, len(buttons), size)]
    return buttons


def way_to(stops: Sequence[Stop], control: str) -> list[str]:
    """The ids of the groups that lead to a control's stop, and then its own."""
    for stop in stops:
        if stop.id == control:
            return [stop.id]
        if way := way_to(stop.inside, control):
            return [stop.id, *way]
    return []


def _rows(stops: list[Stop]) -> list[list[Stop]]:
    rows: list[list[Stop]] = []
    for stop in stops:
        if rows and rows[-1][0].rects[0].top < stop.rects[0].centery < rows[-1][0].rects[0].bottom:
            rows[-1].append(stop)
        else:
            rows.append([stop])
    return rows


def _with_way_out(stop: Stop, inside: list[Stop], sign: str) -> Stop:
    leave = stop._replace(id=LEAVE, phrases=[sign], action=None, sign=sign)
    return stop._replace(action=None, inside=[*inside, leave])


def _group(stops: list[Stop], name: str = "") -> Stop:
    if len(stops) == 1:
        return stops[0]
    first = stops[0].inside[0] if stops[0].is_group else stops[0]
    last = stops[-1].inside[-2] if stops[-1].is_group else stops[-1]
    # Translators: spoken. A group of buttons, by the names of its first and its last.
    words = name or _("From {first} to {last}", first=first.phrases[0], last=last.phrases[0])
    rects = [rect for stop in stops for rect in stop.rects]
    group = Stop(f"group of {name or stops[0].id}", rects, [words], is_group=True)
    # Translators: the one-switch highlight's way out of a group of buttons.
    return _with_way_out(group, stops, _("None of these"))


def _button(screen: Screen, page: Page, control: Control) -> Stop:
    def pressing(action: Action) -> Callable[[], None]:
        def press() -> None:
            screen.ask(Sound("click"))
            action()

        return press

    id, phrases = control.id, of_control(control)
    stop = Stop(id, [control.rect], phrases, pressing(page.actions[id]))
    if not control.value or control.is_on is not None:
        return stop
    ways = (
        # Translators: the one-switch highlight, on a setting's two arrows.
        ("next", _("Next value"), page.actions[id]),
        ("previous", _("Previous value"), page.back_actions[id]),
    )
    arrows = [
        Stop(f"{id}:{way}", [rect], [control.value, words], pressing(action))
        for (way, words, action), rect in zip(ways, _arrows(control), strict=True)
    ]
    if id == "one_switch":
        paces = SETTINGS[id].values
        at = paces.index(screen.context.settings.one_switch)
        arrows = [
            arrow if paces[(at + by) % len(paces)] else _guarded(arrow)
            for arrow, by in zip(arrows, (1, -1), strict=True)
        ]
    return _with_way_out(stop, arrows, _("Done"))


def _guarded(off: Stop) -> Stop:
    """Nobody can turn it on again with the switch, so one press too many must not turn it off."""
    words, back = _("Turn one switch off"), _("Cancel, go back")
    off = off._replace(phrases=[words], sign=words)
    leave = Stop(LEAVE, off.rects, [back], sign=back)
    return off._replace(action=None, inside=[leave, off._replace(id="one_switch:off")])


def _arrows(setting: Control) -> list[Rect]:
    rect, unit = setting.rect, setting.unit * setting.scale
    strip = rect.inflate(0, -10 * setting.unit).move_to(width=34 * unit)
    return [strip.move_to(centerx=rect.right - inset * unit) for inset in (26, 142)]


def _cards(cursor: Cursor) -> list[Stop]:
    """The columns from left to right, and then the cells."""
    position, layout = cursor.table.position, cursor.layout()

    def order(place: Place) -> tuple[Area, int]:
        return place.area, layout.slot(place).left

    stops = []
    for place in sorted(position.sources, key=order):
        if moves := choices_of(position, place):
            run = Run(place, max(move.size for move in moves))
            rects, phrases = [layout.run_rect(position, run)], [spoken.run_text(position, run)]
            places = [
                Stop(
                    str(move),
                    move_rects(layout, position, move),
                    [*spoken.offer_text(position, run, move)],
                    partial(cursor.send, MakeMove(move)),
                    move=move,
                )
                for move in moves
            ]
            card = Stop(str(place), rects, phrases)
            # Translators: the one-switch highlight's way to leave a chosen card where it is.
            stops.append(_with_way_out(card, places, _("Not this card")))
    return stops
