"""The window, or the whole screen, and the painter that draws in it."""

import os
from typing import Any, NamedTuple

import pygame

from game.play.settings import LARGEST_SIDE, SMALLEST_SIDE, Settings
from game.ui.paint.gpu import GPU_ERRORS, GpuPainter
from game.ui.paint.painter import Painter
from game.ui.paint.software import SoftwarePainter
from game.ui.pictures.art import render_icon
from game.ui.scene import Picture, Scene, Size
from game.ui.shell.system import renderers, sdl
from game.ui.shell.system.placement import Placement
from game.ui.shell.system.stderr import stderr_hidden

TITLE = "Birch FreeCell"
USUAL_RATE = 60
USUAL_SIZE = Settings.window_width, Settings.window_height
TITLE_BAR = 40
# A device that is lost more often than this is not worth trying again.
GPU_RESTARTS = 3
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
# The others measure windows in points, which follow the desktop's scale by themselves.
_PIXEL_DRIVERS = ("windows", "x11")
_SDL_HINTS = {
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_TOUCH_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Otherwise even a small window turns off the whole desktop's effects.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


class NoDisplayError(Exception):
    def __init__(self, reason: object) -> None:
        super().__init__(f"cannot open a window: {reason}")


class WindowOptions(NamedTuple):
    """A size that was only remembered is fitted to the desktop; one that was asked for is not."""

    size: Size
    fullscreen: bool = False
    fits_desktop: bool = False
    renderer: str = "auto"
    kiosk: bool = False
    placement: Placement | None = None


def fitted_size(size: Size, desktop: Size, scale: float) -> Size:
    """The usual size grows with the desktop's scale. One that was chosen stays, if it fits."""
    width, height = (round(side * scale) for side in size) if size == USUAL_SIZE else size
    return min(width, desktop[0]), min(height, desktop[1] - round(TITLE_BAR * scale))


class Window:
    def __init__(self, options: WindowOptions) -> None:
        self._options = options
        self._restarts = 0
        # Why the GPU is not in use, if it was asked for by name.
        self.gpu_failure = ""
        try:
            _start_video()
            display = self._remembered_display()
            self._placement = None if display is None else options.placement
            self._windowed_size = self._first_size(display or 0)
            corner = self._placement.corner if self._placement else None
            self._open(options.renderer, options.fullscreen, None if options.fullscreen else corner)
            if not options.fullscreen:
                self._go_to_placement()
        except pygame.error as error:
            raise NoDisplayError(error) from None
        if options.kiosk:
            _blank_pointer()
            # With no window manager nothing gives the window the focus that SDL waits for.
            os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")

    @property
    def size(self) -> Size:
        """In pixels."""
        return self.painter.size

    @property
    def points(self) -> Size:
        """The size in the system's own measure, which is that of mouse events too."""
        return self._window.size

    @property
    def is_fullscreen(self) -> bool:
        return sdl.is_fullscreen(self._window)

    @property
    def fills_desktop(self) -> bool:
        """A Mac's green button does this without SDL's fullscreen."""
        return self.is_fullscreen or self.points in pygame.display.get_desktop_sizes()

    @property
    def as_settings(self) -> dict[str, Any]:
        """What there is to remember of it now."""
        if self.is_fullscreen or sdl.is_minimised(self._window):
            return {}
        if sdl.is_maximised(self._window):
            return {"maximised": True}
        if self.fills_desktop:
            return {}
        names = "window_left", "window_top", "window_width", "window_height", "maximised"
        return dict(zip(names, (*self._window.position, *self.points, False), strict=True))

    @property
    def frame_rate(self) -> float:
        if not self.painter.has_vsync:
            return USUAL_RATE
        return sdl.refresh_rate(sdl.display_of(self._window)) or USUAL_RATE

    def keep_screen_awake(self, is_wanted: bool) -> None:
        if is_wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not is_wanted)
            if not is_wanted and pygame.display.get_driver() == "x11":
                sdl.resume_x_screensaver(self._window)

    def resize(self, size: Size) -> None:
        self._window.size = size

    def toggle_fullscreen(self) -> None:
        if not self.is_fullscreen:
            self._windowed_size, self._was_windowed = self.points, True
            self._window.set_fullscreen(desktop=True)
            return
        centred = pygame.WINDOWPOS_CENTERED | sdl.display_of(self._window)
        self._window.set_windowed()
        # SDL remembers where a window was, but this one may have been born fullscreen.
        if not self._was_windowed:
            self.resize(self._windowed_size)
            self._window.position = centred, centred
            self._go_to_placement()

    def show(self, scene: Scene, prerendered: tuple[Picture, ...]) -> bool:
        """Returns whether the window had to change."""
        try:
            self.painter.keep(prerendered)
            return self.painter.show(scene)
        except GPU_ERRORS as error:
            self._fail(error)
        self.painter.keep(prerendered)
        return self.painter.show(scene)

    def prepare_next(self) -> None:
        try:
            self.painter.prepare_next()
        except GPU_ERRORS as error:
            self._fail(error)

    def restart_gpu(self) -> None:
        """The device was lost, and every texture with it."""
        if isinstance(self.painter, GpuPainter):
            self._restarts += 1
            self._reopen(self._options.renderer if self._restarts <= GPU_RESTARTS else "software")

    def close(self) -> None:
        # Textures must go before their window.
        del self.painter
        self._window.destroy()

    def _remembered_display(self) -> int | None:
        areas = map(sdl.usable_area, range(pygame.display.get_num_displays()))
        placement, (width, _height) = self._options.placement, self._options.size
        return placement.display(width, areas) if placement else None

    def _go_to_placement(self) -> None:
        """On X11 a window is born lower by its title bar, but one that is moved is not."""
        if self._placement:
            self._window.position = self._placement.corner
        if self._options.placement and self._options.placement.is_maximised:
            self._window.maximize()

    def _first_size(self, display: int) -> Size:
        size = self._options.size
        if self._options.fits_desktop:
            scale = sdl.scale_of(display) if pygame.display.get_driver() in _PIXEL_DRIVERS else 1
            size = fitted_size(size, sdl.usable_area(display).size, scale)
        width, height = (min(max(side, SMALLEST_SIDE), LARGEST_SIDE) for side in size)
        return width, height

    def _fail(self, error: Exception) -> None:
        if not isinstance(self.painter, GpuPainter):
            raise error
        self.gpu_failure = str(error) if self._options.renderer == "gpu" else ""
        # The error's frames hold the painter, which must not outlive its window.
        error.__traceback__ = None
        self._reopen("software")

    def _reopen(self, renderer: str) -> None:
        fullscreen, position = self.is_fullscreen, self._window.position
        if not fullscreen:
            self._windowed_size = self.points
        self.close()
        self._open(renderer, fullscreen, position)

    def _open(self, renderer: str, fullscreen: bool, position: Size | None) -> None:
        """A window that has had a renderer is no use in software, so each try has its own."""
        self._was_windowed = False
        self.painter: Painter
        tries_gpu = renderer == "gpu" or (renderer == "auto" and renderers.may_have_gpu())
        if not (tries_gpu and self._open_on_gpu(renderer, fullscreen, position)):
            self._window = self._new_window(fullscreen, position, hidden=False)
            self.painter = SoftwarePainter(self._window)
        pygame.key.stop_text_input()

    def _open_on_gpu(self, renderer: str, fullscreen: bool, position: Size | None) -> bool:
        self._window = self._new_window(fullscreen, position, hidden=True)
        try:
            with stderr_hidden():
                self.painter = GpuPainter(self._window)
        except GPU_ERRORS as error:
            self.gpu_failure = str(error) if renderer == "gpu" else ""
        else:
            if renderer == "gpu" or not renderers.is_software(sdl.opengl_device()):
                self._window.show()
                return True
            del self.painter
        self._window.destroy()
        return False

    def _new_window(
        self, fullscreen: bool, position: Size | None, *, hidden: bool
    ) -> pygame.Window:
        window = pygame.Window(
            TITLE,
            pygame.display.get_desktop_sizes()[0] if fullscreen else self._windowed_size,
            position or pygame.WINDOWPOS_UNDEFINED,
            resizable=not self._options.kiosk,
            fullscreen_desktop=fullscreen,
            allow_high_dpi=True,
            hidden=hidden,
        )
        window.minimum_size = SMALLEST_SIDE, SMALLEST_SIDE
        window.set_icon(render_icon(64))
        return window


def _start_video() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    # To SDL an empty name means any driver, but pygame takes it for Windows.
    if os.environ.get("SDL_VIDEODRIVER") == "":
        del os.environ["SDL_VIDEODRIVER"]
    # The desktop entry finds its window by this name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "birch-freecell"
    with stderr_hidden():
        pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Sending the software painter's frames through OpenGL would only add a copy.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # With no display SDL falls back on a driver that shows nothing, and the game would hang.
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError("no display was found")
    pygame.font.init()


def _blank_pointer() -> None:
    """Hiding the pointer is known to stop some touchscreens, so it is made transparent."""
    try:
        pygame.mouse.set_cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)
    except pygame.error:
        pygame.mouse.set_visible(False)
