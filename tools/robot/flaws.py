"""Real hands, seeded: slow, trembling, bouncing, with a palm down, or quick and overlapping."""

import random
from typing import NamedTuple

from pygame import Vector2

from game.play.places import Run
from game.rules import Move, tap_move
from game.ui.scene import Point
from game.ui.table.layout import layout_for
from tools.robot.rig import Rig
from tools.robot.users import PointerUser, TouchUser

TREMBLE_SECONDS = 0.1


class Flaws(NamedTuple):
    """Times are in seconds, and the wobble is in card widths. Half of all lifts bounce."""

    press: tuple[float, float] = (0.05, 0.15)
    wobble: float = 0
    bounce: float = 0
    palm: str = ""


FLAWS = {
    "slow": Flaws(press=(0.6, 2.0)),
    "trembling": Flaws(press=(0.05, 2.0), wobble=1 / 3),
    "bouncing": Flaws(wobble=0.1, bounce=0.3),
    "palm first": Flaws(press=(0.05, 1.0), wobble=0.1, palm="before"),
    "palm after": Flaws(press=(0.05, 1.0), wobble=0.1, palm="after"),
}
UNSTEADY = Flaws(press=(0.05, 2.0), wobble=1 / 3, bounce=0.3)
# A mouse's click after 0.2 s is taken as meant, or a quick player would lose clicks.
UNSTEADY_MOUSE = UNSTEADY._replace(bounce=0.18)
VERY_UNSTEADY = Flaws(press=(0.05, 2.0), wobble=1 / 2, bounce=0.6)


class FlawedUser(PointerUser):
    """Works another user's mouse or finger. It taps wherever a tap makes the move."""

    def __init__(self, user: PointerUser, flaws: Flaws, seed: int = 0) -> None:
        super().__init__(user.rig)
        self._user, self._flaws, self._chance = user, flaws, random.Random(seed)
        self._palm = TouchUser(user.rig, finger=9)

    def down(self, at: Point) -> None:
        self._user.down(at)

    def slide(self, at: Point) -> None:
        self._user.slide(at)

    def up(self, at: Point) -> None:
        self._user.up(at)

    def tap(self, at: Point) -> None:
        self._stroke(at, at)

    def drag(self, start: Point, end: Point) -> None:
        self._stroke(start, end)

    def move(self, move: Move) -> None:
        if tap_move(self.rig.logic.position, move.source, move.size) == move:
            self.tap(self.grip(move.source, move.size))
        else:
            super().move(move)

    def _stroke(self, start: Point, end: Point) -> None:
        rig, flaws, chance = self.rig, self._flaws, self._chance
        self.pause(start)
        palm = self._palm_spot()
        if flaws.palm == "before":
            self._palm.down(palm)
            rig.skip(chance.uniform(0.02, 1.5))
        self.down(start)
        if flaws.palm == "after":
            rig.skip(chance.uniform(0.02, 0.5))
            self._palm.down(palm)
        seconds = chance.uniform(*flaws.press)
        steps, last = max(round(seconds / TREMBLE_SECONDS), 1 if start == end else 4), start
        for step in range(1, steps + 1):
            rig.skip(seconds / steps)
            on_the_way = Vector2(start).lerp(end, step / steps)
            self.slide(last := self._near((on_the_way.x, on_the_way.y), flaws.wobble))
            if flaws.palm:
                self._palm.slide(self._near(palm, 0.15))
        if start != end:
            # Even an unsteady hand looks before it lets go.
            self.slide(last := end)
            rig.skip(0.12)
        self.up(last)
        if flaws.bounce and chance.random() < 0.5:
            rig.skip(chance.uniform(0.02, flaws.bounce))
            self.down(again := self._near(last, flaws.wobble))
            rig.skip(chance.uniform(0.02, 0.2))
            self.up(again)
        if flaws.palm:
            rig.skip(chance.uniform(0.02 if flaws.palm == "before" else 0.5, 1.5))
            self._palm.up(palm)
        self.note_lift(end)
        rig.frame()

    def _near(self, at: Point, card_widths: float) -> Point:
        context, chance = self.rig.top.context, self._chance
        reach = (
            card_widths
            * layout_for(context.size, context.settings).card[0]
            * chance.random() ** 0.5
        )
        offset = Vector2(reach, 0).rotate(chance.uniform(0, 360))
        return at[0] + offset.x, at[1] + offset.y

    def _palm_spot(self) -> Point:
        """On a button, or on a card that a tap would move."""
        top = self.rig.top
        spots: list[Point] = [it.rect.center for it in top.page().controls if it.enabled]
        if game := getattr(top, "game", None):
            layout, position = layout_for(top.context.size, top.context.settings), game.position
            places = [place for place in position.sources if position.pile(place)]
            spots += [layout.run_rect(position, Run(place, 1)).center for place in places]
        return self._chance.choice(spots or [(5, 5)])


class Palm:
    """Three to five contacts that land together, tremble, slide a little, and lift one by one."""

    def __init__(self, rig: Rig, seed: int = 0) -> None:
        self._rig, self._chance = rig, random.Random(seed)
        self._parts: dict[TouchUser, Vector2] = {}

    def land(self, at: Point) -> None:
        chance = self._chance
        for finger in range(chance.randint(3, 5)):
            part, spot = TouchUser(self._rig, 20 + finger), at + self._offset(1.5 * bool(finger))
            self._parts[part] = spot
            part.down((spot.x, spot.y))
            self._rig.skip(chance.uniform(0, 0.15))

    def rest(self, seconds: float) -> None:
        for _ in range(4):
            slide = self._offset(0.3)
            for part, spot in self._parts.items():
                spot += slide + self._offset(0.1)
                part.slide((spot.x, spot.y))
            self._rig.skip(seconds / 4)

    def lift(self) -> None:
        for part in self._chance.sample(list(self._parts), len(self._parts)):
            spot = self._parts.pop(part)
            part.up((spot.x, spot.y))
            self._rig.skip(self._chance.uniform(0, 0.15))

    def _offset(self, card_widths: float) -> Vector2:
        reach = card_widths * layout_for(*self._rig.top.context[:2]).card[0]
        return Vector2(reach * self._chance.random(), 0).rotate(self._chance.uniform(0, 360))


class QuickUser(TouchUser):
    """Two thumbs at four taps a second. Each lands before the other has lifted."""

    def __init__(self, rig: Rig, seed: int = 0) -> None:
        super().__init__(rig)
        self._thumbs, self._chance = [self, TouchUser(rig, finger=2)], random.Random(seed)

    def drum(self, spots: list[Point]) -> None:
        self.pause(spots[0])
        self.down(spots[0])
        overlap = 0.0
        for turn, spot in enumerate(spots):
            self.rig.skip(0.25 - overlap)
            if turn + 1 < len(spots):
                self._thumbs[(turn + 1) % 2].down(spots[turn + 1])
            self.rig.skip(overlap := self._chance.uniform(0.01, 0.15))
            self._thumbs[turn % 2].up(spot)
        self.note_lift(spots[-1])
        self.rig.frame()

    def move(self, move: Move) -> None:
        """The other thumb is still on its way up from the felt."""
        felt = self.rig.table.layout.emblem.center
        start, end = self.grip(move.source, move.size), self.grip(move.target)
        self.rig.skip(0.1)
        self._thumbs[1].down(felt)
        self.rig.skip(0.05)
        self.down(start)
        self.rig.skip(self._chance.uniform(0.01, 0.05))
        self._thumbs[1].up(felt)
        for step in (1, 2, 3):
            at = Vector2(start).lerp(end, step / 3)
            self.slide((at.x, at.y))
            self.rig.skip(0.04)
        self.up(end)
        self.rig.frame()
