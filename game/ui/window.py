"""The window, or the whole screen."""

import os

import pygame
from pygame import Surface

from game.play.settings import LARGEST_SIDE, SMALLEST_SIDE
from game.ui.art import render_icon
from game.ui.quiet import quietly

TITLE = "Birch FreeCell"
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_SDL_HINTS = {
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}


class NoDisplayError(Exception):
    def __init__(self, reason: object) -> None:
        super().__init__(f"cannot open a window: {reason}")


def _start_video() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # The desktop entry finds its window by this name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "birch-freecell"
    with quietly():
        pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software, and sending them through OpenGL only adds a copy.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # With no display SDL falls back on a driver that shows nothing, and the game would hang.
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found")


class Window:
    def __init__(self, size: tuple[int, int], *, fullscreen: bool, kiosk: bool = False) -> None:
        width, height = (min(max(side, SMALLEST_SIDE), LARGEST_SIDE) for side in size)
        self.is_fullscreen = fullscreen
        self.windowed_size = (width, height)
        try:
            _start_video()
            pygame.font.init()
            desktop = pygame.display.get_desktop_sizes()[0]
            self._window = pygame.Window(
                TITLE,
                desktop if fullscreen else self.windowed_size,
                resizable=not kiosk,
                fullscreen_desktop=fullscreen,
            )
            self._window.minimum_size = (SMALLEST_SIDE, SMALLEST_SIDE)
            self._window.set_icon(render_icon(64))
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(error) from None
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(not kiosk)
        if kiosk:
            _blank_pointer()
            # With no window manager nothing gives the window the focus that SDL waits for.
            os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def toggle_fullscreen(self) -> None:
        self.is_fullscreen = not self.is_fullscreen
        if self.is_fullscreen:
            self.windowed_size = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self.resize(self.windowed_size)
            self._window.position = pygame.WINDOWPOS_CENTERED

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _blank_pointer() -> None:
    """Hiding the pointer is known to stop some touchscreens, so it is made transparent."""
    try:
        pygame.mouse.set_cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)
    except pygame.error:
        pygame.mouse.set_visible(False)
