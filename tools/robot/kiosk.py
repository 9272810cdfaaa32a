"""A kiosk with everything set, and a walk through its own screens."""

from collections.abc import Iterator
from datetime import time

from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.hours import Hours
from game.ui.shell.kiosk.offer import OfferScreen
from game.ui.shell.kiosk.still_playing import StillPlaying
from game.ui.shell.kiosk.visits import CORNER_SECONDS
from tools.robot.rig import Rig
from tools.robot.users import TouchUser

# Its words are not English, since they are the venue's and are never translated.
LIBRARY = KioskConfig(
    name="Міська бібліотека",
    welcome={"uk": "Залишайтеся, скільки хочете."},
    idle=20,
    max_volume=40,
    locked=frozenset({"muted", "tap"}),
    hours=Hours.daily("09:00-13:00, 14:00-18:00"),
    pin="4711",
)


def hold_corner(finger: TouchUser) -> None:
    finger.pause((4, 4))
    finger.down((4, 4))
    finger.rig.skip(CORNER_SECONDS + 0.1)
    finger.up((4, 4))
    finger.rig.frame()


def give_pin(finger: TouchUser, digits: str) -> None:
    for id in (*digits, "ok"):
        finger.choose(id)


def visit(rig: Rig) -> Iterator[str]:
    """Yields a name for each sight, just after it has come up."""
    finger = TouchUser(rig)
    yield "attract"
    for id in ("start", "settings", "back", "daily"):
        finger.choose(id)
        yield f"kiosk-{id}"
    finger.tap(finger.grip(rig.game.position.sources[0]))
    finger.choose("new-player")
    yield "new-player"
    finger.choose("stay")
    finger.choose("new-game")
    yield "leaving"
    finger.choose("stay")
    rig.skip(LIBRARY.idle + 4)
    rig.screen(StillPlaying)
    yield "still-playing"
    rig.skip(12)
    rig.screen(OfferScreen)
    yield "offer"
    hold_corner(finger)
    give_pin(finger, "1")
    yield "wrong-pin"
    rig.skip(2)
    give_pin(finger, LIBRARY.pin)
    finger.choose("quit")
    yield "operator"
    rig.time_of_day = time(20)
    finger.choose("done")
    finger.tap((100, 100))
    yield "closed"
