"""Sends seeded random events from all four devices, and checks the game after every frame.

Usage: python -m tools.monkey [--events N] [--seed N] [--kiosk]
"""

import argparse
import random
from collections import Counter
from datetime import timedelta

import pygame

from game.cards import DECK
from game.play.places import PLACES
from game.play.puzzle import Puzzle
from game.ui.scene import Point
from game.ui.screens.table import TableScreen
from tools.robot.pad import VirtualPad
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser, PointerUser, TouchUser

KIOSK_IDLE_SECONDS = 3
_KEYS = [*"1234567890abcdfzyhhhrpmq", "tab", "backspace", "escape", "f4"] * 3
_KEYS += ["left", "right", "up", "down", "space", "return"] * 9 + ["n", "f1"]
_MODIFIERS = [0] * 30 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI]
_SIZES = [(800, 480), (480, 800), (320, 320), (700, 690)]


class Monkey:
    def __init__(self, rig: Rig, seed: int) -> None:
        self.rig, self.chance = rig, random.Random(seed)
        self.screens: Counter[str] = Counter()
        self._pad = VirtualPad()
        self._pointers: list[PointerUser] = [MouseUser(rig), TouchUser(rig, 1), TouchUser(rig, 2)]

    def run(self, events: int) -> None:
        acts = [self._key, self._pointer, self._gamepad, self._window, self._shortcut]
        try:
            while events > 0:
                burst = self.chance.choices(
                    acts, (60, 80, 60, 1, 0.08), k=self.chance.randint(1, 16)
                )
                events -= sum(act() for act in burst)
                self.rig.frame()
                self.check()
        finally:
            self._pad.unplug()

    def check(self) -> None:
        app = self.rig.app
        self.screens[type(app.top).__name__] += 1
        if app.kiosk:
            assert app.running and not app.window.is_fullscreen, "a visitor found a way out"
            assert not app.saves.settings() and not app.saves.totals().played
        if isinstance(table := app.top, TableScreen):
            piles = {place: table.game.position.pile(place) for place in PLACES}
            assert sorted(card for pile in piles.values() for card in pile) == list(DECK)
            for sprite in table.motion.sprites:
                place, depth = sprite.last_spot
                assert piles[place][depth] == sprite.card, (
                    "a picture is heading for the wrong place"
                )

    def _key(self) -> int:
        key, mod = pygame.key.key_code(self.chance.choice(_KEYS)), self.chance.choice(_MODIFIERS)
        kinds = (pygame.KEYDOWN, pygame.KEYUP)[: 1 + (self.chance.random() < 0.98)]
        for kind in kinds:
            self.rig.post(kind, key=key, mod=mod, scancode=0)
        return len(kinds)

    def _spot(self) -> Point:
        """Often on a control, and sometimes off the edge."""
        controls, (width, height) = (
            self.rig.top.page().controls,
            self.rig.top.view.size,
        )
        if controls and self.chance.random() < 0.3:
            return self.chance.choice(controls).rect.center
        return self.chance.uniform(-20, width + 20), self.chance.uniform(-20, height + 20)

    def _pointer(self) -> int:
        user, spot = self.chance.choice(self._pointers), self._spot()
        if isinstance(user, MouseUser) and self.chance.random() < 0.1:
            self.chance.choice((user.down, user.up))(spot, self.chance.randint(2, 5))
            return 1
        gesture = self.chance.choice(("du", "du", "dsu", "ds", "s", "su", "d", "u"))
        for letter in gesture:
            spot = self._spot() if letter == "s" else spot
            {"d": user.down, "s": user.slide, "u": user.up}[letter](spot)
        return len(gesture)

    def _gamepad(self) -> int:
        roll = self.chance.random()
        if roll < 0.003:
            self._pad.unplug()
            self._pad = VirtualPad()
        elif roll < 0.2:
            self._pad.set_axis(self.chance.randrange(6), self.chance.choice((0, 0, 0.4, 1, -1)))
        else:
            self._pad.set_button(self.chance.randrange(15), self.chance.random() < 0.5)
        return 1

    def _window(self) -> int:
        roll = self.chance.random()
        if roll < 0.01 and not self.rig.window.is_fullscreen:
            self.rig.window.resize(self.chance.choice(_SIZES))
        elif roll < 0.02:
            self.rig.post(pygame.KEYDOWN, key=pygame.K_F11)
        else:
            kinds = (
                pygame.WINDOWFOCUSLOST,
                pygame.WINDOWFOCUSGAINED,
                pygame.QUIT,
                pygame.WINDOWCLOSE,
            )
            self.rig.post(self.chance.choice(kinds))
        return 1

    def _shortcut(self) -> int:
        """What chance alone would never do: wait, sleep through a night, or nearly win."""
        rig, roll = self.rig, self.chance.random()
        if roll < 0.3:
            rig.today += timedelta(self.chance.choice((1, 1, -1)))
        elif roll < 0.6:
            rig.app.devices.let_go()
            rig.wait(KIOSK_IDLE_SECONDS * self.chance.uniform(1.5, 4))
        else:
            rig.frame()
            rig.app.devices.let_go()
            rig.screens.play(self.chance.choice((Puzzle.level(1), Puzzle.daily(rig.today))))
            keys = KeyboardUser(rig)
            keys.press("r")
            for _ in range(150):
                keys.press("h")
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kiosk", action="store_true")
    args = parser.parse_args()
    with Rig(fps=20, kiosk_idle_seconds=KIOSK_IDLE_SECONDS if args.kiosk else None) as rig:
        monkey = Monkey(rig, args.seed)
        monkey.run(args.events)
    print(f"{args.events:,} events and no fault. Frames on each screen:")
    for name, frames in monkey.screens.most_common():
        print(f"  {name:18} {frames:,}")


if __name__ == "__main__":
    main()
