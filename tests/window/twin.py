"""A robot plays the same game in this process, and so knows the keys and what must be shown."""

import pygame

from tools.robot.users import KeyboardUser

BLOCK = 8
# Leaves room for a clock's digits, and for a pulsing outline.
MOST_BLOCKS_APART = 0.02
_X_NAMES = {"return": "Return", "escape": "Escape"}
_X_NAMES |= {name: name.title() for name in ("left", "right", "up", "down")}


class Twin(KeyboardUser):
    def __init__(self, rig, window):
        super().__init__(rig)
        self._window = window
        self.await_same_picture()

    def press(self, key):
        super().press(key)
        self._window.press(_X_NAMES.get(key, key))

    def choose(self, name):
        super().choose(name)
        self.await_same_picture()

    def back(self):
        self.press("escape")
        self.await_same_picture()

    def await_same_picture(self):
        rig, display = self.rig, self._window.display
        rig.wait(1)
        rig.until(lambda: not (rig.top.is_moving or rig.top.question()))
        rig.wait(1)
        wanted = _greens(rig.picture())

        def is_same():
            shown = _greens(pygame.image.frombuffer(display.pixels(), display.size, "BGRA"))
            apart = sum(abs(a - b) > 12 for a, b in zip(shown, wanted, strict=True))
            return apart < MOST_BLOCKS_APART * len(wanted)

        self._window.wait_for(is_same, f"the picture of {type(rig.top).__name__}")


def _greens(picture):
    blocks = pygame.transform.smoothscale(picture, [side // BLOCK for side in picture.size])
    return pygame.image.tobytes(blocks, "RGB")[1::3]
