"""The few questions for SDL that pygame has no call for."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module

from pygame import Rect, Window, get_sdl_version

_GL_RENDERER = 0x1F01
_WINDOW_FULLSCREEN, _WINDOW_MINIMISED, _WINDOW_MAXIMISED = 0x1, 0x40, 0x80
_INIT_AUDIO = 0x10
_STANDARD_DPI = 96
# It must be the system's, and PyInstaller bundles a library whose name is in the call.
_X_SAVER = "libXss.so.1"


@cache
def library() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Outside Windows, a module that uses it leads there."""
    sdl = ctypes.CDLL(
        "SDL2.dll" if sys.platform == "win32" else import_module("pygame.window").__file__
    )
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    sdl.SDL_GL_GetCurrentContext.restype = ctypes.c_void_p
    sdl.SDL_GetCurrentAudioDriver.restype = ctypes.c_char_p
    return sdl


def _pointer(window: Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library().SDL_GetWindowFromID(window.id))


def is_fullscreen(window: Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer(window)) & _WINDOW_FULLSCREEN)


def is_maximised(window: Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer(window)) & _WINDOW_MAXIMISED)


def is_minimised(window: Window) -> bool:
    return bool(library().SDL_GetWindowFlags(_pointer(window)) & _WINDOW_MINIMISED)


def display_of(window: Window) -> int:
    return max(int(library().SDL_GetWindowDisplayIndex(_pointer(window))), 0)


def usable_area(display: int) -> Rect:
    """The desktop less its taskbar and menu bar."""
    area = (ctypes.c_int * 4)()
    library().SDL_GetDisplayUsableBounds(display, area)
    return Rect(*area)


def refresh_rate(display: int) -> int:
    """0 if it is not known."""
    # SDL_DisplayMode: a format, a width, a height, the rate, and a pointer.
    mode = (ctypes.c_int * 6)()
    library().SDL_GetCurrentDisplayMode(display, mode)
    return int(mode[3])


def scale_of(display: int) -> float:
    """The desktop's scale in quarters, from 1 up."""
    dpi = ctypes.c_float(_STANDARD_DPI)
    library().SDL_GetDisplayDPI(display, None, ctypes.byref(dpi), None)
    return max(int(4 * dpi.value / _STANDARD_DPI) / 4, 1)


def pad_type(index: int) -> int:
    return int(library().SDL_GameControllerTypeForIndex(index))


def would_wait_for_audio() -> bool:
    """On Windows, SDL waits 8 seconds for a missing device in the hope that it is just waking."""
    sdl = library()
    if sys.platform != "win32" or sdl.SDL_InitSubSystem(_INIT_AUDIO):
        return False
    is_missing = sdl.SDL_GetCurrentAudioDriver() == b"wasapi" and not sdl.SDL_GetNumAudioDevices(0)
    sdl.SDL_QuitSubSystem(_INIT_AUDIO)
    return bool(is_missing)


def resume_x_screensaver(window: Window) -> None:
    """Where no desktop service takes the request, SDL suspends X's saver and never resumes it."""
    # SDL_SysWMinfo: the version of SDL, the kind of system, and then X's connection.
    info = ctypes.create_string_buffer(bytes(get_sdl_version()), 72)
    if library().SDL_GetWindowWMInfo(_pointer(window), info):
        display = ctypes.c_void_p.from_buffer(info, 8)
        # Without this library SDL has suspended nothing.
        with suppress(OSError):
            x = ctypes.CDLL(_X_SAVER)
            x.XScreenSaverSuspend(display, False)
            x.XFlush(display)


def opengl_device() -> str:
    """What OpenGL draws with, or nothing if the renderer is not OpenGL's."""
    if not library().SDL_GL_GetCurrentContext():
        return ""
    signature = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)
    name: bytes | None = signature(library().SDL_GL_GetProcAddress(b"glGetString"))(_GL_RENDERER)
    return (name or b"").decode(errors="replace")
