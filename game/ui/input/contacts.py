"""Tells taps, drags, bounces and palms apart, and gives a screen one press at a time."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.play.settings import Settings
from game.ui.input.intents import Phase, Pointing
from game.ui.scene import Point

# In card widths: a third and a half, with a little over for rounding.
NEAR, STEADY_NEAR = 0.35, 0.52
BOUNCE_SECONDS, MOUSE_BOUNCE_SECONDS, STEADY_BOUNCE_SECONDS = 0.35, 0.2, 0.8
# A contact that outlasts a finger is the other thumb if it is this brief, and else a palm.
THUMB_SECONDS = 0.5
# A contact is a palm if it has lain this long on a button, or before another finger lands.
ON_BUTTON_SECONDS, RESTING_SECONDS = 3.0, 2.0
# A drag that is shorter than a card's width, and has stopped for this long, may be a palm's smear.
SMEAR_SECONDS = 0.5
# So many contacts that land within this time are one palm. Two may be two thumbs.
PALM_CONTACTS, TOGETHER_SECONDS = 3, 0.4
# A finger that rests for longer is leaning, and makes no tap.
LEANING_SECONDS, STEADY_LEANING_SECONDS = 4.0, 8.0


def bounce_seconds(settings: Settings, *, is_mouse: bool = False) -> float:
    if settings.steady_hands:
        return STEADY_BOUNCE_SECONDS
    return MOUSE_BOUNCE_SECONDS if is_mouse else BOUNCE_SECONDS


class Under(NamedTuple):
    """What a press lands on."""

    settings: Settings
    card_width: float
    holds_cards: bool
    is_button: Callable[[Point], bool]
    takes_quick_taps: bool

    @property
    def near(self) -> float:
        return self.card_width * (STEADY_NEAR if self.settings.steady_hands else NEAR)


@dataclass(eq=False)
class _Contact:
    start: Point
    began: float
    is_mouse: bool
    on_button: bool
    rests_at: Point
    rests_since: float
    may_rest: float
    furthest: float = 0
    has_strayed: bool = False
    is_bounce: bool = False
    is_palm: bool = False
    has_outlasted: bool = False
    is_leaning: bool = False
    is_one_of_many: bool = False

    def has_rested_too_long(self, now: float) -> bool:
        """Cards that have been carried somewhere may be held there for as long as it takes."""
        return not self.has_strayed and now - self.rests_since > self.may_rest


class Contacts:
    """Every finger, and the mouse's left button, that is down.

    A screen follows the newest. An older one that turns out to be the tap or the drag is pressed
    again where it began, so nothing waits to see what the others will do.
    """

    def __init__(self) -> None:
        self._down: dict[Hashable, _Contact] = {}
        self._followed: _Contact | None = None
        self._lifted: list[tuple[Point, float]] = []
        self._screen_began = -math.inf

    def __contains__(self, id: Hashable) -> bool:
        return id in self._down

    def is_in_use(self, now: float, under: Under) -> bool:
        """Whether a finger is at work, as one that only rests is not."""
        return self._drags(now, under) or any(
            not (it.is_mouse or it.is_palm) and now - it.rests_since < RESTING_SECONDS
            for it in self._down.values()
        )

    def held(self) -> Iterator[tuple[Point, float]]:
        """Where and when each contact began that has not strayed, and is no palm."""
        still = (it for it in self._down.values() if not (it.has_strayed or it.is_palm))
        return ((it.start, it.began) for it in still)

    def forget(self, id: Hashable = None) -> None:
        """One contact, or all."""
        self._down = {key: it for key, it in self._down.items() if id not in (None, key)}
        if self._followed not in self._down.values():
            self._followed = None

    def begin_screen(self, now: float) -> None:
        """Whatever is down was aimed at the screen before."""
        self._screen_began = now
        for contact in self._down.values():
            contact.is_palm = True

    def press(
        self, id: Hashable, at: Point, now: float, under: Under, *, is_mouse: bool
    ) -> list[Pointing]:
        self.forget(id)
        is_busy, settings = self._drags(now, under), under.settings
        for other in self._down.values():
            is_drag = is_busy and other is self._followed
            other.is_palm |= not is_drag and now - other.rests_since > RESTING_SECONDS
        leaning = STEADY_LEANING_SECONDS if settings.steady_hands else LEANING_SECONDS
        may_rest = math.inf if is_mouse else leaning
        contact = _Contact(at, now, is_mouse, under.is_button(at), at, now, may_rest)
        self._down[id] = contact
        since = now - bounce_seconds(settings, is_mouse=is_mouse)
        self._lifted = [lifted for lifted in self._lifted if lifted[1] > since]
        # Undo is clicked many times over, and a double click moves a card that one click selects.
        may_double = is_mouse and (contact.on_button or settings.tap == "select")
        if settings.steady_hands or not (may_double or under.takes_quick_taps):
            contact.is_bounce = any(math.dist(at, it) <= under.near for it, _ in self._lifted)
        contact.is_palm = self._screen_began > now - bounce_seconds(settings)
        self._find_palm(contact, under)
        if (followed := self._followed) and followed.is_one_of_many and contact.is_palm:
            self._followed = None
            return [Pointing(Phase.WITHDRAW, followed.start)]
        return [] if is_busy or contact.is_bounce or contact.is_palm else self._follow(contact)

    def settle(self, now: float) -> Pointing | None:
        """Says once that the followed finger has rested too long."""
        it = self._followed
        if it is None or it.is_leaning or not it.has_rested_too_long(now):
            return None
        it.is_leaning = True
        return Pointing(Phase.SETTLE, it.start)

    def move(self, id: Hashable, at: Point, now: float, under: Under) -> list[Pointing]:
        if (contact := self._down.get(id)) is None:
            return []
        if contact.is_leaning or contact.has_rested_too_long(now):
            if math.dist(at, contact.rests_at) <= under.card_width:
                return []
            # It was only thinking, and now drags the card on which it landed.
            contact.is_leaning = False
            self._followed = None if contact is self._followed else self._followed
        contact.furthest = max(contact.furthest, math.dist(at, contact.start))
        contact.has_strayed = contact.furthest > under.card_width
        if has_stirred := math.dist(at, contact.rests_at) > under.near:
            contact.rests_at, contact.rests_since = at, now
        takes_over = has_stirred and not self._drags(now, under)
        if contact.is_palm or not (contact is self._followed or takes_over):
            return []
        is_near = contact.furthest <= under.near
        return [*self._follow(contact), Pointing(Phase.MOVE, at, is_near=is_near)]

    def release(self, id: Hashable, at: Point, now: float, under: Under) -> list[Pointing]:
        if (contact := self._down.pop(id, None)) is None:
            return []
        contact.furthest = max(contact.furthest, math.dist(at, contact.start))
        is_followed, is_tap = contact is self._followed, contact.furthest <= under.near
        is_beside_drag = not is_followed and self._drags(now, under)
        if is_beside_drag or self._is_void(contact, now, under):
            self._followed = None if is_followed else self._followed
            return [Pointing(Phase.WITHDRAW, at)] if is_followed else []
        for other in self._down.values():
            other.is_palm |= other.began < contact.began
            other.has_outlasted = True
        self._lifted += [(at, now), (contact.start, now)][: 1 + is_tap]
        pressing, self._followed = self._follow(contact), None
        return [*pressing, Pointing(Phase.RELEASE, contact.start if is_tap else at, is_near=is_tap)]

    def _find_palm(self, new: _Contact, under: Under) -> None:
        """Parts of a palm come and go as it rocks, so one that lands among them is another."""
        fingers = [it for it in self._down.values() if not (it.is_mouse or it.has_strayed)]
        together = [it for it in fingers if new.began - it.began <= TOGETHER_SECONDS]
        parts = together if len(together) >= PALM_CONTACTS else []
        if not new.is_mouse and any(
            it in together or math.dist(new.start, it.rests_at) < under.card_width
            for it in fingers
            if it.is_one_of_many
        ):
            parts.append(new)
        for part in parts:
            part.is_palm = part.is_one_of_many = True

    def _is_void(self, contact: _Contact, now: float, under: Under) -> bool:
        if contact.has_rested_too_long(now):
            return True
        if contact.is_palm or (contact.is_bounce and contact.furthest <= under.near):
            return True
        if contact.on_button and not contact.is_mouse and now - contact.began > ON_BUTTON_SECONDS:
            return True
        has_lingered = contact.has_outlasted and now - contact.began > THUMB_SECONDS
        return has_lingered and contact.furthest < under.card_width

    def _drags(self, now: float, under: Under) -> bool:
        """Whether the followed contact is carrying cards, which nothing else may disturb."""
        it = self._followed
        if it is None or it.is_palm or it.is_leaning or not under.holds_cards:
            return False
        is_under_way = it.has_strayed or now - it.rests_since < SMEAR_SECONDS
        return is_under_way and it.furthest > under.near

    def _follow(self, contact: _Contact) -> list[Pointing]:
        was_followed, self._followed = contact is self._followed, contact
        return [] if was_followed else [Pointing(Phase.PRESS, contact.start)]
