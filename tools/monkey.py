"""Sends seeded random events from all four devices, and checks the game after every frame.

Usage: python -m tools.monkey [--events N] [--seed N] [--kiosk]
"""

import argparse
import random
import sys
from collections import Counter
from datetime import time, timedelta
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.boards import format_board
from game.cards import DECK
from game.deals import deal
from game.play.lessons import course
from game.play.places import PLACES
from game.play.setup import Setup
from game.rules import Position
from game.text.pads import Family
from game.ui.pictures.text import SYMBOL
from game.ui.requests import Go, Learn
from game.ui.scene import Point
from game.ui.screens.playing import PlayingScreen
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.hours import Hours
from game.ui.shell.kiosk.operator import OperatorScreen
from tools.robot.ear import Ear
from tools.robot.kiosk import hold_corner
from tools.robot.pad import VirtualPad
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser, PointerUser, TouchUser
from tools.solutions import solution_text

REPORT_EVERY = 50_000
KIOSK_IDLE_SECONDS = 3
KIOSK = KioskConfig(
    idle=KIOSK_IDLE_SECONDS,
    max_volume=40,
    locked=frozenset({"muted", "left_handed", "tap"}),
    hours=Hours.daily("09:00-18:00"),
    pin="471108150042",
    settings={"tap": "careful"},
)
_KEYS = [*"1234567890abcdfzyhhhrpmq", "tab", "backspace", "escape", "f4"] * 3
_KEYS += [*"svliwjkx", "f3", "f5", "page up", "page down"]
_KEYS += ["left", "right", "up", "down", "space", "return"] * 9 + ["n", "f1"]
_MODIFIERS = [0] * 30 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI]
_SIZES = [(800, 480), (480, 800), (320, 320), (700, 690)]


class Monkey:
    """A kiosk that it is let loose on must have `KIOSK` for its settings."""

    def __init__(self, rig: Rig, seed: int) -> None:
        self.rig, self.chance = rig, random.Random(seed)
        self.screens: Counter[str] = Counter()
        self._ear, self.phrases_heard = Ear(rig), 0
        self._pointers: list[PointerUser] = [MouseUser(rig), TouchUser(rig, 1), TouchUser(rig, 2)]

    def run(self, events: int) -> None:
        acts = [self._key, self._pointer, self._gamepad, self._window, self._shortcut, self._bring]
        self._pad, self._scratch = VirtualPad(), TemporaryDirectory()
        try:
            while events > 0:
                burst = self.chance.choices(
                    acts, (60, 80, 60, 1, 0.12, 0.6), k=self.chance.randint(1, 16)
                )
                events -= sum(act() for act in burst)
                self.rig.frame()
                if self.chance.random() < 0.1:
                    self.rig.skip(0.4)  # Or most touches would be too early for their screens.
                self.check()
        finally:
            self._pad.unplug()
            self._scratch.cleanup()

    def check(self) -> None:
        app = self.rig.app
        self.screens[type(app.top).__name__] += 1
        for phrase in self._ear.hear():
            assert not (SYMBOL.search(phrase) or {*phrase} & {*"{}"}), f"unspeakable: {phrase}"
            self.phrases_heard += 1
        if app.kiosk:
            assert app.running and not app.window.is_fullscreen, "a visitor found a way out"
            assert not app.saves.settings() and not app.saves.figures.totals().played
            settings = app.player.settings
            assert (settings.muted, settings.left_handed, settings.tap) == (False, False, "careful")
            assert settings.volume <= KIOSK.max_volume and app.speaker.volume <= 0.4**1.6
            assert not any(isinstance(screen, OperatorScreen) for screen in app.screens.open)
        if isinstance(table := app.top, PlayingScreen):
            piles = {place: table.table.position.pile(place) for place in PLACES}
            assert sorted(card for pile in piles.values() for card in pile) == list(DECK)
            for sprite in table.motion.sprites:
                place, depth = sprite.last_slot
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
            self.rig.top.context.size,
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
            self._pad = VirtualPad(self.chance.choice(list(Family)))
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

    def _bring(self) -> int:
        """Pastes or drops a number, a board of any shape, or moves; now and then cut short."""
        chance, game = self.chance, self.rig.screens.open[0].game
        position = game.position if game else deal(1)
        cards, cuts = chance.sample(DECK, len(DECK)), sorted(chance.choices(range(53), k=7))
        columns = tuple(tuple(cards[a:b]) for a, b in pairwise((0, *cuts, len(DECK))))
        texts = [str(chance.randrange(10**10)), solution_text(position)]
        text = chance.choice([*texts, format_board(position), format_board(Position(columns))])
        text = text[: chance.randrange(len(text) + 1)] if chance.random() < 0.2 else text
        if chance.random() < 0.5:
            pygame.scrap.put_text(text)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.rig.post(kind, key=pygame.K_v, mod=pygame.KMOD_LCTRL, scancode=0)
        else:
            (path := Path(self._scratch.name, "dropped.txt")).write_text(text)
            self.rig.post(pygame.DROPFILE, file=str(path))
        return 1

    def _shortcut(self) -> int:
        """What chance alone would never do: wait, sleep, hold a corner, or nearly win."""
        rig, roll = self.rig, self.chance.random()
        rig.frame()
        is_playing = not rig.app.kiosk or (rig.app.kiosk.is_visited and rig.top.takes_shortcuts)
        if roll < 0.2:
            rig.today += timedelta(self.chance.choice((1, 1, -1)))
        elif roll < 0.4:
            rig.app.devices.let_go()
            rig.wait(KIOSK_IDLE_SECONDS * self.chance.uniform(1.5, 4))
        elif roll < 0.6 and is_playing:
            lesson = Learn(self.chance.choice(course.numbers()))
            rig.screens.go(lesson if roll < 0.5 else Go.SETTINGS)
        elif roll < 0.75:
            hold_corner(TouchUser(rig, 3))
        elif roll < 0.8 or not is_playing:
            rig.time_of_day = time(20)
            for _ in range(20):
                self.chance.choice((self._key, self._pointer))()
                rig.frame()
                self.check()
            rig.time_of_day = time(12)
        else:
            rig.app.devices.let_go()
            rig.screens.play(self.chance.choice((Setup.level(1), Setup.daily(rig.today))))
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
    with Rig(fps=20, kiosk=KIOSK if args.kiosk else None) as rig:
        monkey = Monkey(rig, args.seed)
        for done in range(0, args.events, REPORT_EVERY):
            monkey.run(events := min(REPORT_EVERY, args.events - done))
            print(f"{done + events:,} events", file=sys.stderr)
    print(f"{args.events:,} events, {monkey.phrases_heard:,} spoken phrases and no fault.")
    print("Frames on each screen:")
    for name, frames in monkey.screens.most_common():
        print(f"  {name:18} {frames:,}")


if __name__ == "__main__":
    main()
