"""How the pictures catch up with the rules: every card is on a spring to its slot."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from pygame import Vector2

from game.cards import DECK, Card, rank_of, suit_of
from game.play import events
from game.play.places import PLACES
from game.rules import COLUMNS, FOUNDATIONS, Area, Move, Place, Position, Refusal, apply
from game.ui.scene import STEP, Point
from game.ui.table.layout import Layout

FLIGHT_STIFFNESS, TRAIL_STIFFNESS = 21.0, 80.0
DEAL_INTERVAL, FLIP_SECONDS = 0.018, 0.2
FIRST_FLIGHT_DELAY, FLIGHT_INTERVAL, QUICKEST_INTERVAL = 0.17, 0.13, 0.055
SHAKE_SECONDS, NUDGE_SECONDS, GLEAM_SECONDS = 0.5, 0.24, 0.45
ARROW_SECONDS = 0.3
MOST_TILT = 11


class Slot(NamedTuple):
    place: Place
    depth: int


def _slots(position: Position, before: Position) -> Iterator[tuple[Card, Slot]]:
    """Those of the piles that have changed."""
    for place in PLACES:
        if (pile := position.pile(place)) != before.pile(place):
            for depth, card in enumerate(pile):
                yield card, Slot(place, depth)


class Sprite:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.slot = Slot(PLACES[0], 0)
        self.at, self.before = Vector2(), Vector2()
        self.velocity, self.target = Vector2(), Vector2()
        self.tilt = self.lift = 0.0
        self.set_off = 0.0
        self.dealt_at = -math.inf
        self.home_at: float | None = None

    @property
    def last_slot(self) -> Slot:
        """Where it ends up, once it has had its turn to fly home."""
        if self.home_at is None:
            return self.slot
        return Slot(FOUNDATIONS[suit_of(self.card)], rank_of(self.card) - 1)

    def spring(self, target: Vector2, stiffness: float) -> None:
        """One step of a critically damped spring, solved exactly so that it is always stable."""
        offset = self.at - target
        drift = (self.velocity + stiffness * offset) * STEP
        decay = math.exp(-stiffness * STEP)
        self.at = target + (offset + drift) * decay
        self.velocity = (self.velocity - stiffness * drift) * decay

    def land(self) -> None:
        self.at, self.before = self.target.copy(), self.target.copy()
        self.velocity, self.tilt, self.lift = Vector2(), 0.0, 0.0


class Wobble(NamedTuple):
    cards: tuple[Card, ...]
    is_shake: bool
    began: float


class Motion:
    def __init__(self, layout: Layout, position: Position) -> None:
        self.layout = layout
        self.cells = len(position.cells)
        self.speed = 1.0
        self.reduced = False
        self.time = 0.0
        self.sprites = [Sprite(card) for card in DECK]
        self.piles: dict[Place, list[Sprite]] = {place: [] for place in PLACES}
        self.piles[PLACES[0]] += self.sprites
        self._changed: set[Place] = set()
        self.cards: dict[Place, tuple[Card, ...]] = {}
        self.airborne: set[Card] = set()
        self.carried: tuple[Card, ...] = ()
        self.wobble: Wobble | None = None
        self.gleams: dict[Place, float] = {}
        self._hinted_at = -math.inf
        self._waiting: list[Sprite] = []
        # Where the cards will lie once they have landed.
        self.position = Position(((),) * len(COLUMNS))
        self.show(position)
        self.settle(layout)

    @property
    def is_waiting(self) -> bool:
        """Whether a card has yet to set off for home."""
        return bool(self._waiting)

    @property
    def is_flying(self) -> bool:
        return bool(self.airborne or self._waiting)

    @property
    def is_moving(self) -> bool:
        return self.is_flying or bool(self.wobble or self.gleams) or self.arrow_growth(0) < 1

    def take(self, event: events.Event) -> None:
        match event:
            case events.Released():
                self._drop()
            case events.Moved(before, moves):
                self.wobble = None
                self.show(apply(before, moves[0]), moves[1:])
            case events.Jumped(_, position):
                self.wobble = None
                self.show(position)
            case events.Refused(position, run, reason):
                self.wobble = Wobble(run.cards(position), reason is Refusal.TOO_LONG, self.time)
            case events.HintReady():
                self._hinted_at = self.time

    def time_at(self, blend: float) -> float:
        return self.time - (1 - blend) * STEP

    def arrow_growth(self, blend: float) -> float:
        """From 0 to 1 while a new hint's arrow grows."""
        age = 1 if self.reduced else (self.time_at(blend) - self._hinted_at) / ARROW_SECONDS
        return 1 - (1 - min(max(age, 0), 1)) ** 3

    def settle(self, layout: Layout) -> None:
        """Land every card at once, in this layout."""
        self.layout = layout
        for sprite in self.sprites:
            self._put(sprite, sprite.last_slot)
            sprite.dealt_at = -math.inf
        self._waiting, self.carried, self._changed = [], (), set(PLACES)
        self._aim()
        for sprite in self.sprites:
            sprite.land()
        self.airborne.clear()

    def show(self, position: Position, flights: Sequence[Move] = ()) -> None:
        """Move to a position, and then send cards home one after another."""
        for card, slot in _slots(position, self.position):
            sprite = self.sprites[card]
            if sprite.last_slot != slot:
                self._put(sprite, slot)
                sprite.set_off, sprite.dealt_at = self.time, min(sprite.dealt_at, self.time)
        self._waiting = [sprite for sprite in self._waiting if sprite.home_at is not None]
        dealt = max(map(attrgetter("dealt_at"), self.sprites)) + FLIP_SECONDS
        queued = [sprite.home_at or 0.0 for sprite in self._waiting]
        due = max(self.time, dealt, *queued) + FIRST_FLIGHT_DELAY / self.speed
        for count, move in enumerate(flights):
            sprite = self.sprites[position.pile(move.source)[-1]]
            sprite.home_at = due
            self._waiting.append(sprite)
            due += max(FLIGHT_INTERVAL * 0.95**count, QUICKEST_INTERVAL) / self.speed
            position = apply(position, move)
        self.position = position
        self._aim()

    def deal(self, position: Position, flights: Sequence[Move]) -> None:
        """Deal a position from a pack at the foot of the table, row by row."""
        self.show(position)
        self.settle(self.layout)
        if not self.reduced:
            width, height = self.layout.card
            pack = Vector2(self.layout.middle - width / 2, self.layout.footer.top - height * 1.1)
            in_play = [s for s in self.sprites if s.slot.place.area is not Area.FOUNDATION]
            for turn, sprite in enumerate(sorted(in_play, key=lambda s: s.slot[::-1])):
                sprite.at, sprite.before = pack.copy(), pack.copy()
                sprite.dealt_at = self.time + (0.12 + turn * DEAL_INTERVAL) / self.speed
                self.airborne.add(sprite.card)
        self.show(position, flights)

    def carry(self, cards: tuple[Card, ...], corner: Point) -> None:
        """Hold a run with its first card exactly here. The others trail."""
        self.carried = cards
        lead = self.sprites[cards[0]]
        lead.at = Vector2(corner)
        for card in cards:
            self.sprites[card].dealt_at = -math.inf
        self.airborne.update(cards)

    def _drop(self) -> None:
        for card in self.carried:
            self.sprites[card].set_off = self.time
            self.sprites[card].velocity *= 0.5
        self.carried = ()

    def wobble_offset(self, card: Card, blend: float = 1) -> Point:
        """A shake goes from side to side and ripples down the run. A nudge is one small dip."""
        if self.reduced or not self.wobble or card not in self.wobble.cards:
            return 0, 0
        age, width = max(self.time_at(blend) - self.wobble.began, 0), self.layout.card[0]
        if not self.wobble.is_shake:
            return 0, width * 0.04 * math.sin(math.pi * age / NUDGE_SECONDS)
        ripple = self.wobble.cards.index(card) * 0.35
        fading = min(age * 30, 1) * (1 - age / SHAKE_SECONDS)
        return width * 0.1 * fading * math.sin(age * 46 - ripple), 0

    def hurry(self, point: Point) -> bool:
        """If a card that only waits for its turn to fly is at this point, let them all go."""
        width, height = self.layout.card
        hit = any(
            0 <= point[0] - sprite.at.x < width
            and 0 <= point[1] - sprite.at.y < height
            and all(
                other.home_at is not None or other.slot.depth < sprite.slot.depth
                for other in self.sprites
                if other.slot.place == sprite.slot.place
            )
            for sprite in self._waiting
            if sprite.dealt_at < self.time
        )
        if hit:
            for sprite in self._waiting:
                sprite.home_at = self.time
        return hit

    def update(self) -> Card | None:
        """Advance one step. Returns the card that set off for home, if one did."""
        self.time += STEP
        if self.wobble:
            lasts = SHAKE_SECONDS if self.wobble.is_shake else NUDGE_SECONDS
            self.wobble = self.wobble if self.time < self.wobble.began + lasts else None
        if self.gleams:
            self.gleams = {p: t for p, t in self.gleams.items() if self.time < t + GLEAM_SECONDS}
        launched = self._launch_next() if self._waiting else None
        self._trail()
        for card in self.airborne.difference(self.carried):
            self._fly(self.sprites[card])
        return launched

    def _launch_next(self) -> Card | None:
        sprite = self._waiting[0]
        if sprite.home_at is None or sprite.home_at > self.time:
            return None
        del self._waiting[0]
        self._put(sprite, sprite.last_slot)
        sprite.set_off = self.time
        self._aim()
        return sprite.card

    def _put(self, sprite: Sprite, slot: Slot) -> None:
        self._changed.update((sprite.slot.place, slot.place))
        self.piles[sprite.slot.place].remove(sprite)
        self.piles[slot.place].append(sprite)
        sprite.slot, sprite.home_at = slot, None

    def _aim(self) -> None:
        """Put each pile that has changed in order, and aim its cards."""
        while self._changed:
            pile = self.piles[place := self._changed.pop()]
            pile.sort(key=attrgetter("slot.depth", "card"))
            self.cards[place] = tuple([sprite.card for sprite in pile])
            for depth, sprite in enumerate(pile):
                sprite.target = Vector2(self.layout.corner(place, depth, len(pile)))
                if sprite.target != sprite.at:
                    self.airborne.add(sprite.card)

    def _trail(self) -> None:
        leader = None
        for card in self.carried:
            sprite = self.sprites[card]
            if leader is None:
                sprite.velocity = sprite.velocity.lerp((sprite.at - sprite.before) / STEP, 0.25)
                sprite.before = sprite.at.copy()
            else:
                sprite.before = sprite.at
                gap = Vector2(0, self.layout.fan_step(len(self.carried)))
                sprite.spring(leader.at + gap, TRAIL_STIFFNESS * (20 if self.reduced else 1))
            swing = 0 if self.reduced else -0.9 * sprite.velocity.x / self.layout.card[0]
            sprite.tilt += (max(-MOST_TILT, min(MOST_TILT, swing)) - sprite.tilt) * 0.14
            sprite.lift += (1 - sprite.lift) * 0.2
            leader = sprite

    def _fly(self, sprite: Sprite) -> None:
        sprite.before = sprite.at
        if self.time < sprite.dealt_at:
            return
        sprite.spring(sprite.target, FLIGHT_STIFFNESS * self.speed)
        distance = sprite.at.distance_to(sprite.target) / self.layout.card[0]
        sprite.tilt *= 0.82
        sprite.lift += (min(distance * 1.5, 1) - sprite.lift) * 0.3
        is_near = distance < 0.006 and self.time >= sprite.dealt_at + FLIP_SECONDS / self.speed
        is_home = sprite.slot.place.area is Area.FOUNDATION
        if (
            is_home
            and distance < 0.2 <= sprite.before.distance_to(sprite.target) / self.layout.card[0]
        ):
            self.gleams[sprite.slot.place] = self.time
        if is_near or self.reduced:
            sprite.land()
            self.airborne.discard(sprite.card)
