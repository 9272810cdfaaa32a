"""Keys. Letters follow the layout; digits go by position, so they need no Shift or Num Lock."""

import pygame
from pygame import Event

from game.ui.input.intents import Direction, Intent, Key, Typed

_DIGITS = {
    getattr(pygame, f"KSCAN_{row}{digit}"): Typed(str(digit))
    for row in ("", "KP_")
    for digit in range(10)
}
_KEYS: dict[int, Intent] = {
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_SPACE: Key.SELECT,
    pygame.K_RETURN: Key.TAP,
    pygame.K_KP_ENTER: Key.TAP,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_TAB: Key.NEXT,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_f: Key.INSPECT,
    pygame.K_z: Key.UNDO,
    pygame.K_y: Key.REDO,
    pygame.K_h: Key.HINT,
    pygame.K_r: Key.RESET,
    pygame.K_t: Key.TAKE_OVER,
    pygame.K_n: Key.NEW_DEAL,
    pygame.K_p: Key.MENU,
    pygame.K_m: Key.MUTE,
    pygame.K_F1: Key.HELP,
    pygame.K_F2: Key.NEW_DEAL,
    pygame.K_F11: Key.FULLSCREEN,
    **{ord(letter): Typed(letter) for letter in "abcd"},
    **{ord(digit): Typed(digit) for digit in "0123456789"},
}
_WITH_CONTROL = {pygame.K_z: Key.UNDO, pygame.K_y: Key.REDO, pygame.K_q: Key.QUIT}
_WITH_CONTROL |= {pygame.K_c: Key.COPY, pygame.K_v: Key.PASTE}
_FIRST_NON_LATIN = 0x250

REPEATING: set[Intent] = {*Direction, Key.ERASE, Key.NEXT}


def _key_of(event: Event) -> int:
    """On a layout with no Latin letters, the letter that QWERTY has in that place."""
    scancode = getattr(event, "scancode", 0)
    if event.key >= _FIRST_NON_LATIN and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return int(event.key)


def translate_key(event: Event) -> Intent | None:
    key, held = _key_of(event), getattr(event, "mod", 0)
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        is_redo = key == pygame.K_z and held & pygame.KMOD_SHIFT
        return Key.REDO if is_redo else _WITH_CONTROL.get(key)
    if held & pygame.KMOD_ALT:
        return Key.FULLSCREEN if _KEYS.get(key) is Key.TAP else None
    if key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return Key.PREVIOUS
    return _DIGITS.get(getattr(event, "scancode", 0)) or _KEYS.get(key)
