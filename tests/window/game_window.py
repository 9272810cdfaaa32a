"""The game in a real window, seen and worked from outside."""

import re
import zlib
from collections import Counter, deque

from pygame import Rect

from game.boards import format_board
from game.rules import apply, auto_moves, replay, tap_move
from game.ui.pictures.art import Index
from game.ui.pictures.packs import Pack
from game.ui.table.layout import Layout
from tools.robot.users import grip
from tools.xvfb import PATIENCE_SECONDS, wait_for

STILL_LOOKS = 12


class GameWindow:
    def __init__(self, display, command, process):
        self.display, self.process = display, process
        self._command = command
        self.wait_for(lambda: self.share_of_screen(Pack.BIRCH.paper) > 0.01, "cards")
        self.wait_for(self._find_window, "a window")

    def _find_window(self):
        """A busy window manager may still name a window that has closed."""
        self.id = self.display.ask("xdotool", "getactivewindow").strip()
        return self.id and self.rect

    def wait_for(self, find, what):
        def find_while_running():
            assert self.process.poll() is None, f"the game ended: {self.ending()}"
            return find()

        return wait_for(find_while_running, what)

    @property
    def rect(self):
        details = self.display.ask("xwininfo", "-id", self.id)
        return Rect(*map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", details)))

    @property
    def is_fullscreen(self):
        return "_NET_WM_STATE_FULLSCREEN" in self.x_property("_NET_WM_STATE")

    def x_property(self, name):
        return self.display.ask("xprop", "-id", self.id, name)

    def share_of_screen(self, colour):
        pixels = self.display.pixels()
        return pixels.count(bytes.fromhex(colour[1:])[::-1]) * 4 / len(pixels)

    def shows_card(self, position, place):
        """Whether there is paper just inside the top edge of this place."""
        return min(self.display.colour_at(*self._grip(position, place))) > 200

    def await_size(self, size):
        self.wait_for(lambda: self.rect.size == size, f"a window of {size}")
        self.await_stillness()

    def await_stillness(self):
        looks = deque(maxlen=STILL_LOOKS)

        def is_still():
            looks.append(zlib.crc32(self.display.pixels()))
            return looks.count(looks[0]) == STILL_LOOKS

        self.wait_for(is_still, "the cards to rest")

    def await_position(self, position):
        def is_saved():
            stats = self._command.stats()
            if position.is_won:
                return stats.get("won")
            return (stats.get("current") or {}).get("board") == format_board(position)

        self.wait_for(is_saved, f"this position:\n{format_board(position)}")

    def press(self, *keys):
        """Each key is a name, or the number of a physical key."""
        self.display.do("xdotool", "key", *keys)

    def click(self, position, move):
        self.display.do("xdotool", *self._reach(position, move.source, move.size), "click", 1)

    def drag(self, position, move):
        start, end = (
            self._reach(position, move.source, move.size),
            self._reach(position, move.target),
        )
        self.display.do("xdotool", *start, "mousedown", 1, *end, "mouseup", 1)

    def win_by_mouse(self, position, line):
        """Clicks where a click makes the line's move, and drags elsewhere. Counts each."""
        counts, last_clicked = Counter(), None
        automatic = auto_moves(position)
        self.await_stillness()
        while len(line) > len(automatic):
            position = replay(position, automatic)
            move, *line = line[len(automatic) :]
            # A second click in one place could count as half of a double click.
            clicks = (
                move.source != last_clicked and tap_move(position, move.source, move.size) == move
            )
            (self.click if clicks else self.drag)(position, move)
            counts["clicks" if clicks else "drags"] += 1
            last_clicked = move.source if clicks else move.target
            position = apply(position, move)
            automatic = auto_moves(position)
            after = replay(position, automatic)
            self.await_position(after)
            if automatic and not after.is_won:
                # A press on a card that is about to fly home only hurries it.
                self.await_stillness()
        return counts

    def win_by_hints(self):
        def hint_until_won():
            self.press(*"h" * 10)
            return self._command.stats().get("won")

        self.wait_for(hint_until_won, "hints to win")

    def ask_to_close(self):
        self.display.do("wmctrl", "-i", "-c", self.id)

    def ending(self):
        """The exit status, and all that the game printed."""
        printed, _ = self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode, printed

    def quit(self):
        self.press("ctrl+q")
        ending = self.ending()
        assert ending == (0, ""), ending

    def _grip(self, position, place, size=1):
        rect = self.rect
        layout = Layout(rect.size, left_handed=False, index=Index.REGULAR)
        x, y = grip(layout, position, place, size)
        return rect.left + round(x), rect.top + round(y)

    def _reach(self, position, place, size=1):
        return "mousemove", *self._grip(position, place, size)
