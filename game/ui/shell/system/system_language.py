"""Which of the game's languages the system asks for."""

import ctypes
import os
from functools import cache
from itertools import takewhile

from game import language
from game.ui.shell.system import sdl


class _Locale(ctypes.Structure):
    _fields_ = (("language", ctypes.c_char_p), ("country", ctypes.c_char_p))


def _from_sdl() -> list[str]:
    ask = sdl.library().SDL_GetPreferredLocales
    ask.restype = ctypes.POINTER(_Locale)
    if not (found := ask()):
        return []
    locales = takewhile(lambda it: it.language, found)
    tags = [f"{it.language.decode()}_{(it.country or b'').decode()}" for it in locales]
    sdl.library().SDL_free(found)
    return tags


@cache
def system_language() -> str:
    """By gettext's variables, which SDL reads in another order, or else by Windows or macOS."""
    values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    value = next(filter(None, values), None)
    return language.match(value.split(":") if value else _from_sdl()) or language.ENGLISH
