"""Decides what to say, by comparing the top screen with how it was a frame ago.

The order is always the same: what happened, what the screen now says, and where the player is.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.language import _
from game.play import events
from game.play.places import Run
from game.rules import Position, replay
from game.text import spoken
from game.ui.access.phrases import Phrases, Spot, of_control
from game.ui.access.reading import Reading
from game.ui.input.intents import Device, Intent, Key, Phase, Pointing, Read, Typed
from game.ui.screens.screen import Screen
from game.ui.table.status import Message

_FIGURES = re.compile(r"\d+")
_MOVING_KEYS = (Key.SELECT, Key.TAP, Key.TO_CELL, Key.TO_HOME)
# The buttons that left and right stand for.
_STEPPING = ("before", "after")


class Speech(NamedTuple):
    """An answer to the player cuts off whatever is being said. Anything else waits its turn."""

    phrases: Phrases
    interrupts: bool


class _Sight(NamedTuple):
    screen: Screen
    act: int
    words: Phrases
    spot: Spot | None
    # The buttons that the focus never reaches, by their ids.
    tools: dict[str, Phrases]
    board: Position | None
    message: Message | None
    is_holding: bool


def _sight_of(screen: Screen, spot: Spot | None) -> _Sight:
    controls = screen.page().controls
    tools = {it.id: of_control(it) for it in controls if it.enabled and not it.focusable}
    is_holding = bool(screen.table and screen.table.held)
    return _Sight(
        screen, screen.act, screen.words(), spot, tools, screen.board, screen.message, is_holding
    )


def _standing(now: _Sight) -> Phrases:
    if now.spot:
        return now.spot.phrases
    screen = now.screen
    if screen.table and screen.table.position.is_won and not screen.caption():
        return [*spoken.needed(screen.table.position)]  # The last cards are still on their way.
    return now.words


class Narrator:
    def __init__(self) -> None:
        self._last: _Sight | None = None
        self._reading: Reading | None = None
        # What each open screen said when it came up, which is not said again.
        self._openings: dict[Screen, Phrases] = {}
        self._intent: Intent | None = None
        self._answer: Phrases | None = None
        self._said: Phrases = []
        # How something is done, which is said only the first time.
        self._tips: set[str] = set()
        self._explained: set[tuple[type[Screen], str]] = set()
        # The status line's last message, which outlasts a visit to the menu.
        self._message: Message | None = None

    def take(self, intent: Intent, screen: Screen) -> bool:
        """Note what the player did. Returns whether it was a key that reads."""
        if isinstance(intent, Pointing) and intent.phase not in (Phase.PRESS, Phase.RELEASE):
            return False
        if intent in (Key.WHEEL_UP, Key.WHEEL_DOWN):
            return False
        if self._reading is None or self._reading.screen is not screen:
            self._reading = Reading(screen)
        self._intent = intent
        if intent in (Read.AGAIN, Read.HUSH):
            self._answer = self._said if intent is Read.AGAIN else []
        else:
            self._answer = self._reading.answer(intent)
        return self._answer is not None

    def read_all(self, screen: Screen) -> None:
        self.take(Read.SCREEN, screen)

    def follow(
        self,
        screens: Sequence[Screen],
        spot: Spot | None,
        happened: Sequence[events.Event],
        notices: Phrases,
    ) -> Speech | None:
        """Once a frame. `notices` is what has come up over the screen."""
        intent, answer, self._intent, self._answer = self._intent, self._answer, None, None
        last, now = self._last, _sight_of(screens[-1], spot)
        self._last = now
        self._openings = {it: words for it, words in self._openings.items() if it in screens}
        is_new = last is None or (last.screen, last.act) != (now.screen, now.act)
        if last is None or is_new:
            phrases = self._arrival(now)
        else:
            phrases = self._changes(now, last, happened, intent)
        self._message = now.message or self._message
        phrases = [*(answer or ()), *notices, *phrases]
        is_key = intent is not None and not isinstance(intent, Pointing)
        if intent is Read.HUSH and not phrases:
            return Speech([], interrupts=True)
        if is_key and not phrases:
            # A key that changed nothing is answered all the same.
            phrases = _standing(now)
        if not phrases:
            return None
        interrupts = intent is not None or (is_new and now.screen.is_overlay)
        # What follows an answer is repeated with it, but the switch's highlight never ends.
        is_sequel = not interrupts and now.screen.context.device is not Device.SWITCH
        self._said = [*self._said[-40:], *phrases] if is_sequel else phrases
        return Speech(phrases, interrupts)

    def _arrival(self, now: _Sight) -> Phrases:
        screen, opening = now.screen, self._openings.get(now.screen)
        self._openings[screen] = now.words
        phrases = now.words[:1] + [it for it in now.words[1:] if it not in (opening or ())]
        if screen.table:
            position = screen.table.position
            if opening is None and screen.game and not screen.game.started:
                phrases[1:1] = spoken.at_home(position)  # They went there with the deal.
            if hint := screen.table.hint:
                phrases += spoken.hint_text(position, hint, reasons=False)
        if (message := now.message) and message.words not in (*phrases, *self._tips):
            is_stale = message is self._message and message.until < math.inf
            phrases += [] if is_stale else [message.words]
        return phrases + self._new_keys(now) + (now.spot.phrases if now.spot else [])

    def _new_keys(self, now: _Sight) -> Phrases:
        """A replay has no focus, so each of its keys is told once, when it first has a use."""
        if not now.board or now.screen.table or now.spot:
            return []
        keys = {"": [_("Left and right step through the moves.")]}
        keys |= {id: tool for id, tool in now.tools.items() if tool[1:] and id not in _STEPPING}
        kind = type(now.screen)
        new = [id for id in keys if (kind, id) not in self._explained]
        self._explained.update((kind, id) for id in new)
        return [phrase for id in new for phrase in keys[id]]

    def _changes(
        self, now: _Sight, last: _Sight, happened: Sequence[events.Event], intent: Intent | None
    ) -> Phrases:
        told = self._events(now, last, happened)
        words = self._new_words(now, last, is_asked=intent is not None)
        words = [it for it in words if it not in self._tips]
        if now.message and now.message is not last.message and now.message.words not in self._tips:
            words = [now.message.words, *(it for it in words if it != now.message.words)]
            if any(isinstance(event, events.HintReady) for event in happened):
                self._tips.add(now.message.words)
        for id, tool in now.tools.items():
            if last.tools.get(id, tool)[0] != tool[0]:
                words += tool
        if words and isinstance(intent, Pointing):
            return told + words  # Such as a key of the PIN, which is not for bystanders.
        place = self._new_spot(now, last, intent, has_told=bool(told))
        if (
            place
            and now.board
            and now.spot
            and isinstance(run := now.spot.id, Run)
            and run.size == 1
        ):
            # The cursor's card need not be named twice.
            told = [it for it in told if it != spoken.column_end(now.board, run.place)]
        return told + words + self._new_keys(now) + place

    def _events(self, now: _Sight, last: _Sight, happened: Sequence[events.Event]) -> Phrases:
        phrases: Phrases = []
        if (position := last.board) is None:
            return phrases
        table = now.screen.table
        reasons = now.screen.context.settings.reasons and bool(table and table.gives_reasons)
        for event in happened:
            phrases += spoken.event_text(event, position, reasons=reasons)
            if isinstance(event, events.Moved):
                position = replay(event.before, event.moves)
            elif isinstance(event, events.Jumped):
                position = event.position
        is_dropped = last.is_holding and [type(it) for it in happened] == [events.Released]
        return [spoken.put_back()] if is_dropped else phrases

    def _new_words(self, now: _Sight, last: _Sight, *, is_asked: bool) -> Phrases:
        screen = now.screen
        if now.words == last.words:
            return []
        old = last.words
        if screen.table and screen.caption():
            old = old + self._openings[screen]  # A puzzle's name and goal come and go.
        elif now.board and not screen.table and now.words[:1] != old[:1]:
            return now.words  # Another move, which may be rated just as the last one was.
        if is_asked:
            return [it for it in now.words if it not in old]
        # A countdown or a count of progress would never stop.
        shapes = {_FIGURES.sub("", it) for it in old}
        return [it for it in now.words if _FIGURES.sub("", it) not in shapes]

    def _new_spot(
        self, now: _Sight, last: _Sight, intent: Intent | None, *, has_told: bool
    ) -> Phrases:
        spot, before = now.spot, last.spot
        if spot is None or spot == before:
            return []
        if spot.is_cursor and (has_told or isinstance(intent, Typed)):
            # Only these keys send the cursor on to where the next move may start.
            has_jumped = intent in _MOVING_KEYS and now.board != last.board
            # Translators: spoken after a move. The card that the cursor has gone to follows.
            return [_("Now on:"), *spot.phrases] if has_jumped else []
        if before and spot.id == before.id and not (spot.is_cursor or before.is_cursor):
            return [it for it in spot.phrases if it not in before.phrases]
        return spot.phrases
